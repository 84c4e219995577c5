#include "skill/dialogue/inspecting.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/places.hpp"
#include "intents/adventure_references.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/bearings.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/facts.hpp"
#include "narration/telling/surroundings.hpp"
#include "skill/dialogue/asking.hpp"
#include "skill/dialogue/attempts.hpp"
#include "skill/dialogue/kit_questions.hpp"
#include "skill/dialogue/questions.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using intents::Slot;

std::optional<std::string> named_item(const Conversation& talk, const intents::Heard& heard) {
  return value_or_ask(talk, heard,
                      intents::Picker(heard, talk.listener()).pick(Slot::item, intents::item_ids(talk.context.content)),
                      {});
}

/// What its slots name, and then whatever else its words were about.
std::string subjects_of(const intents::Heard& heard, const Conversation& talk) {
  std::string subjects = heard.slot(Slot::subject);
  for (const Slot slot : {Slot::modifier, Slot::place, Slot::item, Slot::target, Slot::thing}) {
    const std::string named = heard.slots.contains(slot)
                                  ? talk.listener().subjects_of(intents::Picker(heard, talk.listener()).value(slot))
                                  : "";
    subjects = subjects.find(named) == std::string::npos ? named + " " + subjects : subjects;
  }
  return subjects;
}

bool serves_the_story(const intents::Heard& heard, const Conversation& talk) {
  if (heard.intent == Intent::examine && heard.slot(Slot::thing).empty()) {
    return false;
  }
  const auto resolved = intents::resolve_adventure(heard, talk.view(), talk.listener());
  const auto* command = std::get_if<game::Command>(&resolved);
  return command == nullptr ||
         step_about(game::command_as<game::world::Interact>(*command)->thing, talk.view()) != nullptr;
}

/// The story's next use for a thing, if that is in another zone.
std::optional<narration::Line> wanted_elsewhere(const std::string& thing, const game::View& view) {
  for (const auto& [quest, step] : game::world::leads_of(view.hero(), view.content)) {
    if (step->thing.text == thing && quest->kind != game::QuestKind::secret) {
      return narration::line("thing_elsewhere", narration::noun(thing),
                             narration::noun(step->site ? step->site->zone.text : game::hideout.text));
    }
  }
  return std::nullopt;
}

void talk_idly(const Conversation& talk, const std::string& thing, const std::string& subjects) {
  const game::View view = talk.view();
  const auto& cast = view.content.talk.cast;
  const auto is_meant = [&](const game::Character& each) {
    const auto named = intents::subjects_in(subjects);
    return thing.empty() ? is_present(each, view) && (each.companion || each.id.text == talk.dialogue.chat.partner)
                         : !named.empty() && game::contains(named.front(), each.id.text);
  };
  const auto meant = std::ranges::find_if(cast, is_meant);
  if (thing == view.content.tuning.merchant.character.text) {
    talk.dialogue.chat.partner = thing;
    talk.outcome.script = narration::shop(view);
  } else if (meant != cast.end()) {
    answer_question(talk, {Intent::ask, {{Slot::thing, meant->id.text}}});
  } else if (talk.listener().grammar().values.at(Slot::thing).contains(thing)) {
    talk.outcome.say(narration::line("thing_silent", narration::noun(thing)));
  } else {
    answer_attempt(talk, {Intent::attempt, {{Slot::verb, "talk"}, {Slot::subject, subjects}}});
  }
}

void examine_idly(const Conversation& talk, const intents::Heard& heard, const std::string& subjects) {
  const game::View view = talk.view();
  const std::string place = intents::Picker(heard, talk.listener()).value(Slot::place);
  const auto modifier = game::named<game::Modifier>(intents::Picker(heard, talk.listener()).value(Slot::modifier));
  // Until the endgame, a word that names something else too means that.
  const bool is_early = view.hero().level < view.content.tuning.growth.highest_level;
  if (auto others = intents::subjects_in(subjects);
      modifier && is_early && !others.empty() && others.front().size() > 1) {
    std::erase(others.front(), name_of(*modifier));
    answer_question(talk, {Intent::ask, {{Slot::subject, game::joined(others.front(), "|") + " asks_meaning"}}});
  } else if (const auto effect =
                 modifier && is_early ? game::named<game::EffectKind>(name_of(*modifier)) : std::nullopt) {
    answer_question(talk, {Intent::ask, {{Slot::subject, narration::noun_for(*effect) + " asks_meaning"}}});
  } else if (modifier) {
    talk.outcome.say(narration::line("modifier_described", std::string(name_of(*modifier)),
                                     view.content.tuning.endgame.modifiers[*modifier].loot.value));
  } else if (heard.slots.empty()) {
    talk.outcome.script = narration::search(view);
  } else if (subjects.empty()) {
    answer_attempt(talk, {Intent::attempt, {{Slot::verb, "examine"}}});
  } else {
    answer_question(
        talk,
        {Intent::ask, {{Slot::subject, heard.slots.contains(Slot::subject) ? subjects : subjects + " asks_meaning"}}});
  }
  if (const game::ThingId thing{intents::Picker(heard, talk.listener()).value(Slot::thing)};
      game::contains(view.hero().journey.keepsakes, thing)) {
    talk.outcome.script.important(narration::line("story_keepsakes", narration::noun(thing.text)));
  }
  if (place.empty() || place == location_of(view) || heard.slots.contains(Slot::subject)) {
    return;
  }
  // A landmark shows its secrets to whoever stands at it.
  if (!game::contains(game::setting_of(view).places, place)) {
    if (auto where = narration::whereabouts_of(place, view)) {
      talk.outcome.script.important(std::move(*where));
    }
  } else if (const narration::Nouns things = narration::things_here(view, /*secrets=*/true); !things.items.empty()) {
    talk.outcome.say(narration::line("things_here", things));
  }
}

}  // namespace

bool answer_idle_deed(const Conversation& talk, const intents::Heard& heard) {
  ensure_hero(talk);
  if (serves_the_story(heard, talk)) {
    return false;
  }
  const std::string thing = intents::Picker(heard, talk.listener()).value(Slot::thing);
  const std::string subjects = subjects_of(heard, talk);
  if (heard.intent == Intent::talk) {
    talk_idly(talk, thing, subjects);
  } else if (heard.intent == Intent::examine) {
    examine_idly(talk, heard, subjects);
  } else if (auto elsewhere = wanted_elsewhere(thing, talk.view())) {
    talk.outcome.say(std::move(*elsewhere));
  } else if (const auto homes = homes_of(thing, talk.view());
             !homes.empty() && !game::contains(homes, location_of(talk.view()))) {
    talk.outcome.refuse(narration::line("refuse_nothing_to_do"));
  } else {
    answer_attempt(talk,
                   {Intent::attempt, {{Slot::verb, std::string(name_of(heard.intent))}, {Slot::subject, subjects}}});
  }
  return true;
}

void compare(const Conversation& talk, const intents::Heard& heard) {
  ensure_hero(talk);
  WorldQuery query = read_query(heard, talk);
  if (!heard.slot(Slot::item).empty()) {
    const auto item = named_item(talk, heard);
    if (!item) {
      return;
    }
    query.subjects.insert(query.subjects.begin(), {*item});
  }
  if (!answer_about_kit(talk, query, intents::Aspect::upgrade)) {
    talk.outcome.say(narration::line("compare_nothing"));
  }
}

}  // namespace lantern::skill
