#include "skill/dialogue/shortfalls.hpp"

#include "game/model/sheet.hpp"
#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "narration/telling/piece_counsel.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using narration::line;

void explain_fewer_potions(const Conversation& talk, const intents::Heard& heard, int had) {
  const int has = talk.view().hero().supplies.potions;
  if (intents::number_in(heard.slot(intents::Slot::count)) > has - had) {
    const bool is_full = has >= talk.context.content.tuning.recovery.potions;
    talk.outcome.script.important(line("potions_fewer", std::string(is_full ? "room" : "gold")));
  }
}

void explain_other_target(const Conversation& talk, const game::Order& order, const game::View& before) {
  const std::vector<game::Sighting> seen = game::overworld().enemies_in_sight(before);
  const auto aimed_at = std::ranges::find(seen, order.foe, &game::Sighting::number);
  const auto struck = game::overworld().highlights(talk.outcome.events).last_struck;
  const std::vector<game::Sighting> left = game::overworld().enemies_in_sight(talk.view());
  const auto is_unhurt = [&](const game::Sighting& each) {
    return each.number == aimed_at->number && each.health == aimed_at->health;
  };
  if (aimed_at != seen.end() && struck && struck != aimed_at->kind && std::ranges::any_of(left, is_unhurt)) {
    talk.outcome.say_first(line("target_out_of_reach", narration::noun(aimed_at->kind.text)));
  }
}

/// The hero has left them behind, though an attack was offered.
bool walks_past_foes(const Conversation& talk, const game::View& before) {
  const std::vector<game::Sighting> seen = game::overworld().enemies_in_sight(before);
  const std::vector<game::Sighting> now = game::overworld().enemies_in_sight(talk.view());
  const auto has_noticed = [&](const game::Sighting& each) {
    return each.alert && std::ranges::count(seen, each.number, &game::Sighting::number) > 0;
  };
  return !seen.empty() && !in_combat(before) && !talk.outcome.is_a_scene() && std::ranges::none_of(now, has_noticed);
}

}  // namespace

void explain_shortfall(const Conversation& talk, const intents::Chain& chain, const game::Command& last,
                       const game::View& before) {
  if (chain.size() > 1 || is_venue(talk.view().hero().place)) {
    return;
  }
  const intents::Heard& heard = chain.front();
  const auto* order = game::command_as<game::Order>(last);
  const auto* deed = game::command_as<game::world::Interact>(last);
  if (heard.intent == Intent::buy_potion) {
    explain_fewer_potions(talk, heard, before.hero().supplies.potions);
  } else if (order != nullptr && heard.intent == Intent::attack && heard.slots.contains(intents::Slot::target)) {
    explain_other_target(talk, *order, before);
  } else if (heard.intent == Intent::attack && heard.slots.contains(intents::Slot::spell)) {
    talk.outcome.say_first(
        narration::how_to_use(heard.slot(intents::Slot::spell), before)
            .value_or(line("no_such_spell", narration::noun(weapon_of(before.hero(), before.content).id.text))));
  } else if (heard.intent == Intent::explore && walks_past_foes(talk, before)) {
    talk.outcome.say_first(line("slipped_past"));
  } else if (deed != nullptr && !talk.outcome.is_a_scene() &&
             !game::overworld().enemies_in_sight(talk.view()).empty()) {
    talk.outcome.script.important(line("deed_must_wait", narration::noun(deed->thing.text)));
  }
}

void explain_price(const Conversation& talk, const game::Command& refused) {
  const auto* buy = game::command_as<game::world::Buy>(refused);
  if (buy == nullptr || !narration::is_for_sale(buy->ware, talk.view())) {
    return;
  }
  if (narration::Line price = narration::price_of(buy->ware, talk.view()).front(); price.key == "fact_price_short") {
    talk.outcome.script.important(std::move(price));
    talk.dialogue.chat.subject = buy->ware;
  }
}

bool steps_out_of_the_fight(const intents::Chain& chain, const game::Events& events, const game::View& before,
                            const game::View& after) {
  return chain == intents::Chain{{Intent::move, {{intents::Slot::direction, "backward"}}}} &&
         !is_venue(before.hero().place) && in_combat(before) && !in_combat(after) &&
         !game::overworld().highlights(events).won_fight && after.hero().place == before.hero().place;
}

bool backs_out_of_reach(const intents::Chain& chain, const game::Events& events, const game::View& before,
                        const game::View& after) {
  if (!game::contains(std::array{Intent::move, Intent::flee}, chain.front().intent) ||
      chain.back().intent != Intent::attack) {
    return false;
  }
  const game::Highlights seen = game::overworld().highlights(events);
  if (!seen.last_struck) {
    return game::happened<game::world::ChainBroken>(events);
  }
  return in_combat(before) && (!game::contains(foes_here(before), *seen.last_struck) ||
                               (!in_combat(after) && !seen.won_fight && after.hero().place == before.hero().place));
}

}  // namespace lantern::skill
