#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/balance/fights.hpp"
#include "game/balance/lab.hpp"
#include "game/expeditions/formulas.hpp"
#include "game/expeditions/growth.hpp"
#include "game/expeditions/march.hpp"
#include "game/expeditions/town.hpp"
#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game::balance {
namespace {

/// The fights that it took to reach each level, from level 1 up.
using Career = std::vector<int>;

/// Every fight is won, on the hardest ground that the company is ready for.
Career company_career(int last_level, Dice dice, const expeditions::Rules& rules) {
  constexpr int most_fights = 1'000'000;
  expeditions::Company company;
  fill_company(company, rules);
  Career career{0};
  for (int fights = 1; fights <= most_fights && std::ssize(career) < last_level; ++fights) {
    const expeditions::Fight met = roll_encounter(ground_for(company, rules), dice, rules);
    share_experience(company, met.met * with_id(rules.monsters, met.monster).experience, rules);
    career.resize(static_cast<std::size_t>(company_level(company)), fights);
  }
  return career;
}

/// The first suggestion. Where that would put a question, it is the first answer not yet tried.
Command first_suggestion(const View& view) {
  Command advised = advise(view).front();
  const auto* interact = command_as<world::Interact>(advised);
  const QuestStep* step = interact == nullptr ? nullptr : step_about(interact->thing, view);
  if (step != nullptr && distance_to(*step, view) == 0) {
    for (const StoryAnswer& answer : step->answers) {
      if (!view.hero().journey.marks.contains(step->mark_for(answer.id))) {
        return world::Choose{answer.id};
      }
    }
  }
  return advised;
}

Career wilds_career(const ClassId& hero_class, int last_level, Dice dice, const Content& content) {
  constexpr int most_commands = 10'000;
  State state = new_game(content);
  state.party.dice = dice;
  world::choose_class(state.party.heroes.front(), hero_class, content);
  const View view{state, bot_facts, content};
  Career career{0};
  int fights = 0;
  for (int commands = 0; commands < most_commands && std::ssize(career) < last_level; ++commands) {
    Events events = settle(state, bot_facts, content);
    resolve(state, bot_facts, first_suggestion(view), content, events);
    fights += static_cast<int>(events_of<wilds::FightWon>(events).size());
    career.resize(static_cast<std::size_t>(view.hero().level), fights);
  }
  return career;
}

template <class Live>
void add_careers(Findings& findings, const std::string& who, const std::map<int, std::optional<Band>>& levels,
                 const Lab& lab, Live live) {
  if (levels.empty() || !lab.wants(who)) {
    return;
  }
  std::vector<Career> careers(static_cast<std::size_t>(lab.runs));
  lab.runner(careers.size(), [&](std::size_t run) {
    careers[run] = live(levels.rbegin()->first, lab.dice_for(who, static_cast<int>(run)));
  });
  for (const auto& [level, band] : levels) {
    Sums sums;
    int stalled = 0;
    for (const Career& career : careers) {
      if (std::ssize(career) >= level) {
        sums.add({career[static_cast<std::size_t>(level - 1)], 1});
      } else {
        ++stalled;
      }
    }
    Finding& finding = findings.emplace_back(judged({.id = who + ".level_" + std::to_string(level),
                                                     .measure = "fights",
                                                     .estimate = sums.estimate(),
                                                     .band = band}));
    if (stalled > 0) {
      finding.passes = false;
      finding.note = std::to_string(stalled) + " never got there";
    }
  }
}

}  // namespace

Findings run_careers(const Lab& lab) {
  Findings findings;
  add_careers(findings, "company", lab.plan.company_career, lab,
              [&](int last_level, Dice dice) { return company_career(last_level, dice, *lab.content.expeditions); });
  for (const HeroClass& hero_class : lab.content.classes) {
    add_careers(findings, hero_class.id.text, lab.plan.wilds_career, lab,
                [&](int last_level, Dice dice) { return wilds_career(hero_class.id, last_level, dice, lab.content); });
  }
  std::erase_if(findings, [&](const Finding& finding) { return !finding.id.starts_with(lab.only); });
  return findings;
}

}  // namespace lantern::game::balance
