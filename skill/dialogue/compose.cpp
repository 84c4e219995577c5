#include "skill/dialogue/compose.hpp"

#include <algorithm>

#include "game/play/overworld.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/surroundings.hpp"
#include "skill/dialogue/asking.hpp"
#include "skill/dialogue/guidance.hpp"
#include "skill/dialogue/kit_questions.hpp"
#include "skill/dialogue/summary.hpp"
#include "skill/dialogue/teaching.hpp"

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

Speech reprompt(narration::Voice& voice, const Conversation& talk, const Guidance& guidance) {
  const auto& question = talk.dialogue.question;
  const bool wants_name = question && question->heard.intent == Intent::rename && question->slot;
  if (wants_name || (question && question->slot == Slot::code)) {
    Script script{.budget = narration::reprompt_budget};
    script.essential(wants_name ? line("reprompt_name") : line("reprompt_code"));
    return voice.speak(script);
  }
  return voice.reprompt(guidance.suggestions);
}

/// Otherwise a bare "Attack?" would seem to be about whoever has just spoken.
bool names_foes(const Script& script) {
  return std::ranges::any_of(script.sentences,
                             [](const narration::Sentence& each) { return each.line.key.starts_with("sighted_"); });
}

/// An announced blow is repeated in every reply until it lands.
Script with_ending(const Conversation& talk, Intent intent, const Guidance& guidance) {
  Script script = talk.outcome.script;

  for (narration::Line& cue :
       talk.has_hero() ? narration::narrator_here(talk.view()).cues(talk.view()) : std::vector<narration::Line>{}) {
    script.essential(std::move(cue));
  }
  if (auto tip = talk.outcome.is_a_scene() ? std::nullopt : tip_for(talk, intent)) {
    script.tip(std::move(*tip));
  } else if (auto aside = talk.has_hero() && !talk.outcome.is_a_scene() && !talk.dialogue.question ? aside_for(talk)
                                                                                                   : std::nullopt) {
    script.tip(std::move(*aside));
  }
  if (guidance.offer == intents::Heard{Intent::attack} && talk.dialogue.offer != guidance.offer && talk.has_hero() &&
      !is_venue(talk.view().hero().place) && !names_foes(script)) {
    narration::narrator_here(talk.view()).tell_foes(script, talk.view());
  }
  script.essential(guidance.prompt);
  if (talk.has_hero()) {
    const narration::Lore lore = talk.lore();
    for (narration::Sentence& sentence : script.sentences) {
      sentence.line = lore.fitted(std::move(sentence.line));
    }
  }
  return script;
}

/// The player is still talking to whoever spoke, or asking about what was said.
bool lingers_in_scene(const Conversation& talk) {
  const auto& said = talk.outcome.script.sentences;
  const auto& scenes = talk.dialogue.chat.scenes;
  if (talk.outcome.kind != OutcomeKind::answered || said.empty() || scenes.empty()) {
    return false;
  }
  const std::string& key = said.front().line.key;
  return key.starts_with("talk_") || key.starts_with("evade_") ||
         key.find("after_" + scenes.front()) != std::string::npos;
}

/// A scene's rewards wait for the first reply that is not part of it.
Script with_waiting_rewards(const Conversation& talk, Intent intent, Script digest) {
  std::vector<narration::Line>& waiting = talk.dialogue.after_scene;
  if (const std::string& giver = talk.dialogue.chat.subject;
      waiting.empty() && !talk.outcome.script.after_scene.empty() && talk.catalog().lexicon().nouns.contains(giver)) {
    waiting.push_back(line("reward_from", narration::noun(giver)));
  }
  for (const narration::Line& reward : talk.outcome.script.after_scene) {
    std::erase_if(waiting, [&](const narration::Line& earlier) {
      return earlier.key == reward.key && reward.key == narration::Key<int, int>("level_up").text;
    });
    waiting.push_back(reward);
  }
  if (!talk.outcome.is_a_scene() && !talk.outcome.repeats && intent != Intent::more && !lingers_in_scene(talk)) {
    if (!waiting.empty() && waiting.front().key != "reward_from" && digest.sentences.empty() &&
        talk.outcome.kind == OutcomeKind::answered) {
      digest.important(line("reward_follows"));
    }
    for (narration::Line& reward : std::exchange(waiting, {})) {
      if (talk.catalog().can_say(reward)) {
        digest.important(std::move(reward));
      }
    }
    digest.budget = narration::digest_budget;
  }
  return digest;
}

narration::Hearer hearer_of(const Conversation& talk) {
  const game::Hero* hero = find_id(talk.state.party.heroes, talk.context.facts.speaker);
  return hero == nullptr ? narration::Hearer{}
                         : narration::Hearer{hero->person.pronoun, hero->person.name, hero->hero_class.text};
}

