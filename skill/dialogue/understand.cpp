#include "skill/dialogue/understand.hpp"

#include "game/core/match.hpp"
#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/orders.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/piece_counsel.hpp"
#include "skill/dialogue/commands.hpp"
#include "skill/dialogue/guidance.hpp"
#include "skill/dialogue/kit_questions.hpp"
#include "skill/dialogue/moment.hpp"
#include "skill/dialogue/speakers.hpp"
#include "skill/dialogue/verdict.hpp"
#include "skill/dialogue/world_query.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;

/// Beside the rusty ladder, "the ladder" is no place far off.
std::optional<std::string> nearer_namesake(const std::string& place, const Conversation& talk) {
  const narration::Lexicon& lexicon = talk.catalog().lexicon();
  const game::Zone* zone = find_id(talk.context.content.zones, game::ZoneId{location_of(talk.view())});
  if (zone == nullptr || !lexicon.nouns.contains(place) ||
      find_id(talk.context.content.zones, game::ZoneId{place}) != nullptr) {
    return std::nullopt;
  }
  const std::string said = intents::folded(lexicon.say(narration::noun(place), ""));
  const auto near = std::ranges::find_if(zone->landmarks, [&](const game::Landmark& landmark) {
    return std::ranges::count(intents::split_words(lexicon.say(narration::noun(landmark.id.text), "")), said,
                              &intents::Word::folded) > 0;
  });
  return near == zone->landmarks.end() ? std::nullopt : std::optional(near->id.text);
}

/// A skill fires only with an attack, so "use backstab on the toad" is one.
std::optional<Heard> as_a_blow(const Heard& heard, const std::string& words, const Conversation& talk) {
  const intents::Listener& listener = talk.listener();
  if (heard.intent != Intent::ask || !heard.slot(Slot::subject).ends_with(id_of(intents::Aspect::skill)) ||
      is_venue(talk.view().hero().place) ||
      std::ranges::any_of(
          std::array{intents::Cue::question, intents::Cue::negation, intents::Cue::unreal, intents::Cue::request},
          [&](intents::Cue cue) { return listener.has_cue(cue, words); })) {
    return std::nullopt;
  }
  const std::string foe = listener.read_as(Intent::attack, words).slot(Slot::target);
  const std::string skill = intents::subjects_in(heard.slot(Slot::subject)).front().front();
  return game::contains(foes_in_view(talk.view()), foe)
             ? std::optional(Heard{Intent::attack, {{Slot::target, foe}, {Slot::spell, skill}}})
             : std::nullopt;
}

/// Where there are steps to take, "dodge left" is one. Where there is a difficulty, "make it harder" is no modifier.
/// In a venue with nothing to flee from, "get me out of here" is the way home.
Heard as_meant_here(const Heard& heard, const std::string& words, const Conversation& talk) {
  if (auto near = heard.intent == Intent::travel ? nearer_namesake(heard.slot(Slot::place), talk) : std::nullopt) {
    return {Intent::travel, {{Slot::place, std::move(*near)}}};
  }
  // "Let's find Tansy", while the story is leading there.
  if (const game::QuestStep* task =
          heard.intent == Intent::travel && !can_be_played(heard, talk) ? nearest_task(talk.view()) : nullptr;
      task != nullptr && game::contains(talk.listener().grammar().cast, heard.slot(Slot::place)) &&
      can_be_played({Intent::explore}, talk)) {
    return {Intent::explore};
  }
  // "I'll buy that", of a ware that has just been spoken of.
  if (const std::string& subject = talk.dialogue.chat.subject; heard == Heard{Intent::buy} &&
                                                               !is_venue(talk.view().hero().place) &&
                                                               narration::is_for_sale(subject, talk.view())) {
    return {Intent::buy, {{Slot::item, subject}}};
  }
  // A talent is not worn.
  if (const auto* ability = heard.intent == Intent::equip
                                ? find_id(talk.context.content.abilities, game::AbilityId{heard.slot(Slot::item)})
                                : nullptr;
      ability != nullptr &&
      with_id(talk.context.content.classes, talk.view().hero().hero_class).talent == ability->id) {
    return {Intent::ask, {{Slot::subject, ability->id.text + " " + id_of(intents::Aspect::skill)}}};
  }
  if (auto blow = as_a_blow(heard, words, talk)) {
    return std::move(*blow);
  }
  if (heard.intent == Intent::dodge && venue_takes(game::Verb::move, talk.view())) {
    const Heard step = talk.listener().read_as(Intent::move, words);
    return step.slots.empty() ? heard : step;
  }
  if (heard.intent == Intent::flee && is_venue(talk.view().hero().place) && !in_combat(talk.view()) &&
      talk.listener().has_cue(intents::Cue::leaving, words)) {
    return {Intent::return_to_hideout};
  }
  if (heard.intent == Intent::light && !is_venue(talk.view().hero().place) && !can_be_played(heard, talk)) {
    return {Intent::attempt, {{Slot::verb, "light"}, {Slot::subject, talk.listener().subjects_of(words)}}};
  }
  const bool about_modifiers = heard.intent == Intent::add_modifier || heard.intent == Intent::drop_modifier;
  return about_modifiers && heard.slots.empty() && venue_takes(game::Verb::difficulty, talk.view())
             ? Heard{Intent::difficulty}
             : heard;
}

