#include "intents/kit_talk.hpp"

#include "game/core/lookup.hpp"
#include "intents/anchors.hpp"
#include "intents/examples.hpp"
#include "intents/guards.hpp"
#include "intents/kit_orders.hpp"
#include "intents/objects.hpp"

namespace lantern::intents {
namespace {

/// What can be wanted of a piece.
enum class Wish : std::uint8_t { equip, unequip, sell, buy, merits, whereabouts, price, worth, use };
constexpr auto names(Wish /*tag*/) {
  return game::name_list("equip", "unequip", "sell", "buy", "merits", "whereabouts", "price", "worth", "use");
}

struct WishOfGist {
  std::string_view gist;
  Wish wish;
  /// The gist is of other things too, unless a piece is named.
  bool needs_a_name = false;
};

constexpr auto wishes = std::to_array<WishOfGist>({
    {"do_equip_best", Wish::equip},
    {"do_undo", Wish::equip, true},
    {"do_unequip", Wish::unequip},
    {"do_sell_junk", Wish::sell},
    {"do_buy", Wish::buy},
    {"asks_upgrade", Wish::merits},
    {"asks_choice", Wish::merits, true},
    {"asks_advice", Wish::merits, true},
    {"asks_wearing", Wish::whereabouts},
    {"asks_place", Wish::whereabouts, true},
    {"asks_spares", Wish::whereabouts, true},
    {"do_inventory", Wish::whereabouts, true},
    {"asks_price", Wish::price},
    {"do_shop", Wish::price, true},
    {"asks_worth", Wish::worth},
    {"asks_skill", Wish::use},
});

bool is_anything(const Piece& /*piece*/) { return true; }

class KitReader {
 public:
  KitReader(const Sentence& sentence, const std::vector<SubjectMatch>& matches)
      : sentence_(sentence), matches_(matches), at_hand_(sentence.situation.pieces()), any_(mentions(is_anything)) {}

  /// The likeliest wish, if all of them together are likely enough.
  [[nodiscard]] std::optional<Wish> wish_in(std::span<const Gist> gists) const {
    const bool names_one = !any_.named().empty();
    game::Per<Wish, float> chances;
    float total = 0;
    for (const auto& [gist, wish, needs_a_name] : wishes) {
      const float chance = names_one || !needs_a_name ? chance_of({std::string(gist)}, gists) : 0;
      chances[wish] += chance;
      total += chance;
    }
    const Wish wish = std::ranges::max(game::values_of<Wish>(), {}, [&](Wish each) { return chances[each]; });
    const bool accepts = wish == Wish::equip && std::ranges::any_of(at_hand_, &Piece::is_offered);
    total += accepts && names_one ? chance_of({label_of(Intent::yes)}, gists) : 0;
    // With foes in sight, a weapon is more often swung than spoken of.
    const bool is_doubtful = !names_one || (!sentence_.situation.foes.empty() && !accepts);
    if (total < (is_doubtful ? 0.6F : 0.45F)) {
      return std::nullopt;
    }
    return names_one && wish != Wish::buy && opens_with_a_sale() ? Wish::sell : wish;
  }

  /// A move that is only asked about gets the question that goes with it.
  [[nodiscard]] Chain grant(Wish wish) const {
    const bool asks = sentence_.is_idle();
    switch (wish) {
      case Wish::equip: return asks && !accepts_on_condition() ? merits() : order(Intent::equip);
      case Wish::unequip: return asks ? Chain{} : order(Intent::unequip);
      case Wish::sell: return asks ? worth() : order(Intent::sell);
      case Wish::buy: return asks ? price() : order(Intent::buy);
      case Wish::merits: return merits();
      case Wish::whereabouts: return ask_of(named_or_pointed_at(), Aspect::wearing);
      case Wish::price: return price();
      case Wish::worth: return worth();
      case Wish::use: return use();
    }
    return {};
  }

 private:
  [[nodiscard]] PieceMentions mentions(PieceTest suits) const {
    return {sentence_, matches_, at_hand_, std::move(suits)};
  }
  [[nodiscard]] Chain order(Intent intent) const { return kit_orders(intent, sentence_, matches_, at_hand_); }
  [[nodiscard]] bool is_at_hand(const Piece& piece) const { return game::find_id(at_hand_, piece.id) != nullptr; }

  static Chain ask_of(const Pieces& pieces, Aspect aspect) {
    return pieces.empty() ? Chain{} : Chain{question_about(pieces, aspect)};
  }

  [[nodiscard]] bool opens_with_a_sale() const {
    const WordSet opening = words_between(0, std::min<std::size_t>(3, sentence_.chart.size()));
    return !sentence_.is_idle() && sentence_.asking() == 0 && !sentence_.verbs(opening).empty() &&
           has_anchor(sentence_, Intent::sell);
  }

  /// "Yes, and the belt too if it's better."
  [[nodiscard]] bool accepts_on_condition() const {
    return sentence_.supposes() && !sentence_.has(Cue::inquiry) && !sentence_.has(Cue::contrast) &&
           (sentence_.has(Cue::plain_yes, 1) || has_anchor(sentence_, Intent::equip));
  }