/// These leave "more" as it was, since they say nothing new.
bool keeps_more(Intent intent) {
  return intent == Intent::repeat || intent == Intent::unknown || intent == Intent::faster || intent == Intent::slower;
}

void describe_game(Reply& reply, const Conversation& talk) {
  reply.caption = talk.catalog().phrase(line("title"));
  if (talk.has_hero()) {
    const Summary& state = reply.state.emplace(summarise(talk.view(), talk.catalog()));
    reply.caption = talk.catalog().phrase(line("caption", narration::person(talk.view().hero().person), state.level,
                                               narration::noun(state.hero_class), narration::noun(state.location)));
  }
}

}  // namespace

Reply compose(const Conversation& talk, Intent intent, const Script& digest) {
  Dialogue& dialogue = talk.dialogue;
  if (dialogue.question && !talk.catalog().can_say(dialogue.question->prompt)) {
    dialogue.question.reset();
  }
  const Guidance guidance = guide(talk);
  dialogue.last_spoken = talk.context.facts.now;
  narration::Voice voice(talk.catalog(), dialogue.delivery, hearer_of(talk));
  const Script opening = with_waiting_rewards(talk, intent, digest);
  Speech speech = voice.speak(opening);
  // An answer comes before a scene's rewards, and a friend's news before anything.
  const bool answers_first = digest.sentences.empty() && talk.outcome.kind == OutcomeKind::answered;
  const auto rewards = std::ssize(speech.sentences);
  const int longest = words_allowed(talk.catalog(), narration::long_budget.most);
  Reply reply{
      .intent = intent,
      .outcome = talk.outcome.kind,
      .pace = dialogue.delivery.pace,
      .end_session = talk.outcome.farewell.has_value(),
      .suggestions = guidance.suggestions,
      .word_limit = std::min(longest, speech.words + words_allowed(talk.catalog(), talk.outcome.script.budget.most))};
  describe_game(reply, talk);

  if (talk.outcome.repeats && speech.sentences.empty()) {
    reply.sentences = dialogue.last.sentences;
    reply.reprompt = dialogue.last.reprompt;
    talk.outcome.secret = dialogue.last.secret;
    return reply;
  }
  if (talk.outcome.farewell) {
    speech.append(voice.speak(talk.outcome.script, speech.words));
    speech.append(voice.speak({.sentences = {{*talk.outcome.farewell, narration::Priority::essential}}}, speech.words));
    reply.sentences = std::move(speech.sentences);
    return reply;
  }
  // News has made the old words stale, so a repeat that follows it says where things stand instead.
  if (talk.outcome.repeats) {
    talk.outcome.script = narration::look(talk.view());
  }
  const Script script = with_ending(talk, intent, guidance);
  speech.append(voice.speak(script, speech.words));
  reply.sentences = std::move(speech.sentences);
  if (answers_first) {
    std::rotate(reply.sentences.begin(), reply.sentences.begin() + rewards, reply.sentences.end() - 1);
  }
  reply.reprompt = reprompt(voice, talk, guidance).sentences;

  note_tips(dialogue, script, reply.sentences);
  if (guidance.offer != dialogue.offer) {
    note_pieces(talk, {.sentences = {{guidance.prompt}}});
  }
  note_pieces(talk, opening);
  note_pieces(talk, talk.outcome.script);
  dialogue.offer = guidance.offer;
  dialogue.last = {.sentences = reply.sentences,
                   .reprompt = reply.reprompt,
                   .secret = talk.outcome.secret,
                   .locale = talk.catalog().lexicon().locale,
                   .offered_more = speech.offers_more || talk.outcome.script.mentions_more ||
                                   (keeps_more(intent) && dialogue.last.offered_more),
                   .was_a_scene = talk.outcome.is_a_scene(),
                   .was_a_blow = game::overworld().highlights(talk.outcome.events).last_struck.has_value()};
  if (!keeps_more(intent) || !speech.more.empty()) {
    dialogue.more = std::move(speech.more);
  }
  return reply;
}

Reply closing_reply(const narration::Catalog& catalog, const narration::Line& farewell, OutcomeKind outcome) {
  narration::Delivery delivery;
  narration::Voice voice(catalog, delivery);
  return {.outcome = outcome,
          .sentences = voice.speak({.sentences = {{farewell, narration::Priority::essential}}}).sentences,
          .end_session = true,
          .suggestions = {catalog.phrase(narration::line("say_status"))},
          .word_limit = words_allowed(catalog, narration::long_budget.most),
          .caption = catalog.phrase(narration::line("title"))};
}

}  // namespace lantern::skill
