#include "game/play/step.hpp"

#include <algorithm>
#include <utility>

#include "game/core/match.hpp"
#include "game/model/growth.hpp"
#include "game/play/anywhere.hpp"
#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "game/wilds/checks.hpp"
#include "game/wilds/ruleset.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game {
void resolve(State& state, const Facts& facts, const Command& command, const Content& content, Events& events) {
  Hero& hero = with_id(state.party.heroes, facts.speaker);
  match(
      command, [&](const world::Command& anywhere) { resolve_anywhere(state, facts, anywhere, content, events); },
      [&](const world::KitCommand& kit) { append(events, world::outfit(hero, kit, content)); },
      [&](const VenueCommand& order) {
        with_venue(hero.place, state.pursuits.at(hero.id), state.lodge, [&](auto& own) {
          append(events, resolve(own, std::get<Order>(order), {state.party, hero, content}));
        });
      },
      [&](wilds::Command local) {
        if (auto* explore = std::get_if<wilds::Explore>(&local)) {
          explore->goal = story_goal({state, facts, content});
        }
        append(events, wilds::Ruleset{state.party, state.wilds, content}.resolve(hero, local));
      });
  if (!events_of<wilds::EnemySlain>(events).empty()) {
    for (Hero& member : state.party.heroes) {
      world::close_quests(member.journey, content);
    }
  }
  if (!events_of<Died>(events).empty()) {
    events.emplace_back(go_home(state, hero, content));
  }
}

namespace {

Check check_order(const View& view, const Order& order) {
  if (!contains(orders_here(view), order)) {
    return Refusal{refusal_elsewhere(order, view)};
  }
  return with_venue(view, [&](const auto& own) { return check(own, order, view.vantage()); });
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

Events settle(State& state, const Facts& facts, const Content& content) {
  Hero& hero = with_id(state.party.heroes, facts.speaker);
  hero.last_played = facts.now;
  Events events;
  settle_place(state, hero, content, events);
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

void heed_cues(State& state, const Facts& facts) { heed_cues(state.lodge, facts.speaker); }

Check check(const View& view, const Command& command) {
  return match(
      command, [&](const world::Command& anywhere) { return check_anywhere(view, anywhere); },
      [&](const world::KitCommand& kit) { return check_anywhere(view, kit); },
      [&](const VenueCommand& order) { return check_order(view, std::get<Order>(order)); },
      [&](const wilds::Command& local) {
        const auto outlook = view.in_wilds();
        return outlook ? wilds::check(*outlook, local)
                       : Refusal{is_venue(view.hero().place) ? Reason::not_here : Reason::at_hideout};
      });
}

Result<Outcome, Refusal> step(const View& view, std::span<const Command> commands) {
  Outcome outcome{.state = view.state};
  const View after{outcome.state, view.facts, view.content};

  bool committed = false;
  for (; !commands.empty(); commands = commands.subspan(1)) {
    // Travel decides where the rest is checked: "go to the forest path and attack".
    const bool may_fight = std::holds_alternative<wilds::Command>(commands.front());
    const Check refusal = may_fight && !committed ? check_all(after, commands) : check(after, commands.front());
    if (refusal && !committed) {
      return *refusal;
    }
    if (refusal) {
      break;
    }
    committed = committed || may_fight || std::holds_alternative<VenueCommand>(commands.front());
    resolve(outcome.state, view.facts, commands.front(), view.content, outcome.events);
    if (!events_of<Died>(outcome.events).empty()) {
      break;
    }
    if (commands.size() > 1 && must_listen(after, outcome.events)) {
      outcome.events.emplace_back(world::ChainCut{});
      break;
    }
  }
  return outcome;
}

}  // namespace lantern::game