  [[nodiscard]] Pieces named_or_pointed_at() const {
    const bool points =
        sentence_.has(Cue::that_piece) || std::ranges::count(matches_, id_of(Aspect::it), &SubjectMatch::id) > 0;
    return any_.named().empty() && points ? first_of(any_.implied()) : any_.named();
  }

  [[nodiscard]] Chain price() const {
    const PieceMentions wares = mentions(&Piece::is_for_sale);
    if (!wares.named().empty() || wares.implied().size() == 1) {
      return ask_of(wares.named().empty() ? wares.implied() : wares.named(), Aspect::price);
    }
    return wares.implied().empty() ? ask_of(named_or_pointed_at(), Aspect::price) : Chain{};
  }

  /// Of no piece, it is the worth of the junk.
  [[nodiscard]] Chain worth() const {
    const PieceMentions spares = mentions(&Piece::is_spare);
    Pieces pieces = spares.named();
    if (pieces.empty() && !sentence_.has(Cue::junk) && !sentence_.has(Cue::everything)) {
      pieces = spares.implied().empty() ? named_or_pointed_at() : first_of(spares.implied());
    }
    return {question_about(pieces, Aspect::worth)};
  }

  [[nodiscard]] Chain use() const {
    const auto is_a_gem = [](const Piece& piece) { return piece.sort == Piece::Sort::gem; };
    if (any_.named().empty()) {
      return ask_of(first_of(mentions(is_a_gem).implied()), Aspect::skill);
    }
    // A talent or a star is never at hand.
    const Pieces skills =
        those_of(any_.named(), [&](const Piece& piece) { return is_a_gem(piece) || !is_at_hand(piece); });
    return skills.empty() ? ask_of(any_.named(), Aspect::wearing) : ask_of(skills, Aspect::skill);
  }

  [[nodiscard]] Chain merits() const {
    Pieces pieces = any_.named();
    Pieces others = those_of(any_.implied(), [](const Piece& piece) { return piece.is_spare || piece.is_for_sale; });
    std::ranges::stable_partition(others, [](const Piece& piece) { return piece.is_offered && piece.was_spoken_of; });
    if (pieces.empty()) {
      return {question_about(first_of(others.empty() ? any_.implied() : others), Aspect::upgrade)};
    }
    // In "is it better than my mace", the mace is only the measure.
    const Piece own = pieces.front();
    const bool has_a_rival = own.is_spare || (own.is_for_sale && own.was_spoken_of);
    if (pieces.size() == 1 && own.is_in_use && own.sort <= Piece::Sort::off_hand && !has_a_rival) {
      const auto takes_its_place = [&](const Piece& piece) { return piece.sort == own.sort && piece.id != own.id; };
      std::ranges::copy(first_of(those_of(others, takes_its_place)), std::back_inserter(pieces));
    }
    const bool has_any = std::ranges::any_of(pieces, [&](const Piece& piece) { return is_at_hand(piece); });
    return has_any ? ask_of(pieces, Aspect::upgrade) : Chain{};
  }

  const Sentence& sentence_;
  const std::vector<SubjectMatch>& matches_;
  Pieces at_hand_;
  PieceMentions any_;
};

/// The grammar is better at corrections and exceptions: "sell the boots, no, the belt".
bool is_the_grammars(const Sentence& sentence, const Chain& read) {
  const Heard& first = read.front();
  const bool names_several = distinct_values(sentence, Slot::item, sentence.all()).size() > 1;
  const bool is_an_order =
      first.slots.contains(Slot::item) && is_command(first.intent) && is_playable(first, sentence.situation);
  const bool means_the_best = first.intent == Intent::equip_best && sentence.whole && sentence.whole->clean() &&
                              sentence.values(Slot::item, sentence.all()).empty() &&
                              is_playable(first, sentence.situation);
  return means_the_best || (is_an_order && (sentence.is_qualified() || sentence.has(Cue::revision))) ||
         (first.intent == Intent::unclear && names_several);
}

}  // namespace

std::optional<Understanding> read_kit_talk(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                           const Understanding& by_grammar, std::span<const Gist> gists) {
  const Situation& situation = sentence.situation;
  const auto is_of_kit = [&](const WishOfGist& each) { return chance_of({std::string(each.gist)}, gists) > 0.1F; };
  if (!situation.pieces || sentence.is_foreign() || situation.confirms || !situation.answers.empty() ||
      std::ranges::none_of(wishes, is_of_kit)) {
    return std::nullopt;
  }
  const KitReader reader(sentence, matches);
  const auto wish = reader.wish_in(gists);
  const Chain chain = wish ? reader.grant(*wish) : Chain{};
  if (!chain.empty() && chain.front().intent != Intent::ask && is_the_grammars(sentence, by_grammar.chain)) {
    return std::nullopt;
  }

  return chain.empty() || chain.size() > longest_chain ? std::nullopt : std::optional(Understanding{chain});
}

}  // namespace lantern::intents
