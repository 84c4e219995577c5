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

using AbilityId = Id<struct AbilityTag>;
using ClassId = Id<struct ClassTag>;
using EnemyKindId = Id<struct EnemyKindTag>;
using HeroId = Id<struct HeroTag>;
using ItemId = Id<struct ItemTag>;
using LandmarkId = Id<struct LandmarkTag>;
using QuestId = Id<struct QuestTag>;
using StepId = Id<struct StepTag>;
/// A character, object, keepsake or answer in the story.
using ThingId = Id<struct ThingTag>;
using ZoneId = Id<struct ZoneTag>;

}  // namespace lantern::game
