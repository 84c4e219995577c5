#include "skill/dialogue/commands.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "game/play/bearings.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/play/venues.hpp"
#include "game/play/wayfinding.hpp"
#include "game/world/outfitting.hpp"
#include "intents/adventure_references.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/refusals.hpp"
#include "narration/telling/rollup.hpp"
#include "skill/dialogue/asking.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/dialogue/questions.hpp"
#include "skill/dialogue/shortfalls.hpp"
#include "skill/dialogue/teaching.hpp"
#include "skill/dialogue/upgrades.hpp"

namespace lantern::skill {
namespace {

namespace world = game::world;
using game::command_as;
using intents::Intent;

/// Going to an ally or a zone that could kill outright.
bool leads_far_above(const game::Command& command, const game::View& view) {
  std::optional<game::ZoneId> zone;
  if (const auto* travel = command_as<world::Travel>(command)) {
    zone = travel->zone;
  } else if (const auto* go = command_as<world::GoToAlly>(command)) {
    const auto theirs = game::overworld().whereabouts(view.state, go->ally);
    zone = theirs && theirs->zone.text != location_of(view) ? std::optional(theirs->zone) : std::nullopt;
  }
  const game::Tuning& tuning = view.content.tuning;
  return zone &&
         std::min(with_id(view.content.zones, *zone).level, tuning.growth.highest_level) >=
             view.hero().level + tuning.advice.far_above_levels &&
         !game::check(view, command);
}

/// Asks first about what is dangerous, cannot be undone, or is not quite what was said. True if it asked.
bool asks_first(const Conversation& talk, const intents::Heard& heard, const game::Command& command) {
  const game::View view = talk.view();
  const auto* sell = command_as<world::Sell>(command);
  if (leads_far_above(command, view)) {
    ask_whether(talk, heard, narration::line("ask_far_zone"), Advice::no);
  } else if (sell != nullptr && world::best_in_bag(view.hero(), sell->item, view.content) == nullptr &&
             !game::check(view, command)) {
    ask_whether(talk, heard, narration::line("ask_sell_worn", narration::noun(sell->item.text)));
  } else if (const auto* interact = command_as<world::Interact>(command);
             interact != nullptr && !game::check(view, command)) {
    // Using a keepsake where it belongs is the deed, whatever the deed is called.
    const bool uses_keepsake =
        heard.intent == Intent::use && step_about(interact->thing, view)->takes == interact->thing;
    if (const intents::Heard meant = heard_for(command, view); meant.intent != heard.intent && !uses_keepsake) {
      ask_whether(talk, meant, offer_of_deed(meant));
    }
  }
  return talk.dialogue.question.has_value();
}

/// A scene that is still open after it was played, or wrongly answered, is waiting for an answer.
void put_scenes_question(const Conversation& talk, const game::Events& events) {
  const auto played = last_scene(events);
  for (const auto& [quest, step] : played ? game::leads_around(talk.view()) : std::vector<world::Lead>{}) {
    if (step->id == played) {
      ask_story_question(talk, *step);
    }
  }
}

/// A newcomer whose first word is "attack" is taken to a fight, before their target is looked for.
game::Events take_to_first_fight(const Conversation& talk, const intents::Chain& chain) {
  const auto has = [&](Intent intent) { return std::ranges::count(chain, intent, &intents::Heard::intent) > 0; };
  if (!has(Intent::attack) || has(Intent::travel) || has(Intent::explore)) {
    return {};
  }
  auto stepped = game::step(talk.view(), std::array{game::way_out(talk.view())});
  talk.state = std::move(stepped->state);
  talk.outcome.script = narration::rollup(stepped->events, talk.view(), talk.catalog());
  return std::move(stepped->events);
}

/// From the hideout, "explore" sets out, and so does a newcomer's first step.
void set_out_if_implied(game::Command& first, const game::View& view, bool newcomer) {
  const bool wanders = has_verb(first, game::Verb::explore) || (newcomer && has_verb(first, game::Verb::move));
  if (wanders && view.hero().place == game::hideout) {
    first = game::way_out(view);
  }
}

void remember(const Conversation& talk, const intents::Chain& chain, const game::Events& events) {
  Dialogue& dialogue = talk.dialogue;
  if (const auto struck = game::overworld().highlights(events).last_struck) {
    dialogue.focus.enemy = struck;
  }
  for (const auto& invited : game::events_of<world::Invited>(events)) {
    talk.outcome.secret = talk.catalog().say_code(invited.code);
  }
  dialogue.last_action = chain;
  if (game::contains(std::array{Intent::guard, Intent::dodge}, chain.back().intent)) {
    dialogue.last_defence = chain.back().intent;
  }
  follow_scene(talk, events);
}

/// Each is read against the game as those before it leave it, until the first order. Nothing, having asked or
/// explained.
std::optional<std::vector<game::Command>> resolve_chain(const Conversation& talk, const intents::Chain& chain,
                                                        std::size_t confirmed, bool newcomer) {
  std::vector<game::Command> commands;
  std::optional<game::State> moved_on;
  for (auto heard = chain.begin(); heard != chain.end(); ++heard) {
    const Conversation then{talk.context, moved_on ? *moved_on : talk.state, talk.dialogue, talk.outcome};
    auto command =
        value_or_ask(then, *heard, intents::resolve(*heard, then.view(), talk.dialogue.focus, talk.listener()),
                     then.state.party.heroes);
    if (!command || (commands.size() >= confirmed && asks_first(then, *heard, *command))) {
      if (auto& question = talk.dialogue.question) {
        question->before.assign(chain.begin(), heard);
        question->after.assign(heard + 1, chain.end());
      }
      return std::nullopt;
    }
    commands.push_back(heard->intent == Intent::start_party ? world::Invite{talk.context.party_code}
                                                            : std::move(*command));
    set_out_if_implied(commands.front(), talk.view(), newcomer);
    if (heard + 1 != chain.end() && std::ranges::none_of(commands, command_as<game::Order>)) {
      if (auto stepped = game::step(talk.view(), commands)) {
        moved_on = std::move(stepped->state);
      }
    }
  }
  return commands;
}

/// Giving ground is only the manner of a blow. A step to a point of the compass was meant for itself, so that is asked
/// about.
void stand_and_strike(const Conversation& talk, const intents::Chain& chain) {
  const std::string direction = intents::Picker(chain.front(), talk.listener()).value(intents::Slot::direction);
  if (chain.size() > 2 || game::named<game::Direction>(direction)) {
    talk.outcome.refuse(narration::line("refuse_backing_off"));
    ask_whether(talk, chain.back(), narration::line("prompt_attack"));
    return;
  }
  play_commands(talk, {chain.back()}, 0);
  if (talk.outcome.kind == OutcomeKind::played) {
    talk.outcome.say_first(narration::line("no_ground_to_give"));
  }
}

}  // namespace

bool can_be_played(const intents::Heard& heard, const Conversation& talk) {
  auto resolved = intents::resolve(heard, talk.view(), talk.dialogue.focus, talk.listener());
  auto* command = std::get_if<game::Command>(&resolved);
  if (command == nullptr) {
    return !std::holds_alternative<intents::Absent>(resolved);
  }
  set_out_if_implied(*command, talk.view(), /*newcomer=*/false);
  return !game::check(talk.view(), *command);
}

void tell_events(const Conversation& talk, const game::Events& events) {
  talk.outcome.script = narration::rollup(events, talk.view(), talk.catalog());
  talk.outcome.kind = OutcomeKind::played;
  talk.outcome.events.insert(talk.outcome.events.end(), events.begin(), events.end());
}

void play_commands(const Conversation& talk, const intents::Chain& chain, std::size_t confirmed) {
  const bool newcomer = ensure_hero(talk);
  const game::Events arrival = newcomer ? take_to_first_fight(talk, chain) : game::Events{};
  const game::View view = talk.view();
  const std::optional<Question> answered = std::exchange(talk.dialogue.question, std::nullopt);

  const auto commands = resolve_chain(talk, chain, confirmed, newcomer);
  if (!commands) {
    return;
  }
  auto stepped = game::step(view, *commands);
  if (!stepped) {
    if (chain.size() > 1) {
      talk.outcome.say(narration::line("chain_refused"));
    }
    talk.outcome.refuse(narration::line_for(stepped.error()));
    explain_price(talk, commands->back());
    return;
  }

  const game::View after{stepped->state, view.facts, view.content};
  if (confirmed == 0 && steps_out_of_the_fight(chain, stepped->events, view, after)) {
    ask_whether(talk, chain.front(), narration::line("ask_leave_fight"), Advice::no);
    return;
  }
  if (backs_out_of_reach(chain, stepped->events, view, after)) {
    stand_and_strike(talk, chain);
    return;
  }

  const std::vector<std::string> gained = gained_between(view, after);
  note_haul(talk.dialogue.chat.haul, view, after);
  const game::State before = std::exchange(talk.state, std::move(stepped->state));
  note_preferences(talk, chain, gained);

  remember(talk, chain, stepped->events);
  stepped->events.insert(stepped->events.begin(), arrival.begin(), arrival.end());
  tell_events(talk, stepped->events);
  if (game::overworld().highlights(stepped->events).won_fight) {
    name_other_finds(talk.outcome.script, talk.dialogue.chat.haul, talk.context.content);
  }
  explain_shortfall(talk, chain, commands->back(), {before, view.facts, view.content});
  for (const intents::Heard& heard : chain) {
    note_use(talk.dialogue, heard.intent);
  }
  continue_introductions(talk, answered);
  put_scenes_question(talk, stepped->events);
}

}  // namespace lantern::skill
