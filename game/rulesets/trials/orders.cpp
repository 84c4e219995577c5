#include <algorithm>
#include <iterator>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/rulesets/trials/place.hpp"
#include "game/rulesets/trials/reasons.hpp"
#include "game/rulesets/trials/resolve.hpp"
#include "game/rulesets/trials/scene.hpp"

namespace lantern::game::trials {
namespace {

Order entering(std::string_view place) { return {Verb::travel, {Topic::place, std::string(place)}}; }

Order attacking(const EnemyKindId& target) { return {Verb::attack, {Topic::target, target.text}}; }

Order employing(const Tactic& tactic) { return {Verb::tactic, {Topic::tactic, tactic.id.text}}; }

Order sending(const EnemyKindId& squad, const EnemyKindId& target = {}) {
  return {.verb = Verb::send, .what = {Topic::squad, squad.text}, .against = target.text};
}

Order setting(Difficulty difficulty) { return {Verb::difficulty, {Topic::difficulty, noun_for(difficulty)}}; }

bool is_ready(const Tactic& tactic, const Scene& scene) { return !scene.is_spent(tactic) && !scene.in_force(tactic); }

/// "Guard" falls back on plain guarding while its tactic is not to be had.
const Tactic* tactic_for(const Order& order, const Scene& scene) {
  const auto found = std::ranges::find_if(scene.trial.tactics, [&](const Tactic& tactic) {
    const bool meant = tactic.shorthand && name_of(*tactic.shorthand) == name_of(order.verb);
    return order == employing(tactic) || (meant && (order.verb != Verb::guard || is_ready(tactic, scene)));
  });
  return found == scene.trial.tactics.end() ? nullptr : &*found;
}

void add_scene_orders(Orders& orders, const Scene& scene) {
  for (const auto* side : {&scene.attempt.foes, &scene.attempt.friends}) {
    for (const Fighter& fighter : *side) {
      if (fighter.stands() && !fighter.is_hero()) {
        orders.push_back(attacking(fighter.id));
      }
    }
  }
  for (const Fighter* squad : scene.squads()) {
    orders.push_back(sending(squad->id));
    for (const Fighter& foe : scene.attempt.foes) {
      if (foe.stands()) {
        orders.push_back(sending(squad->id, foe.id));
      }
    }
  }
  for (const Tactic& tactic : scene.trial.tactics) {
    orders.push_back(employing(tactic));
    if (tactic.shorthand == Shorthand::flank) {
      orders.push_back({Verb::flank});
    }
  }
}

Check check_round(const Order& order, const Scene& scene, const Plan& plan) {
  if (plan.tactic != nullptr) {
    return first_of({refuse_if(scene.in_force(*plan.tactic), OwnReason::tactic_in_force),
                     refuse_if(scene.is_spent(*plan.tactic), OwnReason::tactic_spent)});
  }
  const bool friendly =
      order.what.topic == Topic::target && find_id(scene.attempt.friends, EnemyKindId{order.what.id}) != nullptr;
  return first_of({refuse_if(friendly, OwnReason::target_friendly),
                   refuse_if(plan.actor != nullptr && (plan.target == nullptr || !scene.can_be_targeted(*plan.target)),
                             OwnReason::target_untargetable)});
}

bool is_timely(const Tactic& tactic, const Scene& scene) {
  return !tactic.answers || std::ranges::count(scene.moves(), *tactic.answers, &Move::id) > 0;
}

}  // namespace

const Trial& next_trial(const Progress& progress, const Rules& rules) {
  const Trial* latest = find_id(rules.trials, progress.latest);
  return *std::ranges::min_element(rules.trials, {}, [&](const Trial& trial) {
    const auto won = progress.won.find(trial.id);
    const bool passed_by = latest != nullptr && (&trial < latest || (&trial == latest && won != progress.won.end()));
    return std::pair(won == progress.won.end() ? Percent{-1} : rules.difficulties[won->second].reward, passed_by);
  });
}

Plan plan_for(const Order& order, const Progress& progress, const View& view) {
  const Scene scene(progress, view);
  Plan plan{.tactic = tactic_for(order, scene)};
  const bool attacks = plan.tactic != nullptr
                           ? plan.tactic->strikes || plan.tactic->sway.attack
                           : contains(std::array{Verb::attack, Verb::send, Verb::fight_on}, order.verb);
  if (!attacks) {
    return plan;
  }
  const std::string& named = order.what.topic == Topic::target ? order.what.id : order.against;
  plan.target = find_id(scene.attempt.foes, EnemyKindId{named});
  if (order.verb == Verb::send) {
    plan.actor = &with_id(scene.attempt.friends, EnemyKindId{order.what.id});
  } else {
    plan.actor = scene.trial.siege ? scene.squads().front() : &scene.attempt.friends.front();
  }
  if (const auto targets = scene.targets_for(*plan.actor); plan.target == nullptr && !targets.empty()) {
    plan.target = targets.front();
  }
  return plan;
}

Orders orders_for(const Progress& progress, const View& view) {
  Orders orders;
  if (progress.attempt) {
    add_scene_orders(orders, Scene(progress, view));
  } else {
    std::ranges::transform(next_trial(progress, view.content.rules.get<Rules>()).foes, std::back_inserter(orders),
                           attacking);
  }
  for (const Trial& trial : view.content.rules.get<Rules>().trials) {
    orders.push_back(entering(trial.id.text));
  }
  orders.push_back(entering(own_place.text));
  std::ranges::transform(values_of<Difficulty>(), std::back_inserter(orders), setting);
  orders.insert(
      orders.end(),
      {{Verb::attack}, {Verb::fight_on}, {Verb::explore}, {Verb::guard}, {Verb::dodge}, {Verb::wait}, {Verb::flee}});
  return orders;
}

Check check(const Progress& progress, const Order& order, const View& view) {
  switch (order.verb) {
    case Verb::difficulty: return std::nullopt;
    case Verb::travel:
    case Verb::explore: return refuse_if(progress.attempt.has_value(), Reason::in_a_fight);
    default: break;
  }
  if (!progress.attempt) {
    return refuse_if(order.verb != Verb::attack, OwnReason::no_trial_begun);
  }
  return check_round(order, Scene(progress, view), plan_for(order, progress, view));
}

Orders advise(const Progress& progress, const View& view) {
  if (!progress.attempt) {
    const auto& rules = view.content.rules.get<Rules>();
    return {entering(next_trial(progress, rules).id.text),
            setting(progress.difficulty == Difficulty::normal ? Difficulty::hard : Difficulty::normal)};
  }
  const Scene scene(progress, view);
  Orders advice;
  Orders later;
  for (const Tactic& tactic : scene.trial.tactics) {
    (is_timely(tactic, scene) ? advice : later).push_back(employing(tactic));
  }
  for (const Fighter* squad : scene.squads()) {
    advice.push_back(sending(squad->id));
  }
  if (!scene.trial.siege) {
    advice.push_back({Verb::attack});
  }
  advice.push_back({Verb::guard});
  advice.insert(advice.end(), later.begin(), later.end());
  std::erase_if(advice, [&](const Order& order) { return check(progress, order, view).has_value(); });
  return advice;
}

std::vector<EnemyKindId> foes_of(const Progress& progress, const View& /*view*/) {
  std::vector<EnemyKindId> foes;
  for (const Fighter& foe : progress.attempt ? progress.attempt->foes : std::vector<Fighter>{}) {
    if (foe.stands()) {
      foes.push_back(foe.id);
    }
  }
  return foes;
}

std::optional<Vitals> vitals_of(const Progress& progress, const View& view) {
  const Fighter* hero = progress.attempt ? find_id(progress.attempt->friends, EnemyKindId{}) : nullptr;
  if (hero == nullptr) {
    return std::nullopt;
  }
  return Vitals{hero->health, std::max(hero->health, Scene(progress, view).sheet_of(*hero).full_health())};
}

std::string location_of(const Progress& progress, const View& /*view*/) {
  return progress.attempt ? progress.attempt->trial.text : own_place.text;
}

std::vector<Subject> subjects_of(const Content& content) {
  std::vector<Subject> subjects;
  for (const Trial& trial : content.rules.get<Rules>().trials) {
    subjects.push_back(entering(trial.id.text).what);
    for (const Tactic& tactic : trial.tactics) {
      subjects.push_back(employing(tactic).what);
    }
    for (const EnemyKindId& squad : trial.siege ? trial.allies : std::vector<EnemyKindId>{}) {
      subjects.push_back(sending(squad).what);
    }
  }
  for (const Creature& creature : content.rules.get<Rules>().creatures) {
    subjects.push_back(attacking(creature.id).what);
  }
  for (const Difficulty difficulty : values_of<Difficulty>()) {
    subjects.push_back(setting(difficulty).what);
  }
  return subjects;
}

}  // namespace lantern::game::trials
