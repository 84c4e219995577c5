#include "game/rulesets/wilds/orders.hpp"

#include "game/core/match.hpp"

namespace lantern::game::wilds {

std::optional<Command> command_for(const Order& order) {
  if (order.verb == Verb::move) {
    const auto direction = named<Direction>(order.what.id);
    return direction ? std::optional(Command(Move{*direction})) : std::nullopt;
  }
  if (order.verb == Verb::travel) {
    return WalkTo{{order.what.id}};
  }
  if (!order.what.id.empty()) {
    return std::nullopt;
  }
  const bool for_a_hero = !order.ally.text.empty();
  switch (order.verb) {
    case Verb::attack: return Attack{order.foe};
    case Verb::flank: return Flank{order.foe};
    case Verb::fight_on: return FightOn{};
    case Verb::dodge: return Dodge{};
    case Verb::guard: return Guard{};
    case Verb::flee: return Flee{};
    case Verb::wait: return Wait{};
    case Verb::explore: return Explore{};
    case Verb::potion: return Drink{order.count};
    case Verb::mend: return for_a_hero ? std::optional(Command(Mend{order.ally})) : std::nullopt;
    case Verb::resurrect: return for_a_hero ? std::optional(Command(Resurrect{order.ally})) : std::nullopt;
    default: return std::nullopt;
  }
}

Order order_for(const Command& command) {
  return match(
      command, [](const Attack& attack) { return Order{.verb = Verb::attack, .foe = attack.target}; },
      [](const Flank& flank) { return Order{.verb = Verb::flank, .foe = flank.target}; },
      [](const FightOn& /*command*/) { return Order{Verb::fight_on}; },
      [](const Dodge& /*command*/) { return Order{Verb::dodge}; },
      [](const Guard& /*command*/) { return Order{Verb::guard}; },
      [](const Flee& /*command*/) { return Order{Verb::flee}; },
      [](const Wait& /*command*/) { return Order{Verb::wait}; },
      [](const Explore& /*command*/) { return Order{Verb::explore}; },
      [](const Move& move) { return Order{Verb::move, {Topic::direction, std::string(name_of(move.direction))}}; },
      [](const WalkTo& walk) { return Order{Verb::travel, {Topic::place, walk.landmark.text}}; },
      [](const Drink& drink) { return Order{.verb = Verb::potion, .count = drink.charges}; },
      [](const Mend& mend) { return Order{.verb = Verb::mend, .ally = mend.patient}; },
      [](const Resurrect& resurrect) { return Order{.verb = Verb::resurrect, .ally = resurrect.fallen}; });
}

}  // namespace lantern::game::wilds
