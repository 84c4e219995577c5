#include "game/world/merchant.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"

namespace lantern::game::world {

std::vector<Ware> wares_for(const Hero& hero, const Content& content) {
  const Tuning& tuning = content.tuning;
  Dice dice = Dice::seeded(static_cast<std::uint64_t>(hero.level), hero.hero_class.text);
  std::vector<Ware> wares;
  const auto stock = [&](const ItemId& item) {
    const Gear gear = roll_piece(with_id(content.items, item), hero.level, Rarity::rare, dice, content);
    wares.push_back({.id = item.text, .gear = gear, .price = tuning.merchant.markup.of(value_of(gear, tuning))});
  };
  stock(dice.one_of(with_id(content.classes, hero.hero_class).favours));
  std::vector<ItemId> wearable;
  for (const Item& item : content.items) {
    if (!item.weapon) {
      wearable.push_back(item.id);
    }
  }
  if (!wearable.empty()) {
    stock(ItemId(dice.one_of(wearable)));
  }
  const std::vector<std::string> bought =
      hero.kit.shopped_at == hero.level ? hero.kit.bought : std::vector<std::string>{};
  const bool has_had_gem =
      std::ranges::any_of(hero.kit.gems, [&](const AbilityId& gem) { return contains(bought, gem.text); });
  if (const auto gem = has_had_gem ? std::nullopt : roll_gem(hero, dice, content)) {
    wares.push_back({.id = gem->text, .price = practice_at(hero.level, tuning.growth).of(tuning.merchant.gem_price)});
  }
  std::erase_if(wares, [&](const Ware& ware) { return contains(bought, ware.id); });
  return wares;
}

int potion_price(const Hero& hero, const Tuning& tuning) {
  return practice_at(hero.level, tuning.growth).of(tuning.merchant.potion_price);
}

}  // namespace lantern::game::world
