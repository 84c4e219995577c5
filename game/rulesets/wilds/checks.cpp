#include "game/rulesets/wilds/checks.hpp"

#include <optional>
#include <variant>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/reasons.hpp"

namespace lantern::game::wilds {
namespace {

struct Checker {
  const ZoneView& view;

  [[nodiscard]] bool unhurt(const Hero& hero) const { return hero.health >= max_health(hero, view.content); }
  [[nodiscard]] Check needs_a_fight() const { return refuse_if(!view.in_combat(), Reason::not_in_a_fight); }
  [[nodiscard]] Check needs_peace() const { return refuse_if(view.in_combat(), Reason::in_a_fight); }
  [[nodiscard]] Check needs_present(const Hero& ally) const {
    return refuse_if(find_id(view.zone.visitors, ally.id) == nullptr, Reason::ally_elsewhere, ally.person);
  }

  Check operator()(const Attack& attack) const {
    const Enemy* named = attack.target ? find_id(view.zone.enemies, *attack.target) : nullptr;
    const bool target_gone = attack.target && (named == nullptr || !view.sees(*named));
    return first_of({refuse_if(view.visitor.turns_behind > 0 && !view.in_combat(), OwnReason::target_already_slain),
                     refuse_if(target_gone || view.enemies_in_sight().empty(), OwnReason::nothing_to_attack),
                     refuse_if(view.quarry(attack.target) == nullptr, OwnReason::target_unseen)});
  }

  /// An alert enemy turns with the hero, unless it is held or has committed to a heavy blow.
  Check operator()(const Flank& flank) const {
    const Enemy* enemy = view.quarry(flank.target);
    const bool watching = enemy != nullptr && enemy->alert && !enemy->winding_up_at && !hold_on(enemy->effects);
    return first_of({(*this)(Attack{flank.target}), refuse_if(watching, OwnReason::target_watching)});
  }

  Check operator()(const FightOn& /*command*/) const { return view.in_combat() ? std::nullopt : (*this)(Attack{}); }
  Check operator()(const Dodge& /*dodge*/) const { return needs_a_fight(); }
  Check operator()(const Guard& /*guard*/) const { return needs_a_fight(); }
  Check operator()(const Flee& /*flee*/) const {
    return first_of({needs_a_fight(), refuse_if(!view.escape(), OwnReason::cornered)});
  }
  Check operator()(const Wait& /*wait*/) const { return std::nullopt; }
  Check operator()(const Move& move) const {
    return refuse_if(!view.map().holds(neighbour(view.visitor.square, move.direction)), OwnReason::way_blocked);
  }
  Check operator()(const Explore& /*explore*/) const { return needs_peace(); }
  Check operator()(const WalkTo& walk) const {
    const Landmark* landmark = find_id(view.map().landmarks, walk.landmark);
    if (landmark == nullptr) {
      return Refusal{OwnReason::way_blocked};
    }
    return first_of({refuse_if(landmark->square == view.visitor.square, Reason::already_there), needs_peace()});
  }
  Check operator()(const Drink& /*drink*/) const {
    return first_of({refuse_if(view.hero.supplies.potions == 0, OwnReason::no_potions),
                     refuse_if(unhurt(view.hero), OwnReason::unhurt)});
  }
  Check operator()(const Mend& mend) const {
    const Hero& patient = with_id(view.party.heroes, mend.patient);
    const bool self = patient.id == view.hero.id;
    return first_of(
        {refuse_if(!with_id(view.content.classes, view.hero.hero_class).mends, OwnReason::cannot_mend),
         refuse_if(view.hero.supplies.mends == 0, OwnReason::no_mends), needs_present(patient),
         refuse_if(!patient.standing(), OwnReason::ally_is_downed, patient.person),
         refuse_if(unhurt(patient), self ? AnyReason(OwnReason::unhurt) : Reason::ally_unhurt, patient.person)});
  }
  Check operator()(const Resurrect& resurrect) const {
    const Hero& fallen = with_id(view.party.heroes, resurrect.fallen);
    return first_of({refuse_if(fallen.standing(), Reason::ally_not_downed, fallen.person),
                     refuse_if(fallen.life == Life::rising, OwnReason::ally_already_rising, fallen.person),
                     needs_present(fallen), refuse_if(view.hero.supplies.revives == 0, OwnReason::no_revives)});
  }
};

}  // namespace

Check check(const ZoneView& view, const Command& command) {
  if (!view.hero.standing() && !std::holds_alternative<Wait>(command)) {
    return Refusal{Reason::downed};
  }
  return std::visit(Checker{view}, command);
}

std::vector<Command> legal_commands(const ZoneView& view) {
  std::vector<Command> commands{Attack{}, Dodge{}, Guard{}, Flee{}, Wait{}, Explore{}, Drink{}, Flank{}, FightOn{}};
  for (const Enemy* enemy : view.enemies_in_sight()) {
    commands.emplace_back(Attack{enemy->id});
  }
  for (const Direction direction : values_of<Direction>()) {
    commands.emplace_back(Move{direction});
  }
  for (const Landmark& landmark : view.map().landmarks) {
    commands.emplace_back(WalkTo{landmark.id});
  }
  for (const Hero* member : view.company()) {
    commands.emplace_back(Mend{member->id});
    commands.emplace_back(Resurrect{member->id});
  }
  std::erase_if(commands, [&](const Command& command) { return check(view, command).has_value(); });
  return commands;
}

}  // namespace lantern::game::wilds
