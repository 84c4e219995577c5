#include "game/rulesets/wilds/packs.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/rulesets/wilds/fighter.hpp"

namespace lantern::game::wilds {
namespace {

/// Whether one more enemy here would put too many in sight of some square.
bool would_crowd(const ZoneState& state, const Zone& zone, Square square, const Tuning& tuning) {
  const int sight = tuning.tactics.sight;
  for (int x = square.x - sight; x <= square.x + sight; ++x) {
    for (int y = square.y - sight; y <= square.y + sight; ++y) {
      const auto seen = std::ranges::count_if(
          state.enemies, [&](const Enemy& enemy) { return distance({x, y}, enemy.square) <= sight; });
      if (zone.holds({x, y}) && seen >= tuning.packs.most_in_sight_when_opening) {
        return true;
      }
    }
  }
  return false;
}

/// A boss for a boss.
EnemyKindId any_kind_like(const EnemyKindId& written, const Content& content, Dice& dice) {
  std::vector<EnemyKindId> kinds;
  for (const EnemyKind& kind : content.enemies) {
    if (kind.boss == with_id(content.enemies, written).boss) {
      kinds.push_back(kind.id);
    }
  }
  return dice.one_of(kinds);
}

}  // namespace

int cut_pack(int size, Percent kept) { return std::max(1, size * kept.value / 100); }

bool has_room(const ZoneState& zone, Square square, const PackTuning& tuning) {
  return std::ranges::count(zone.enemies, square, &Enemy::square) < tuning.most_on_a_square;
}

void spawn_packs(ZoneState& state, const Content& content, Dice& dice) {
  const Zone& zone = with_id(content.zones, state.id);
  state.enemies.clear();
  state.revenants.clear();
  const int level = zone.endgame ? content.tuning.growth.highest_level : zone.top_level.value_or(0);
  std::int64_t configured = 0;
  std::int64_t after_cut = 0;
  for (const Pack& pack : zone.packs) {
    const int rolled = dice.between(pack.fewest, pack.most);
    const int size = cut_pack(rolled, zone.pack_size);
    const Direction facing = pack.facing.value_or(dice.one_of(values_of<Direction>()));
    const EnemyKindId kind = zone.rift ? any_kind_like(pack.kind, content, dice) : pack.kind;
    configured += rolled;
    after_cut += size;
    for (int member = 0; member < size; ++member) {
      if (!has_room(state, pack.square, content.tuning.packs) ||
          (zone.opening && would_crowd(state, zone, pack.square, content.tuning))) {
        break;
      }
      Enemy enemy{.id = static_cast<int>(state.enemies.size()) + 1,
                  .kind = kind,
                  .square = pack.square,
                  .home = pack.square,
                  .facing = facing,
                  .level = level};
      enemy.health = fighter_of(enemy, state, content).full_health;
      state.enemies.push_back(std::move(enemy));
    }
  }
  state.reward = Percent{after_cut == 0 ? 100 : divide_rounded(configured * 100, after_cut)};
}

void match_levels(ZoneState& state, const Party& party, const Content& content) {
  const Zone& zone = with_id(content.zones, state.id);
  if (!zone.top_level || zone.endgame) {
    return;
  }
  int level = *zone.top_level;
  for (const Visitor& visitor : state.visitors) {
    level = std::clamp(with_id(party.heroes, visitor.id).level, zone.level, level);
  }
  for (Enemy& enemy : state.enemies) {
    if (enemy.level != level && !enemy.alert && enemy.health == fighter_of(enemy, state, content).full_health) {
      enemy.level = level;
      enemy.health = fighter_of(enemy, state, content).full_health;
    }
  }
}

void return_revenants(ZoneEdit& edit, const std::vector<Enemy>& slain) {
  ZoneState& zone = edit.zone;
  const Tuning& tuning = edit.content.tuning;
  if (!contains(zone.modifiers, Modifier::endless) || zone.enemies.empty()) {
    zone.revenants.clear();
    return;
  }
  std::vector<Revenant> waiting;
  for (Revenant& revenant : zone.revenants) {
    revenant.seconds -= tuning.endgame.seconds_a_round;
    if (revenant.seconds > 0 || !has_room(zone, revenant.enemy.home, tuning.packs)) {
      waiting.push_back(revenant);
    } else {
      zone.enemies.insert(std::ranges::upper_bound(zone.enemies, revenant.enemy.id, {}, &Enemy::id), revenant.enemy);
      edit.events.emplace_back(EnemyReturned{revenant.enemy.kind});
    }
  }
  for (const Enemy& dead : slain) {
    Enemy whole{.id = dead.id,
                .kind = dead.kind,
                .square = dead.home,
                .home = dead.home,
                .facing = dead.facing,
                .level = dead.level};
    whole.health = fighter_of(whole, zone, edit.content).full_health;
    waiting.push_back({.enemy = whole, .seconds = tuning.endgame.endless_return_seconds});
  }
  zone.revenants = std::move(waiting);
}

bool AttackBudget::admit(Square from, int range) {
  const bool ranged = range > 1;
  int& in_all = ranged ? ranged_ : melee_;
  int& here = from_square_[{from, ranged}];
  if (in_all >= tuning_.attackers_in_all || here >= tuning_.attackers_from_a_square) {
    return false;
  }
  ++in_all;
  ++here;
  return true;
}

}  // namespace lantern::game::wilds
