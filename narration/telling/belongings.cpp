#include "narration/telling/belongings.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/world/merchant.hpp"
#include "game/world/outfitting.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {
namespace {

using game::Gear;

/// Holds back one sentence for every few things.
void list_later(Script& script, Key<Nouns> key, const std::vector<std::string>& ids) {
  constexpr std::size_t at_a_time = 5;
  for (std::size_t from = 0; from < ids.size(); from += at_a_time) {
    Nouns some;
    for (std::size_t index = from; index < std::min(ids.size(), from + at_a_time); ++index) {
      some.add(ids[index]);
    }
    script.held_back.push_back(line(key, some));
  }
}

void describe_ability(Script& script, const game::Ability& ability, const game::Tuning& tuning) {
  int power = ability.power.value;

  for (const game::DamageType type : game::values_of<game::DamageType>()) {
    power += ability.adds[type].of(ability.power.value);
  }
  script.important(line("ability_fires", noun(ability.id.text), game::interval_of(ability, tuning.triggers), power));
  if (const auto element = element_of(ability)) {
    script.important(line("ability_element", noun(noun_for(*element))));
  }
  if (ability.area) {
    script.important(line("ability_area", std::string(name_of(ability.area->shape))));
  }
  if (ability.footwork != game::Footwork::none) {
    script.important(line("ability_footwork", std::string(name_of(ability.footwork))));
  }
  if (ability.accuracy.value > 0) {
    script.important(line("ability_accuracy", ability.accuracy.value));
  }
  if (ability.inflicts) {
    script.important(line("ability_inflicts", noun(noun_for(*ability.inflicts))));
  }
  if (ability.grants) {
    script.important(line("ability_grants", noun(noun_for(*ability.grants))));
  }
}

std::string text_of_id(const game::AbilityId& id) { return id.text; }
}  // namespace

std::optional<game::DamageType> element_of(const game::Ability& ability) {
  std::optional<game::DamageType> element = ability.element;
  for (const game::DamageType type : game::values_of<game::DamageType>()) {
    element = ability.adds[type].value > 0 ? type : element;
  }
  return element;
}

Nouns strengths_of(const Gear& gear, const game::Properties& other, const game::View& view) {
  std::vector<std::pair<int, game::Stat>> gains;
  const int bare = merit_of(Gear{gear.item}, view.hero(), view.content);
  for (const auto& [stat, amount] : gear.properties) {
    const int more = amount - (other.contains(stat) ? other.at(stat) : 0);
    const int worth = merit_of({.item = gear.item, .properties = {{stat, more}}}, view.hero(), view.content) - bare;
    if (worth > 0 || other.empty()) {
      gains.emplace_back(-worth, stat);
    }
  }
  std::ranges::sort(gains);
  return nouns_of(gains, [](const auto& gain) { return name_of(gain.second); });
}

std::optional<Gear> piece_of(const game::ItemId& item, const game::View& view) {
  const game::Hero& hero = view.hero();
  if (const Gear* spare = game::world::best_in_bag(hero, item, view.content)) {
    return *spare;
  }
  if (const auto worn = std::ranges::find(hero.kit.worn, item, &Gear::item); worn != hero.kit.worn.end()) {
    return *worn;
  }
  const auto wares = game::world::wares_for(hero, view.content);
  const auto* ware = game::find_id(wares, item.text);
  return ware != nullptr && weapon_of(hero, view.content).id != item ? ware->gear : std::nullopt;
}

Line line_for(const game::Find& find, int others) {
  return find.rarity ? line("loot_found", noun(find.id), std::string(name_of(*find.rarity)), others)
                     : line("gem_found", noun(find.id));
}

Line line_for(const std::vector<game::Modifier>& modifiers) {
  const Nouns all = nouns_of(modifiers, [](game::Modifier modifier) { return name_of(modifier); }, modifiers.size());
  return modifiers.empty() ? line("modifiers_none") : line("modifiers_active", all);
}

Nouns effect_nouns(const std::vector<game::EffectKind>& effects) {
  return nouns_of(effects, [](game::EffectKind effect) { return noun_for(effect); });
}

Nouns in_hand(const game::View& view) {
  Nouns held = noun(weapon_of(view.hero(), view.content).id.text);
  if (const game::Item* off_hand = off_hand_of(view.hero(), view.content)) {
    held.add(off_hand->id.text);
  }
  return held;
}

