#include "game/rulesets/trials/scene.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "game/core/lookup.hpp"

namespace lantern::game::trials {
namespace {

void add_to(Sheet& sheet, const Traits& traits, const std::optional<Formula>& dice) {
  sheet.traits.add(traits);
  if (dice) {
    sheet.extra_dice.push_back(*dice);
  }
}

std::vector<const Fighter*> standing_among(const std::vector<Fighter>& side) {
  std::vector<const Fighter*> standing;
  for (const Fighter& fighter : side) {
    if (fighter.stands()) {
      standing.push_back(&fighter);
    }
  }
  return standing;
}

}  // namespace

Sheet sheet_at(int level, const ClassId& hero_class, const Rules& rules) {
  const ClassSheet* own = find_id(rules.sheets, hero_class);
  const ClassSheet& growth = own != nullptr ? *own : rules.sheets.front();
  const auto one_for = [&](int levels) { return levels == 0 ? 0 : level / levels; };
  Sheet sheet = growth.sheet;
  sheet.health += level * growth.health_a_level;
  sheet.armor_class += one_for(rules.tuning.armor_every);
  sheet.base_attack += level * growth.attack_a_level.value / 100;
  sheet.traits[Trait::sneak] += one_for(growth.sneak_every);
  for (Attack& attack : sheet.attacks) {
    attack.dice.count += one_for(growth.die_every);
    attack.enhancement += one_for(rules.tuning.enhancement_every);
  }
  return sheet;
}

std::vector<const Feat*> feats_of(const Progress& progress, const Rules& rules) {
  std::vector<const Feat*> feats;
  for (const Trial& trial : rules.trials) {
    if (const Feat* feat = progress.won.contains(trial.id) ? &with_id(rules.feats, trial.feat) : nullptr;
        feat != nullptr && !contains(feats, feat)) {
      feats.push_back(feat);
    }
  }
  return feats;
}

int units_of(const Fighter& squad, const Sheet& sheet) { return (squad.health + sheet.health - 1) / sheet.health; }

Scene::Scene(const Progress& progress, const View& view)
    : rules(view.content.rules.get<Rules>()),
      attempt(progress.attempt.value()),
      trial(with_id(rules.trials, attempt.trial)),
      progress_(progress),
      hero_class_(view.hero().hero_class) {}

bool Scene::is_friend(const Fighter& fighter) const { return find_id(attempt.friends, fighter.id) != nullptr; }

Sheet Scene::own_sheet(const Fighter& fighter) const {
  if (!fighter.is_hero()) {
    return with_id(rules.creatures, fighter.id).sheet;
  }
  Sheet sheet = sheet_at(trial.level, hero_class_, rules);
  for (const Feat* feat : feats_of(progress_, rules)) {
    add_to(sheet, feat->traits, feat->adds);
  }
  return sheet;
}

Sheet Scene::sheet_of(const Fighter& fighter) const {
  Sheet sheet = own_sheet(fighter);
  const bool friendly = is_friend(fighter);
  for (const Tactic& tactic : trial.tactics) {
    if (in_force(tactic) && !friendly) {
      sheet.traits.add(tactic.sway.other);
    } else if (in_force(tactic) && (fighter.is_hero() || trial.siege)) {
      add_to(sheet, tactic.sway.own, tactic.sway.adds);
    }
  }
  for (const Move* move : friendly ? moves() : moves_of(fighter)) {
    add_to(sheet, friendly ? move->sway.other : move->sway.own, friendly ? std::nullopt : move->sway.adds);
  }
  return sheet;
}

bool Scene::can_be_targeted(const Fighter& fighter) const {
  return fighter.stands() && !sheet_of(fighter).traits.has(Trait::untargetable);
}

std::vector<const Fighter*> Scene::targets_for(const Fighter& attacker) const {
  std::vector<const Fighter*> targets = standing_among(is_friend(attacker) ? attempt.foes : attempt.friends);
  std::erase_if(targets, [&](const Fighter* target) { return !can_be_targeted(*target); });
  std::ranges::stable_sort(targets, {}, [&](const Fighter* target) {
    return std::pair(!preys_on(attacker, *target), target->is_hero() || target->id != attempt.aimed_at);
  });
  return targets;
}

std::vector<const Fighter*> Scene::squads() const {
  std::vector<const Fighter*> squads = trial.siege ? standing_among(attempt.friends) : std::vector<const Fighter*>{};
  std::ranges::stable_sort(squads, {}, [&](const Fighter* squad) {
    const bool has_prey =
        std::ranges::any_of(attempt.foes, [&](const Fighter& foe) { return foe.stands() && preys_on(*squad, foe); });
    return std::tuple(squad->id == attempt.sent, !has_prey, -squad->health);
  });
  return squads;
}

bool Scene::preys_on(const Fighter& attacker, const Fighter& target) const {
  return !attacker.is_hero() && with_id(rules.creatures, attacker.id).prey == target.id;
}

bool Scene::in_force(const Tactic& tactic) const {
  const TacticUse* use = find_id(attempt.tactics, tactic.id);
  return use != nullptr && attempt.round <= use->last_round;
}

bool Scene::is_spent(const Tactic& tactic) const {
  const TacticUse* use = find_id(attempt.tactics, tactic.id);
  return use != nullptr && tactic.uses > 0 && use->times >= tactic.uses;
}

std::vector<const Move*> Scene::moves_of(const Fighter& foe) const {
  std::vector<const Move*> holding;
  for (const Move& move : with_id(rules.creatures, foe.id).moves) {
    if (foe.stands() && move.holds_in(attempt.round)) {
      holding.push_back(&move);
    }
  }
  return holding;
}

std::vector<const Move*> Scene::moves() const {
  std::vector<const Move*> holding;
  for (const Fighter& foe : attempt.foes) {
    std::ranges::copy(moves_of(foe), std::back_inserter(holding));
  }
  return holding;
}

}  // namespace lantern::game::trials
