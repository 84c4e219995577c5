#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "game/model/hero.hpp"

namespace lantern::game {

enum class Remedy : std::uint8_t { potion, mend, resurrection, new_level, rest, regeneration, lifesteal };

constexpr auto names(Remedy /*tag*/) {
  return name_list("potion", "mend", "resurrection", "new_level", "rest", "regeneration", "lifesteal");
}

struct Healed {
  HeroId hero;
  Remedy remedy = Remedy::rest;
  int amount = 0;
  int charges = 0;
};

/// The whole harm to the acting hero of one enemy phase, or of one tick of their effects.
struct Harmed {
  int lost = 0;
  int absorbed_by_cap = 0;
};

struct Rewarded {
  HeroId hero;
  int experience = 0;
  int gold = 0;
};

struct Levelled {
  HeroId hero;
  int level = 0;
};

struct ParagonEarned {
  HeroId hero;
};

/// The acting hero has an effect that they did not have before.
struct Affected {
  EffectKind effect = EffectKind::poison;
};

/// Full health has changed with the hero's gear, and they keep the same share of it.
struct Refitted {
  int health_change = 0;
};

struct Downed {};

struct Died {
  int experience_lost = 0;
};

struct NewsArrived {
  News news;
};

/// What can happen to a hero in any place.
using HeroEvent =
    std::variant<Healed, Harmed, Rewarded, Levelled, ParagonEarned, Affected, Refitted, Downed, Died, NewsArrived>;

/// What one ruleset reports: its own family of events, and the shared one.
template <class Family>
using EventsOf = std::vector<std::variant<HeroEvent, Family>>;

}  // namespace lantern::game
