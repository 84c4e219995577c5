#include "game/rulesets/arena/builds.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/rulesets/arena/bout.hpp"

namespace lantern::game::arena {

Fighter fighter_with(const Build& build, const Rules& rules) {
  Fighter fighter = rules.fighter;
  for (const PieceId& id : build) {
    if (const Piece* piece = find_id(rules.pieces, id)) {
      std::ranges::transform(fighter.values, piece->perks.values, fighter.values.begin(), std::plus{});
    }
  }
  return fighter;
}

int merit_of(const Build& build, const Rules& rules) {
  const Fighter own = fighter_with(build, rules);
  int merit = 0;
  for (const HouseBuild& house : rules.house_builds) {
    Build cut = house.pieces;
    cut.resize(std::min(cut.size(), build.size()));
    const Story story = fight_bout({{own, fighter_with(cut, rules)}}, /*against_monster=*/false, rules.bout).story;
    merit += (story.verdict.winner == Side::player ? 1 : -1) * std::max(1, story.winners_health);
  }
  return merit;
}

std::optional<PieceId> add_piece(Build& build, const PieceId& piece, const Rules& rules) {
  std::optional<PieceId> dropped;
  if (std::ssize(build) >= rules.play.slots) {
    std::vector<int> merits;
    for (std::size_t index = 0; index < build.size(); ++index) {
      Build swapped = build;
      swapped[index] = piece;
      merits.push_back(merit_of(swapped, rules));
    }
    const auto worst = build.begin() + (std::ranges::max_element(merits) - merits.begin());
    dropped = *worst;
    build.erase(worst);
  }
  build.push_back(piece);
  return dropped;
}

Build by_merit(Build offers, const Build& build, const Rules& rules) {
  std::map<PieceId, int> merits;
  for (const PieceId& offer : offers) {
    Build with = build;
    add_piece(with, offer, rules);
    merits[offer] = merit_of(with, rules);
  }
  std::ranges::stable_sort(offers, std::greater{}, [&](const PieceId& offer) { return merits.at(offer); });
  return offers;
}

}  // namespace lantern::game::arena
