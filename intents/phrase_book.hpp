#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "intents/grammar.hpp"
#include "intents/vocabulary.hpp"

namespace lantern::intents {

/// What a run of words means once it is complete.
struct Meaning {
  enum class Role : std::uint8_t { phrase, companion, filler, conjunction, foreign, doubt, value };

  Role role = Role::phrase;
  Intent intent = Intent::unknown;
  Slot slot = Slot::target;
  std::string value;
  /// A value that counts wherever it stands, and not just where a phrase has its slot.
  bool floats = true;
  const Pattern* source = nullptr;
};

/// A grammar compiled for matching: every phrase, in trees of words. Refers to the grammar that it was made from.
class PhraseBook {
 public:
  using NodeId = std::size_t;

  struct Node {
    std::vector<std::pair<SlotUse, NodeId>> slots;
    std::vector<Meaning> meanings;
  };

  /// Phrases may have fillers inside them. Other runs of words must be said unbroken.
  static constexpr NodeId phrase_root = 0;
  static constexpr NodeId run_root = 1;

  /// Reports each phrase that two intents claim.
  PhraseBook(const Grammar& grammar, game::Problems& problems);

  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
  [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
  [[nodiscard]] std::optional<NodeId> after(NodeId from, WordId word) const;

 private:
  NodeId follow(NodeId from, const Token& token);
  NodeId insert(NodeId root, const std::string& phrase, const Meaning& meaning);
  void add_run(const std::string& words, const Meaning& meaning);
  void add_pattern(Intent intent, const Pattern& pattern, game::Problems& problems);
  void add_values(const Grammar& grammar);
  void classify_words(const Grammar& grammar);

  Vocabulary vocabulary_;
  std::vector<Node> nodes_{2};
  std::unordered_map<std::uint64_t, NodeId> edges_;
};

}  // namespace lantern::intents
