#include "game/rulesets/expeditions/lab.hpp"

#include <vector>

#include "game/play/step.hpp"
#include "game/rulesets/expeditions/events.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/place.hpp"
#include "game/tools/fights.hpp"

namespace lantern::game::tools {

std::vector<State> openings_for(const ExpeditionMatchup& matchup, const Content& content) {
  const auto& rules = content.rules.get<expeditions::Rules>();
  expeditions::Member member = enlist(with_id(rules.recruits, matchup.recruit), rules);
  member.level = matchup.level;
  member.weapon = matchup.weapon.value_or(member.weapon);
  member.poisoned = matchup.poisoned;
  for (const auto& [attribute, value] : matchup.stats) {
    member.attributes[attribute] = value;
  }
  member.health = full_health(member, rules);
  member.spell_points = full_spell_points(member, rules);

  State state = new_game(content);
  state.party.heroes.front().place = expeditions::own_place;
  state.hero_states[bot_facts.speaker].edit<expeditions::Company>() = {
      .members = {member},
      .ground = rules.grounds.front().id,
      .fight = expeditions::Fight{
          .monster = matchup.monster,
          .foes = std::vector(static_cast<std::size_t>(matchup.count), with_id(rules.monsters, matchup.monster).health),
          .met = matchup.count}};
  return {state};
}

Sample fight(const ExpeditionMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  constexpr int most_rounds = 1000;
  const expeditions::Company& company = state.hero_states[bot_facts.speaker].edit<expeditions::Company>();
  // Fighting it out rolls the same dice as single rounds, which are only needed when somebody is listening.
  const Verb fighting = witness ? Verb::attack : Verb::fight_on;
  const Command order = Order{matchup.flees ? Verb::flee : fighting};
  Sample sample;
  sample[Measure::won].whole = sample[Measure::died].whole = sample[Measure::rounds].whole = 1;
  sample[Measure::harm].whole = company.members.front().health;
  for (Events events; company.fight && sample[Measure::rounds].part < most_rounds; events.clear()) {
    resolve(state, bot_facts, order, content, events);
    const auto& clash = *event_as<expeditions::Clash>(events.back());
    sample[Measure::won].part += clash.victory ? 1 : 0;
    sample[Measure::died].part += clash.routed ? 1 : 0;
    sample[Measure::rounds].part += clash.rounds;
    sample[Measure::harm].part += clash.taken;
    sample[Measure::saved] += {clash.saves_made, clash.saves_tried};
    sample[Measure::fled] += {clash.fled ? 1 : 0, clash.tried_to_flee ? 1 : 0};
    sample[Measure::poison_tick] += {clash.poison_damage, clash.poison_ticks};
    if (witness) {
      witness({state, bot_facts, content}, events);
    }
  }
  return sample;
}

}  // namespace lantern::game::tools
