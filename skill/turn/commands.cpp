#include "skill/turn/commands.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/world/outfitting.hpp"
#include "intents/adventure_references.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/refusals.hpp"
#include "narration/telling/rollup.hpp"
#include "skill/turn/codes.hpp"
#include "skill/turn/inspecting.hpp"
#include "skill/turn/phrasing.hpp"
#include "skill/turn/questions.hpp"
#include "skill/turn/seating.hpp"
#include "skill/turn/teaching.hpp"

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
    const auto* theirs = game::wilds::zone_of(view.state.wilds, go->ally);
    zone = theirs != nullptr && theirs->id.text != location_of(view) ? std::optional(theirs->id) : std::nullopt;
  }
  const game::Tuning& tuning = view.content.tuning;
  return zone &&
         std::min(with_id(view.content.zones, *zone).level, tuning.growth.highest_level) >=
             view.hero().level + tuning.advice.far_above_levels &&
         !game::check(view, command);
}

/// Asks first about what is dangerous, cannot be undone, or is not quite what was said. True if it asked.
bool asks_first(Turn& turn, const intents::Heard& heard, const game::Command& command) {
  const game::View view = turn.view();
  const auto* sell = command_as<world::Sell>(command);
  if (leads_far_above(command, view)) {
    ask_whether(turn, heard, narration::line("ask_far_zone"));
  } else if (sell != nullptr && world::best_in_bag(view.hero(), sell->item, view.content) == nullptr &&
             !game::check(view, command)) {
    ask_whether(turn, heard, narration::line("ask_sell_worn", narration::noun(sell->item.text)));
  } else if (const auto* interact = command_as<world::Interact>(command);
             interact != nullptr && !game::check(view, command)) {
    // Using a keepsake where it belongs is the deed, whatever the deed is called.
    const bool uses_keepsake =
        heard.intent == Intent::use && step_about(interact->thing, view)->takes == interact->thing;
    if (const intents::Heard meant = heard_for(command, view); meant.intent != heard.intent && !uses_keepsake) {
      ask_whether(turn, meant, offer_of_deed(meant));
    }
  }
  return turn.dialogue().question.has_value();
}

/// A scene that is still open after it was played, or wrongly answered, is waiting for an answer.
void put_scenes_question(Turn& turn, const game::Events& events) {
  std::optional<game::StepId> played;
  std::ranges::for_each(game::events_of<world::ScenePlayed>(events), [&](const auto& scene) { played = scene.step; });
  std::ranges::for_each(game::events_of<world::Answered>(events), [&](const auto& answer) { played = answer.step; });
  for (const auto& [quest, step] : played ? game::leads_around(turn.view()) : std::vector<world::Lead>{}) {
    if (step->id == played) {
      ask_story_question(turn, *step);
    }
  }
}

/// A newcomer whose first word is "attack" is taken to a fight, before their target is looked for.
game::Events take_to_first_fight(Turn& turn, const intents::Chain& chain) {
  const auto has = [&](Intent intent) { return std::ranges::count(chain, intent, &intents::Heard::intent) > 0; };
  if (!has(Intent::attack) || has(Intent::travel) || has(Intent::explore)) {
    return {};
  }
  auto outcome = game::step(turn.view(), std::array{game::advise(turn.view()).back()});
  turn.state() = std::move(outcome->state);
  turn.script = narration::rollup(narration::tally_of(outcome->events, turn.view(), turn.catalog()), turn.view());
  return std::move(outcome->events);
}

/// From the hideout, "explore" sets out, and so does a newcomer's first step.
void set_out_if_implied(game::Command& first, const game::View& view, bool newcomer) {
  const bool wanders = command_as<game::wilds::Explore>(first) != nullptr ||
                       (newcomer && command_as<game::wilds::Move>(first) != nullptr);
  if (wanders && view.hero().place == game::Place::hideout) {
    first = game::advise(view).back();
  }
}

/// Keeps the record that leads from a code to its party in step with the party's invitation.
void publish_invitation(Turn& turn, const std::optional<game::Invitation>& before) {
  const auto& now = turn.state().party.invitation;
  if (now == before || !now) {
    return;
  }
  if (before && before->code != now->code) {
    withdraw_code(turn.records, code_id(before->code), turn.player->party);
  }
  turn.records.put(code_id(now->code), CodeTarget{.target = turn.player->party, .expires = now->expires});
}

void remember(Turn& turn, const intents::Chain& chain, const game::Events& events) {
  Dialogue& dialogue = turn.dialogue();
  for (const auto& struck : game::events_of<game::wilds::HeroStruck>(events)) {
    dialogue.focus.enemy = struck.blow.foe;
  }
  for (const auto& invited : game::events_of<world::Invited>(events)) {
    turn.secret = turn.catalog().say_code(invited.code);
  }
  dialogue.last_action = chain;
}

}  // namespace

void tell_events(Turn& turn, const game::Events& events) {
  turn.script = narration::rollup(narration::tally_of(events, turn.view(), turn.catalog()), turn.view());
  turn.events.insert(turn.events.end(), events.begin(), events.end());
}

void play_commands(Turn& turn, const intents::Chain& chain, bool confirmed) {
  const bool newcomer = ensure_hero(turn);
  const game::Events arrival = newcomer ? take_to_first_fight(turn, chain) : game::Events{};
  const game::View view = turn.view();
  const std::optional<Question> answered = std::exchange(turn.dialogue().question, std::nullopt);

  if (chain.size() == 1 && intents::deed_of(chain.front().intent) && tell_of_idle_thing(turn, chain.front())) {
    return;
  }
  std::vector<game::Command> commands;
  for (const intents::Heard& heard : chain) {
    auto command = settle_reference(turn, heard, intents::resolve(heard, view, turn.dialogue().focus, turn.listener()),
                                    view.party().heroes);
    if (!command) {
      return;
    }
    if (!confirmed && asks_first(turn, heard, *command)) {
      return;
    }
    const bool needs_code = heard.intent == Intent::start_party && !view.party().code_at(turn.facts.now);
    commands.push_back(needs_code ? world::Invite{draw_code(turn, party_code_words)} : std::move(*command));
  }
  set_out_if_implied(commands.front(), view, newcomer);

  auto outcome = game::step(view, commands);
  if (!outcome) {
    turn.script.essential(narration::line_for(outcome.error()));
    return;
  }
  const auto invitation = view.party().invitation;
  turn.state() = std::move(outcome->state);
  publish_invitation(turn, invitation);
  remember(turn, chain, outcome->events);
  outcome->events.insert(outcome->events.begin(), arrival.begin(), arrival.end());
  tell_events(turn, outcome->events);
  for (const intents::Heard& heard : chain) {
    note_use(turn.dialogue(), heard.intent);
  }
  continue_introductions(turn, answered);
  put_scenes_question(turn, outcome->events);
}

}  // namespace lantern::skill
