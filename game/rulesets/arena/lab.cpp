#include "game/rulesets/arena/lab.hpp"

#include <vector>

#include "game/play/step.hpp"
#include "game/rulesets/arena/builds.hpp"
#include "game/rulesets/arena/career.hpp"
#include "game/rulesets/arena/place.hpp"
#include "game/tools/fights.hpp"

namespace lantern::game::tools {

std::vector<State> openings_for(const ArenaMatchup& /*matchup*/, const Content& content) {
  State state = new_game(content);
  state.party.heroes.front().place = arena::own_place;
  state.hero_states[bot_facts.speaker].edit<arena::Career>() = {
      .rung = 1, .mode = arena::Mode::gauntlet, .beasts = {content.rules.get<arena::Rules>().day_beasts.front().id}};
  return {state};
}

Sample fight(const ArenaMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  const auto& rules = content.rules.get<arena::Rules>();
  Dice& dice = state.party.dice;
  std::vector<arena::HouseBuild> field = rules.house_builds;
  std::erase_if(field, [&](const arena::HouseBuild& build) {
    return build.id == matchup.build && rules.house_builds.size() > 1;
  });
  const int size = dice.between((rules.play.slots + 1) / 2, rules.play.slots);
  auto& career = state.hero_states[bot_facts.speaker].edit<arena::Career>();
  career.build = arena::draw(with_id(rules.house_builds, matchup.build).pieces, size, dice);
  career.run = {arena::draw(dice.one_of(field).pieces, size, dice)};
  // Ties go to the opponent, so the build takes each side half the time.
  const Side side = dice.one_of(values_of<Side>());
  if (side == Side::opponent) {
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

}  // namespace lantern::game::tools
