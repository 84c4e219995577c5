#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/core/ids.hpp"
#include "game/core/time.hpp"
#include "game/model/effects.hpp"
#include "game/model/gear.hpp"
#include "game/model/hit.hpp"
#include "game/model/journey.hpp"
#include "game/model/news.hpp"
#include "game/model/place.hpp"

namespace lantern::game {

/// A hero who is `rising` has been resurrected, and stands up on their own next turn.
enum class Life : std::uint8_t { alive, downed, rising };

constexpr auto names(Life /*tag*/) { return name_list("alive", "downed", "rising"); }

struct RoundRecord {
  int dealt = 0;
  int taken = 0;
  int defeated = 0;

  bool operator==(const RoundRecord&) const = default;
};

auto fields(auto io, RoundRecord& v) { return io("dealt", v.dealt)("taken", v.taken)("defeated", v.defeated); }

/// What "combat log" and "explain that hit" draw on, in any place.
struct CombatMemory {
  /// Newest first.
  std::vector<RoundRecord> rounds;
  /// The hardest blow each way in the latest round that had any.
  std::optional<Blow> dealt;
  std::optional<Blow> taken;

  bool operator==(const CombatMemory&) const = default;
};

auto fields(auto io, CombatMemory& v) { return io("log", v.rounds)("dealt", v.dealt)("taken", v.taken); }

struct Supplies {
  int potions = 0;
  int mends = 0;
  int revives = 0;

  bool operator==(const Supplies&) const = default;
};

auto fields(auto io, Supplies& v) { return io("potions", v.potions)("mends", v.mends)("revives", v.revives); }

struct Hero {
  HeroId id;
  Person person;
  ClassId hero_class;
  /// From the hideout's rack. It is held whenever no found weapon is.
  ItemId weapon;
  int level = 1;
  /// Progress within the level.
  int experience = 0;
  int gold = 0;
  int health = 0;
  Supplies supplies;
  Life life = Life::alive;
  Place place = hideout;
  int rounds = 0;
  Time last_played;
  CombatMemory memory;
  News news;
  Kit kit;
  Effects effects;
  /// Attacks started, which is what abilities count.
  int attacks = 0;
  Journey journey;
  Allegiance allegiance;

  [[nodiscard]] bool standing() const { return life == Life::alive; }

  /// Counts a round, and keeps it for the combat log. One with no blows leaves the last to be explained.
  void remember_round(RoundRecord round, const std::optional<Blow>& dealt, const std::optional<Blow>& taken,
                      int rounds_in_log) {
    memory.rounds.insert(memory.rounds.begin(), round);
    memory.rounds.resize(std::min(memory.rounds.size(), static_cast<std::size_t>(rounds_in_log)));
    if (dealt || taken) {
      memory.dealt = dealt;
      memory.taken = taken;
    }
    ++rounds;
  }

  bool operator==(const Hero&) const = default;
};

auto fields(auto io, Hero& v) {
  return io("id", v.id)("person", v.person)("class", v.hero_class)("weapon", v.weapon)
      .always("level", v.level)("experience", v.experience)("gold", v.gold)("health", v.health)
      .spliced(v.supplies)("life", v.life)("place", v.place)("rounds", v.rounds)("last_played", v.last_played)
      .spliced(v.memory)("news", v.news)("kit", v.kit)("effects", v.effects)("attacks", v.attacks)(
          "journey", v.journey)("warband", v.allegiance);
}

}  // namespace lantern::game
