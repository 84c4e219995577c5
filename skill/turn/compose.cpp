#include "skill/turn/compose.hpp"

#include <algorithm>

#include "narration/catalog/line.hpp"
#include "narration/catalog/ssml.hpp"
#include "narration/telling/surroundings.hpp"
#include "narration/venues/venues.hpp"
#include "skill/turn/guidance.hpp"
#include "skill/turn/respond.hpp"
#include "skill/turn/summary.hpp"
#include "skill/turn/teaching.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using intents::Slot;
using narration::line;
using narration::Script;
using narration::Speech;

int words_allowed(const narration::Catalog& catalog, int reference_words) {
  return narration::words_in(reference_words, catalog.lexicon().words_per_minute);
}

Speech reprompt(narration::Voice& voice, const Turn& turn, const Guidance& guidance) {
  const auto& question = turn.dialogue().question;
  const bool wants_name = question && question->heard.intent == Intent::rename && question->slot;
  if (wants_name || (question && question->slot == Slot::code)) {
    Script script{.budget = narration::reprompt_budget};
    script.essential(wants_name ? line("reprompt_name") : line("reprompt_code"));
    return voice.speak(script);
  }
  return voice.reprompt(guidance.suggestions);
}

/// An announced blow is repeated in every reply until it lands.
Script with_ending(const Turn& turn, Intent intent, const Guidance& guidance) {
  Script script = turn.script;
  if (const auto cue = turn.has_hero() ? narration::cue(turn.view()) : std::nullopt) {
    script.essential(*cue);
  }
  for (narration::Line& cue : turn.has_hero() ? narration::venue_cues(turn.view()) : std::vector<narration::Line>{}) {
    script.essential(std::move(cue));
  }
  if (const auto tip = tip_for(turn, intent)) {
    script.tip(*tip);
  }
  script.essential(guidance.prompt);
  return script;
}

/// These leave "more" as it was, since they say nothing new.
bool keeps_more(Intent intent) {
  return intent == Intent::repeat || intent == Intent::unknown || intent == Intent::faster || intent == Intent::slower;
}

void describe_game(Reply& reply, const Turn& turn) {
  reply.names = names_around(turn);
  reply.caption = turn.catalog().phrase(line("title"));
  if (turn.has_hero()) {
    const Summary& state = reply.state.emplace(summarise(turn.view(), turn.catalog()));
    reply.caption = turn.catalog().phrase(line("caption", narration::person(turn.view().hero().person), state.level,
                                               narration::noun(state.hero_class), narration::noun(state.location)));
  }
}

}  // namespace

Reply compose(Turn& turn, Intent intent, const Script& digest) {
  Dialogue& dialogue = turn.dialogue();
  if (dialogue.question && !turn.catalog().can_say(dialogue.question->prompt)) {
    dialogue.question.reset();
  }
  const Guidance guidance = guide(turn);
  narration::Voice voice(turn.catalog(), dialogue.delivery,
                         turn.has_hero() ? turn.view().hero().person.pronoun : game::Pronoun::they);
  Speech speech = voice.speak(digest);
  const int longest = words_allowed(turn.catalog(), narration::long_budget.most);
  Reply reply{.intent = intent,
              .pace = dialogue.delivery.pace,
              .end_session = turn.farewell.has_value(),
              .suggestions = guidance.suggestions,
              .word_limit = std::min(longest, speech.words + words_allowed(turn.catalog(), turn.script.budget.most))};
  describe_game(reply, turn);

  if (turn.repeats && speech.sentences.empty()) {
    reply.sentences = dialogue.last.sentences;
    reply.reprompt = dialogue.last.reprompt;
    turn.secret = dialogue.last.secret;
    return reply;
  }
  if (turn.farewell) {
    speech.append(voice.speak({.sentences = {{*turn.farewell, narration::Priority::essential}}}, speech.words));
    reply.sentences = std::move(speech.sentences);
    return reply;
  }
  // News has made the old words stale, so a repeat that follows it says where things stand instead.
  if (turn.repeats) {
    turn.script = narration::look(turn.view());
  }
  speech.append(voice.speak(with_ending(turn, intent, guidance), speech.words));
  reply.sentences = std::move(speech.sentences);
  reply.reprompt = reprompt(voice, turn, guidance).sentences;

  note_tips(dialogue, reply.sentences);
  dialogue.offer = guidance.offer;
  dialogue.last = {.sentences = reply.sentences, .reprompt = reply.reprompt, .secret = turn.secret};
  if (!keeps_more(intent) || !speech.more.empty()) {
    dialogue.more = std::move(speech.more);
  }
  return reply;
}

Reply closing_reply(const narration::Catalog& catalog, const narration::Line& line) {
  narration::Delivery delivery;
  narration::Voice voice(catalog, delivery, game::Pronoun::they);
  return {.sentences = voice.speak({.sentences = {{line, narration::Priority::essential}}}).sentences,
          .end_session = true,
          .suggestions = {catalog.phrase(narration::line("say_status"))},
          .word_limit = words_allowed(catalog, narration::long_budget.most),
          .caption = catalog.phrase(narration::line("title"))};
}

}  // namespace lantern::skill