/// "After that moth", "bring on the showman".
bool is_a_boss_ahead(const std::string& id, const Conversation& talk) {
  const game::EnemyKind* kind = find_id(talk.context.content.enemies, game::EnemyKindId{id});
  return kind != nullptr && kind->boss && foes_in_view(talk.view()).empty() && !is_venue(talk.view().hero().place) &&
         !talk.view().hero().journey.marks.contains(game::slain_mark(kind->id));
}

/// Speaking to somebody whom the game has offered to talk to, or following where the story leads, is a yes.
bool takes_up_offer(const Heard& heard, const std::string& words, const Conversation& talk) {
  const Heard& offer = talk.dialogue.offer.value();
  const bool offers_to_walk =
      game::contains(std::array{Intent::explore, Intent::travel, Intent::go_back}, offer.intent);
  switch (heard.intent) {
    case Intent::attempt: {
      const std::string subjects = heard.slot(Slot::subject);
      // "Open it."
      if (heard.slot(Slot::verb) == name_of(offer.intent)) {
        return subjects.empty() || subjects == id_of(intents::Aspect::it);
      }
      // "Up we go", where the way on is up.
      const bool names_nothing = subjects.empty() || subjects == id_of(intents::Aspect::it);
      const bool goes_in = heard.slot(Slot::verb) == "climb" || heard.slot(Slot::verb) == "enter";
      return (heard.slot(Slot::verb) == "follow" && offers_to_walk) ||
             (goes_in && names_nothing && offer.intent == Intent::travel);
    }
    case Intent::move:
      return offers_to_walk &&
             (heard.slots.empty() ? talk.listener().has_cue(intents::Cue::going_on, words)
                                  : offer.intent == Intent::go_back && talk.view().hero().place == game::hideout);
    case Intent::take:  // "I'll take it for Tansy."
      return offer.intent == Intent::take && game::contains(talk.listener().grammar().cast, heard.slot(Slot::thing));
    case Intent::equip: return offer.intent == Intent::equip_best && heard.slots.empty();
    case Intent::examine:  // Some languages say "let's look for Tansy" with the verb for searching.
      return offers_to_walk && game::contains(talk.listener().grammar().cast, heard.slot(Slot::thing)) &&
             !Speakers(talk).is_here(heard.slot(Slot::thing)) &&
             talk.listener().has_cue(intents::Cue::seeking, words) &&
             !talk.listener().has_cue(intents::Cue::question, words);
    case Intent::attack: return offers_to_walk && is_a_boss_ahead(heard.slot(Slot::target), talk);
    case Intent::travel: {  // "Let's go and find her."
      const std::string sought = heard.slot(Slot::place);
      if (const auto& back = talk.view().hero().journey.way_back; offer.intent == Intent::go_back && back) {
        return sought == back->zone.text;
      }
      return offers_to_walk && (is_a_boss_ahead(talk.listener().value_of(Slot::target, sought), talk) ||
                                (intents::split_words(sought).size() <= 2 &&
                                 talk.listener().subjects_of(sought) == id_of(intents::Aspect::it)));
    }
    case Intent::more:
      // "Go on" asks for more only when there is no going on to do.
      return talk.dialogue.more.empty() && offers_to_walk
                 ? talk.listener().has_cue(intents::Cue::going_on, words)
                 : (!talk.dialogue.last.offered_more || offer.intent == Intent::explore) &&
                       talk.listener().is_cue(intents::Cue::going_on, words);
    case Intent::ask:
      return offer.intent == Intent::talk && heard.slot(Slot::thing) == offer.slot(Slot::thing) &&
             heard.slot(Slot::subject).find(id_of(intents::Aspect::meaning)) == std::string::npos &&
             (!Speakers(talk).is_here(heard.slot(Slot::thing)) || heard.slot(Slot::subject).starts_with("greeting"));
    case Intent::potion:  // "Heal me up" names no potion.
      return offer.intent == Intent::mend && talk.listener().has_cue(intents::Cue::healing, words) &&
             talk.listener().subjects_of(words).find("potion") == std::string::npos;
    default: return false;
  }
}

