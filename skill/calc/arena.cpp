#include <algorithm>
#include <string>

#include "game/arena/bout.hpp"
#include "game/load/values.hpp"
#include "skill/calc/inputs.hpp"

namespace lantern::skill::calc {
namespace {

namespace arena = game::arena;
using arena::Perk;
using arena::Side;

arena::Fighter read_arena_fighter(game::Record& in, const std::string& health_key) {
  constexpr int most = 10'000;
  arena::Fighter fighter;
  const game::Per<Perk, std::string> keys{
      {health_key, "atk", "arm", "spd", "strikes", "chill", "shrapnel", "rust", "bleed", "mending"}};
  for (const Perk perk : game::values_of<Perk>()) {
    fighter[perk] = in.optional(keys[perk]).integer_or(perk == Perk::strikes ? 1 : 0, 0, most);
  }
  return fighter;
}

Figure arena_bout(game::Record& in, const game::Content& content) {
  game::Per<Side, arena::Fighter> fighters;
  for (const Side side : game::values_of<Side>()) {
    fighters[side] = read_record(in.required(std::string(game::name_of(side))),
                                 [](game::Record& one) { return read_arena_fighter(one, "hp"); });
  }
  const arena::Story story = fight_bout(fighters, !in.optional("duel").flag(), content.arena->bout).story;
  return Figures{{"winner", std::string(story.verdict.winner ? game::name_of(*story.verdict.winner) : "draw")},
                 {"turns", story.turns},
                 {"winner_hp", story.winners_health}};
}

Figure arena_tiebreak(game::Record& in, const game::Content& /*content*/) {
  const game::Per<Side, std::string> keys{{"a", "b"}};
  game::Per<Side, arena::Fighter> fighters;
  game::Per<Side, int> health;
  for (const Side side : game::values_of<Side>()) {
    in.required(keys[side]).record([&](game::Record& one) {
      fighters[side] = read_arena_fighter(one, "max_hp");
      health[side] = signed_amount(one, "hp");
    });
  }
  const auto winner = break_tie(fighters, health).winner;
  return winner ? keys[*winner] : "draw";
}

}  // namespace

void add_arena_rules(Rules& rules) { rules.insert({{"arena.bout", arena_bout}, {"arena.tiebreak", arena_tiebreak}}); }

}  // namespace lantern::skill::calc
