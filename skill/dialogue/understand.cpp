#include "skill/dialogue/understand.hpp"

#include "game/core/match.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/orders.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;

/// A venue that has just listed things to choose from can be answered with "the second one".
std::optional<intents::Awaited> awaited_by_venue(const Conversation& talk) {
  if (!talk.has_hero() || !is_venue(talk.view().hero().place) || talk.dialogue.offer) {
    return std::nullopt;
  }
  const game::Command best = game::advise(talk.view()).front();
  const auto* order = game::command_as<game::Order>(best);
  if (order == nullptr || order->what.id.empty() ||
      (order->what.topic != game::Topic::choice && order->what.topic != game::Topic::target)) {
    return std::nullopt;
  }
  return intents::Awaited{.heard = {intents::heard_for(*order).intent}, .slot = intents::slot_for(order->what.topic)};
}

/// Where there are steps to take, "dodge left" is one. Where there is a difficulty, "make it harder" is no modifier.
Heard as_meant_here(const Heard& heard, const std::string& words, const Conversation& talk) {
  if (heard.intent == Intent::dodge && venue_takes(game::Verb::move, talk.view())) {
    const Heard step = talk.listener().read_as(Intent::move, words);
    return step.slots.empty() ? heard : step;
  }
  const bool about_modifiers = heard.intent == Intent::add_modifier || heard.intent == Intent::drop_modifier;
  return about_modifiers && heard.slots.empty() && venue_takes(game::Verb::difficulty, talk.view())
             ? Heard{Intent::difficulty}
             : heard;
}

intents::Understanding understand_words(const Conversation& talk, const std::string& words,
                                        const std::vector<std::string>& names) {
  intents::Situation situation{.names = names};
  if (const auto& question = talk.dialogue.question; question && question->slot) {
    situation.awaited = intents::Awaited{.heard = question->heard, .slot = *question->slot};
  }
  intents::Understanding understood = talk.listener().understand(words, situation);
  if (understood.chain.size() == 1 && talk.has_hero()) {
    understood.chain.front() = as_meant_here(understood.chain.front(), words, talk);
  }
  if (understood.chain.front().intent != Intent::unknown || talk.dialogue.question) {
    return understood;
  }
  situation.awaited = awaited_by_venue(talk);
  const auto as_answer = situation.awaited ? talk.listener().understand(words, situation) : understood;
  const Heard& answer = as_answer.chain.front();
  const bool names_an_offer =
      situation.awaited && std::ranges::any_of(venue_orders(talk.view()), [&](const game::Order& order) {
        return !order.what.id.empty() && order.what.id == answer.slot(situation.awaited->slot);
      });
  return names_an_offer || answer.slots.contains(Slot::which) ? as_answer : understood;
}

}  // namespace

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
        const Heard& first = given.chain.front();
        return first.intent == Intent::answer ? understand_words(talk, first.slot(Slot::answer), names) : given;
      });
  // A platform's open slot takes whatever was said, but a way out is never a name.
  if (const Heard& first = understood.chain.front(); first.intent == Intent::rename) {
    const Intent meant = talk.listener().intent_of_phrase(first.slot(Slot::name));
    if (meant == Intent::stop || meant == Intent::cancel) {
      return {.chain = {{meant}}};
    }
  }
  return understood;
}

Meaning interpret(const intents::Understanding& understood, const Dialogue& dialogue) {
  const Intent intent = understood.chain.front().intent;
  if (intent == Intent::again && !dialogue.last_action.empty()) {
    return {{dialogue.last_action}};
  }
  if (intent == Intent::yes && dialogue.question && !dialogue.question->slot) {
    return {.understood = {{dialogue.question->heard}}, .confirmed = true};
  }
  if (intent == Intent::yes && dialogue.offer && !dialogue.question) {
    return {{{*dialogue.offer}}};
  }
  return {understood};
}

}  // namespace lantern::skill
