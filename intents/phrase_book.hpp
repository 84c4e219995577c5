#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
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
  using NodeId = std::uint32_t;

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
  [[nodiscard]] const Node& node(NodeId id) const { return contents_[nodes_[id]]; }
  [[nodiscard]] std::optional<NodeId> after(NodeId from, WordId word) const;

 private:
  /// For a node to be changed. It gets contents of its own.
  Node& own_contents(NodeId id);
  NodeId follow(NodeId from, const Token& token);
  NodeId insert(NodeId root, const std::string& phrase, const Meaning& meaning);
  void add_run(const std::string& words, const Meaning& meaning);
  void add_pattern(Intent intent, const Pattern& pattern, game::Problems& problems);
  void add_values(const Grammar& grammar);
  void classify_words(const Grammar& grammar);
  void pack_edges();

  Vocabulary vocabulary_;
  /// Each node's place in `contents_`. Most share the first, which is empty, or the one of the pattern that they end.
  std::vector<std::uint32_t> nodes_{0, 0};
  std::deque<Node> contents_{1};
  std::vector<bool> shared_{true};
  /// From a node and a word to the next node: in a hash table while the book is made, and then packed in order.
  struct GrowingEdges {
    /// One block of memory, which goes back to the system whole instead of leaving holes.
    std::pmr::monotonic_buffer_resource memory{1U << 20U};
    std::pmr::unordered_map<std::uint64_t, NodeId> table{&memory};
  };
  std::unique_ptr<GrowingEdges> growing_edges_ = std::make_unique<GrowingEdges>();
  std::vector<std::uint32_t> first_edge_;
  std::vector<std::pair<WordId, NodeId>> edges_;
};

}  // namespace lantern::intents
