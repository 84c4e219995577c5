#include "game/rulesets/hunts/reading.hpp"

#include <algorithm>
#include <utility>

#include "game/core/lookup.hpp"

namespace lantern::game::hunts {

const Hunter* hunter_of(const Lodge& lodge, const HeroId& hero) {
  return lodge.chase ? find_id(lodge.chase->hunters, hero) : nullptr;
}

const Trophies& trophies_of(const Lodge& lodge, const HeroId& hero) {
  static const Trophies none;
  const auto found = lodge.trophies.find(hero);
  return found == lodge.trophies.end() ? none : found->second;
}

bool is_available(const Weapon& weapon, const Lodge& lodge) {
  return weapon.parts.empty() || std::ranges::any_of(lodge.trophies, [&](const auto& member) {
           return contains(member.second.crafted, weapon.id);
         });
}

bool can_afford(const Weapon& weapon, const Trophies& trophies) {
  return std::ranges::all_of(weapon.parts, [&](const auto& needed) {
    const auto held = trophies.parts.find(needed.first);
    return held != trophies.parts.end() && held->second >= needed.second;
  });
}

const Weapon& weapon_of(const Lodge& lodge, const HeroId& hero, const Rules& rules) {
  const Weapon* wielded = find_id(rules.weapons, trophies_of(lodge, hero).wielded);
  return wielded != nullptr && is_available(*wielded, lodge) ? *wielded : rules.weapons.front();
}

const Hunt& next_hunt(const Lodge& lodge, const HeroId& hero, const Rules& rules) {
  if (lodge.chase) {
    return with_id(rules.hunts, lodge.chase->hunt);
  }
  const Trophies& trophies = trophies_of(lodge, hero);
  const Hunt* latest = find_id(rules.hunts, trophies.latest);
  return *std::ranges::min_element(rules.hunts, {}, [&](const Hunt& hunt) {
    const bool won = contains(trophies.won, hunt.id);
    return std::pair(won, latest != nullptr && (&hunt < latest || (&hunt == latest && won)));
  });
}

bool is_full(const Lodge& lodge, const Rules& rules) {
  return lodge.chase && std::ssize(lodge.chase->hunters) >= rules.hunter.most_hunters;
}

int next_beat(const Chase& chase, const Hunter& hunter) { return chase.beat + (hunter.deed ? 1 : 0); }

std::vector<WindUp> wind_ups(const Chase& chase, int beat, const Rules& rules) {
  std::vector<WindUp> blows;
  for (const Quarry& quarry : chase.beasts) {
    const Shape shape = with_id(rules.beasts, quarry.id).shape_at(beat - chase.wave_began);
    if (shape != Shape::rest && (!quarry.staggered || beat != chase.beat)) {
      blows.push_back({quarry.id, shape});
    }
  }
  return blows;
}

bool can_dash(const Chase& chase, const Hunter& hunter, const Rules& rules) {
  return next_beat(chase, hunter) * rules.timing.wind_up >= hunter.dash_ready;
}

bool would_glance(const Quarry& quarry, const Hunter& hunter, const Weapon& weapon, const Rules& rules) {
  return rules.roles[with_id(rules.beasts, quarry.id).role].guards && hunter.side == Spot::ahead &&
         weapon.hook != Hook::guard_break;
}

const Quarry& likeliest_quarry(const Chase& chase, const Hunter& hunter, const Weapon& weapon, const Rules& rules) {
  return *std::ranges::min_element(chase.beasts, {}, [&](const Quarry& quarry) {
    return std::pair(would_glance(quarry, hunter, weapon, rules), quarry.health);
  });
}

}  // namespace lantern::game::hunts