Heard as_meant_after_question(const Heard& heard, const std::string& words, const Conversation& talk) {
  const Dialogue& dialogue = talk.dialogue;
  const Question& question = dialogue.question.value();
  if (heard.intent == Intent::more && !question.slot && !dialogue.last.offered_more &&
      talk.listener().is_cue(intents::Cue::going_on, words)) {
    return {Intent::yes};
  }
  if (const std::string word(name_of(heard.intent)); (heard.intent == Intent::yes || heard.intent == Intent::no) &&
                                                     !question.step.empty() && game::contains(question.options, word)) {
    return {Intent::choose, {{Slot::choice, word}}};
  }
  if (heard.intent == Intent::yes && question.slot && question.options.size() == 1 && question.step.empty()) {
    return {question.heard.intent, {{*question.slot, question.options.front()}}};
  }
  // "What is a ranger?" "That sounds good."
  if (heard.intent == Intent::yes && question.slot == Slot::hero_class &&
      game::contains(question.options, dialogue.chat.subject)) {
    return {question.heard.intent, {{Slot::hero_class, dialogue.chat.subject}}};
  }
  return heard;
}

/// With nothing on offer, "go for it" is a blow where that is the thing to do, and a walk where all is quiet.
std::optional<Heard> expected_move_for(const Heard& heard, const std::string& words, const Conversation& talk) {
  const bool goes_nowhere = (heard.intent == Intent::move && heard.slots.empty()) ||
                            (heard.intent == Intent::yes && !talk.dialogue.offer) ||
                            (heard.intent == Intent::more && talk.dialogue.more.empty() &&
                             talk.dialogue.last.was_a_blow && !talk.dialogue.offer);
  const bool goes_on =
      talk.listener().is_cue(intents::Cue::going_on, words) || talk.listener().is_cue(intents::Cue::setting_off, words);
  if (!goes_nowhere || !talk.has_hero() || !goes_on) {
    return std::nullopt;
  }
  if (in_combat(talk.view())) {
    const bool should_strike =
        heard.intent != Intent::move && best_advice(talk).value_or(Heard{}).intent == Intent::attack;
    return should_strike ? std::optional(Heard{Intent::attack}) : std::nullopt;
  }
  const bool is_quiet = !is_venue(talk.view().hero().place) && foes_in_view(talk.view()).empty();
  return is_quiet ? std::optional(Heard{Intent::explore}) : std::nullopt;
}

