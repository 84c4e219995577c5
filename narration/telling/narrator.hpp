#pragma once

#include "game/core/interface.hpp"
#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/query.hpp"
#include "narration/telling/tally.hpp"

namespace lantern::narration {

struct Prompt {
  Line line;
  /// Whether "yes" gives the order.
  bool offers = true;
};

/// A prompt with what it offers, for lint to say back. One order is a yes or no, and several are a choice.
struct Offer {
  Line prompt;
  game::Orders orders;
};

/// Teaches a command that has just begun to matter.
struct Tip {
  Line line;
  /// The intents whose use shows that it has been learnt.
  std::vector<std::string_view> teaches;
  /// It says what "help" and "hint" would, and so gives way to them; and once learnt, to any other tip.
  bool gives_way = false;
};

/// The words for one ruleset. Wherever it has nothing to say, the shared words are used.
class Narrator : public game::Interface {
 public:
  // What it is made of

  [[nodiscard]] virtual const game::Place& place() const = 0;
  [[nodiscard]] virtual std::span<const Signature> messages() const = 0;
  /// The messages that its content adds, and the locale file that they belong in.
  [[nodiscard]] virtual std::vector<Line> content_lines(const game::Content& /*content*/) const { return {}; }
  [[nodiscard]] virtual std::string content_file() const { return ""; }
  /// Those that it speaks and no order names.
  [[nodiscard]] virtual std::vector<std::string> nouns() const { return {}; }
  /// Each prompt that names something to do.
  [[nodiscard]] virtual std::vector<Offer> offers(const game::Content& /*content*/) const { return {}; }
  /// How the hideout first tells of a venue.
  [[nodiscard]] virtual Line introduction() const { return line("venue_introduced", place().text); }

  // Asked of every narrator, which passes over what is not its own

  /// The view is of the game once all of the turn's events have happened.
  virtual void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const = 0;
  /// For a ruleset that sums many events into one speech.
  [[nodiscard]] virtual std::optional<Script> rollup(const Tally& /*tally*/, const game::Events& /*events*/,
                                                     const game::View& /*view*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::optional<Line> refusal(const game::Refusal& /*refusal*/) const { return std::nullopt; }
  [[nodiscard]] virtual std::optional<Tip> tip(const game::Events& /*events*/, const game::View& /*view*/) const {
    return std::nullopt;
  }
  /// The live figures of one of its own things, by its noun or name.
  [[nodiscard]] virtual std::vector<Line> facts(const std::string& /*id*/, const game::View& /*view*/) const {
    return {};
  }
  /// The question for an order that names none of these.
  [[nodiscard]] virtual std::optional<Line> ask_for(game::Topic /*topic*/, const Nouns& /*options*/) const {
    return std::nullopt;
  }
  /// For the ruleset with a `Competition`. The challenger is the `player`.
  [[nodiscard]] virtual std::optional<Line> duel_news(const game::Person& /*challenger*/,
                                                      std::optional<game::Side> /*winner*/) const {
    return std::nullopt;
  }

  // For a speaker who is in its place

  [[nodiscard]] virtual std::optional<Script> answer(Query /*query*/, const game::View& /*view*/) const {
    return std::nullopt;
  }
  /// How to end a reply when this is the best advice.
  [[nodiscard]] virtual std::optional<Prompt> offer(const game::Order& /*order*/, const game::View& /*view*/) const {
    return std::nullopt;
  }
  /// What is about to happen. Every reply repeats it, and none drops it.
  [[nodiscard]] virtual std::vector<Line> cues(const game::View& /*view*/) const { return {}; }
  [[nodiscard]] virtual Line level_up(int level) const { return line("hero_level_up", level); }
  /// Whether its question makes no sense to a returning player until they have looked around.
  [[nodiscard]] virtual bool looks_on_return() const { return false; }
  virtual void tell_foes(Script& /*script*/, const game::View& /*view*/) const {}
};

/// In the order of game/rulesets/all.hpp.
const std::vector<const Narrator*>& narrators();

/// For the hideout, one with nothing to say.
const Narrator& narrator_of(const game::Place& place);
inline const Narrator& narrator_here(const game::View& view) { return narrator_of(view.hero().place); }

/// The first answer that any narrator has.
template <class Ask>
auto ask_narrators(Ask ask) {
  for (const Narrator* narrator : narrators()) {
    if (auto answer = ask(*narrator)) {
      return answer;
    }
  }
  return decltype(ask(*narrators().front())){};
}

Nouns foe_nouns(const game::View& view);

}  // namespace lantern::narration
