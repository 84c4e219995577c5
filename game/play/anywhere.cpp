#include "game/play/anywhere.hpp"

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "game/play/bearings.hpp"
#include "game/play/introductions.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/ruleset.hpp"
#include "game/play/step.hpp"
#include "game/play/venues.hpp"
#include "game/world/hideout.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game {
namespace {

Check needs_freedom(const View& view) {
  return first_of({refuse_if(!view.hero().standing(), Reason::downed), refuse_if(in_combat(view), Reason::in_a_fight)});
}

struct WorldChecker {
  const View& view;

  [[nodiscard]] Check needs_highest_level() const {
    return refuse_if(view.hero().level < view.content.tuning.growth.highest_level, Reason::endgame_locked);
  }

  Check operator()(const world::Travel& travel) const {
    const Zone* zone = find_id(view.content.zones, travel.zone);
    return first_of({refuse_if(location_of(view) == travel.zone.text, Reason::already_there),
                     zone != nullptr && zone->endgame ? needs_highest_level() : std::nullopt, needs_freedom(view)});
  }
  Check operator()(const world::Visit& visit) const {
    return first_of({refuse_if(view.hero().place == visit.place, Reason::already_there), needs_freedom(view)});
  }
  Check operator()(const world::GoToAlly& go) const {
    const Place& theirs = with_id(view.party().heroes, go.ally).place;
    const auto where = overworld().whereabouts(view.state, go.ally);
    const bool together = !where && view.hero().place == theirs;
    const bool in_endgame = where && with_id(view.content.zones, where->zone).endgame;
    return first_of({refuse_if(go.ally == view.facts.speaker || together, Reason::already_there),
                     in_endgame ? needs_highest_level() : std::nullopt, needs_freedom(view)});
  }
  Check operator()(const world::ReturnToHideout& /*command*/) const {
    return refuse_if(view.hero().place == hideout, Reason::already_there);
  }
  Check operator()(const world::GoBack& /*command*/) const {
    return first_of({needs_freedom(view), refuse_if(!view.hero().journey.way_back, Reason::no_way_back)});
  }
  Check operator()(const world::Teleport& teleport) const {
    return first_of({refuse_if(!waypoint_at(teleport.checkpoint, view), Reason::no_checkpoint), needs_freedom(view)});
  }
  Check operator()(const world::EnterRift& enter) const {
    const bool open = rift_of(view.content) != nullptr && enter.tier >= 1 &&
                      enter.tier <= deepest_open_tier(view.hero(), view.content);
    return first_of({needs_highest_level(), refuse_if(!open, Reason::rift_too_deep), needs_freedom(view)});
  }
  Check operator()(const world::SetModifier& /*command*/) const { return needs_highest_level(); }
  Check operator()(const world::Interact& interact) const {
    const QuestStep* step = step_about(interact.thing, view);
    return step == nullptr ? Refusal{Reason::nothing_to_do} : can_do(*step);
  }
  Check operator()(const world::Choose& choose) const {
    const QuestStep* step = step_answered_by(choose.answer, view);
    if (step == nullptr) {
      return Refusal{Reason::no_question};
    }
    const StoryAnswer& answer = with_id(step->answers, choose.answer);
    return first_of({can_do(*step), refuse_if(!holds(answer.needs, view), Reason::answer_closed),
                     refuse_if(view.hero().gold < answer.costs, Reason::too_poor)});
  }
  Check operator()(const world::Discover& discover) const {
    const QuestStep* step = world::step_named(discover.step.text, view.content);
    return contains(attempts_here(view), step) ? can_do(*step) : Refusal{Reason::nothing_to_do};
  }
  Check operator()(const world::ChooseClass& /*command*/) const { return needs_freedom(view); }
  Check operator()(const world::Rename& /*command*/) const { return std::nullopt; }
  Check operator()(const world::ChoosePronoun& /*command*/) const { return std::nullopt; }
  Check operator()(const world::Invite& /*command*/) const { return std::nullopt; }

  [[nodiscard]] Check can_do(const QuestStep& step) const {
    return first_of(
        {needs_freedom(view), refuse_if(!world::has_keepsake_for(step, view.hero().journey), Reason::lacks_keepsake)});
  }
};

struct WorldResolver {
  State& state;
  Hero& hero;
  const View view;
  const Content& content;
  Events& events;

  [[nodiscard]] Edit edit() const { return {state, view.facts, content}; }

  /// Taken by value, since leaving a zone writes over the hero's own way back.
  void arrive(Waypoint waypoint) const {  // NOLINT(performance-unnecessary-value-param)
    withdraw(state, hero, content);
    append(events, overworld().arrive(waypoint, edit()));
  }

