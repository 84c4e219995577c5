#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "game/tools/fights.hpp"
#include "game/tools/lab.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game::tools {
namespace {

/// `state` is only room to work in.
Sample play(const Row& row, int number, const std::vector<State>& openings, State& state, const Lab& lab,
            const Witness& witness) {
  state = openings[static_cast<std::size_t>(number) % openings.size()];
  state.party.dice = lab.dice_for(row.id, number);
  return row.matchup.fight(state, lab.content, witness);
}

Finding measure_row(const Row& row, const Lab& lab) {
  const std::vector<State> openings = row.matchup.openings(lab.content);
  State state;
  Sums sums;
  const bool has_dice = row.matchup.has_dice;
  for (int number = 1; number <= (has_dice ? lab.runs : 1); ++number) {
    sums.add(play(row, number, openings, state, lab, {})[row.measure]);
  }
  const Estimate sampled = sums.estimate();
  const Estimate estimate = has_dice ? sampled : Estimate{sampled.value, sampled.value, sampled.value};
  const bool percentage = is_percentage(row.measure);
  return judged({.id = row.id,
                 .measure = std::string(name_of(row.measure)),
                 .percentage = percentage,
                 .estimate = estimate.times(percentage ? 100 : 1),
                 .band = row.band});
}

}  // namespace

Sample replay_fight(const Row& row, int number, const Lab& lab, const Witness& witness) {
  State state;
  return play(row, number, row.matchup.openings(lab.content), state, lab, witness);
}

Findings run_board(const Lab& lab) {
  std::vector<Row> rows = lab.plan.rows;
  std::erase_if(rows, [&](const Row& row) {
    return !row.id.starts_with(lab.only) && std::ranges::none_of(lab.plan.rows, [&](const Row& other) {
      return other.above == row.id && other.id.starts_with(lab.only);
    });
  });
  Findings findings(rows.size());
  lab.runner(rows.size(), [&](std::size_t index) { findings[index] = measure_row(rows[index], lab); });
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (const Finding* other = find_id(findings, rows[index].above)) {
      Finding& finding = findings[index];
      finding.passes = finding.passes && difference(other->estimate, finding.estimate).low > 0;
      finding.note = "must be clearly above " + other->id;
    }
  }
  return findings;
}

State new_game(const Content& content) {
  return {.party = {.heroes = {world::make_hero(bot_facts.speaker, "", content)}}};
}

}  // namespace lantern::game::tools
