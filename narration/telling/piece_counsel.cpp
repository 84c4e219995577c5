#include "narration/telling/piece_counsel.hpp"

#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/world/merchant.hpp"
#include "game/world/outfitting.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/kit_counsel.hpp"

namespace lantern::narration {
namespace {

using game::Gear;

void append(std::vector<Line>& lines, const Script& script) {
  std::ranges::transform(script.sentences, std::back_inserter(lines), &Sentence::line);
}

/// All that the hero and the pedlar have of one item or gem.
class Holding {
 public:
  Holding(std::string id, const game::View& view)
      : id_(std::move(id)),
        view_(view),
        item_(find_id(view.content.items, game::ItemId{id_})),
        spare_(game::world::best_in_bag(view.hero(), {id_}, view.content)),
        worn_(item_ != nullptr ? worn_in(view.hero(), item_->slot, view.content) : nullptr) {
    const auto wares = game::world::wares_for(view.hero(), view.content);
    if (const game::world::Ware* ware = game::find_id(wares, id_)) {
      ware_ = *ware;
    }
  }

  [[nodiscard]] bool is_gear() const { return item_ != nullptr; }
  [[nodiscard]] bool has_spare() const { return spare_ != nullptr; }
  [[nodiscard]] bool is_for_sale() const { return ware_.has_value(); }
  [[nodiscard]] int gain_of(const Gear& gear) const { return gain_from(gear, view_.hero(), view_.content); }

  /// The one that the hero could change to, if any.
  [[nodiscard]] const Gear* candidate(Whose whose) const {
    const bool spare_comes_first = spare_ != nullptr && (whose == Whose::own || gain_of(*spare_) > 0);
    return spare_comes_first || !ware_ || !ware_->gear ? spare_ : &*ware_->gear;
  }

  [[nodiscard]] std::vector<Line> whereabouts() const {
    std::vector lines{is_gear() ? whereabouts_of_gear() : how_to_use(id_, view_).value()};
    if (spare_ != nullptr && gain_of(*spare_) <= 0) {
      lines.push_back(line("piece_worth", noun(id_), value_of(*spare_, view_.content.tuning)));
    } else if (ware_ && spare_ == nullptr && !is_in_use()) {
      lines.push_back(asking_price());
    }
    return lines;
  }

  [[nodiscard]] std::vector<Line> merits(Whose whose) const {
    const Gear* piece = candidate(whose);
    std::vector<Line> lines;
    if (piece == nullptr) {
      lines = is_gear() && is_in_use() ? std::vector{line("piece_is_best", noun(id_))} : whereabouts();
      append(lines, describe_belonging(id_, view_));
      std::erase(lines, line("refuse_not_carried"));
      return lines;
    }
    if (piece != spare_ && whose == Whose::own && wears_a_found_one()) {
      lines.push_back(line("piece_is_best", noun(id_)));
      append(lines, describe_gear(*worn_, view_));
      lines.push_back(verdict_on(*piece));
      return lines;
    }
    lines.push_back(verdict_on(*piece));
    if (auto margin = margin_of(*piece)) {
      lines.push_back(std::move(*margin));
    }
    append(lines, describe_gear(*piece, view_));
    return lines;
  }

  [[nodiscard]] std::vector<Line> price() const {
    if (ware_) {
      return {asking_price()};
    }
    const game::Kit& kit = view_.hero().kit;
    if (kit.shopped_at == view_.hero().level && game::contains(kit.bought, id_)) {
      return {line("piece_bought_out", noun(id_))};
    }
    return spare_ != nullptr ? worth() : out_of_stock(id_, view_);
  }

  [[nodiscard]] std::vector<Line> worth() const {
    if (spare_ != nullptr) {
      return {line("piece_worth", noun(id_), value_of(least_spare(), view_.content.tuning))};
    }
    if (wears_a_found_one()) {
      return {line("piece_worth_in_use", noun(id_), value_of(*worn_, view_.content.tuning))};
    }
    if (!is_gear()) {
      return ware_ ? price() : std::vector{line("piece_gems_stay")};
    }
    if (is_in_use() || is_on_the_rack()) {
      return {line("piece_worthless", noun(id_))};
    }
    return whereabouts();
  }

 private:
  [[nodiscard]] bool wears_a_found_one() const { return worn_ != nullptr && worn_->item.text == id_; }

  [[nodiscard]] bool is_in_use() const {
    return wears_a_found_one() || game::contains(in_hand(view_).items, Counted{id_});
  }

  /// The hero was issued a plain one, which anything found takes the place of.
  [[nodiscard]] bool was_issued() const {
    return view_.hero().weapon.text == id_ ||
           with_id(view_.content.classes, view_.hero().hero_class).off_hand == game::ItemId{id_};
  }

  [[nodiscard]] bool is_on_the_rack() const { return was_issued() || item_->weapon; }

  /// It is the worst of them that would be sold.
  [[nodiscard]] const Gear& least_spare() const {
    return *std::ranges::min_element(view_.hero().kit.bag, {}, [&](const Gear& gear) {
      return std::pair(gear.item.text != id_, merit_of(gear, view_.hero(), view_.content));
    });
  }

  [[nodiscard]] Line whereabouts_of_gear() const {
    if (spare_ != nullptr) {
      const std::string verdict = gain_of(*spare_) > 0 ? "better" : "worse";
      return is_in_use() ? line("piece_and_spare", noun(id_), verdict) : line("piece_in_bag", noun(id_), verdict);
    }
    if (is_in_use()) {
      return wears_a_found_one() && was_issued() ? line("piece_replaces_plain", noun(id_))
                                                 : line("piece_only", noun(id_));
    }
    if (was_issued()) {
      return line("piece_put_aside", noun(id_), noun(worn_->item.text));
    }
    return item_->weapon ? line("piece_on_rack", noun(id_), noun(weapon_of(view_.hero(), view_.content).id.text))
                         : line("piece_lacking", noun(id_));
  }

