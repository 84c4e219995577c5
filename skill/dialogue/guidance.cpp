#include "skill/dialogue/guidance.hpp"

#include <algorithm>
#include <optional>

#include "game/play/bearings.hpp"
#include "game/play/introductions.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/dialogue/upgrades.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::Line;
using narration::line;

std::vector<Heard> advice_for(const Conversation& talk) {
  if (!talk.has_hero()) {
    return {{Intent::travel, {{Slot::place, talk.context.content.zones.front().id.text}}}};
  }
  std::vector<Heard> advice;
  for (const game::Command& command : game::advise(talk.view())) {
    Heard heard = heard_for(command, talk.view());
    if (auto wanted =
            game::command_as<game::world::EquipBest>(command) != nullptr ? upgrade_advice(talk) : std::move(heard)) {
      advice.push_back(std::move(*wanted));
    }
  }
  // Whoever has turned down a fight is offered the way past it, for as long as they only talk.
  const auto& offer = talk.dialogue.offer;
  const bool spares =
      offer && (talk.outcome.declined ? offer->intent == Intent::attack
                                      : offer->intent == Intent::explore && talk.outcome.events.empty());
  if (spares && !is_venue(talk.view().hero().place) && !in_combat(talk.view()) &&
      !game::contains(advice, Heard{Intent::explore})) {
    advice.insert(std::ranges::find(advice, Heard{Intent::attack}), {Intent::explore});
  }

  return advice;
}

std::optional<Line> offer_of(const Heard& best, const Conversation& talk) {
  if (best.intent == Intent::go_back) {
    return offer_for({best.intent, {{Slot::place, talk.view().hero().journey.way_back.value().zone.text}}});
  }
  if (best.intent == Intent::equip_best) {
    return line("prompt_equip_best", narration::nouns_of(upgrades_to_offer(talk), std::identity()));
  }
  if (const std::string item = best.slot(Slot::item);
      best.intent == Intent::equip && find_id(talk.context.content.items, game::ItemId{item}) != nullptr) {
    return line("prompt_equip_best", narration::noun(item));
  }
  // A walk may be cut short, so it does not promise the talk.
  if (const game::QuestStep* step =
          best.intent == Intent::talk ? game::step_about({best.slot(Slot::thing)}, talk.view()) : nullptr;
      step != nullptr && distance_to(*step, talk.view()) > 0) {
    return line("prompt_seek", narration::noun(step->thing.text));
  }
  return best.intent == Intent::attack && in_combat(talk.view()) ? std::nullopt : offer_for(best);
}

std::optional<narration::Prompt> prompt_of_venue(const Conversation& talk) {
  if (talk.outcome.declined || !talk.has_hero() || !is_venue(talk.view().hero().place)) {
    return std::nullopt;
  }
  const auto advice = game::advise(talk.view());
  const auto* order = game::command_as<game::Order>(advice.front());
  return order == nullptr ? std::nullopt : narration::narrator_here(talk.view()).offer(*order, talk.view());
}

bool walks_past(const Conversation& talk, const Heard& best) {
  return best.intent == Intent::explore && talk.dialogue.offer == Heard{Intent::attack};
}

Line open_prompt(const Heard& best) {
  if (best.intent == Intent::guard) {
    return line("prompt_cue");
  }
  return best.intent == Intent::wait ? line("prompt_downed") : line("prompt_next");
}

/// A potion or a resurrection takes no round, so the player is simply asked what they do with theirs.
bool just_gave_aid(const Conversation& talk) {
  const bool drank = std::ranges::count(game::events_of<game::Healed>(talk.outcome.events), game::Remedy::potion,
                                        &game::Healed::remedy) > 0;
  const game::Highlights highlights = game::overworld().highlights(talk.outcome.events);
  return (drank || highlights.raised_ally) && !highlights.played_round;
}

