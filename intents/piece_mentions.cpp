#include "intents/piece_mentions.hpp"

#include "game/core/lookup.hpp"

namespace lantern::intents {

Pieces those_of(Pieces pieces, const PieceTest& is_wanted) {
  std::erase_if(pieces, [&](const Piece& piece) { return !is_wanted(piece); });
  return pieces;
}

Pieces first_of(Pieces pieces) {
  pieces.resize(std::min<std::size_t>(pieces.size(), 1));
  return pieces;
}

PieceMentions::PieceMentions(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Pieces& at_hand,
                             PieceTest suits)
    : sentence_(sentence), at_hand_(at_hand), suits_(std::move(suits)) {
  constexpr int least_score = worth::plain_word - 3;
  for (const Span* item : sentence.values(Slot::item, sentence.all())) {
    const std::string& id = item->meaning->value;
    const Piece* known = game::find_id(at_hand, id);
    if (!id.empty() && item->score >= least_score && (known != nullptr || !item->guessed)) {
      add(known != nullptr ? *known : Piece{id}, words_in(*item));
    }
  }
  add_by_element(matches);
  add_by_sort(Cue::some_gem, Piece::Sort::gem);
  add_by_sort(Cue::some_weapon, Piece::Sort::weapon);
  add_by_sort(Cue::some_armor, Piece::Sort::armor);
}

void PieceMentions::add(const Piece& piece, WordSet words) {
  if (!is_named(piece)) {
    mentions_.push_back({piece, words});
  }
  taken_ |= words;
}

// "The fire gem", "the fire one".
void PieceMentions::add_by_element(const std::vector<SubjectMatch>& matches) {
  for (const SubjectMatch& match : matches) {
    const bool is_of_a_gem =
        sentence_.has(Cue::some_gem) || sentence_.has(Cue::that_piece, words_between(match.end, match.end + 1));
    if (is_of_a_gem && match.id.starts_with("element_") && (words_in(match) & taken_) == 0) {
      const auto gem = std::ranges::find(at_hand_, match.id, &Piece::element);
      add(gem != at_hand_.end() ? *gem : Piece{std::string(match.id), Piece::Sort::gem}, words_in(match));
    }
  }
}

void PieceMentions::add_by_sort(Cue cue, Piece::Sort sort) {
  const WordSet words = sentence_.words_of(cue) & ~taken_;
  if (words == 0 || std::ranges::count(named(), sort, &Piece::sort) > 0) {
    return;
  }
  // A hero has one weapon and few gems, but "the armor" could be anything.
  Pieces alike = those_of(at_hand_, [&](const Piece& piece) {
    return piece.sort == sort && (sort != Piece::Sort::armor || (piece.was_spoken_of && !piece.is_in_use));
  });
  std::ranges::stable_partition(alike, suits_);
  if (!alike.empty()) {
    add(alike.front(), words);
  }
}

bool PieceMentions::is_turned_down(const Mention& mention) const {
  constexpr std::size_t reach = 4;
  const auto at = static_cast<std::size_t>(std::countr_zero(mention.words));
  const auto end_of_last = static_cast<std::size_t>(std::bit_width(taken_ & words_between(0, at)));
  const WordSet before = words_between(std::max(end_of_last, at - std::min(at, reach)), at);
  // "The boots no", "die Stiefel nicht".
  const auto end = static_cast<std::size_t>(std::bit_width(mention.words));
  return sentence_.has(Cue::negation, words_between(end, end + 1)) ||
         sentence_.has(Cue::negation, before & ~sentence_.words_of(Cue::declining)) ||
         std::ranges::any_of(std::array{Cue::exclusion, Cue::dismissal, Cue::keeping},
                             [&](Cue cue) { return sentence_.has(cue, before); });
}

bool PieceMentions::is_named(const Piece& piece) const {
  return std::ranges::any_of(mentions_, [&](const Mention& each) { return each.piece.id == piece.id; });
}

Pieces PieceMentions::named() const {
  Pieces pieces;
  std::ranges::transform(mentions_, std::back_inserter(pieces), &Mention::piece);
  return pieces;
}

Pieces PieceMentions::wanted() const {
  Pieces pieces;
  for (const Mention& mention : mentions_) {
    if (!is_turned_down(mention)) {
      pieces.push_back(mention.piece);
    }
  }
  return pieces;
}

Pieces PieceMentions::implied() const {
  return those_of(at_hand_,
                  [&](const Piece& piece) { return (piece.was_spoken_of || piece.is_offered) && suits_(piece); });
}

Heard question_about(const Pieces& pieces, Aspect aspect) {
  std::string subjects;
  std::ranges::for_each(pieces, [&](const Piece& piece) { subjects += piece.id + " "; });
  return {Intent::ask, {{Slot::subject, subjects + id_of(aspect)}}};
}

}  // namespace lantern::intents
