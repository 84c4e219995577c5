#include "game/wilds/checks.hpp"

#include <optional>
#include <variant>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/afflictions.hpp"

namespace lantern::game::wilds {
namespace {

struct Checker {
  const Outlook& outlook;

  [[nodiscard]] bool unhurt(const Hero& hero) const { return hero.health >= max_health(hero, outlook.content); }
  [[nodiscard]] Check needs_a_fight() const { return refuse_if(!outlook.in_combat(), Reason::not_in_a_fight); }
  [[nodiscard]] Check needs_peace() const { return refuse_if(outlook.in_combat(), Reason::in_a_fight); }
  [[nodiscard]] Check needs_present(const Hero& ally) const {
    return refuse_if(find_id(outlook.zone.visitors, ally.id) == nullptr, Reason::ally_elsewhere, ally.person);
  }

  Check operator()(const Attack& attack) const {
    const Enemy* named = attack.target ? find_id(outlook.zone.enemies, *attack.target) : nullptr;
    const bool target_gone = attack.target && (named == nullptr || !outlook.sees(*named));
    return first_of({refuse_if(outlook.visitor.turns_behind > 0 && !outlook.in_combat(), Reason::target_already_slain),
                     refuse_if(target_gone || outlook.enemies_in_sight().empty(), Reason::nothing_to_attack),
                     refuse_if(outlook.quarry(attack.target) == nullptr, Reason::target_unseen)});
  }

  /// An alert enemy turns with the hero, unless it is held or has committed to a heavy blow.
  Check operator()(const Flank& flank) const {
    const Enemy* enemy = outlook.quarry(flank.target);
    const bool watching = enemy != nullptr && enemy->alert && !enemy->winding_up_at && !hold_on(enemy->effects);
    return first_of({(*this)(Attack{flank.target}), refuse_if(watching, Reason::target_watching)});
  }

  Check operator()(const FightOn& /*command*/) const { return outlook.in_combat() ? std::nullopt : (*this)(Attack{}); }
  Check operator()(const Dodge& /*dodge*/) const { return needs_a_fight(); }
  Check operator()(const Guard& /*guard*/) const { return needs_a_fight(); }
  Check operator()(const Flee& /*flee*/) const {
    return first_of({needs_a_fight(), refuse_if(!outlook.escape(), Reason::cornered)});
  }
  Check operator()(const Wait& /*wait*/) const { return std::nullopt; }
  Check operator()(const Move& move) const {
    return refuse_if(!outlook.map().holds(neighbour(outlook.visitor.square, move.direction)), Reason::way_blocked);
  }
  Check operator()(const Explore& /*explore*/) const { return needs_peace(); }
  Check operator()(const WalkTo& walk) const {
    const Landmark* landmark = find_id(outlook.map().landmarks, walk.landmark);
    if (landmark == nullptr) {
      return Refusal{Reason::way_blocked};
    }
    return first_of({refuse_if(landmark->square == outlook.visitor.square, Reason::already_there), needs_peace()});
  }
  Check operator()(const Drink& /*drink*/) const {
    return first_of({refuse_if(outlook.hero.supplies.potions == 0, Reason::no_potions),
                     refuse_if(unhurt(outlook.hero), Reason::unhurt)});
  }
  Check operator()(const Mend& mend) const {
    const Hero& patient = with_id(outlook.party.heroes, mend.patient);
    const bool self = patient.id == outlook.hero.id;
    return first_of({refuse_if(!with_id(outlook.content.classes, outlook.hero.hero_class).mends, Reason::cannot_mend),
                     refuse_if(outlook.hero.supplies.mends == 0, Reason::no_mends), needs_present(patient),
                     refuse_if(!patient.standing(), Reason::ally_is_downed, patient.person),
                     refuse_if(unhurt(patient), self ? Reason::unhurt : Reason::ally_unhurt, patient.person)});
  }
  Check operator()(const Resurrect& resurrect) const {
    const Hero& fallen = with_id(outlook.party.heroes, resurrect.fallen);
    return first_of({refuse_if(fallen.standing(), Reason::ally_not_downed, fallen.person),
                     refuse_if(fallen.life == Life::rising, Reason::ally_already_rising, fallen.person),
                     needs_present(fallen), refuse_if(outlook.hero.supplies.revives == 0, Reason::no_revives)});
  }
};

}  // namespace

Check check(const Outlook& outlook, const Command& command) {
  if (!outlook.hero.standing() && !std::holds_alternative<Wait>(command)) {
    return Refusal{Reason::downed};
  }
  return std::visit(Checker{outlook}, command);
}

std::vector<Command> legal_commands(const Outlook& outlook) {
  std::vector<Command> commands{Attack{}, Dodge{}, Guard{}, Flee{}, Wait{}, Explore{}, Drink{}, Flank{}, FightOn{}};
  for (const Enemy* enemy : outlook.enemies_in_sight()) {
    commands.emplace_back(Attack{enemy->id});
  }
  for (const Direction direction : values_of<Direction>()) {
    commands.emplace_back(Move{direction});
  }
  for (const Landmark& landmark : outlook.map().landmarks) {
    commands.emplace_back(WalkTo{landmark.id});
  }
  for (const Hero* member : outlook.company()) {
    commands.emplace_back(Mend{member->id});
    commands.emplace_back(Resurrect{member->id});
  }
  std::erase_if(commands, [&](const Command& command) { return check(outlook, command).has_value(); });
  return commands;
}

}  // namespace lantern::game::wilds
