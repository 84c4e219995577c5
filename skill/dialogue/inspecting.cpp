#include "skill/dialogue/inspecting.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "game/play/bearings.hpp"
#include "game/play/overworld.hpp"
#include "intents/adventure_references.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/bearings.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/commands.hpp"
#include "skill/dialogue/questions.hpp"

namespace lantern::skill {
namespace {

using intents::Slot;

void examine_enemy(const Conversation& talk, const intents::Heard& heard) {
  std::set<std::string> kinds;
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(talk.view())) {
    kinds.insert(enemy.kind.text);
  }
  if (const auto kind = value_or_ask(
          talk, heard, intents::Picker(heard, talk.listener()).pick(Slot::target, game::strings_of(kinds)), {})) {
    talk.outcome.script = narration::narrator_here(talk.view()).describe_foe({*kind}, talk.view());
  }
}

/// One that is still some way off can only be pointed to.
void examine_landmark(const Conversation& talk, const intents::Heard& heard) {
  const auto where = whereabouts(talk.view());
  const game::LandmarkId id{intents::Picker(heard, talk.listener()).value(Slot::place)};
  const game::Landmark* landmark =
      where ? find_id(with_id(talk.context.content.zones, where->zone).landmarks, id) : nullptr;
  if (const auto direction = landmark != nullptr ? heading(where->square, landmark->square) : std::nullopt) {
    talk.outcome.say(narration::line("look_landmark", narration::noun(id.text), narration::noun(name_of(*direction))));
  } else {
    talk.outcome.script = narration::search(talk.view());
  }
}

std::optional<std::string> named_item(const Conversation& talk, const intents::Heard& heard) {
  return value_or_ask(talk, heard,
                      intents::Picker(heard, talk.listener()).pick(Slot::item, intents::item_ids(talk.context.content)),
                      {});
}

}  // namespace

void examine(const Conversation& talk, const intents::Heard& heard, bool confirmed) {
  ensure_hero(talk);
  if (!heard.slot(Slot::thing).empty()) {
    play_commands(talk, {heard}, confirmed ? 1 : 0);
  } else if (!heard.slot(Slot::target).empty()) {
    examine_enemy(talk, heard);
  } else if (const auto modifier =
                 game::named<game::Modifier>(intents::Picker(heard, talk.listener()).value(Slot::modifier))) {
    talk.outcome.say(narration::line("modifier_described", std::string(name_of(*modifier)),
                                     talk.context.content.tuning.endgame.modifiers[*modifier].loot.value));
  } else if (heard.slot(Slot::item).empty()) {
    examine_landmark(talk, heard);
  } else if (const auto item = named_item(talk, heard)) {
    talk.outcome.script = narration::describe_belonging(*item, talk.view());
  }
}

bool tell_of_idle_thing(const Conversation& talk, const intents::Heard& heard) {
  const game::View view = talk.view();
  const game::ThingId thing{intents::Picker(heard, talk.listener()).value(Slot::thing)};
  if (!talk.catalog().lexicon().nouns.contains(thing.text) || step_about(thing, view) != nullptr) {
    return false;
  }
  const narration::Nouns it = narration::noun(thing.text);
  const auto leads = game::world::leads_of(view.hero().journey, view.content);
  const auto lead = std::ranges::find_if(leads, [&](const game::world::Lead& each) {
    return each.step->thing == thing && each.quest->kind != game::QuestKind::secret;
  });
  if (thing == view.content.tuning.merchant.character) {
    talk.outcome.script = narration::shop(view);
  } else if (game::contains(view.hero().journey.keepsakes, thing)) {
    talk.outcome.say(narration::line("story_keepsakes", it));
  } else if (lead != leads.end()) {
    const auto& site = lead->step->site;
    talk.outcome.say(
        narration::line("thing_elsewhere", it, narration::noun(site ? site->zone.text : game::hideout.text)));
  } else if (heard.intent == intents::Intent::talk) {
    talk.outcome.say(narration::line("thing_silent", it));
  }
  return !talk.outcome.script.sentences.empty();
}

void compare(const Conversation& talk, const intents::Heard& heard) {
  ensure_hero(talk);
  if (heard.slot(Slot::item).empty()) {
    talk.outcome.script = narration::comparison(std::nullopt, talk.view());
  } else if (const auto item = named_item(talk, heard)) {
    talk.outcome.script = narration::comparison(game::ItemId{*item}, talk.view());
  }
}

}  // namespace lantern::skill
