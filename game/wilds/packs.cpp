#include "game/wilds/packs.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"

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

}  // namespace

int cut_pack(int size, Percent kept) { return std::max(1, size * kept.value / 100); }

bool has_room(const ZoneState& zone, Square square, const PackTuning& tuning) {
  return std::ranges::count(zone.enemies, square, &Enemy::square) < tuning.most_on_a_square;
}

void spawn_packs(ZoneState& state, const Content& content, Dice& dice) {
  const Zone& zone = with_id(content.zones, state.id);
  state.enemies.clear();
  std::int64_t configured = 0;
  std::int64_t after_cut = 0;
  for (const Pack& pack : zone.packs) {
    const int rolled = dice.between(pack.fewest, pack.most);
    const int size = cut_pack(rolled, zone.pack_size);
    const Direction facing = pack.facing.value_or(dice.one_of(values_of<Direction>()));
    configured += rolled;
    after_cut += size;
    for (int member = 0; member < size; ++member) {
      if (!has_room(state, pack.square, content.tuning.packs) ||
          (zone.opening && would_crowd(state, zone, pack.square, content.tuning))) {
        break;
      }
      state.enemies.push_back({.id = static_cast<int>(state.enemies.size()) + 1,
                               .kind = pack.kind,
                               .health = with_id(content.enemies, pack.kind).health,
                               .square = pack.square,
                               .home = pack.square,
                               .facing = facing});
    }
  }
  state.reward = Percent{after_cut == 0 ? 100 : divide_rounded(configured * 100, after_cut)};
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