/// Seeing to the kit is always suggested, but asked about only when something has just changed it.
const Heard& advice_to_offer(const Conversation& talk, const std::vector<Heard>& advice) {
  // Asking something else leaves an offer standing, unless a friend has fallen since.
  if (const auto standing = std::ranges::find(advice, talk.dialogue.offer);
      standing != advice.end() && talk.outcome.events.empty() && !talk.outcome.declined &&
      !talk.outcome.asks_about_kit && advice.front().intent != Intent::resurrect) {
    return *standing;
  }
  const bool timely = std::ranges::any_of(talk.outcome.events,
                                          [](const game::Event& event) {
                                            return std::holds_alternative<game::world::KitEvent>(event);
                                          }) ||
                      game::overworld().highlights(talk.outcome.events).won_fight ||
                      game::happened<game::world::Received>(talk.outcome.events) ||
                      game::happened<game::Levelled>(talk.outcome.events) || talk.outcome.asks_about_kit;
  const auto first = std::ranges::find_if(advice, [&](const Heard& heard) {
    return (timely && !talk.outcome.is_a_scene()) ||
           (kind_of(heard.intent) != intents::Kind::kit && kind_of(heard.intent) != intents::Kind::trade);
  });
  return first == advice.end() ? advice.front() : *first;
}

std::vector<Line> things_to_say(const Conversation& talk, const std::vector<Heard>& advice) {
  constexpr std::size_t most_commands = 3;
  if (const auto& question = talk.dialogue.question) {
    std::vector<Line> answers = question->answers;
    if (question->slot) {
      answers.push_back(line("say_cancel"));
    }
    return answers;
  }
  std::vector<Line> lines;
  for (const Heard& heard : advice) {
    if (auto phrase = phrase_for(heard);
        phrase && lines.size() < most_commands && !(talk.outcome.declined && heard == talk.dialogue.offer)) {
      lines.push_back(std::move(*phrase));
    }
  }
  if (talk.has_hero() && talk.view().hero().place != game::hideout) {
    lines.push_back(talk.view().hero().rounds > 0 && in_combat(talk.view()) ? line("say_combat_log")
                                                                            : line("say_look"));
    lines.push_back(in_combat(talk.view()) ? line("say_status") : line("say_hint"));
  } else {
    if (const auto venue = talk.has_hero() ? venue_to_try(talk.view().hero()) : std::nullopt) {
      lines.push_back(line("say_travel", narration::noun(venue->text)));
    }
    lines.push_back(talk.state.party.gathered() ? line("say_status") : line("say_start_party"));
    lines.push_back(line("say_help"));
  }
  return lines;
}

}  // namespace

Guidance guide(const Conversation& talk) {
  constexpr std::size_t most_suggestions = 5;
  const std::vector<Heard> advice = advice_for(talk);
  const Heard& best = talk.outcome.offer ? *talk.outcome.offer : advice_to_offer(talk, advice);
  Guidance guidance;
  if (const auto& question = talk.dialogue.question) {
    guidance.prompt = question->prompt;
  } else if (auto own = prompt_of_venue(talk)) {
    guidance.prompt = std::move(own->line);
    guidance.offer = own->offers ? std::optional(advice.front()) : std::nullopt;
  } else if (just_gave_aid(talk)) {
    guidance.prompt = line("prompt_after_aid");
  } else if (auto offer = talk.outcome.declined && !walks_past(talk, best) ? std::nullopt : offer_of(best, talk)) {
    guidance.prompt = std::move(*offer);
    guidance.offer = best;
  } else {
    guidance.prompt = open_prompt(best);
  }
  for (const Line& phrase : things_to_say(talk, advice)) {
    if (guidance.suggestions.size() < most_suggestions && talk.catalog().can_say(phrase)) {
      guidance.suggestions.push_back(talk.catalog().phrase(phrase));
    }
  }
  return guidance;
}

narration::Choices spoken_choices(const Conversation& talk) {
  std::vector<std::string> choices = guide(talk).suggestions;
  choices.resize(std::min<std::size_t>(choices.size(), 3));
  return {choices};
}

std::optional<Heard> best_advice(const Conversation& talk) {
  const std::vector<Heard> advice = advice_for(talk);
  return advice.empty() ? std::nullopt : std::optional(advice.front());
}

}  // namespace lantern::skill
