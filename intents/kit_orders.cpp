#include "intents/kit_orders.hpp"

#include "game/core/lookup.hpp"
#include "intents/anchors.hpp"

namespace lantern::intents {
namespace {

bool is_sellable(const Piece& piece) { return piece.is_spare && piece.sort != Piece::Sort::gem; }

bool is_in_hand(const Piece& piece) { return piece.is_in_use && piece.sort == Piece::Sort::weapon; }

Chain for_each(Intent intent, const Pieces& pieces) {
  Chain chain;
  std::ranges::transform(pieces, std::back_inserter(chain),
                         [&](const Piece& piece) { return Heard{intent, {{Slot::item, piece.id}}}; });
  return chain;
}

class KitOrders {
 public:
  KitOrders(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Pieces& at_hand)
      : sentence_(sentence), matches_(matches), at_hand_(at_hand), offered_(those_of(at_hand, &Piece::is_offered)) {}

  [[nodiscard]] Chain equip() const {
    const PieceMentions said = mentions(&Piece::is_spare);
    Pieces pieces = those_of(said.wanted(), &Piece::is_spare);
    if (pieces.empty() && !said.wanted().empty()) {
      return equip_without_a_spare(said);
    }
    if (said.named().empty() && is_denied(Intent::equip)) {
      return {};
    }
    if (pieces.empty() || sentence_.has(Cue::as_well)) {
      const Pieces rest = those_of(offered_, [&](const Piece& piece) { return !said.is_named(piece); });
      pieces.insert(pieces.begin(), rest.begin(), rest.end());
    }
    if (!offered_.empty() && std::ranges::is_permutation(pieces, offered_, {}, &Piece::id, &Piece::id)) {
      return {{Intent::yes}};
    }
    const bool means_it = pieces.empty() && said.named().empty() && !sentence_.has(Cue::everything);
    return for_each(Intent::equip, means_it ? first_of(said.implied()) : pieces);
  }

  [[nodiscard]] Chain unequip() const {
    const PieceMentions said = mentions(&Piece::is_in_use);
    const Pieces pieces = said.named().empty() ? said.implied() : those_of(said.wanted(), &Piece::is_in_use);
    return is_denied(Intent::unequip) ? Chain{} : for_each(Intent::unequip, first_of(pieces));
  }

  [[nodiscard]] Chain sell() const {
    const PieceMentions said = mentions(is_sellable);
    const Pieces wanted = said.wanted();
    const bool means_many = sentence_.has(Cue::junk) || sentence_.has(Cue::everything);
    if (is_denied(Intent::sell) || (wanted.size() < said.named().size() && (wanted.empty() || means_many))) {
      return {};
    }
    if (!wanted.empty()) {
      const Pieces spares = those_of(wanted, is_sellable);
      return for_each(Intent::sell, spares.empty() ? first_of(wanted) : spares);
    }
    // "The old one" is not yet in the bag while the new one still is.
    const Pieces it = said.implied();
    const bool is_clear = !means_many && it.size() == 1 && !(it.front().is_upgrade && sentence_.has(Cue::former));
    return is_clear ? for_each(Intent::sell, it) : Chain{};
  }

  [[nodiscard]] Chain buy() const {
    const PieceMentions said = mentions(&Piece::is_for_sale);
    const Pieces wanted = said.wanted();
    if (is_denied(Intent::buy) || (wanted.empty() && (!said.named().empty() || said.implied().size() != 1))) {
      return {};
    }
    if (const Pieces wares = wanted.empty() ? said.implied() : those_of(wanted, &Piece::is_for_sale); !wares.empty()) {
      return for_each(Intent::buy, wares);
    }
    // "I'll have the boots", which are in the bag.
    const Pieces found = those_of(wanted, &Piece::is_upgrade);
    return found.empty() ? Chain{question_about(first_of(wanted), Aspect::price)} : for_each(Intent::equip, found);
  }

  /// Beside a denial or a correction, only the hero's kit can tell which piece is meant, by leaving one.
  [[nodiscard]] bool is_ambiguous(Intent intent) const {
    const PieceTest suits = intent == Intent::buy ? &Piece::is_for_sale : &Piece::is_spare;
    const PieceMentions said = mentions(suits);
    const Pieces possible = those_of(said.named(), intent == Intent::unequip ? &Piece::is_in_use : suits);
    const bool is_turned_down =
        !possible.empty() && std::ranges::count(said.wanted(), possible.front().id, &Piece::id) == 0;
    const bool is_a_list = sentence_.parts().back().joint == Joint::conjunction && !sentence_.has(Cue::revision);
    const bool has_two_moves =
        said.named().size() > 1 && sentence_.parts().back().joint == Joint::comma && !sentence_.is_qualified();
    const bool wants_none = said.wanted().empty() && !said.named().empty();
    return has_two_moves || is_turned_down || wants_none ||
           (possible.size() > 1 && (!is_a_list || sentence_.is_qualified()));
  }

 private:
  [[nodiscard]] PieceMentions mentions(PieceTest suits) const {
    return {sentence_, matches_, at_hand_, std::move(suits)};
  }

  /// A sale cannot be undone, so any denial counts against it.
  [[nodiscard]] bool is_denied(Intent intent) const {
    const std::vector<Part>& parts = sentence_.parts();
    const bool denies = intent == Intent::sell ? std::ranges::any_of(parts, &Part::denied) : parts.back().denied;
    return denies && !has_anchor(sentence_, intent);
  }

  [[nodiscard]] Chain equip_without_a_spare(const PieceMentions& said) const {
    const Pieces wanted = said.wanted();
    const Piece& first = wanted.front();
    // "Out with the axe" is a blow.
    if (is_in_hand(first) && offered_.empty() && !sentence_.situation.foes.empty()) {
      return {};
    }
    if (!sentence_.situation.wares.empty() && std::ranges::any_of(wanted, &Piece::is_for_sale)) {
      return buy();
    }
    if (first.sort == Piece::Sort::gem && !first.is_in_use) {
      return {question_about({first}, Aspect::price)};
    }
    // In "swap my wand for it", the wand is what comes off.
    const Pieces instead =
        those_of(said.implied(), [&](const Piece& piece) { return piece.sort == first.sort && !said.is_named(piece); });
    if (wanted.size() == 1 && is_in_hand(first) && !instead.empty() && !sentence_.has(Cue::former)) {
      return for_each(Intent::equip, first_of(instead));
    }
    return for_each(Intent::equip, first_of(those_of(wanted, [&](const Piece& piece) {
                      return !piece.is_in_use || wanted.size() == 1 || piece.sort == Piece::Sort::gem;
                    })));
  }

  const Sentence& sentence_;
  const std::vector<SubjectMatch>& matches_;
  const Pieces& at_hand_;
  Pieces offered_;
};

}  // namespace

Chain kit_orders(Intent intent, const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                 const Pieces& at_hand) {
  const KitOrders orders(sentence, matches, at_hand);
  if (orders.is_ambiguous(intent)) {
    return {};
  }
  switch (intent) {
    case Intent::equip: return orders.equip();
    case Intent::unequip: return orders.unequip();
    case Intent::sell: return orders.sell();
    case Intent::buy: return orders.buy();
    default: return {};
  }
}

}  // namespace lantern::intents
