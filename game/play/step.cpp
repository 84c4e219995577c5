#include "game/play/step.hpp"

#include <algorithm>
#include <utility>

#include "game/core/match.hpp"
#include "game/model/growth.hpp"
#include "game/play/places.hpp"
#include "game/wilds/checks.hpp"
#include "game/wilds/ruleset.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game {
namespace {

struct WorldChecker {
  const View& view;

  [[nodiscard]] Check needs_freedom() const {
    return first_of(
        {refuse_if(!view.hero().standing(), Reason::downed), refuse_if(in_combat(view), Reason::in_a_fight)});
  }

  Check operator()(const world::Travel& travel) const {
    return first_of({refuse_if(location_of(view) == travel.zone.text, Reason::already_there), needs_freedom()});
  }
  Check operator()(const world::GoToAlly& go) const {
    const Place theirs = with_id(view.party().heroes, go.ally).place;
    const bool both_home = theirs == Place::hideout && view.hero().place == Place::hideout;
    return first_of({refuse_if(go.ally == view.facts.speaker || both_home, Reason::already_there), needs_freedom()});
  }
  Check operator()(const world::ReturnToHideout& /*command*/) const {
    return refuse_if(view.hero().place == Place::hideout, Reason::already_there);
  }
  Check operator()(const world::ChooseClass& /*command*/) const { return needs_freedom(); }
  Check operator()(const world::Equip& equip) const {
    return first_of(
        {refuse_if(!with_id(view.content.items, equip.item).weapon, Reason::not_a_weapon),
         refuse_if(view.hero().place != Place::hideout && equip.item != view.hero().weapon, Reason::only_at_hideout)});
  }
  Check operator()(const world::Rename& /*command*/) const { return std::nullopt; }
  Check operator()(const world::ChoosePronoun& /*command*/) const { return std::nullopt; }
  Check operator()(const world::Invite& /*command*/) const { return std::nullopt; }
};

struct Resolver {
  State& state;
  Hero& hero;
  Time now;
  const Content& content;
  Events& events;

  [[nodiscard]] wilds::Ruleset the_wilds() const { return {state.party, state.wilds, content}; }

  void go_home() const {
    withdraw(state, hero, content);
    events.emplace_back(world::rest(hero, content));
  }

  void operator()(const wilds::Command& command) const {
    append(events, the_wilds().resolve(hero, command));
    if (!events_of<Died>(events).empty()) {
      go_home();
    }
  }
  void operator()(const world::Command& command) const { std::visit(*this, command); }

  void operator()(const world::Travel& travel) const {
    withdraw(state, hero, content);
    hero.place = Place::wilds;
    append(events, the_wilds().enter(hero, travel.zone));
  }
  void operator()(const world::GoToAlly& go) const {
    const Hero& ally = with_id(state.party.heroes, go.ally);
    events.emplace_back(world::ReachedAlly{ally.person});
    if (ally.place != Place::wilds) {
      (*this)(world::ReturnToHideout{});
      return;
    }
    if (wilds::zone_of(state.wilds, hero.id) != wilds::zone_of(state.wilds, ally.id)) {
      withdraw(state, hero, content);
    }
    hero.place = Place::wilds;
    append(events, the_wilds().enter_beside(hero, ally.id));
  }
  void operator()(const world::ReturnToHideout& /*command*/) const {
    go_home();
    events.emplace_back(world::CameHome{});
  }
  void operator()(const world::Rename& rename) const {
    hero.person.name = rename.name;
    events.emplace_back(world::Renamed{});
  }
  void operator()(const world::ChoosePronoun& choice) const {
    hero.person.pronoun = choice.pronoun;
    events.emplace_back(world::PronounChosen{});
  }
  void operator()(const world::ChooseClass& choice) const {
    events.emplace_back(world::choose_class(hero, choice.hero_class, content));
  }
  void operator()(const world::Equip& equip) const { events.emplace_back(world::equip(hero, equip.item, content)); }
  void operator()(const world::Invite& invite) const {
    const Code code = state.party.code_at(now).value_or(invite.code);
    state.party.invitation = Invitation{.code = code, .expires = now + content.tuning.party.code_lasts};
    events.emplace_back(world::Invited{code});
  }
};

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
  settle_place(state, hero, content);
  Events events;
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

Check check(const View& view, const Command& command) {
  return match(
      command, [&](const world::Command& anywhere) { return std::visit(WorldChecker{view}, anywhere); },
      [&](const wilds::Command& local) {
        const auto outlook = view.in_wilds();
        return outlook ? wilds::check(*outlook, local) : Refusal{Reason::at_hideout};
      });
}

Result<Outcome, Refusal> step(const View& view, std::span<const Command> commands) {
  Outcome outcome{.state = view.state};
  const View after{outcome.state, view.facts, view.content};
  Hero& hero = with_id(outcome.state.party.heroes, view.facts.speaker);
  bool committed = false;
  for (; !commands.empty(); commands = commands.subspan(1)) {
    // Travel decides where the rest is checked: "go to the forest path and attack".
    const bool may_fight = !std::holds_alternative<world::Command>(commands.front());
    const Check refusal = may_fight && !committed ? check_all(after, commands) : check(after, commands.front());
    if (refusal && !committed) {
      return *refusal;
    }
    if (refusal) {
      break;
    }
    committed = committed || may_fight;
    std::visit(Resolver{outcome.state, hero, view.facts.now, view.content, outcome.events}, commands.front());
    if (!events_of<Died>(outcome.events).empty()) {
      break;
    }
  }
  return outcome;
}

}  // namespace lantern::game
