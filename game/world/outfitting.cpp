#include "game/world/outfitting.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/world/hideout.hpp"
#include "game/world/merchant.hpp"

namespace lantern::game::world {
namespace {

bool holds_item(const std::vector<Gear>& pieces, const ItemId& item) {
  return std::ranges::find(pieces, item, &Gear::item) != pieces.end();
}

/// The piece in the bag that would gain the hero most, if any would gain them anything.
const Gear* best_upgrade(const Hero& hero, const Content& content) {
  const auto gain = [&](const Gear& gear) { return gain_from(gear, hero, content); };
  const auto best = std::ranges::max_element(hero.kit.bag, {}, gain);
  return best != hero.kit.bag.end() && gain(*best) > 0 ? &*best : nullptr;
}

struct KitChecker {
  const Hero& hero;
  const Content& content;

  Check operator()(const Equip& equip) const {
    if (holds_item(hero.kit.bag, equip.item) || holds_item(hero.kit.worn, equip.item) ||
        weapon_of(hero, content).id == equip.item) {
      return std::nullopt;
    }
    return first_of({refuse_if(!with_id(content.items, equip.item).weapon, Reason::not_carried),
                     refuse_if(hero.place != hideout, Reason::only_at_hideout)});
  }
  Check operator()(const EquipBest& /*command*/) const {
    return refuse_if(best_upgrade(hero, content) == nullptr, Reason::nothing_better);
  }
  Check operator()(const TakeOff& take) const {
    return refuse_if(!holds_item(hero.kit.worn, take.item), Reason::gem_not_set);
  }
  Check operator()(const SetGem& set) const {
    return first_of({refuse_if(set.wanted && !contains(hero.kit.gems, set.gem), Reason::not_carried),
                     refuse_if(!set.wanted && !contains(hero.kit.skills, set.gem), Reason::gem_not_set)});
  }
  Check operator()(const LightStar& light) const {
    return refuse_if(with_id(content.abilities, light.star).level > hero.level, Reason::star_too_far);
  }
  Check operator()(const SpendParagon& /*command*/) const {
    return refuse_if(hero.kit.paragon_points == 0, Reason::no_paragon_points);
  }
  Check operator()(const Sell& sell) const {
    return refuse_if(!holds_item(hero.kit.bag, sell.item) && !holds_item(hero.kit.worn, sell.item),
                     Reason::not_carried);
  }
  Check operator()(const SellJunk& /*command*/) const {
    return refuse_if(
        std::ranges::all_of(hero.kit.bag, [&](const Gear& gear) { return gain_from(gear, hero, content) > 0; }),
        Reason::no_junk);
  }
  Check operator()(const Buy& buy) const {
    const std::vector<Ware> wares = wares_for(hero, content);
    const Ware* ware = find_id(wares, buy.ware);
    return ware == nullptr ? Refusal{Reason::not_for_sale} : refuse_if(ware->price > hero.gold, Reason::too_poor);
  }
  Check operator()(const BuyPotions& /*command*/) const {
    return first_of({refuse_if(hero.supplies.potions >= content.tuning.recovery.potions, Reason::potions_full),
                     refuse_if(potion_price(hero, content.tuning) > hero.gold, Reason::too_poor)});
  }
};

struct Outfitter {
  Hero& hero;
  Kit& kit;
  const Content& content;

  /// The piece must be in the bag.
  void put_on(const Gear* piece) const {
    const Gear gear = *piece;
    kit.bag.erase(kit.bag.begin() + (piece - kit.bag.data()));
    take_off(hero, with_id(content.items, gear.item).slot, content);
    kit.worn.push_back(gear);
  }

  template <class Unwanted>
  Sold sell_from(std::vector<Gear>& pieces, Unwanted unwanted) const {
    Sold sold;
    std::vector<Gear> kept;
    for (const Gear& gear : pieces) {
      if (unwanted(gear)) {
        sold = {sold.pieces + 1, sold.gold + value_of(gear, content.tuning)};
      } else {
        kept.push_back(gear);
      }
    }
    pieces = std::move(kept);
    hero.gold = std::min(hero.gold + sold.gold, largest_amount);
    return sold;
  }

  KitEvent operator()(const Equip& equip) const {
    const Gear* piece = best_in_bag(hero, equip.item, content);
    const bool wears_one = holds_item(kit.worn, equip.item);
    if (piece != nullptr && (!wears_one || gain_from(*piece, hero, content) > 0)) {
      put_on(piece);
    } else if (!wears_one) {
      take_off(hero, GearSlot::main_hand, content);
      hero.weapon = equip.item;
    }
    return Equipped{.items = {equip.item},
                    .favoured = contains(with_id(content.classes, hero.hero_class).favours, equip.item)};
  }

  KitEvent operator()(const EquipBest& /*command*/) const {
    Equipped equipped;
    while (const Gear* piece = best_upgrade(hero, content)) {
      equipped.items.push_back(piece->item);
      put_on(piece);
    }
    equipped.favoured = contains(with_id(content.classes, hero.hero_class).favours, equipped.items.front());
    return equipped;
  }

  KitEvent operator()(const TakeOff& take) const {
    take_off(hero, with_id(content.items, take.item).slot, content);
    return TakenOff{take.item};
  }