  void operator()(const world::Travel& travel) const {
    arrive(entrance_to(with_id(content.zones, travel.zone), hero, content));
  }
  void operator()(const world::Visit& visit) const {
    withdraw(state, hero, content);
    hero.place = visit.place;
    note_visit(hero, visit.place);
    const Ruleset& venue = *ruleset_of(visit.place);
    const Order onward{Verb::travel, {Topic::place, visit.onward}};
    const auto can_go_on = [&] { return venue.takes(onward, view) && !venue.check(onward, view); };
    Events arrival = venue.arrives_directly() && can_go_on() ? Events{} : venue.enter(edit());
    append(events, can_go_on() ? venue.resolve(onward, edit()) : std::move(arrival));
  }
  void operator()(const world::GoBack& /*command*/) const { arrive(hero.journey.way_back.value()); }
  void operator()(const world::Teleport& teleport) const { arrive(waypoint_at(teleport.checkpoint, view).value()); }
  void operator()(const world::EnterRift& enter) const {
    const Zone& rift = *rift_of(content);
    arrive({.zone = rift.id, .square = rift.entrance, .tier = enter.tier});
  }

  void operator()(const world::GoToAlly& go) const {
    const Hero& ally = with_id(state.party.heroes, go.ally);
    events.emplace_back(world::ReachedAlly{ally.person});
    if (is_venue(ally.place)) {
      (*this)(world::Visit{ally.place});
      return;
    }
    if (ally.place == hideout) {
      (*this)(world::ReturnToHideout{});
      return;
    }
    if (const auto own = whereabouts(view); !own || own->zone != overworld().whereabouts(state, ally.id).value().zone) {
      withdraw(state, hero, content);
    }
    append(events, overworld().arrive_beside(ally.id, edit()));
  }

  void operator()(const world::ReturnToHideout& /*command*/) const {
    events.emplace_back(go_home(state, hero, content));
    events.emplace_back(world::CameHome{});
    if (const auto venue = introduce_venue(hero)) {
      events.emplace_back(world::Introduced{*venue});
    }
  }

  void operator()(const world::SetModifier& set) const {
    std::vector<Modifier>& modifiers = hero.journey.modifiers;
    std::erase(modifiers, set.modifier);
    if (set.wanted) {
      modifiers.insert(std::ranges::upper_bound(modifiers, set.modifier), set.modifier);
    }
    overworld().on_modifiers_set(edit());
    events.emplace_back(world::ModifiersSet{});
  }

  void operator()(const world::Interact& interact) const {
    const QuestStep& step = *step_about(interact.thing, view);
    const int rounds_before = hero.rounds;
    if (distance_to(step, view) > 0) {
      append(events, overworld().resolve({Verb::travel, {Topic::place, step.site.value().landmark.text}}, edit()));
    }
    if (hero.rounds == rounds_before && distance_to(step, view) == 0 && !in_combat(view)) {
      append(events, events_from(world::play_scene(hero, step, state.party.dice, content)));
    }
  }

  void operator()(const world::Discover& discover) const {
    append(events, events_from(world::play_scene(hero, *world::step_named(discover.step.text, content),
                                                 state.party.dice, content)));
  }

  void operator()(const world::Choose& choose) const {
    const QuestStep& step = *step_answered_by(choose.answer, view);
    append(events, events_from(world::give_answer(hero, step, with_id(step.answers, choose.answer), state.party.dice,
                                                  content)));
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
    hero.person.pronoun = choice.pronoun.value_or(hero.person.pronoun);
    events.emplace_back(world::choose_class(hero, choice.hero_class, content));
  }

  void operator()(const world::Invite& invite) const {
    const Code code = state.party.code_at(view.facts.now).value_or(invite.code);
    state.party.invitation = Invitation{.code = code, .expires = view.facts.now + content.tuning.party.code_lasts};
    events.emplace_back(world::Invited{code});
  }
};

}  // namespace

Check check_anywhere(const View& view, const world::Command& command) {
  return std::visit(WorldChecker{view}, command);
}

Check check_anywhere(const View& view, const world::KitCommand& command) {
  const bool barred = std::holds_alternative<world::BuyPotions>(command) && overworld().bars_potions(view.state);
  return first_of({needs_freedom(view), refuse_if(barred, Reason::potions_barred),
                   world::check(view.hero(), command, view.content)});
}

void resolve_anywhere(State& state, const Facts& facts, const world::Command& command, const Content& content,
                      Events& events) {
  std::visit(WorldResolver{state, with_id(state.party.heroes, facts.speaker), {state, facts, content}, content, events},
             command);
}

Healed go_home(State& state, Hero& hero, const Content& content) {
  withdraw(state, hero, content);
  const int potions = hero.supplies.potions;
  const Healed rested = world::rest(hero, content);
  if (overworld().bars_potions(state)) {
    hero.supplies.potions = potions;
  }
  return rested;
}

}  // namespace lantern::game
