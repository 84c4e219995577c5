#include <algorithm>
#include <string>

#include "game/load/values.hpp"
#include "game/rulesets/arena/bout.hpp"
#include "game/rulesets/arena/lab.hpp"
#include "game/tools/calculation.hpp"

namespace lantern::game::tools {
namespace {

using arena::Perk;

arena::Fighter read_arena_fighter(ObjectReader& in, const std::string& health_key) {
  constexpr int most = 10'000;
  arena::Fighter fighter;
  const Per<Perk, std::string> keys{
      {health_key, "atk", "arm", "spd", "strikes", "chill", "shrapnel", "rust", "bleed", "mending"}};
  for (const Perk perk : values_of<Perk>()) {
    fighter[perk] = in.optional(keys[perk]).integer_or(perk == Perk::strikes ? 1 : 0, 0, most);
  }
  return fighter;
}

Figure arena_bout(ObjectReader& in, const Content& content) {
  Per<Side, arena::Fighter> fighters;
  for (const Side side : values_of<Side>()) {
    fighters[side] = read_object(in.required(std::string(name_of(side))),
                                 [](ObjectReader& one) { return read_arena_fighter(one, "hp"); });
  }
  const arena::Story story =
      fight_bout(fighters, !in.optional("duel").flag(), content.rules.get<arena::Rules>().bout).story;
  return Figures{{"winner", std::string(story.verdict.winner ? name_of(*story.verdict.winner) : "draw")},
                 {"turns", story.turns},
                 {"winner_hp", story.winners_health}};
}

Figure arena_tiebreak(ObjectReader& in, const Content& /*content*/) {
  const Per<Side, std::string> keys{{"a", "b"}};
  Per<Side, arena::Fighter> fighters;
  Per<Side, int> health;
  for (const Side side : values_of<Side>()) {
    in.required(keys[side]).object([&](ObjectReader& one) {
      fighters[side] = read_arena_fighter(one, "max_hp");
      health[side] = signed_amount(one, "hp");
    });
  }
  const auto winner = break_tie(fighters, health).winner;
  return winner ? keys[*winner] : "draw";
}

}  // namespace

Calculations arena_calculations() { return {{"arena.bout", arena_bout}, {"arena.tiebreak", arena_tiebreak}}; }

}  // namespace lantern::game::tools
