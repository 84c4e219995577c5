#include "game/rulesets/wilds/zone_view.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/model/sheet.hpp"
#include "game/rulesets/wilds/endgame.hpp"

namespace lantern::game::wilds {

const Zone& ZoneView::map() const { return with_id(content.zones, zone.id); }

const EnemyKind& ZoneView::kind_of(const Enemy& enemy) const { return with_id(content.enemies, enemy.kind); }

int ZoneView::sight() const { return sight_in(zone, content.tuning); }

int ZoneView::distance_to(const Enemy& enemy) const { return distance(visitor.square, enemy.square); }

bool ZoneView::sees(const Enemy& enemy) const { return distance_to(enemy) <= sight(); }

bool ZoneView::reached_by(const Enemy& enemy) const {
  return sees(enemy) && distance_to(enemy) <= kind_of(enemy).weapon.range;
}

bool ZoneView::fights(const Enemy& enemy) const { return enemy.alert && sees(enemy); }

std::vector<const Enemy*> ZoneView::enemies_in_sight() const {
  std::vector<const Enemy*> seen;
  for (const Enemy& enemy : zone.enemies) {
    if (sees(enemy)) {
      seen.push_back(&enemy);
    }
  }
  std::ranges::sort(seen, {}, [&](const Enemy* enemy) { return std::pair(distance_to(*enemy), enemy->id); });
  return seen;
}

std::vector<const Enemy*> ZoneView::targets() const {
  std::vector<const Enemy*> seen = enemies_in_sight();
  std::erase_if(seen, [](const Enemy* enemy) { return has(enemy->effects, EffectKind::invisible); });
  return seen;
}

std::vector<const Enemy*> ZoneView::targets_in_reach() const {
  const int range = weapon_of(hero, content).weapon.value().range;
  std::vector<const Enemy*> near = targets();
  std::erase_if(near, [&](const Enemy* enemy) { return distance_to(*enemy) > range; });
  return near;
}

const Enemy* ZoneView::quarry(std::optional<EnemyNumber> named) const {
  const std::vector<const Enemy*> seen = targets();
  const auto found = named ? std::ranges::find(seen, *named, &Enemy::id) : seen.begin();
  return found == seen.end() ? nullptr : *found;
}

bool ZoneView::in_combat() const {
  return hero.standing() && std::ranges::any_of(zone.enemies, [&](const Enemy& enemy) { return fights(enemy); });
}

const Enemy* ZoneView::threat() const {
  const auto found =
      std::ranges::find_if(zone.enemies, [&](const Enemy& enemy) { return enemy.winding_up_at == hero.id; });
  return found == zone.enemies.end() ? nullptr : &*found;
}

/// Equally safe steps go to the one nearest the entrance, then clockwise from north.
std::optional<Direction> ZoneView::escape() const {
  const auto clearance = [&](Square square) {
    int nearest = std::numeric_limits<int>::max();
    for (const Enemy& enemy : zone.enemies) {
      nearest = fights(enemy) ? std::min(nearest, distance(square, enemy.square)) : nearest;
    }
    return nearest;
  };
  const Square entrance = map().entrance;
  std::optional<Direction> best;
  std::pair best_merit(clearance(visitor.square), std::numeric_limits<int>::max());
  for (const Direction direction : values_of<Direction>()) {
    const Square square = neighbour(visitor.square, direction);
    const std::pair merit(clearance(square), -std::abs(square.x - entrance.x) - std::abs(square.y - entrance.y));
    if (map().holds(square) && merit > best_merit) {
      best = direction;
      best_merit = merit;
    }
  }
  return best;
}

std::vector<const Hero*> ZoneView::company() const {
  std::vector<const Hero*> present;
  for (const Hero& member : party.heroes) {
    if (find_id(zone.visitors, member.id) != nullptr) {
      present.push_back(&member);
    }
  }
  return present;
}

const ZoneState* zone_of(const State& wilds, const HeroId& hero) {
  const auto found =
      std::ranges::find_if(wilds.zones, [&](const ZoneState& zone) { return find_id(zone.visitors, hero) != nullptr; });
  return found == wilds.zones.end() ? nullptr : &*found;
}

std::optional<ZoneView> zone_view(const View& view) {
  const ZoneState* zone = zone_of(view.party_state<State>(), view.facts.speaker);
  if (zone == nullptr) {
    return std::nullopt;
  }
  return ZoneView{view.party(), view.hero(), *zone, with_id(zone->visitors, view.facts.speaker), view.content};
}

}  // namespace lantern::game::wilds