  KitEvent operator()(const SetGem& set) const {
    std::erase(kit.skills, set.gem);
    if (!set.wanted) {
      return GemRemoved{set.gem};
    }
    GemSet event{set.gem};
    if (std::ssize(kit.skills) >= content.tuning.triggers.skill_slots) {
      event.in_place_of = kit.skills.front();
      kit.skills.erase(kit.skills.begin());
    }
    kit.skills.push_back(set.gem);
    return event;
  }

  KitEvent operator()(const LightStar& light) const {
    const Trigger ring = with_id(content.abilities, light.star).trigger;
    std::erase_if(kit.stars, [&](const AbilityId& lit) { return with_id(content.abilities, lit).trigger == ring; });
    kit.stars.push_back(light.star);
    return StarLit{light.star};
  }

  KitEvent operator()(const SpendParagon& spend) const {
    const int points = std::min(spend.points, kit.paragon_points);
    kit.paragon_points -= points;
    kit.paragon[spend.stat] = std::min(kit.paragon[spend.stat] + points, largest_amount);
    return ParagonSpent{.stat = spend.stat, .points = points};
  }

  KitEvent operator()(const Sell& sell) const {
    std::vector<Gear>& pieces = holds_item(kit.bag, sell.item) ? kit.bag : kit.worn;
    const Gear* worst = &*std::ranges::min_element(
        pieces, {}, [&](const Gear& gear) { return std::pair(gear.item != sell.item, merit_of(gear, hero, content)); });
    return sell_from(pieces, [&](const Gear& gear) { return &gear == worst; });
  }

  KitEvent operator()(const SellJunk& /*command*/) const {
    return sell_from(kit.bag, [&](const Gear& gear) { return gain_from(gear, hero, content) <= 0; });
  }

  KitEvent operator()(const Buy& buy) const {
    const std::vector<Ware> wares = wares_for(hero, content);
    const Ware& ware = with_id(wares, buy.ware);
    if (kit.shopped_at != hero.level) {
      kit.shopped_at = hero.level;
      kit.bought.clear();
    }
    kit.bought.push_back(ware.id);
    hero.gold -= ware.price;
    return Bought{.find = ware.gear ? stow(hero, *ware.gear, content) : stow(hero, AbilityId{ware.id}, content),
                  .gold = ware.price};
  }

  KitEvent operator()(const BuyPotions& buy) const {
    const int price = potion_price(hero, content.tuning);
    const int count = std::min({buy.count, content.tuning.recovery.potions - hero.supplies.potions, hero.gold / price});
    hero.supplies.potions += count;
    hero.gold -= count * price;
    return PotionsBought{.count = count, .gold = count * price};
  }
};

}  // namespace

Check check(const Hero& hero, const KitCommand& command, const Content& content) {
  return std::visit(KitChecker{hero, content}, command);
}

EventsOf<KitEvent> outfit(Hero& hero, const KitCommand& command, const Content& content) {
  const int full_before = max_health(hero, content);
  EventsOf<KitEvent> events{std::visit(Outfitter{hero, hero.kit, content}, command)};
  if (const int change = refit_health(hero, full_before, content); change != 0) {
    events.emplace_back(Refitted{change});
  }
  return events;
}

std::vector<KitCommand> chores_for(const Hero& hero, const Content& content) {
  std::vector<KitCommand> chores;
  if (best_upgrade(hero, content) != nullptr) {
    chores.emplace_back(EquipBest{});
  }
  Per<Trigger, bool> lit;
  for (const AbilityId& star : hero.kit.stars) {
    lit[with_id(content.abilities, star).trigger] = true;
  }
  for (const Ability& ability : content.abilities) {
    if (ability.is_star() && ability.level <= hero.level && !lit[ability.trigger]) {
      lit[ability.trigger] = true;
      chores.emplace_back(LightStar{ability.id});
    }
  }
  if (const Properties& choices = content.tuning.growth.paragon; hero.kit.paragon_points > 0 && !choices.empty()) {
    const auto spent = [&](const auto& choice) {
      return hero.kit.paragon.contains(choice.first) ? hero.kit.paragon.at(choice.first) : 0;
    };
    chores.emplace_back(SpendParagon{std::ranges::min_element(choices, {}, spent)->first});
  }
  if (std::ssize(hero.kit.bag) >= content.tuning.loot.bag - 2 && !check(hero, SellJunk{}, content)) {
    chores.emplace_back(SellJunk{});
  }
  return chores;
}

const Gear* best_in_bag(const Hero& hero, const ItemId& item, const Content& content) {
  const auto best = std::ranges::max_element(
      hero.kit.bag, {}, [&](const Gear& gear) { return std::pair(gear.item == item, merit_of(gear, hero, content)); });
  return best != hero.kit.bag.end() && best->item == item ? &*best : nullptr;
}

/// It goes to the bottom of the bag, so that "it" is still the latest find, and never pushes anything out.
void take_off(Hero& hero, GearSlot slot, const Content& content) {
  if (const Gear* worn = worn_in(hero, slot, content)) {
    hero.kit.bag.insert(hero.kit.bag.begin(), *worn);
    hero.kit.worn.erase(hero.kit.worn.begin() + (worn - hero.kit.worn.data()));
  }
}

}  // namespace lantern::game::world
