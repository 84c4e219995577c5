#include "game/play/step.hpp"

#include <algorithm>
#include <utility>

#include "game/core/match.hpp"
#include "game/model/growth.hpp"
#include "game/play/anywhere.hpp"
#include "game/play/overworld.hpp"
#include "game/play/ruleset.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game {
void resolve(State& state, const Facts& facts, const Command& command, const Content& content, Events& events) {
  const Edit edit{state, facts, content};
  match(
      command, [&](const world::Command& anywhere) { resolve_anywhere(state, facts, anywhere, content, events); },
      [&](const world::KitCommand& kit) { append(events, events_from(world::outfit(edit.hero, kit, content))); },
      [&](const Order& order) { append(events, ruleset_of(edit.hero.place)->resolve(order, edit)); });
  if (happened<Died>(events)) {
    events.emplace_back(go_home(state, edit.hero, content));
  }
}

namespace {

/// The ruleset that an order belongs to explains it best, so the speaker's own is asked last.
Refusal refuse_stray(const Order& order, const View& view) {
  const Ruleset* here = ruleset_of(view.hero().place);
  if (overworld().takes(order, view)) {
    return {here == nullptr ? Reason::at_hideout : Reason::not_here};
  }
  for (const Ruleset* ruleset : rulesets()) {
    if (const Check refusal = ruleset != here ? ruleset->refuse_stray(order, view) : std::nullopt) {
      return *refusal;
    }
  }
  return (here != nullptr ? here->refuse_stray(order, view) : std::nullopt).value_or(Refusal{Reason::not_here});
}

Check check_order(const View& view, const Order& order) {
  const Ruleset* here = ruleset_of(view.hero().place);
  return here != nullptr && here->takes(order, view) ? here->check(order, view) : refuse_stray(order, view);
}

bool must_listen(const View& view, const Events& events) {
  const Ruleset* here = ruleset_of(view.hero().place);
  return here != nullptr && here->ends_chain(events, view);
}

Check check_all(const View& view, std::span<const Command> commands) {
  for (const Command& command : commands) {
    if (Check refusal = check(view, command)) {
      return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace

Events begin_turn(State& state, const Facts& facts, const Content& content) {
  Hero& hero = with_id(state.party.heroes, facts.speaker);
  hero.last_played = facts.now;
  Events events;
  for (const Ruleset* ruleset : rulesets()) {
    append(events, ruleset->on_turn_start({state, facts, content}));
  }
  if (hero.news != News{}) {
    events.emplace_back(NewsArrived{std::exchange(hero.news, {})});
  }
  if (hero.life == Life::rising) {
    hero.life = Life::alive;
    const int health = std::max(1, content.tuning.recovery.rises_with.of(max_health(hero, content)));
    events.emplace_back(heal(hero, health, Remedy::resurrection, content));
  }
  return events;
}

void heed_cues(State& state, const Facts& facts) {
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->on_reply(state, facts.speaker);
  }
}

Check check(const View& view, const Command& command) {
  return match(
      command, [&](const world::Command& anywhere) { return check_anywhere(view, anywhere); },
      [&](const world::KitCommand& kit) { return check_anywhere(view, kit); },
      [&](const Order& order) { return check_order(view, order); });
}

Result<Stepped, Refusal> step(const View& view, std::span<const Command> commands) {
  Stepped stepped{.state = view.state};
  const View after{stepped.state, view.facts, view.content};

  bool committed = false;
  for (; !commands.empty(); commands = commands.subspan(1)) {
    // Travel decides where the rest is checked: "go to the forest path and attack".
    const bool is_order = std::holds_alternative<Order>(commands.front());
    const bool may_fight = is_order && after.hero().place == overworld().place();
    const Check refusal = may_fight && !committed ? check_all(after, commands) : check(after, commands.front());
    if (refusal && !committed) {
      return *refusal;
    }
    if (refusal) {
      stepped.events.emplace_back(world::ChainBroken{});
      break;
    }
    committed = committed || is_order;
    resolve(stepped.state, view.facts, commands.front(), view.content, stepped.events);
    if (happened<Died>(stepped.events)) {
      break;
    }
    if (commands.size() > 1 && must_listen(after, stepped.events)) {
      stepped.events.emplace_back(world::ChainCut{});
      break;
    }
  }
  return stepped;
}

}  // namespace lantern::game
