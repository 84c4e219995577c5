#pragma once

#include <functional>

#include "intents/heard.hpp"

namespace lantern::intents {

/// A question that is waiting for a value: which command it belongs to, and the slot it asks about.
struct Awaited {
  Heard heard;
  Slot slot = Slot::name;

  bool operator==(const Awaited&) const = default;
};

/// Something that can be chosen by naming it.
struct Option {
  Heard heard;
  /// Where the grammar's `answers` keep its own phrasings.
  std::string key;
  /// The values that name it as well.
  std::map<Slot, std::string> nouns;
  /// As it was spoken. Any word of it that the other answers lack will do: "the straw one".
  std::string name;

  bool operator==(const Option&) const = default;
};

/// How likely a topic is to be raised just now.
enum class Relevance : std::uint8_t { none, faint, general, current };

/// An item or a gem, and all that is so of any one of its kind.
struct Piece {
  enum class Sort : std::uint8_t { weapon, off_hand, armor, gem };

  std::string id;
  Sort sort = Sort::armor;
  /// The noun for what a gem deals.
  std::string element;
  bool is_in_use = false;
  bool is_spare = false;
  bool is_upgrade = false;
  bool is_for_sale = false;
  bool is_offered = false;
  bool was_spoken_of = false;
};

/// The moment at which something is said.
struct Situation {
  /// The heroes who can be meant.
  std::vector<std::string> names;
  std::optional<Awaited> awaited;
  /// The answers to the question just asked, in the order that it gave them. It spoke only the first `listed`.
  std::vector<Option> answers;
  std::size_t listed = 0;
  /// What "yes" would do.
  std::optional<Heard> offered;
  /// The offer is the game making sure of something that it was told.
  bool confirms = false;
  /// What the place offers besides.
  std::vector<Option> at_hand;
  /// The kinds of enemy that could be attacked.
  std::vector<std::string> foes;
  /// Blows have been struck, and another is the likeliest thing to be wanted.
  bool is_mid_fight = false;
  /// The items in the bag, and those of them that are better than what is worn.
  std::vector<std::string> spare_items;
  std::vector<std::string> upgrades;
  /// What is for sale, while the shop is open.
  std::vector<std::string> wares;
  /// What was last talked about.
  std::string focus;
  /// The game's last reply, and the question that ended it.
  std::string reply;
  std::string prompt;
  /// The keys of its messages. Of those that writers declare, only the first word: "story", "talk".
  std::vector<std::string> messages;

  /// The addressee may be empty.
  std::function<Relevance(const std::string& topic, const std::string& addressee)> relevance;
  /// Those last spoken of come first. Unset where the place has gear of its own.
  std::function<std::vector<Piece>()> pieces;
  /// Whether the game would play a command, or ask about it, rather than refuse it.
  std::function<bool(const Heard&)> is_possible;
};

struct Understanding {
  /// Never empty: a lone `unknown` where nothing was understood.
  Chain chain{Heard{}};
  /// With `unknown`, a costly command that the words may have meant. The game asks before acting on it.
  std::optional<Heard> perhaps;

  bool operator==(const Understanding&) const = default;
};

auto fields(auto io, Understanding& v) { return io("chain", v.chain)("perhaps", v.perhaps); }

}  // namespace lantern::intents