Script inventory(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::Kit& kit = hero.kit;
  Script script;
  script.essential(line("inventory", in_hand(view), hero.supplies.potions, hero.gold));
  if (with_id(view.content.classes, hero.hero_class).mends) {
    script.important(line("inventory_mends", hero.supplies.mends));
  }
  if (view.party().heroes.size() > 1) {
    script.important(line("inventory_revives", hero.supplies.revives));
  }
  const auto gain = [&](const Gear& gear) { return gain_from(gear, hero, view.content); };
  std::vector<Gear> bag = kit.bag;
  std::ranges::stable_sort(bag, std::greater(), gain);
  if (!bag.empty()) {
    const auto better = std::ranges::count_if(bag, [&](const Gear& gear) { return gain(gear) > 0; });
    script.important(line("inventory_bag", static_cast<int>(bag.size()), static_cast<int>(better)));
  }
  if (const auto& keepsakes = hero.journey.keepsakes; !keepsakes.empty()) {
    script.important(line("story_keepsakes", nouns_of(keepsakes, [](const game::ThingId& id) { return id.text; })));
  }
  if (!kit.skills.empty()) {
    script.important(line("inventory_skills", nouns_of(kit.skills, text_of_id, kit.skills.size())));
  }
  if (const auto& talent = with_id(view.content.classes, hero.hero_class).talent;
      talent && with_id(view.content.abilities, *talent).level <= hero.level) {
    script.important(line("inventory_talent", noun(talent->text)));
  }
  std::vector<std::string> worn;
  std::vector<std::string> spares;
  std::vector<std::string> gems;
  for (const Gear& gear : kit.worn) {
    if (with_id(view.content.items, gear.item).slot > game::GearSlot::off_hand) {
      worn.push_back(gear.item.text);
    }
  }
  std::ranges::transform(bag, std::back_inserter(spares), [](const Gear& gear) { return gear.item.text; });
  for (const game::AbilityId& gem : kit.gems) {
    if (!game::contains(kit.skills, gem)) {
      gems.push_back(gem.text);
    }
  }
  list_later(script, "inventory_worn", worn);
  list_later(script, "inventory_spares", spares);
  list_later(script, "inventory_gems", gems);
  return script;
}

Script describe_gear(const Gear& gear, const game::View& view) {
  Script script;
  script.essential(gear.properties.empty()
                       ? line("gear_plain", noun(gear.item.text))
                       : line("gear_described", noun(gear.item.text), std::string(name_of(gear.rarity)), gear.level,
                              strengths_of(gear, {}, view)));
  if (gear.ability) {
    describe_ability(script, with_id(view.content.abilities, *gear.ability), view.content.tuning);
  }
  return script;
}

Script describe_belonging(const std::string& id, const game::View& view) {
  Script script;
  if (const game::Ability* ability = find_id(view.content.abilities, game::AbilityId{id})) {
    describe_ability(script, *ability, view.content.tuning);
  } else if (const auto gear = piece_of({id}, view)) {
    return describe_gear(*gear, view);
  } else if (game::contains(in_hand(view).items, Counted{id})) {
    script.essential(line("gear_plain", noun(id)));
  } else {
    script.essential(line("refuse_not_carried"));
  }
  return script;
}

Script shop(const game::View& view) {
  const game::Hero& hero = view.hero();
  Script script;
  script.essential(line("shop_open", hero.gold));
  for (const game::world::Ware& ware : game::world::wares_for(hero, view.content)) {
    const bool better = ware.gear && gain_from(*ware.gear, hero, view.content) > 0;
    script.important(ware.gear ? line("shop_gear", noun(ware.id), ware.price, std::string(better ? "better" : "worse"))
                               : line("shop_gem", noun(ware.id), ware.price));
  }
  script.important(line("shop_potions", game::world::potion_price(hero, view.content.tuning)));
  return script;
}

Script star_map(const game::View& view) {
  const game::Hero& hero = view.hero();
  Script script;
  if (!hero.kit.stars.empty()) {
    script.essential(line("stars_lit", nouns_of(hero.kit.stars, text_of_id)));
  }
  std::map<game::Trigger, Nouns, std::greater<>> rings;
  std::optional<int> next_ring;
  for (const game::Ability& star : view.content.abilities) {
    if (star.is_star() && star.level > hero.level) {
      next_ring = std::min(next_ring.value_or(star.level), star.level);
    } else if (star.is_star() && !game::contains(hero.kit.stars, star.id)) {
      rings[star.trigger].either = true;
      rings[star.trigger].add(star.id.text);
    }
  }
  for (const auto& [ring, stars] : rings) {
    script.important(line("stars_open", stars));
  }
  if (next_ring) {
    script.important(line("stars_later", *next_ring));
  }
  return script;
}

}  // namespace lantern::narration
