#include "game/play/places.hpp"

#include "game/model/growth.hpp"
#include "game/play/ruleset.hpp"
#include "game/play/wayfinding.hpp"

namespace lantern::game {

bool in_combat(const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  return here != nullptr && here->in_combat(view);
}

std::vector<EnemyKindId> foes_here(const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  return here != nullptr ? here->foes(view) : std::vector<EnemyKindId>{};
}

std::string location_of(const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  return here != nullptr ? here->location(view) : hideout.text;
}

Vitals vitals_here(const View& view) {
  const Hero& hero = view.hero();
  const Ruleset* here = ruleset_of(hero.place);
  const auto lent = here != nullptr ? here->vitals(view) : std::nullopt;
  return lent ? *lent : Vitals{hero.health, max_health(hero, view.content), hero.standing()};
}

std::vector<Command> legal_here(const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  Orders orders = here != nullptr ? here->orders(view) : Orders{};
  std::erase_if(orders, [&](const Order& order) { return here->check(order, view).has_value(); });
  return commands_of(orders);
}

std::vector<Command> advise(const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  if (here == nullptr) {
    return advise_at_hideout(view);
  }
  std::vector<Command> advice = here->advise(view);
  if (std::ranges::none_of(advice, command_as<world::ReturnToHideout>)) {
    advice.emplace_back(world::ReturnToHideout{});
  }
  return advice;
}

void withdraw(State& state, Hero& hero, const Content& content) {
  if (const Ruleset* here = ruleset_of(hero.place)) {
    here->on_leave({state, {hero.id}, content});
  }
  hero.place = hideout;
}

}  // namespace lantern::game
