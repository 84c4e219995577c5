#include "skill/dialogue/moment.hpp"

#include "game/model/loot.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "game/world/merchant.hpp"
#include "intents/orders.hpp"

namespace lantern::skill {
namespace {

using intents::Option;
using intents::Situation;
using intents::Slot;

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (!game::contains(items, item)) {
    items.push_back(item);
  }
}

Option option_for(const Question& question, const std::string& id, const game::Party& party) {
  Option option{.heard = question.heard, .key = id};
  if (const game::Hero* hero = find_id(party.heroes, game::HeroId{id})) {
    option.heard.slots = {{Slot::name, hero->person.name}, {Slot::which, id}};
    option.nouns = {{Slot::name, hero->person.name},
                    {Slot::hero_class, hero->hero_class.text},
                    {Slot::pronoun, std::string(name_of(hero->person.pronoun))}};
  } else {
    option.heard.slots[question.slot.value()] = id;
    option.nouns = {{*question.slot, id}};
  }
  return option;
}

void add_question(Situation& situation, const Question& question, const game::Party& party) {
  constexpr std::size_t most_spoken = 3;
  if (!question.slot) {
    situation.offered = question.heard;
    situation.confirms = true;
    return;
  }
  situation.awaited = intents::Awaited{.heard = question.heard, .slot = *question.slot};
  // The account's other heroes are in no party here, and are told apart by name alone.
  if (question.heard.intent == intents::Intent::switch_hero) {
    return;
  }
  for (const std::string& id : question.options) {
    situation.answers.push_back(option_for(question, id, party));
  }
  if (!question.step.empty()) {
    situation.answers = story_answers(question.step, question.options);
  }
  situation.listed = std::min(situation.answers.size(), most_spoken);
}

Option option_for(const game::Order& order) {
  return {intents::heard_for(order), order.what.id, {{intents::slot_for(order.what.topic), order.what.id}}};
}

/// What a venue has just listed is a question's answers, and whatever else it takes by name is at hand.
void add_venue(Situation& situation, const Conversation& talk) {
  using game::Topic;
  const game::View view = talk.view();
  const game::Command best = game::advise(view).front();
  const auto* advised = game::command_as<game::Order>(best);
  const bool lists = !talk.dialogue.offer && advised != nullptr && !advised->what.id.empty() &&
                     (advised->what.topic == Topic::choice || advised->what.topic == Topic::target);
  const std::vector<game::Verb> by_name = in_combat(view)
                                              ? std::vector{game::Verb::tactic, game::Verb::send, game::Verb::move}
                                              : std::vector{game::Verb::travel, game::Verb::craft};
  for (const game::Order& order : venue_orders(view)) {
    if (order.verb == game::Verb::dash) {
      situation.at_hand.push_back({intents::heard_for(order), std::string(name_of(order.verb))});
    } else if (order.verb == game::Verb::recruit && !order.who.empty()) {
      situation.at_hand.push_back(
          {{intents::Intent::recruit, {{Slot::name, order.who}}}, "", {{Slot::name, order.who}}});
      add_once(situation.at_hand, option_for({order.verb, order.what}));
    }
    if (order.what.id.empty() || !order.against.empty() || !order.who.empty() || order.what.id == location_of(view)) {
      continue;
    }
    if (lists && order.verb == advised->verb) {
      situation.answers.push_back(option_for(order));
      situation.answers.back().name = talk.catalog().lexicon().say(narration::noun(order.what.id), "");
    } else if (game::contains(by_name, order.verb) && order.what.id != view.hero().place.text) {
      situation.at_hand.push_back(option_for(order));
    } else if (order.verb == game::Verb::difficulty || order.verb == game::Verb::travel ||
               order.what.topic == Topic::spell) {
      // "Hard" may be how they hit, so only its own phrasings count.
      situation.at_hand.push_back({intents::heard_for(order), order.what.id});
    }
  }
  situation.listed = situation.answers.size();
}

/// Other ways of taking up an offer: more than one potion, or a blow from behind.
void add_variations(Situation& situation, const game::View& view) {
  using intents::Intent;
  const Intent offered = situation.offered ? situation.offered->intent : Intent::unknown;
  if (offered == Intent::potion) {
    for (const std::string count : {"2", "3", "all"}) {
      situation.at_hand.push_back({{Intent::potion, {{Slot::count, count}}}, "potion." + count});
    }
  }
  if (offered == Intent::attack && !is_venue(view.hero().place)) {
    situation.at_hand.push_back({{Intent::flank}, "flank"});
  }
}

}  // namespace

std::vector<Option> story_answers(const std::string& step, const std::vector<std::string>& answers) {
  std::vector<Option> options;
  options.reserve(answers.size());
  for (const std::string& id : answers) {
    options.push_back({{intents::Intent::choose, {{Slot::choice, id}}}, step + "." + id, {{Slot::choice, id}}});
  }
  return options;
}

Situation situation_of(const Conversation& talk, const std::vector<std::string>& names) {
  const Dialogue& dialogue = talk.dialogue;
  Situation situation{.names = names,
                      .offered = dialogue.offer,
                      .focus = dialogue.chat.subject,
                      .reply = narration::text_of(dialogue.last.sentences)};
  if (!dialogue.last.sentences.empty()) {
    situation.prompt = narration::text_of({dialogue.last.sentences.back()});
  }
  for (const narration::Spoken& spoken : dialogue.last.sentences) {
    const std::string& key = spoken.message;
    situation.messages.push_back(talk.context.signatures.is_declared(key) ? key.substr(0, key.find('_')) : key);
  }
  if (dialogue.question) {
    situation.offered.reset();
    add_question(situation, *dialogue.question, talk.state.party);
  }
  if (!talk.has_hero()) {
    return situation;
  }
  const game::View view = talk.view();
  if (!dialogue.question && is_venue(view.hero().place)) {
    add_venue(situation, talk);
  }
  situation.is_mid_fight = in_combat(view) && !is_venue(view.hero().place) && !dialogue.offer;
  for (const game::EnemyKindId& foe : foes_here(view)) {
    add_once(situation.foes, foe.text);
  }
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    add_once(situation.foes, enemy.kind.text);
  }
  for (const game::Gear& gear : view.hero().kit.bag) {
    situation.spare_items.push_back(gear.item.text);
    if (game::gain_from(gear, view.hero(), view.content) > 0) {
      add_once(situation.upgrades, gear.item.text);
    }
  }
  if (talk.is_shopping()) {
    std::ranges::transform(game::world::wares_for(view.hero(), view.content), std::back_inserter(situation.wares),
                           &game::world::Ware::id);
  }
  add_variations(situation, view);
  return situation;
}

}  // namespace lantern::skill
