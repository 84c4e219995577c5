#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/core/ids.hpp"
#include "game/model/stats.hpp"

namespace lantern::game {

enum class GearSlot : std::uint8_t { main_hand, off_hand, head, chest, hands, waist, legs, feet, neck, finger };
constexpr auto names(GearSlot /*tag*/) {
  return name_list("main_hand", "off_hand", "head", "chest", "hands", "waist", "legs", "feet", "neck", "finger");
}

enum class Rarity : std::uint8_t { common, fine, rare, legendary };
constexpr auto names(Rarity /*tag*/) { return name_list("common", "fine", "rare", "legendary"); }

/// One found or bought piece of an item.
struct Gear {
  ItemId item;
  int level = 1;
  Rarity rarity = Rarity::common;
  Properties properties;
  std::optional<AbilityId> ability;

  bool operator==(const Gear&) const = default;
};

auto fields(auto io, Gear& v) {
  return io("item", v.item)
      .always("level", v.level)("rarity", v.rarity)("properties", v.properties)("ability", v.ability);
}

/// All that a hero has gathered.
struct Kit {
  /// At most one piece a slot. An empty hand holds what the hideout's rack provides.
  std::vector<Gear> worn;
  /// Oldest first.
  std::vector<Gear> bag;
  std::vector<AbilityId> gems;
  /// The gems that are set in skill slots, oldest first.
  std::vector<AbilityId> skills;
  /// At most one from each ring of the Star Map.
  std::vector<AbilityId> stars;
  int paragon_points = 0;
  /// Points spent, by stat.
  Properties paragon;
  /// The wares bought from the stock of level `shopped_at`.
  std::vector<std::string> bought;
  int shopped_at = 0;

  bool operator==(const Kit&) const = default;
};

auto fields(auto io, Kit& v) {
  return io("worn", v.worn)("bag", v.bag)("gems", v.gems)("skills", v.skills)("stars", v.stars)(
      "paragon_points", v.paragon_points)("paragon", v.paragon)("bought", v.bought)("shopped_at", v.shopped_at);
}

/// What is said of loot: enough to name it, though it may since have been sold.
struct Find {
  /// An item or a gem.
  std::string id;
  /// Nothing for a gem.
  std::optional<Rarity> rarity;

  bool operator==(const Find&) const = default;
};

auto fields(auto io, Find& v) { return io("id", v.id)("rarity", v.rarity); }

}  // namespace lantern::game
