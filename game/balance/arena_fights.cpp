#include <vector>

#include "game/arena/builds.hpp"
#include "game/balance/fights.hpp"
#include "game/play/step.hpp"

namespace lantern::game::balance {

std::vector<State> openings_for(const ArenaMatchup& /*matchup*/, const Content& content) {
  State state = new_game(content);
  state.party.heroes.front().place = Place::arena;
  state.pursuits[bot_facts.speaker].arena = {
      .rung = 1, .mode = arena::Mode::gauntlet, .beasts = {content.arena->day_beasts.front().id}};
  return {state};
}

Sample fight(const ArenaMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  const arena::Rules& rules = *content.arena;
  Dice& dice = state.party.dice;
  std::vector<arena::HouseBuild> field = rules.house_builds;
  std::erase_if(field, [&](const arena::HouseBuild& build) {
    return build.id == matchup.build && rules.house_builds.size() > 1;
  });
  const int size = dice.between((rules.play.slots + 1) / 2, rules.play.slots);
  arena::Career& career = state.pursuits.at(bot_facts.speaker).arena;
  career.build = arena::draw(with_id(rules.house_builds, matchup.build).pieces, size, dice);
  career.run = {arena::draw(dice.one_of(field).pieces, size, dice)};
  // Ties go to the opponent, so the build takes each side half the time.
  const arena::Side side = dice.one_of(values_of<arena::Side>());
  if (side == arena::Side::opponent) {
    std::swap(career.build, career.run.front());
  }
  Events events;
  resolve(state, bot_facts, Order{Verb::attack}, content, events);
  if (witness) {
    witness({state, bot_facts, content}, events);
  }
  const arena::Story& story = career.last_bout.value();
  Sample sample;
  sample[Measure::won] = {story.verdict.winner == side ? 1 : 0, 1};
  sample[Measure::rounds] = {story.turns, 1};
  return sample;
}

}  // namespace lantern::game::balance
