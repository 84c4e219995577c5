#include "skill/dialogue/teaching.hpp"

#include <algorithm>

#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/surroundings.hpp"
#include "skill/dialogue/questions.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using narration::line;

constexpr int enough = 2;

int practice_of(const Dialogue& dialogue, std::string_view what) {
  const auto found = dialogue.practice.find(std::string(what));
  return found == dialogue.practice.end() ? 0 : found->second;
}

void practise(Dialogue& dialogue, std::string_view what) {
  int& count = dialogue.practice[std::string(what)];
  count = std::min(count + 1, enough);
}

/// Until the player has used what it teaches, or heard it twice. Never twice running.
bool is_due(const narration::Tip& tip, const Dialogue& dialogue) {
  int uses = 0;
  for (const std::string_view command : tip.teaches) {
    uses += practice_of(dialogue, command);
  }
  const bool just_told = std::ranges::count(dialogue.last.sentences, tip.line.key, &narration::Spoken::message) > 0;
  return uses < enough && practice_of(dialogue, tip.line.key) < enough && !just_told;
}

std::optional<narration::Tip> timely_tip(const Conversation& talk, Intent intent) {
  for (const narration::Narrator* narrator : narration::narrators()) {
    auto tip = narrator->tip(talk.outcome.events, talk.view());
    const bool has_given_way =
        tip && tip->gives_way && (intent == Intent::help || intent == Intent::hint || !is_due(*tip, talk.dialogue));
    if (tip && !has_given_way) {
      return tip;
    }
  }
  if (talk.dialogue.last.was_a_scene && !talk.outcome.events.empty() && !in_combat(talk.view())) {
    narration::Tip tip{line("teach_hint"), {name_of(Intent::hint), name_of(Intent::quests)}};
    return is_due(tip, talk.dialogue) && practice_of(talk.dialogue, tip.line.key) == 0
               ? tip
               : narration::Tip{line("teach_ask"), {name_of(Intent::ask)}};
  }
  if (intent == Intent::combat_log && talk.view().hero().rounds > 0) {
    return narration::Tip{line("teach_explain"), {name_of(Intent::explain)}};
  }
  return std::nullopt;
}

}  // namespace

void note_use(Dialogue& dialogue, Intent intent) { practise(dialogue, name_of(intent)); }

void continue_introductions(const Conversation& talk, const std::optional<Question>& answered) {
  const auto ask_once = [&](Intent intent, intents::Slot slot) {
    if (practice_of(talk.dialogue, name_of(intent)) == 0 && !in_combat(talk.view()) && talk.view().hero().standing()) {
      note_use(talk.dialogue, intent);
      ask_for(talk, {intent}, {slot}, {});
    }
  };
  if (game::overworld().highlights(talk.outcome.events).won_fight) {
    ask_once(Intent::rename, intents::Slot::name);
  } else if (answered && answered->heard.intent == Intent::rename &&
             game::happened<game::world::Renamed>(talk.outcome.events)) {
    talk.outcome.script.colour(line("teach_rename"));
    ask_once(Intent::choose_class, intents::Slot::hero_class);
  }
}

std::optional<narration::Line> tip_for(const Conversation& talk, Intent intent) {
  const auto tip = talk.has_hero() && !talk.dialogue.question ? timely_tip(talk, intent) : std::nullopt;
  return tip && is_due(*tip, talk.dialogue) ? std::optional(tip->line) : std::nullopt;
}

void note_tips(Dialogue& dialogue, const narration::Script& script, const std::vector<narration::Spoken>& spoken) {
  for (const narration::Sentence& sentence : script.sentences) {
    if (sentence.priority == narration::Priority::tip &&
        std::ranges::count(spoken, sentence.line.key, &narration::Spoken::message) > 0) {
      practise(dialogue, sentence.line.key);
    }
  }
}

narration::Script help(const Conversation& talk) {
  narration::Script script{
      .held_back = {line("help_story"), line("help_kit"), line("help_recap"), line("help_hero"), line("help_speech")}};
  if (talk.dialogue.question) {
    script.essential(line("help_question"));
  } else if (!talk.has_hero() || talk.view().hero().place == game::hideout) {
    script.essential(line("help_hideout"));
    if (talk.has_hero()) {
      narration::tell_venues(script, talk.view().hero());
    }
  } else if (!talk.view().hero().standing()) {
    script.essential(line("help_downed"));
  } else {
    script.essential(in_combat(talk.view()) ? line("help_fight") : line("help_exploring"));
  }
  script.important(line("help_anytime"));
  return script;
}

}  // namespace lantern::skill