/// Some words mean one thing or another by what has just happened. "Never mind" is no wish to leave.
Heard as_meant_now(const Heard& heard, const std::string& words, const Conversation& talk) {
  const Dialogue& dialogue = talk.dialogue;
  const intents::Listener& listener = talk.listener();
  if (dialogue.question) {
    return as_meant_after_question(heard, words, talk);
  }
  if (dialogue.offer && talk.has_hero() && takes_up_offer(heard, words, talk)) {
    return {Intent::yes};
  }
  const bool offers_to_sell = dialogue.offer && kind_of(dialogue.offer->intent) == intents::Kind::trade;
  if (heard.intent == Intent::yes && offers_to_sell && listener.is_cue(intents::Cue::going_on, words)) {
    return {Intent::explore};
  }
  const bool names_no_move = heard.intent == Intent::again || heard.intent == Intent::repeat ||
                             (heard == Heard{Intent::attack} && !listener.has_cue(intents::Cue::violence, words));
  if (names_no_move && dialogue.last_defence && talk.has_hero() && best_advice(talk) == Heard{Intent::guard} &&
      listener.has_cue(intents::Cue::as_before, words)) {
    return {*dialogue.last_defence};
  }
  // The last blow may have been its target's end.
  if (const intents::Chain& last = dialogue.last_action; heard.intent == Intent::again && last.size() == 1 &&
                                                         last.front().intent == Intent::attack && talk.has_hero() &&
                                                         in_combat(talk.view()) && !can_be_played(last.front(), talk)) {
    return {Intent::attack};
  }
  // After a dodge that has done its work, "one more should do it" is a blow.
  if (const intents::Chain& last = dialogue.last_action;
      heard.intent == Intent::again && last.size() == 1 &&
      game::contains(std::array{Intent::dodge, Intent::guard}, last.front().intent) && talk.has_hero() &&
      in_combat(talk.view()) && intents::split_words(words).size() > 3 && best_advice(talk) != Heard{Intent::guard}) {
    return {Intent::attack};
  }
  const bool is_vague = game::contains(std::array{Intent::repeat, Intent::more, Intent::unknown}, heard.intent) ||
                        (heard.intent == Intent::yes && !dialogue.offer);
  if (is_vague && dialogue.last.was_a_blow && in_combat(talk.view()) &&
      listener.is_cue(intents::Cue::once_more, words)) {
    return {Intent::attack};
  }
  if (auto expected = expected_move_for(heard, words, talk)) {
    return std::move(*expected);
  }
  if (heard.intent == Intent::more && dialogue.more.empty() && listener.is_cue(intents::Cue::going_on, words) &&
      !(talk.has_hero() && in_combat(talk.view())) && (!talk.has_hero() || !is_venue(talk.view().hero().place))) {
    return {dialogue.offer ? Intent::yes : Intent::explore};
  }
  // A trip home is the one thing that can be taken back.
  if (heard.intent == Intent::undo && dialogue.last_action == intents::Chain{{Intent::return_to_hideout}} &&
      dialogue.offer == Heard{Intent::go_back}) {
    return {Intent::yes};
  }
  if (heard.intent == Intent::cancel &&
      intents::folded(words).find(intents::folded(talk.catalog().phrase(narration::line("say_cancel")))) ==
          std::string::npos) {
    return {Intent::refrain};
  }
  return talk.has_hero() ? as_meant_here(heard, words, talk) : heard;
}

intents::Understanding understand_words(const Conversation& talk, const std::string& words,
                                        const std::vector<std::string>& names) {
  const intents::Readings readings = readings_of(talk, words, names);
  if (readings.all.size() == 1) {
    return readings.all.front().understood;
  }
  return best_of(rehearse(talk, readings), talk.context.judge).reading.understood;
}

/// A platform must pick some intent, even for words that only answer the question. These are those words, if so.
std::optional<std::string> words_behind(const Heard& given, const Conversation& talk) {
  if (given.intent == Intent::answer) {
    return given.slot(Slot::answer);
  }
  const auto& question = talk.dialogue.question;
  if (!question || !question->slot || given.intent == question->heard.intent) {
    return std::nullopt;
  }
  if (!question->step.empty() && (given.intent == Intent::yes || given.intent == Intent::no)) {
    return talk.catalog().phrase(given.intent == Intent::yes ? narration::line("say_yes") : narration::line("say_no"));
  }
  if (given.slots.size() != 1 || given.intent == Intent::rename || given.slots.contains(Slot::code)) {
    return std::nullopt;
  }
  const auto& [slot, value] = *given.slots.begin();
  const auto& known = talk.listener().grammar().values;
  const bool resolved =
      (known.contains(slot) && known.at(slot).contains(talk.listener().value_of(slot, value))) ||
      intents::number_in(value) ||
      std::ranges::count(talk.state.party.heroes, value, [](const game::Hero& hero) { return hero.person.name; }) > 0;
  return resolved ? std::nullopt : std::optional(value);
}

}  // namespace

