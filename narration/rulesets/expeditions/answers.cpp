#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/town.hpp"
#include "narration/catalog/line.hpp"
#include "narration/rulesets/expeditions/telling.hpp"

namespace lantern::narration::expeditions {
namespace {

struct CompanyReport {
  const expeditions::Company& company;
  const expeditions::Rules& rules;
  Script script;

  void standing() {
    script.essential(line("exp_status", company_level(company), health_of(company, rules).percent(),
                          spell_points_of(company, rules).percent()));
    script.important(line("exp_purse", company.purse, bill_for(company, rules)));
  }

  void afflictions() {
    for (const auto& [condition, has] : {std::pair{expeditions::Condition::petrified, &expeditions::Member::petrified},
                                         {expeditions::Condition::poisoned, &expeditions::Member::poisoned}}) {
      People people;
      for (const expeditions::Member& member : company.members) {
        if (member.*has) {
          people.items.push_back(recruit_of(member, rules).person);
        }
      }
      if (!people.items.empty()) {
        script.important(line("exp_afflicted", people, std::string(name_of(condition))));
      }
    }
  }

  /// The worst hurt first.
  void members(std::size_t most) {
    auto sorted = company.members;
    std::ranges::stable_sort(sorted, {}, [&](const auto& member) {
      return expeditions::Level{member.health, full_health(member, rules)}.percent();
    });
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      const expeditions::Member& member = sorted[index];
      const Line told = line("exp_member", person(recruit_of(member, rules).person), member.level,
                             noun(calling_of(member, rules).id.text), member.health, full_health(member, rules));
      if (index < most) {
        script.important(told);
      } else {
        script.held_back.push_back(told);
      }
    }
  }

  void belongings() {
    script.essential(line("exp_purse", company.purse, bill_for(company, rules)));
    script.important(line("exp_light_stock", company.lights.torches, company.lights.oil));
    if (company.debt > 0) {
      script.important(line("exp_debt", company.debt));
    }
  }

  void look(const game::View& view) {
    const char* sky = is_night(company, rules) ? "night" : "day";
    script.essential(
        line("exp_look", noun(ground_or_town(company)), std::string(in_dungeon(company, rules) ? "underground" : sky)));
    if (company.fight) {
      script.important(line("round_standing", foe_nouns(view)));
    }
    if (!company.ground) {
      const auto suited = &ground_for(company, rules) - rules.grounds.data();
      script.important(line("exp_town", nouns_of(
                                            std::span(rules.grounds).subspan(static_cast<std::size_t>(suited)),
                                            [](const auto& ground) { return ground.id.text; }, 2)));
    }
    tell_light(script, company, rules);
  }

  /// Three at a time, beginning with what the company would buy next.
  void shop() {
    constexpr std::size_t most_at_once = 3;
    std::vector<std::string> stock = stock_of(rules);
    std::ranges::stable_partition(stock, [&](const std::string& ware) {
      return game::contains(rules.habits.shopping, expeditions::WareId{ware});
    });
    script.important(line("exp_purse", company.purse, 0));
    for (const std::string& ware : stock) {
      const auto price = price_of(ware, "", company, rules);
      if (price && script.sentences.size() <= most_at_once) {
        script.important(line("exp_ware", noun(ware), *price));
      } else if (price) {
        script.held_back.push_back(line("exp_ware", noun(ware), *price));
      }
    }
  }
};

}  // namespace

Line sky_over(const expeditions::Company& company, const expeditions::Rules& rules) {
  return line("exp_sky", std::string(is_night(company, rules) ? "night" : "day"),
              std::string(name_of(company.weather)));
}

void tell_light(Script& script, const expeditions::Company& company, const expeditions::Rules& rules) {
  if (is_dark(company, rules) && (!company.lights.lit || is_guttering(company.lights, rules))) {
    script.important(company.lights.lit ? line("exp_guttering") : line("exp_dark"));
  }
}

std::vector<Line> facts(const std::string& id, const game::View& view) {
  const auto& rules = view.content.rules.get<expeditions::Rules>();
  const auto& company = view.hero_state<expeditions::Company>();
  if (const auto* monster = find_id(rules.monsters, game::EnemyKindId{id})) {
    const bool is_met = company.fight && company.fight->monster == monster->id && !company.fight->foes.empty();
    return {line("fact_foe", noun(id), is_met ? company.fight->foes.front() : monster->health)};
  }
  for (const expeditions::Recruit& recruit : rules.recruits) {
    if (recruit.person.name != id) {
      continue;
    }
    const auto* member = find_id(company.members, recruit.id);
    return {member == nullptr ? line("exp_recruit", person(recruit.person), noun(recruit.calling.text))
                              : line("exp_member", person(recruit.person), member->level, noun(recruit.calling.text),
                                     member->health, full_health(*member, rules))};
  }
  return {};
}

std::optional<Script> answer(const expeditions::Company& company, Query query, const game::View& view) {
  const auto& rules = view.content.rules.get<expeditions::Rules>();
  CompanyReport report{company, rules};
  if (!is_mustered(company, rules) && query <= Query::help) {
    People free;
    for (const game::Order& order : advise(company, view)) {
      if (!order.who.empty() && free.items.size() < 3) {
        free.items.push_back({order.who});
      }
    }
    report.script.essential(query == Query::who ? line("exp_free_recruits", free) : line("exp_welcome"));
    return report.script;
  }
  const char* afield = company.fight ? "fight" : "field";
  switch (query) {
    default: return std::nullopt;
    case Query::look: report.look(view); break;
    case Query::inventory: report.belongings(); break;
    case Query::shop: report.shop(); break;
    case Query::who: report.members(company.members.size()); break;
    case Query::help:
      report.script.essential(line("exp_help", std::string(company.ground ? afield : "town")));
      report.script.important(line("help_anytime"));
      break;
    case Query::status:
      report.standing();
      report.afflictions();
      report.members(1);
      break;
    case Query::hint:
      report.standing();
      if (company.ground && !worry_of(company, rules)) {
        report.script.important(line("exp_fit"));
      }
      break;
  }
  return report.script;
}

std::optional<Prompt> offer(const expeditions::Company& company, const game::Order& order, const game::View& view) {
  const auto& rules = view.content.rules.get<expeditions::Rules>();
  switch (order.verb) {
    case game::Verb::choose: return Prompt{line("prompt_exp_muster")};
    case game::Verb::equip_best: return Prompt{line("prompt_exp_outfit")};
    case game::Verb::train: return Prompt{line("prompt_exp_train")};
    case game::Verb::mend: return Prompt{line("prompt_exp_heal")};
    case game::Verb::light: return Prompt{line("prompt_exp_light", noun(order.what.id))};
    case game::Verb::attack: return Prompt{.line = line("prompt_exp_orders"), .offers = false};
    default: break;
  }
  if (order.what.id == expeditions::temple_noun) {
    const int bill = bill_for(company, rules);
    return Prompt{bill > company.purse ? line("prompt_exp_temple_short", bill) : line("prompt_exp_temple", bill)};
  }
  const auto worry = order.what.id == expeditions::town_noun ? worry_of(company, rules) : std::nullopt;
  return worry ? std::optional(Prompt{line("prompt_exp_turn_back", std::string(name_of(*worry)))}) : std::nullopt;
}

}  // namespace lantern::narration::expeditions
