#include "skill/turn/guidance.hpp"

#include <algorithm>
#include <optional>

#include "game/play/introductions.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "narration/catalog/line.hpp"
#include "narration/venues/venues.hpp"
#include "skill/turn/phrasing.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::Line;
using narration::line;

std::vector<Heard> advice_for(const Turn& turn) {
  if (!turn.has_hero()) {
    return {{Intent::travel, {{Slot::place, turn.edition.content.zones.front().id.text}}}};
  }
  std::vector<Heard> advice;
  for (const game::Command& command : game::advise(turn.view())) {
    advice.push_back(heard_for(command, turn.view()));
  }
  return advice;
}

/// A yes-or-no question that names the best advice, where there is one clear thing to do.
std::optional<Line> offer_of(const Heard& best, const Turn& turn) {
  const narration::People ally = narration::person({.name = best.slot(Slot::name)});
  if (intents::deed_of(best.intent)) {
    return offer_of_deed(best);
  }
  switch (best.intent) {
    case Intent::equip_best: return line("prompt_equip_best");
    case Intent::equip: return line("prompt_light_star", narration::noun(best.slot(Slot::item)));
    case Intent::spend_paragon: return line("prompt_paragon", narration::noun(best.slot(Slot::stat)));
    case Intent::sell_junk: return line("prompt_sell_junk");
    case Intent::go_back:
      return line("prompt_go_back", narration::noun(turn.view().hero().journey.way_back.value().zone.text));
    case Intent::enter_rift: return line("prompt_rift", std::stoi(best.slot(Slot::count)));
    case Intent::potion: return line("prompt_hurt");
    case Intent::mend: return line("prompt_mend");
    case Intent::explore: return line("prompt_explore");
    case Intent::resurrect: return line("prompt_resurrect", ally);
    case Intent::return_to_hideout: return line("prompt_go_home");
    case Intent::attack: return in_combat(turn.view()) ? std::nullopt : std::optional(line("prompt_attack"));
    case Intent::travel:
      return best.slots.contains(Slot::name) ? line("prompt_go_to_ally", ally)
                                             : line("prompt_travel", narration::noun(best.slot(Slot::place)));
    default: return std::nullopt;
  }
}

std::optional<narration::Prompt> prompt_of_venue(const Turn& turn) {
  if (turn.declined || !turn.has_hero() || !is_venue(turn.view().hero().place)) {
    return std::nullopt;
  }
  const auto advice = game::advise(turn.view());
  const auto* order = game::command_as<game::Order>(advice.front());
  return order == nullptr ? std::nullopt : narration::venue_prompt(*order, turn.view());
}

Line open_prompt(const Heard& best) {
  if (best.intent == Intent::guard) {
    return line("prompt_cue");
  }
  return best.intent == Intent::wait ? line("prompt_downed") : line("prompt_next");
}

/// A potion or a resurrection takes no round, so the player is simply asked what they do with theirs.
bool just_gave_aid(const Turn& turn) {
  const bool drank =
      std::ranges::count(game::events_of<game::Healed>(turn.events), game::Remedy::potion, &game::Healed::remedy) > 0;
  const bool raised = !game::events_of<game::wilds::Resurrected>(turn.events).empty();
  return (drank || raised) && game::events_of<game::wilds::RoundEnded>(turn.events).empty();
}

/// Seeing to the kit is always suggested, but asked about only when something has just changed it.
const Heard& advice_to_offer(const Turn& turn, const std::vector<Heard>& advice) {
  const bool timely =
      std::ranges::any_of(
          turn.events, [](const game::Event& event) { return std::holds_alternative<game::world::KitEvent>(event); }) ||
      !game::events_of<game::wilds::FightWon>(turn.events).empty() ||
      !game::events_of<game::world::Received>(turn.events).empty() ||
      !game::events_of<game::Levelled>(turn.events).empty() || turn.asks_about_kit;
  const auto first = std::ranges::find_if(advice, [&](const Heard& heard) {
    return timely || heard.intent < Intent::equip || heard.intent > Intent::spend_paragon;
  });
  return first == advice.end() ? advice.front() : *first;
}

std::vector<Line> things_to_say(const Turn& turn, const std::vector<Heard>& advice) {
  constexpr std::size_t most_commands = 3;
  if (const auto& question = turn.dialogue().question) {
    std::vector<Line> answers = question->answers;
    if (question->slot) {
      answers.push_back(line("say_cancel"));
    }
    return answers;
  }
  std::vector<Line> lines;
  for (const Heard& heard : advice) {
    if (auto phrase = phrase_for(heard);
        phrase && lines.size() < most_commands && !(turn.declined && heard == turn.dialogue().offer)) {
      lines.push_back(std::move(*phrase));
    }
  }
  if (turn.has_hero() && turn.view().hero().place != game::Place::hideout) {
    lines.push_back(turn.view().hero().rounds > 0 && in_combat(turn.view()) ? line("say_combat_log")
                                                                            : line("say_look"));
    lines.push_back(in_combat(turn.view()) ? line("say_status") : line("say_hint"));
  } else {
    if (const auto venue = turn.has_hero() ? venue_to_try(turn.view().hero()) : std::nullopt) {
      lines.push_back(line("say_travel", narration::noun(name_of(*venue))));
    }
    lines.push_back(turn.state().party.gathered() ? line("say_status") : line("say_start_party"));
    lines.push_back(line("say_help"));
  }
  return lines;
}

}  // namespace

Guidance guide(const Turn& turn) {
  constexpr std::size_t most_suggestions = 5;
  const std::vector<Heard> advice = advice_for(turn);
  const Heard& best = advice_to_offer(turn, advice);
  Guidance guidance;
  if (const auto& question = turn.dialogue().question) {
    guidance.prompt = question->prompt;
  } else if (auto own = prompt_of_venue(turn)) {
    guidance.prompt = std::move(own->line);
    guidance.offer = own->offers ? std::optional(advice.front()) : std::nullopt;
  } else if (just_gave_aid(turn)) {
    guidance.prompt = line("prompt_after_aid");
  } else if (auto offer = turn.declined ? std::nullopt : offer_of(best, turn)) {
    guidance.prompt = std::move(*offer);
    guidance.offer = best;
  } else {
    guidance.prompt = open_prompt(best);
  }
  for (const Line& phrase : things_to_say(turn, advice)) {
    if (guidance.suggestions.size() < most_suggestions && turn.catalog().can_say(phrase)) {
      guidance.suggestions.push_back(turn.catalog().phrase(phrase));
    }
  }
  return guidance;
}

narration::Choices spoken_choices(const Turn& turn) {
  std::vector<std::string> choices = guide(turn).suggestions;
  choices.resize(std::min<std::size_t>(choices.size(), 3));
  return {choices};
}

}  // namespace lantern::skill
