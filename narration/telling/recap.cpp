#include "narration/telling/recap.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "narration/catalog/line.hpp"
#include "narration/telling/reckoning.hpp"

namespace lantern::narration {
namespace {

using game::StepKind;

Key<int, int> key_for(const game::HitStep& step) {
  switch (step.kind) {
    case StepKind::base:
    case StepKind::power: break;
    case StepKind::favoured: return "step_favoured";
    case StepKind::resistance:
      return step.after > step.before ? Key<int, int>("step_weakness") : Key<int, int>("step_resistance");
    case StepKind::block: return "step_block";
    case StepKind::deflect: return "step_deflect";
    case StepKind::armor: return "step_armor";
    case StepKind::side: return "step_side";
    case StepKind::back: return "step_back";
    case StepKind::critical: return "step_critical";
    case StepKind::level: return "step_level";
    case StepKind::overwhelm: return "step_overwhelm";
    case StepKind::bonus: return "step_bonus";
    case StepKind::vulnerable: return "step_vulnerable";
    case StepKind::resistant: return "step_resistant";
    case StepKind::shield: return "step_shield";
    case StepKind::practice: return "step_practice";
    case StepKind::frenzy: return "step_frenzy";
    case StepKind::glancing: return "step_glancing";
    case StepKind::riposte: return "step_riposte";
    case StepKind::might: return "step_might";
    case StepKind::constitution: return "step_constitution";
    case StepKind::last_stand: return "step_last_stand";
  }
  return "step_power";
}

std::vector<Line> steps_of(const game::Blow& blow, bool dealt) {
  if (blow.reckoning) {
    return reckoning_of(blow, dealt);
  }
  using Opening = Key<Nouns, int>;
  const Opening opening = dealt ? Opening("explain_dealt") : Opening("explain_taken");
  const Opening miss = dealt ? Opening("explain_you_missed") : Opening("explain_it_missed");
  if (!blow.hit) {
    return {line(miss, noun(blow.foe.text), blow.chance.percent())};
  }
  std::vector<Line> lines;
  for (const game::HitStep& step : blow.hit->steps) {
    lines.push_back(step.kind == StepKind::base ? line(opening, noun(blow.foe.text), step.after)
                                                : line(key_for(step), std::abs(step.after - step.before), step.after));
  }
  if (lines.size() == 1) {
    lines.push_back(line("explain_unchanged"));
  }
  return lines;
}

}  // namespace

Script combat_log(const game::CombatMemory& memory) {
  constexpr std::array<Key<int, int, int>, 3> keys{"log_latest", "log_previous", "log_earlier"};
  Script script;
  if (memory.rounds.empty()) {
    script.essential(line("log_empty"));
  }
  for (const game::RoundRecord& round : memory.rounds) {
    script.important(
        line(keys.at(std::min(script.sentences.size(), keys.size() - 1)), round.dealt, round.taken, round.defeated));
  }
  return script;
}

Script explanation(const game::CombatMemory& memory, bool taken_first) {
  std::vector<Line> first = memory.dealt ? steps_of(*memory.dealt, /*dealt=*/true) : std::vector<Line>{};
  std::vector<Line> second = memory.taken ? steps_of(*memory.taken, /*dealt=*/false) : std::vector<Line>{};
  if (first.empty() || (taken_first && !second.empty())) {
    first.swap(second);
  }
  if (first.empty()) {
    first = {line("explain_nothing")};
  }
  Script script{.held_back = std::move(second)};
  for (Line& step : first) {
    script.important(std::move(step));
  }
  return script;
}

}  // namespace lantern::narration
