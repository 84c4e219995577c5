#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

using Pieces = std::vector<Piece>;
using PieceTest = std::function<bool(const Piece&)>;

Pieces those_of(Pieces pieces, const PieceTest& is_wanted);
/// The first alone, or none.
Pieces first_of(Pieces pieces);

/// The items and gems that a sentence speaks of. Where "the gem" or "my weapon" could be several, it is one that
/// `suits`.
class PieceMentions {
 public:
  PieceMentions(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Pieces& at_hand,
                PieceTest suits);

  /// A gem that is called by its element, and is not at hand, has the element's id.
  [[nodiscard]] Pieces named() const;
  /// Those of them that no "not", "instead of" or "keep" stands beside.
  [[nodiscard]] Pieces wanted() const;
  /// What "it" could be.
  [[nodiscard]] Pieces implied() const;
  [[nodiscard]] bool is_named(const Piece& piece) const;

 private:
  struct Mention {
    Piece piece;
    WordSet words = 0;
  };

  void add(const Piece& piece, WordSet words);
  void add_by_element(const std::vector<SubjectMatch>& matches);
  void add_by_sort(Cue cue, Piece::Sort sort);
  [[nodiscard]] bool is_turned_down(const Mention& mention) const;

  const Sentence& sentence_;
  const Pieces& at_hand_;
  PieceTest suits_;
  std::vector<Mention> mentions_;
  WordSet taken_ = 0;
};

Heard question_about(const Pieces& pieces, Aspect aspect);

}  // namespace lantern::intents
