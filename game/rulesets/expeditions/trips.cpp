#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/rulesets/expeditions/attrition.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/round.hpp"
#include "game/tools/fights.hpp"
#include "game/tools/lab.hpp"

namespace lantern::game::tools {
namespace {

/// Sums over a company's visits to town. Severity and solvency are in thousandths.
struct Visits {
  std::int64_t count = 0;
  std::int64_t fights = 0;
  std::int64_t severity = 0;
  std::int64_t solvency = 0;
  std::int64_t deaths = 0;

  void add(const expeditions::Company& company, int fought, const expeditions::Rules& rules) {
    const expeditions::Level health = health_of(company, rules);
    ++count;
    fights += fought;
    severity += divide_rounded(std::int64_t{health.full - health.now} * 1000, health.full);
    solvency += divide_rounded(std::int64_t{company.purse} * 1000, std::max(1, bill_for(company, rules)));
    deaths += needs_of(company, rules).dead;
  }
};

/// What the visits had come to on reaching each level, from level 1 up. The company takes the first suggestion.
std::vector<Visits> campaign(int last_level, bool by_attrition, Dice dice, const Lab& lab) {
  constexpr int most_orders = 500'000;
  const auto& rules = lab.content.rules.get<expeditions::Rules>();
  State state = new_game(lab.content);
  state.party.dice = dice;
  const Edit edit{state, bot_facts, lab.content};
  expeditions::Company company;
  enter(company, edit);
  Visits visits;
  std::vector<Visits> by_level(1);
  for (int orders = 0; orders < most_orders && std::ssize(by_level) < last_level; ++orders) {
    const int fought = company.fights;
    const bool afield = company.ground.has_value();
    if (by_attrition && company.fight) {
      expeditions::Events unheard;
      wear_down(company, lab.plan.careers.get<CompanyPlan>().attrition, rules);
      win(company, edit, unheard);
    } else {
      resolve(company, advise(company, edit.view()).front(), edit);
    }
    if (afield && !company.ground) {
      visits.add(company, fought, rules);
    }
    by_level.resize(static_cast<std::size_t>(company_level(company)), visits);
  }
  return by_level;
}

struct TripMeasure {
  const char* name;
  const char* meaning;
  std::int64_t Visits::* sum;
  int scale;
  std::optional<Band> TripBands::* band;
};

constexpr std::array<TripMeasure, 4> trip_measures{
    {{"fights", "fights a visit", &Visits::fights, 1, &TripBands::fights},
     {"severity", "severity", &Visits::severity, 1000, &TripBands::severity},
     {"solvency", "solvency", &Visits::solvency, 1000, &TripBands::solvency},
     {"deaths", "deaths a visit", &Visits::deaths, 1, nullptr}}};

using Campaigns = std::vector<std::vector<Visits>>;

Finding measure_trips(const Campaigns& campaigns, int level, const TripMeasure& measure, std::optional<Band> band) {
  Sums sums;
  bool all_arrived = true;
  for (const std::vector<Visits>& by_level : campaigns) {
    all_arrived = all_arrived && std::ssize(by_level) >= level;
    const Visits& visits = by_level[std::min(by_level.size(), static_cast<std::size_t>(level)) - 1];
    sums.add({visits.*measure.sum, visits.count * measure.scale});
  }
  Finding finding = judged({.id = "to_level_" + std::to_string(level) + "." + measure.name,
                            .measure = measure.meaning,
                            .estimate = sums.estimate(),
                            .band = band});
  finding.passes = finding.passes && all_arrived;
  finding.note = all_arrived ? "" : "some never got there";
  return finding;
}

}  // namespace

Findings run_expeditions(const Lab& lab) {
  int last_level = 1;
  for (const auto& [level, bands] : lab.plan.careers.get<CompanyPlan>().trips) {
    last_level = lab.wants("to_level_" + std::to_string(level) + ".") ? level : last_level;
  }
  const auto runs = static_cast<std::size_t>(lab.runs);
  Campaigns fought(runs);
  Campaigns estimated(runs);
  lab.runner(2 * runs, [&](std::size_t task) {
    const bool by_attrition = task % 2 == 1;
    (by_attrition ? estimated : fought)[task / 2] =
        campaign(last_level, by_attrition, lab.dice_for("expedition", static_cast<int>(task / 2)), lab);
  });
  Findings findings;
  for (const auto& [level, bands] : lab.plan.careers.get<CompanyPlan>().trips) {
    for (const TripMeasure& measure : trip_measures) {
      const Finding real =
          measure_trips(fought, level, measure, measure.band == nullptr ? std::nullopt : bands.*measure.band);
      findings.push_back(real);
      if (measure.band != nullptr && real.estimate.value > 0) {
        Finding& estimate = findings.emplace_back(measure_trips(estimated, level, measure, std::nullopt));
        const long apart = std::lround(100 * (estimate.estimate.value / real.estimate.value - 1));
        estimate.id += ".attrition";
        estimate.note =
            "attrition estimate, " + std::string(apart > 0 ? "+" : "") + std::to_string(apart) + "% on full combat";
      }
    }
  }
  std::erase_if(findings, [&](const Finding& finding) { return !finding.id.starts_with(lab.only); });
  return findings;
}

}  // namespace lantern::game::tools
