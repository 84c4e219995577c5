#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/model/condition.hpp"
#include "narration/catalog/wording.hpp"

namespace lantern::narration {

/// Whom the words are for.
struct Hearer {
  game::Pronoun pronoun = game::Pronoun::they;
  /// Empty where there is no hero, as in a preview.
  std::string name;
  std::string hero_class;
};

/// A message that is said in place of another while its condition holds.
struct Case {
  std::string key;
  game::Condition when;
};

/// Every key that code or content can ask for.
class Signatures {
 public:
  void add(const std::string& key, const Signature& signature = {}) { by_key_.emplace(key, signature); }

  [[nodiscard]] std::optional<Signature> find(const std::string& key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  /// "round_dealt" for "round_dealt_2" and "round_dealt_brief"; any other key is its own.
  [[nodiscard]] std::string message_of(const std::string& key) const;

  /// For a message that exists because English has it, such as a topic.
  void declare(const std::string& key, const Signature& signature = {}) {
    add(key, signature);
    declared_.insert(key);
  }
  [[nodiscard]] bool is_declared(const std::string& key) const { return declared_.contains(key); }

  /// By the key that they stand in for, the most specific first.
  std::map<std::string, std::vector<Case>> cases;

 private:
  std::set<std::string> declared_;
  std::map<std::string, Signature> by_key_;
};

struct Message {
  Signature signature;
  std::vector<Wording> variants;
  std::optional<Wording> brief;
};

/// One locale's messages, ready to speak. Immutable, so any number of threads may share it.
class Catalog {
 public:
  /// Holds these entries, and turns to `fallback` for every other message.
  Catalog(Lexicon lexicon, const std::vector<ArbEntry>& entries, const Signatures& signatures,
          std::shared_ptr<const Catalog> fallback, game::Problems& problems);

  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  [[nodiscard]] const std::map<std::string, Message>& own_messages() const { return messages_; }

  /// By region, then language, then English. Null if none has it.
  [[nodiscard]] const Message* find(const std::string& key) const;
  /// Whether the line names a message and suits its arguments. A saved line may not, after an update.
  [[nodiscard]] bool can_say(const Line& line) const;

  /// SSML for one wording of a message that `find` gave.
  [[nodiscard]] std::string render(const Line& line, const Wording& wording, const Hearer& hearer) const;
  /// Plain text of one variant, for names, labels and things to say.
  [[nodiscard]] std::string phrase(const Line& line, std::size_t variant = 0) const;
  [[nodiscard]] std::string say_code(const std::vector<std::string>& code) const;

 private:
  [[nodiscard]] const Catalog& speaker_of(const std::string& key) const;
  [[nodiscard]] Template::Argument fill(const Facet& facet, const Line& line, const Hearer& hearer) const;
  [[nodiscard]] std::string say_amount(int amount) const;
  [[nodiscard]] std::string say_fraction(int tenths) const;

  Lexicon lexicon_;
  std::map<std::string, Message> messages_;
  std::shared_ptr<const Catalog> fallback_;
};

}  // namespace lantern::narration
