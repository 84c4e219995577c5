#pragma once

#include <compare>
#include <string>

namespace lantern::game {

/// A stable name, as written in assets and saves. The tag keeps one kind from passing as another.
template <class Tag>
struct Id {
  std::string text;

  auto operator<=>(const Id&) const = default;
};

using ClassId = Id<struct ClassTag>;
using EnemyKindId = Id<struct EnemyKindTag>;
using HeroId = Id<struct HeroTag>;
using ItemId = Id<struct ItemTag>;
using LandmarkId = Id<struct LandmarkTag>;
using ZoneId = Id<struct ZoneTag>;

}  // namespace lantern::game