intents::Readings readings_of(const Conversation& talk, const std::string& words,
                              const std::vector<std::string>& names) {
  intents::Situation situation = situation_of(talk, names);
  game::State newcomers;
  const Conversation asked{talk.context, talk.has_hero() ? talk.state : newcomers, talk.dialogue, talk.outcome};
  ensure_hero(asked);
  // Most words are plain commands, so who is here is worked out only when it matters.
  std::optional<Speakers> speakers;
  situation.relevance = [&](const std::string& topic, const std::string& addressee) {
    return (speakers ? *speakers : speakers.emplace(asked)).relevance_of(topic, addressee);
  };
  situation.is_possible = [&](const Heard& heard) {
    return can_be_played(heard, asked) || (!talk.has_hero() && heard.intent == Intent::attack);
  };
  if (!is_venue(asked.view().hero().place)) {
    situation.pieces = [&] { return pieces_at_hand(asked); };
  }
  intents::Readings readings = talk.listener().readings_of(words, situation);
  for (intents::Reading& reading : readings.all) {
    if (intents::Chain& chain = reading.understood.chain; chain.size() == 1) {
      chain.front() = as_meant_now(chain.front(), words, talk);
    }
  }
  return readings;
}

std::vector<std::string> names_around(const Conversation& talk, const std::vector<game::Hero>& other_heroes) {
  std::vector<std::string> names;
  const auto add = [&](const game::Hero& hero) {
    if (!game::contains(names, hero.person.name)) {
      names.push_back(hero.person.name);
    }
  };
  std::ranges::for_each(talk.state.party.heroes, add);
  std::ranges::for_each(other_heroes, add);
  for (const game::Order& order : talk.has_hero() ? venue_orders(talk.view()) : game::Orders{}) {
    if (!order.who.empty() && !game::contains(names, order.who)) {
      names.push_back(order.who);
    }
  }
  return names;
}

intents::Understanding understand(const Conversation& talk, const Said& said, const std::vector<std::string>& names) {
  intents::Understanding understood = game::match(
      said, [&](const std::string& words) { return understand_words(talk, words, names); },
      [&](const intents::Understanding& given) {
        const auto words = given.chain.size() == 1 ? words_behind(given.chain.front(), talk) : std::nullopt;
        return words ? understand_words(talk, *words, names) : given;
      });
  // A platform's open slot takes whatever was said, but a way out is never a name.
  if (const Heard& first = understood.chain.front(); first.intent == Intent::rename) {
    const Intent meant = talk.listener().intent_of_phrase(first.slot(Slot::name));
    if (meant == Intent::stop || meant == Intent::cancel) {
      return {.chain = {{meant}}};
    }
    if (talk.listener().has_cue(intents::Cue::phantom, first.slot(Slot::name))) {
      return {};
    }
  }
  return understood;
}

void follow_language(Dialogue& dialogue, const std::string& locale) {
  const auto language_of = [](const std::string& tag) { return tag.substr(0, tag.find('-')); };
  if (dialogue.last.locale.empty() || language_of(dialogue.last.locale) == language_of(locale)) {
    return;
  }
  dialogue.last = {};
  std::erase_if(dialogue.more, [](const narration::Line& held) {
    return std::ranges::any_of(held.arguments,
                               [](const auto& value) { return std::holds_alternative<narration::Choices>(value); });
  });
  if (auto& question = dialogue.question; question && !question->slot && !question->prompt.arguments.empty() &&
                                          std::holds_alternative<std::string>(question->prompt.arguments.front())) {
    question.reset();
  }
}

Meaning interpret(const intents::Understanding& understood, const Dialogue& dialogue) {
  const Intent intent = understood.chain.front().intent;
  if (intent == Intent::again && !dialogue.last_action.empty()) {
    return {{dialogue.last_action}};
  }
  if (const auto& question = dialogue.question;
      question && understood.chain.size() == 1 && intent == (question->slot ? question->heard.intent : Intent::yes)) {
    intents::Chain chain = question->before;
    chain.push_back(question->slot ? understood.chain.front() : question->heard);
    chain.insert(chain.end(), question->after.begin(), question->after.end());
    return {.understood = {chain}, .confirmed = question->slot ? 0 : question->before.size() + 1};
  }
  if (intent == Intent::yes && dialogue.offer && !dialogue.question) {
    return {{{*dialogue.offer}}};
  }
  return {understood};
}

}  // namespace lantern::skill
