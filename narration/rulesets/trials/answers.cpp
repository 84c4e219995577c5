#include <algorithm>
#include <span>

#include "game/load/problem.hpp"
#include "game/rulesets/trials/attack_roll.hpp"
#include "game/rulesets/trials/resolve.hpp"
#include "game/rulesets/trials/scene.hpp"
#include "narration/catalog/line.hpp"
#include "narration/rulesets/trials/telling.hpp"

namespace lantern::narration::trials {
namespace {

Nouns one_of(const game::Orders& orders, game::Verb verb, std::size_t most) {
  game::Orders wanted = orders;
  std::erase_if(wanted, [&](const game::Order& order) { return order.verb != verb; });
  Nouns choices = nouns_of(wanted, [](const game::Order& order) { return order.what.id; }, most);
  choices.either = true;
  return choices;
}

struct TrialReport {
  const trials::Progress& progress;
  const game::View& view;
  const trials::Rules& rules;
  Script script;

  /// Three at a time, beginning with the next.
  void hall() {
    constexpr std::size_t at_once = 3;
    const auto won = std::ranges::count_if(rules.trials,
                                           [&](const trials::Trial& trial) { return progress.won.contains(trial.id); });
    script.essential(line("trials_hall", static_cast<int>(won), static_cast<int>(rules.trials.size()),
                          noun(noun_for(progress.difficulty))));
    std::vector<std::string> ids = game::ids_of(rules.trials);
    std::ranges::rotate(ids, std::ranges::find(ids, next_trial(progress, rules).id.text));
    for (std::size_t from = 0; from < ids.size(); from += at_once) {
      const Nouns doors = nouns_of(std::span(ids).subspan(from), std::identity{}, at_once);
      if (from == 0) {
        script.important(line("trials_doors", doors));
      } else {
        script.held_back.push_back(line("trials_more_doors", doors));
      }
    }
  }

  void squads(const std::vector<trials::Fighter>& side) {
    for (const trials::Fighter& squad : side) {
      if (squad.stands()) {
        script.important(
            line("siege_strength", noun(squad.id.text), units_of(squad, with_id(rules.creatures, squad.id).sheet)));
      }
    }
  }

  void scene() {
    const trials::Scene scene(progress, view);
    script.essential(line("trial_look", noun(scene.trial.id.text), standing_of(scene.attempt.foes)));
    if (scene.trial.siege) {
      squads(scene.attempt.foes);
    }
    if (const Nouns tactics = one_of(advise(progress, view), game::Verb::tactic, 3); !tactics.items.empty()) {
      script.important(line("trial_tactics", tactics));
    }
  }

  void sheet() {
    const trials::Scene scene(progress, view);
    if (scene.trial.siege) {
      script.essential(line("siege_squads", standing_of(scene.attempt.friends)));
      squads(scene.attempt.friends);
      return;
    }
    const trials::Fighter& hero = scene.attempt.friends.front();
    const trials::Sheet sheet = scene.sheet_of(hero);
    const game::D20 unrolled{.bonus = sheet.attacks.empty()
                                          ? std::vector<game::Summand>{}
                                          : attack_bonus(sheet.attacks.front(), sheet, sheet.base_attack, {})};
    script.essential(line("trial_sheet", scene.trial.level, noun(view.hero().hero_class.text), hero.health,
                          sheet.armor_class + sheet.traits[trials::Trait::armor], unrolled.total()));
    for (const trials::Fighter& ward : std::span(scene.attempt.friends).subspan(1)) {
      script.important(line("trial_ward", noun(ward.id.text), ward.health));
    }
  }

  void feats() {
    const auto earned = feats_of(progress, rules);
    script.essential(line("trial_feats", static_cast<int>(earned.size())));
    for (const trials::Feat* feat : earned) {
      script.important(line_for(feat->id));
    }
  }
};

}  // namespace

std::vector<Line> facts(const std::string& id, const game::View& view) {
  const auto* creature = find_id(view.content.rules.get<trials::Rules>().creatures, game::EnemyKindId{id});
  if (creature == nullptr) {
    return {};
  }
  trials::Fighter fighter{creature->id, creature->sheet.health};
  if (const auto& attempt = view.hero_state<trials::Progress>().attempt) {
    for (const auto* side : {&attempt->friends, &attempt->foes}) {
      const auto* fighting = find_id(*side, creature->id);
      fighter = fighting != nullptr ? *fighting : fighter;
    }
  }
  return {creature->sheet.units > 0 ? line("siege_strength", noun(id), units_of(fighter, creature->sheet))
                                    : line("fact_foe", noun(id), std::max(0, fighter.health))};
}

std::optional<Script> answer(const trials::Progress& progress, Query query, const game::View& view) {
  TrialReport report{progress, view, view.content.rules.get<trials::Rules>()};
  const bool begun = progress.attempt.has_value();
  if (query == Query::help) {
    const bool commands_squads = begun && with_id(report.rules.trials, progress.attempt->trial).siege;
    if (commands_squads) {
      report.script.important(line("siege_help"));
    }
    report.script.essential(begun ? line("trial_help") : line("trials_help"));
    report.script.important(line("help_anytime"));
  } else if (query == Query::inventory) {
    report.feats();
  } else if (query == Query::status && begun) {
    report.sheet();
  } else if (query == Query::hint && begun) {
    report.script.essential(hint_for(progress.attempt->trial));
  } else if (query == Query::look && begun) {
    report.scene();
  } else if (query == Query::look || query == Query::hint) {
    report.hall();
  } else {
    return std::nullopt;
  }
  return report.script;
}

std::optional<Prompt> offer(const trials::Progress& progress, const game::Order& order, const game::View& view) {
  const game::Orders advice = advise(progress, view);
  const Nouns squads = one_of(advice, game::Verb::send, 3);
  Nouns tactics = one_of(advice, game::Verb::tactic, 2);
  tactics.add(
      std::string(game::contains(advice, game::Order{game::Verb::attack}) ? plain_attack_noun : plain_guard_noun));
  switch (order.verb) {
    case game::Verb::travel: return Prompt{line("prompt_trial_begin", noun(order.what.id))};
    case game::Verb::send: return Prompt{.line = line("prompt_siege", squads), .offers = squads.items.size() == 1};
    case game::Verb::tactic:
      return Prompt{.line = squads.items.empty()
                                ? line("prompt_trial_tactic", tactics)
                                : line("prompt_siege_tactic", noun(order.what.id), noun(squads.items.front().noun)),
                    .offers = false};
    default: return Prompt{.line = line("prompt_next"), .offers = false};
  }
}

std::vector<Line> cues_of(const trials::Progress& progress, const game::View& view) {
  std::vector<Line> omens;
  for (const trials::Move* move :
       progress.attempt ? trials::Scene(progress, view).moves() : std::vector<const trials::Move*>{}) {
    omens.push_back(omen_of(move->id));
  }
  return omens;
}

}  // namespace lantern::narration::trials
