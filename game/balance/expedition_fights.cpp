#include <vector>

#include "game/balance/fights.hpp"
#include "game/expeditions/formulas.hpp"
#include "game/expeditions/growth.hpp"
#include "game/play/step.hpp"

namespace lantern::game::balance {

std::vector<State> openings_for(const ExpeditionMatchup& matchup, const Content& content) {
  const expeditions::Rules& rules = *content.expeditions;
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
  state.party.heroes.front().place = Place::expedition;
  state.pursuits[bot_facts.speaker].company = {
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
  const expeditions::Company& company = state.pursuits.at(bot_facts.speaker).company;
  // Fighting it out rolls the same dice as single rounds, which are only needed when somebody is listening.
  const Verb fighting = witness ? Verb::attack : Verb::fight_on;
  const Command order = Order{matchup.flees ? Verb::flee : fighting};
  Sample sample;
  sample[Measure::won].whole = sample[Measure::died].whole = sample[Measure::rounds].whole = 1;
  sample[Measure::harm].whole = company.members.front().health;
  for (Events events; company.fight && sample[Measure::rounds].part < most_rounds; events.clear()) {
    resolve(state, bot_facts, order, content, events);
    const auto& clash = std::get<expeditions::Clash>(std::get<expeditions::Event>(events.back()));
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

}  // namespace lantern::game::balance
