#include "skill/turn/inspecting.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/play/bearings.hpp"
#include "intents/adventure_references.hpp"
#include "intents/picker.hpp"
#include "narration/telling/bearings.hpp"
#include "narration/telling/belongings.hpp"
#include "skill/turn/commands.hpp"
#include "skill/turn/questions.hpp"
#include "skill/turn/seating.hpp"

namespace lantern::skill {
namespace {

using intents::Slot;

void examine_enemy(Turn& turn, const intents::Heard& heard) {
  const auto outlook = turn.view().in_wilds();
  const auto seen = outlook ? outlook->enemies_in_sight() : std::vector<const game::wilds::Enemy*>{};
  std::set<std::string> kinds;
  std::ranges::transform(seen, std::inserter(kinds, kinds.end()), [](const auto* enemy) { return enemy->kind.text; });
  if (const auto kind = settle_reference(
          turn, heard, intents::Picker(heard, turn.listener()).pick(Slot::target, game::strings_of(kinds)), {})) {
    turn.script = narration::describe_enemy(
        **std::ranges::find(seen, game::EnemyKindId{*kind}, &game::wilds::Enemy::kind), *outlook);
  }
}

/// One that is still some way off can only be pointed to.
void examine_landmark(Turn& turn, const intents::Heard& heard) {
  const auto outlook = turn.view().in_wilds();
  const game::LandmarkId id{intents::Picker(heard, turn.listener()).value(Slot::place)};
  const game::Landmark* landmark = outlook ? find_id(outlook->map().landmarks, id) : nullptr;
  if (const auto direction = landmark != nullptr ? heading(outlook->visitor.square, landmark->square) : std::nullopt) {
    turn.script.essential(
        narration::line("look_landmark", narration::noun(id.text), narration::noun(name_of(*direction))));
  } else {
    turn.script = narration::search(turn.view());
  }
}

std::optional<std::string> named_item(Turn& turn, const intents::Heard& heard) {
  return settle_reference(
      turn, heard, intents::Picker(heard, turn.listener()).pick(Slot::item, intents::item_ids(turn.edition.content)),
      {});
}

}  // namespace

void examine(Turn& turn, const intents::Heard& heard, bool confirmed) {
  ensure_hero(turn);
  if (!heard.slot(Slot::thing).empty()) {
    play_commands(turn, {heard}, confirmed);
  } else if (!heard.slot(Slot::target).empty()) {
    examine_enemy(turn, heard);
  } else if (const auto modifier =
                 game::named<game::Modifier>(intents::Picker(heard, turn.listener()).value(Slot::modifier))) {
    turn.script.essential(narration::line("modifier_described", std::string(name_of(*modifier)),
                                          turn.edition.content.tuning.endgame.modifiers[*modifier].loot.value));
  } else if (heard.slot(Slot::item).empty()) {
    examine_landmark(turn, heard);
  } else if (const auto item = named_item(turn, heard)) {
    turn.script = narration::describe_belonging(*item, turn.view());
  }
}

bool tell_of_idle_thing(Turn& turn, const intents::Heard& heard) {
  const game::View view = turn.view();
  const game::ThingId thing{intents::Picker(heard, turn.listener()).value(Slot::thing)};
  if (!turn.catalog().lexicon().nouns.contains(thing.text) || step_about(thing, view) != nullptr) {
    return false;
  }
  const narration::Nouns it = narration::noun(thing.text);
  const auto leads = game::world::leads_of(view.hero().journey, view.content);
  const auto lead = std::ranges::find_if(leads, [&](const game::world::Lead& each) {
    return each.step->thing == thing && each.quest->kind != game::QuestKind::secret;
  });
  if (thing == view.content.tuning.merchant.character) {
    turn.script = narration::shop(view);
  } else if (game::contains(view.hero().journey.keepsakes, thing)) {
    turn.script.essential(narration::line("story_keepsakes", it));
  } else if (lead != leads.end()) {
    const auto& site = lead->step->site;
    turn.script.essential(narration::line("thing_elsewhere", it,
                                          narration::noun(site ? site->zone.text : name_of(game::Place::hideout))));
  } else if (heard.intent == intents::Intent::talk) {
    turn.script.essential(narration::line("thing_silent", it));
  }
  return !turn.script.sentences.empty();
}

void compare(Turn& turn, const intents::Heard& heard) {
  ensure_hero(turn);
  if (heard.slot(Slot::item).empty()) {
    turn.script = narration::comparison(std::nullopt, turn.view());
  } else if (const auto item = named_item(turn, heard)) {
    turn.script = narration::comparison(game::ItemId{*item}, turn.view());
  }
}

}  // namespace lantern::skill