  [[nodiscard]] Line asking_price() const {
    const int gold = view_.hero().gold;
    const int price = ware_.value().price;
    return price > gold ? line("fact_price_short", noun(id_), price, price - gold)
                        : line("fact_price", noun(id_), price, gold);
  }

  [[nodiscard]] Line verdict_on(const Gear& piece) const {
    if (&piece != spare_) {
      return line("piece_for_sale", noun(id_), ware_.value().price,
                  std::string(gain_of(piece) > 0 ? "better" : "worse"));
    }
    if (gain_of(piece) <= 0) {
      return line("compare_worse", noun(id_));
    }
    const Nouns gains = strengths_of(piece, worn_ != nullptr ? worn_->properties : game::Properties{}, view_);
    return gains.items.empty() ? line("compare_better_ability", noun(id_)) : line("compare_better", noun(id_), gains);
  }

  /// By how much it wins, or what it loses by.
  [[nodiscard]] std::optional<Line> margin_of(const Gear& piece) const {
    if (worn_ == nullptr) {
      return std::nullopt;
    }
    if (gain_of(piece) <= 0) {
      const Nouns losses = strengths_of(*worn_, piece.properties, view_);
      return losses.items.empty() ? std::nullopt : std::optional(line("piece_yours_has", losses));
    }
    const bool is_slight = 4 * gain_of(piece) < merit_of(*worn_, view_.hero(), view_.content);
    return line("piece_margin", std::string(is_slight ? "slight" : "wide"));
  }

  std::string id_;
  const game::View& view_;
  /// Null for a gem.
  const game::Item* item_;
  const Gear* spare_;
  /// In its slot, and so perhaps of another item.
  const Gear* worn_;
  std::optional<game::world::Ware> ware_;
};

}  // namespace

bool is_a_piece(const std::string& subject, const game::Content& content) {
  const game::Ability* ability = find_id(content.abilities, game::AbilityId{subject});
  return ability != nullptr ? ability->is_gem() : find_id(content.items, game::ItemId{subject}) != nullptr;
}

bool is_for_sale(const std::string& subject, const game::View& view) { return Holding(subject, view).is_for_sale(); }

std::vector<Line> whereabouts_of_piece(const std::string& subject, const game::View& view) {
  return is_a_piece(subject, view.content) ? Holding(subject, view).whereabouts() : std::vector<Line>{};
}

std::vector<Line> merits_of(const std::string& subject, Whose whose, const game::View& view) {
  return is_a_piece(subject, view.content) ? Holding(subject, view).merits(whose) : std::vector<Line>{};
}

std::vector<Line> better_of(const std::array<std::string, 2>& subjects, Whose whose, const game::View& view) {
  const std::array holdings{Holding(subjects.front(), view), Holding(subjects.back(), view)};
  const Gear* first = holdings.front().candidate(whose);
  const Gear* second = holdings.back().candidate(whose);
  // Against one from the bag, the other is the one in use, whatever is for sale.
  if (whose == Whose::own && holdings.front().has_spare() != holdings.back().has_spare()) {
    (holdings.front().has_spare() ? second : first) = nullptr;
  }
  if (first == nullptr && second == nullptr) {
    return {};
  }
  const bool second_wins =
      first == nullptr || (second != nullptr && holdings.back().gain_of(*second) > holdings.front().gain_of(*first));
  const Holding& winner = second_wins ? holdings.back() : holdings.front();
  const Gear& best = second_wins ? *second : *first;
  std::vector<Line> lines = winner.merits(whose);
  if (!holdings.front().is_gear() || !holdings.back().is_gear()) {
    lines = {lines.front(), line("piece_or_gem")};
  } else if (first != nullptr && second != nullptr) {
    lines.insert(lines.begin(),
                 winner.gain_of(best) > 0 ? line("fact_better_of", noun(best.item.text)) : line("piece_neither"));
  }
  return lines;
}

std::vector<Line> price_of(const std::string& subject, const game::View& view) {
  return is_a_piece(subject, view.content) ? Holding(subject, view).price() : std::vector<Line>{};
}

std::vector<Line> out_of_stock(const std::string& subject, const game::View& view) {
  std::vector lines{subject.empty() ? line("piece_gem_not_in_stock") : line("piece_not_in_stock", noun(subject))};
  Nouns gear;
  for (const game::world::Ware& ware : game::world::wares_for(view.hero(), view.content)) {
    if (ware.gear) {
      gear.add(ware.id);
    } else {
      lines.push_back(line("shop_gem", noun(ware.id), ware.price));
    }
  }
  if (!gear.items.empty()) {
    lines.insert(lines.begin() + 1, line("piece_stock", gear));
  }
  return lines;
}

std::vector<Line> worth_of(const std::string& subject, const game::View& view) {
  return is_a_piece(subject, view.content) ? Holding(subject, view).worth() : std::vector<Line>{};
}

std::vector<Line> worth_of_junk(const game::View& view) {
  int gold = 0;
  Nouns junk;
  for (const Gear& gear : view.hero().kit.bag) {
    if (gain_from(gear, view.hero(), view.content) <= 0) {
      gold += value_of(gear, view.content.tuning);
      junk.add(gear.item.text);
    }
  }
  return junk.items.empty() ? spares_of(view) : std::vector{line("piece_junk_worth", junk.total(), gold)};
}

}  // namespace lantern::narration
