#include "game/rulesets/trials/strokes.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/rulesets/trials/attack_roll.hpp"

namespace lantern::game::trials {

struct Striker::Meeting {
  const Fighter& attacker;
  const Fighter& target;
  Sheet offence;
  Sheet defence;
  /// What every component has from the two sheets and the difficulty.
  Component common;

  [[nodiscard]] bool is_squad() const { return offence.units > 0; }

  [[nodiscard]] std::optional<Formula> sneak_dice(const Attack& attack) const {
    const bool exposed =
        defence.traits.has(Trait::flat_footed) || (attack.reach != Reach::burst && defence.traits.has(Trait::flanked));
    if (!exposed || !offence.traits.has(Trait::sneak)) {
      return std::nullopt;
    }
    const int masters_die = attack.knife ? 8 : 4;
    return Formula{offence.traits[Trait::sneak], offence.traits.has(Trait::knife_master) ? masters_die : 6};
  }

  [[nodiscard]] std::vector<Component> components(const Attack& attack, Component each) const {
    each.maximized = attack.is_spell() && offence.traits.has(Trait::maximize);
    each.empowered = attack.is_spell() && offence.traits.has(Trait::empower);
    std::vector<Component> all;
    const auto add = [&](Operation source, const std::optional<Formula>& dice) {
      if (dice) {
        const int units = is_squad() && attack.reach != Reach::burst ? units_of(attacker, offence) : 1;
        each.source = source;
        each.dice = {dice->count * units, dice->sides, dice->plus * units};
        all.push_back(each);
      }
    };
    Formula main = attack.dice;
    if (attack.reach != Reach::burst && !is_squad()) {
      main.plus += offence.modifiers[attribute_for(attack, offence)] +
                   std::max(attack.enhancement, offence.traits[Trait::enhancement]);
    }
    add(Operation::dice, main);
    add(Operation::sneak_dice, sneak_dice(attack));
    add(Operation::extra_dice, attack.enchantment);
    for (const Formula& extra : attack.reach == Reach::burst ? std::vector<Formula>{} : offence.extra_dice) {
      add(Operation::extra_dice, extra);
    }
    return all;
  }
};

Striker::Striker(Progress& progress, const Edit& edit, Clash& clash)
    : attempt_(progress.attempt.value()),
      scene_(progress, edit.view()),
      difficulty_(scene_.rules.difficulties[progress.difficulty]),
      dice_(edit.party.dice),
      clash_(clash) {}

Striker::Meeting Striker::meet(const Fighter& attacker, const Fighter& target) const {
  Meeting meeting{attacker, target, scene_.sheet_of(attacker), scene_.sheet_of(target)};
  const Traits& own = meeting.offence.traits;
  Traits& theirs = meeting.defence.traits;
  const Tuning& tuning = scene_.rules.tuning;
  if (clash_.guarded && scene_.is_friend(target)) {
    theirs[Trait::armor] += tuning.guarding_bonus;
    theirs[Trait::save] += tuning.guarding_bonus;
  }
  meeting.defence.armor_class +=
      theirs[Trait::armor] - (theirs.has(Trait::flat_footed) ? tuning.flat_footed_penalty : 0);
  const auto percent = [](int value, int highest = 1000) { return Percent{std::clamp(value, 0, highest)}; };
  meeting.common = {
      .minimized = own.has(Trait::minimize),
      .critical_immunity = theirs.has(Trait::critical_immunity),
      .half = own.has(Trait::half),
      .favourable = own.has(Trait::favourable),
      .decline = scene_.is_friend(target) ? difficulty_.decline : Percent{},
      .bonus = percent(own[Trait::bonus_percent]),
      .vulnerability = percent(100 + std::max(0, theirs[Trait::vulnerability])),
      .durability = percent(100 - theirs[Trait::durability], 100),
      .modifier = percent(own[Trait::modifier] +
                          (meeting.is_squad() && scene_.preys_on(attacker, target) ? tuning.prey_bonus.value : 0)),
      .immune = theirs.has(Trait::immune) && !own.has(Trait::pierce)};
  return meeting;
}

void Striker::attack(const Fighter& attacker, const Attack& attack, const Fighter* target) {
  if (attack.reach == Reach::burst) {
    for (const Fighter* each : scene_.targets_for(attacker)) {
      if (each->stands()) {
        burst(meet(attacker, *each), attack);
      }
    }
    return;
  }
  const Sheet sheet = scene_.sheet_of(attacker);
  const bool repeats = !attack.is_spell() && !attack.secondary && sheet.units == 0;
  for (const int base : repeats ? swings_of(sheet.base_attack) : std::vector{sheet.base_attack}) {
    if (target == nullptr || !target->stands()) {
      const auto others = scene_.targets_for(attacker);
      if (others.empty()) {
        return;
      }
      target = others.front();
    }
    swing(meet(attacker, *target), attack, base);
  }
}

void Striker::swing(const Meeting& meeting, const Attack& attack, int base) {
  const Tuning& tuning = scene_.rules.tuning;
  const Traits& theirs = meeting.defence.traits;
  const bool tired = meeting.is_squad() && meeting.attacker.id == attempt_.sent;
  const D20 roll{.purpose = meeting.is_squad() ? Purpose::squad : Purpose::attack,
                 .die = dice_.between(1, 20),
                 .bonus = attack_bonus(attack, meeting.offence, base,
                                       {{Term::flanking, theirs.has(Trait::flanked) ? tuning.flanking_bonus : 0},
                                        {Term::fatigue, tired ? -tuning.fatigue_penalty : 0}}),
                 .against = meeting.defence.armor_class};
  Component each = meeting.common;
  if (meeting.is_squad()) {
    each.tactical = tactical_factor(roll);
    each.concealed = theirs.has(Trait::concealed) || theirs.has(Trait::mirrored);
  } else if (roll.die == 20 && (difficulty_.enemy_criticals || scene_.is_friend(meeting.attacker))) {
    D20 confirmation = roll;
    confirmation.die = dice_.between(1, 20);
    each.critical = confirmation.succeeds() ? attack.critical : 1;
  }
  deal(meeting, meeting.is_squad() || roll.succeeds() ? meeting.components(attack, each) : std::vector<Component>{},
       roll);
}

void Striker::burst(const Meeting& meeting, const Attack& attack) {
  D20 roll{.purpose = Purpose::save, .die = dice_.between(1, 20), .against = attack.save};
  roll.bonus = {{Term::dexterity, meeting.defence.modifiers[Attribute::dexterity]},
                {Term::buff, meeting.defence.traits[Trait::save]}};
  std::erase_if(roll.bonus, [](const Summand& summand) { return summand.amount == 0; });
  Component each = meeting.common;
  each.saved = roll.succeeds();
  deal(meeting, meeting.components(attack, each), roll);
}

void Striker::hurt(const Fighter& source, const Formula& dice) {
  for (const Fighter& target : scene_.is_friend(source) ? attempt_.foes : attempt_.friends) {
    if (target.stands()) {
      const Meeting meeting = meet(source, target);
      Component component = meeting.common;
      component.dice = dice;
      deal(meeting, {component}, {});
    }
  }
}

void Striker::deal(const Meeting& meeting, const std::vector<Component>& components, const D20& roll) {
  const Fighter& target = meeting.target;
  const bool on_player = scene_.is_friend(target);
  Stroke& stroke = clash_.strokes.emplace_back(
      Stroke{.attacker = meeting.attacker.id, .target = target.id, .by_player = !on_player, .reckoning = {roll}});
  if (components.empty()) {
    return;
  }
  std::vector<int> amounts;
  for (const Component& component : components) {
    amounts.push_back(reckon(component, component.dice.roll(dice_) - component.dice.plus, stroke.reckoning));
    if (component.immune) {
      break;
    }
  }
  Defences defences{.difficulty = on_player ? difficulty_.damage : Percent{100}, .temporary = target.temporary};
  if (const int floor = meeting.defence.traits[Trait::floor]; floor > 0) {
    defences.above_floor = std::max(0, target.health + target.temporary - floor);
  }
  const Fighter* protector = nullptr;
  for (const Fighter& other : on_player ? attempt_.friends : attempt_.foes) {
    const int share =
        other.stands() && &other != &target ? std::min(100, scene_.sheet_of(other).traits[Trait::redirect]) : 0;
    if (share > defences.redirected.value) {
      defences.redirected = Percent{share};
      protector = &other;
    }
  }
  const Landing landing = land(amounts, defences, stroke.reckoning);
  stroke.absorbed = landing.absorbed;
  wound(target, landing.lost, landing.absorbed);
  if (protector != nullptr) {
    const int absorbed = std::min(landing.redirected, protector->temporary);
    stroke.protector = protector->id;
    stroke.redirected = landing.redirected - absorbed;
    wound(*protector, stroke.redirected, absorbed);
  }
}

void Striker::wound(const Fighter& fighter, int lost, int absorbed) {
  const bool friendly = scene_.is_friend(fighter);
  Fighter& wounded = with_id(friendly ? attempt_.friends : attempt_.foes, fighter.id);
  wounded.temporary -= absorbed;
  wounded.health = std::max(0, wounded.health - lost);
  if (!wounded.stands() && !wounded.is_hero()) {
    (friendly ? clash_.fallen : clash_.slain).push_back(wounded.id);
  }
}

}  // namespace lantern::game::trials
