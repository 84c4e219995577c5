#include "skill/dialogue/questions.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/world/merchant.hpp"
#include "game/world/outfitting.hpp"
#include "intents/words.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/refusals.hpp"
#include "skill/dialogue/attempts.hpp"
#include "skill/dialogue/phrasing.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::line;
using narration::Nouns;

constexpr std::size_t most_offered = 3;

Nouns either(const std::vector<std::string>& ids, std::size_t from = 0) {
  Nouns nouns{.either = true};
  for (std::size_t index = from; index < std::min(ids.size(), from + most_offered); ++index) {
    nouns.add(ids[index]);
  }
  return nouns;
}

std::vector<game::Command> kit_commands(const game::View& view) {
  namespace world = game::world;
  const game::Hero& hero = view.hero();
  std::vector<game::Command> commands;
  std::ranges::copy(world::chores_for(hero, view.content), std::back_inserter(commands));
  for (const game::AbilityId& gem : hero.kit.gems) {
    if (!game::contains(hero.kit.skills, gem)) {
      commands.emplace_back(world::SetGem{gem});
    }
  }
  for (const game::Gear& gear : std::views::reverse(hero.kit.bag)) {
    commands.insert(commands.end(), {world::Equip{gear.item}, world::Sell{gear.item}});
  }
  for (const game::ItemId& weapon : with_id(view.content.classes, hero.hero_class).favours) {
    commands.emplace_back(world::Equip{weapon});
  }
  for (const game::AbilityId& gem : hero.kit.skills) {
    commands.emplace_back(world::SetGem{.gem = gem, .wanted = false});
  }
  for (const world::Ware& ware : world::wares_for(hero, view.content)) {
    commands.emplace_back(world::Buy{ware.id});
  }
  for (const auto& [stat, amount] : view.content.tuning.growth.paragon) {
    commands.emplace_back(world::SpendParagon{stat});
  }
  for (const game::Modifier modifier : game::values_of<game::Modifier>()) {
    commands.emplace_back(world::SetModifier{modifier, !game::contains(hero.journey.modifiers, modifier)});
  }
  return commands;
}

/// The values worth offering for a slot that was left empty.
std::vector<std::string> values_for(Intent intent, Slot slot, const game::View& view) {
  std::vector<game::Command> commands = game::legal_here(view);
  for (const game::ZoneId& zone : game::zones_in_reach(view)) {
    commands.emplace_back(game::world::Travel{zone});
  }
  std::ranges::copy(kit_commands(view), std::back_inserter(commands));
  for (const auto& [quest, step] : game::leads_around(view)) {
    for (const game::StoryAnswer& answer : step->answers) {
      commands.emplace_back(game::world::Choose{answer.id});
    }
  }
  // The hero's own class leads, since keeping it is the safe answer.
  commands.emplace_back(game::world::ChooseClass{view.hero().hero_class});
  for (const game::HeroClass& hero_class : view.content.classes) {
    commands.emplace_back(game::world::ChooseClass{hero_class.id});
  }
  for (const game::Pronoun pronoun : game::values_of<game::Pronoun>()) {
    commands.emplace_back(game::world::ChoosePronoun{pronoun});
  }
  std::vector<std::string> values;
  for (const game::Command& command : commands) {
    const Heard heard = heard_for(command, view);
    const std::string value = heard.intent == intent && heard.slot(Slot::name).empty() ? heard.slot(slot) : "";
    if (!value.empty() && !game::contains(values, value) && !game::check(view, command)) {
      values.push_back(value);
    }
  }
  return values;
}

void ask_which_hero(Question& question, const std::vector<std::string>& options,
                    const std::vector<game::Hero>& heroes) {
  narration::People people{.either = true};
  std::vector<std::string> classes;
  for (const std::string& id : options) {
    const game::Hero& hero = game::with_id(heroes, game::HeroId{id});
    if (people.items.size() < most_offered) {
      people.items.push_back(hero.person);
    }
    if (!game::contains(classes, hero.hero_class.text)) {
      classes.push_back(hero.hero_class.text);
    }
  }
  if (question.slot == Slot::name) {
    question.prompt = line("ask_who", people);
    std::ranges::transform(people.items, std::back_inserter(question.answers),
                           [](const game::Person& who) { return line("say_name", who.name); });
  } else if (classes.size() > 1) {
    question.prompt = line("ask_which_class", either(classes));
    std::ranges::transform(classes, std::back_inserter(question.answers),
                           [](const std::string& id) { return line("say_the_class", narration::noun(id)); });
  } else {
    question.slot = Slot::which;
    question.heard.slots[Slot::hero_class] = classes.front();
    question.prompt = line("ask_which_position");
    question.answers = {line("say_the_position", 1), line("say_the_position", 2)};
  }
}

narration::Line prompt_for(Slot slot, const std::vector<std::string>& values) {
  if (const auto topic = game::named<game::Topic>(name_of(slot))) {
    if (auto own = narration::ask_narrators(
            [&](const narration::Narrator& narrator) { return narrator.ask_for(*topic, either(values)); })) {
      return std::move(*own);
    }
  }
  switch (slot) {
    case Slot::name: return line("ask_name");
    case Slot::count: return line("ask_count");
    case Slot::choice:
    case Slot::stat:
    case Slot::modifier: return line("ask_which_of", either(values));
    case Slot::direction:
      return values.empty() || game::named<game::Direction>(values.front()) ? line("ask_direction") : line("ask_step");

    case Slot::pronoun: return line("ask_pronoun");
    case Slot::code: return line("ask_code");
    case Slot::place: return line("ask_place", either(values));
    case Slot::hero_class: return line("ask_class", either(values));
    default: return line("ask_thing", either(values));
  }
}

/// Why none of a slot's values can be used now, as the game would put it.
std::optional<game::Command> specimen(Intent intent, const game::View& view) {
  namespace world = game::world;
  switch (intent) {
    case Intent::move:
      return game::Order{game::Verb::move, {game::Topic::direction, std::string(name_of(game::Direction::north))}};
    case Intent::potion: return game::Order{game::Verb::potion};
    case Intent::travel: return world::Travel{};
    case Intent::choose_class: return world::ChooseClass{view.hero().hero_class};
    case Intent::choose: return world::Choose{};
    case Intent::enter_rift: return world::EnterRift{0};
    case Intent::add_modifier:
    case Intent::drop_modifier: return world::SetModifier{};
    case Intent::equip: return world::EquipBest{};
    case Intent::unequip: return world::SetGem{.wanted = false};
    case Intent::sell: return world::SellJunk{};
    case Intent::buy:
      return world::Buy{world::wares_for(view.hero(), view.content).empty()
                            ? ""
                            : world::wares_for(view.hero(), view.content).front().id};
    case Intent::spend_paragon: return world::SpendParagon{};
    default: return std::nullopt;
  }
}

/// "Kick the door" is no fight.
bool is_no_foe(const std::string& said, const intents::Listener& listener) {
  const intents::SlotValues& foes = listener.grammar().values.at(Slot::target);
  const intents::Subjects subjects = intents::subjects_in(listener.subjects_of(said));
  const auto is_a_foe = [&](const std::string& id) {
    return foes.contains(id) || id.starts_with(intents::aspect_prefix);
  };
  return !subjects.empty() && !foes.contains(listener.value_of(Slot::target, said)) &&
         std::ranges::none_of(subjects.front(), is_a_foe) &&
         !listener.grammar().values.at(Slot::place).contains(subjects.front().front());
}

}  // namespace

void ask_for(const Conversation& talk, const Heard& heard, const intents::Lacking& lacking,
             const std::vector<game::Hero>& heroes) {
  Question question{.heard = heard, .slot = lacking.slot};
  question.heard.slots.erase(lacking.slot);
  if (!lacking.options.empty() &&
      (lacking.slot == Slot::name || (lacking.slot == Slot::hero_class && heard.intent != Intent::choose_class))) {
    ask_which_hero(question, lacking.options, heroes);
    question.options = lacking.options;
    talk.ask(std::move(question));
    return;
  }
  std::vector<std::string> values = lacking.options;
  if (values.empty() && talk.has_hero()) {
    values = values_for(heard.intent, lacking.slot, talk.view());
    const auto command = values.empty() ? specimen(heard.intent, talk.view()) : std::nullopt;
    if (const auto refusal = command ? game::check(talk.view(), *command) : std::nullopt) {
      talk.outcome.refuse(narration::line_for(*refusal));
      return;
    }
    if (values.empty() && lacking.slot == Slot::modifier) {
      talk.outcome.say(narration::line_for(talk.view().hero().journey.modifiers));
      return;
    }
    if (values.empty() && lacking.slot == Slot::item) {
      talk.outcome.refuse(line("absent_item"));
      return;
    }
  }
  question.prompt = prompt_for(lacking.slot, values);
  question.options = values;
  if (heard.intent == Intent::rename) {
    values = {talk.catalog().phrase(line("suggested_name"), talk.dialogue.delivery.variants.seed)};
  } else if (lacking.slot == Slot::count) {
    values = {"1"};
  }
  for (std::size_t index = 0; index < std::min(values.size(), most_offered); ++index) {
    if (auto answer = phrase_for({heard.intent, {{lacking.slot, values[index]}}})) {
      question.answers.push_back(std::move(*answer));
    }
  }
  for (std::size_t from = most_offered; lacking.slot == Slot::hero_class && from < values.size();
       from += most_offered) {
    talk.outcome.script.held_back.push_back(line("class_list", either(values, from)));
    if (!talk.outcome.script.mentions_more) {
      talk.outcome.script.mentions_more = true;
      talk.outcome.script.important(line("class_more"));
    }
  }
  talk.ask(std::move(question));
}

void offer_class_in_focus(const Conversation& talk) {
  auto& question = talk.dialogue.question;
  if (!question || question->heard.intent != Intent::choose_class || question->slot != Slot::hero_class) {
    return;
  }
  std::vector<std::string>& options = question->options;
  const auto in_focus = std::ranges::find(options, talk.dialogue.chat.subject);
  if (in_focus == options.end() || in_focus - options.begin() < std::ssize(question->answers)) {
    return;
  }
  std::rotate(options.begin(), in_focus, in_focus + 1);
  question->prompt = prompt_for(Slot::hero_class, options);
  question->answers.pop_back();
  question->answers.insert(question->answers.begin(),
                           phrase_for({Intent::choose_class, {{Slot::hero_class, options.front()}}}).value());
}

void ask_whether(const Conversation& talk, const Heard& heard, narration::Line prompt, Advice advice) {
  Question question{.heard = heard, .prompt = std::move(prompt), .answers = {line("say_yes"), line("say_no")}};
  if (advice == Advice::no) {
    std::ranges::reverse(question.answers);
  }
  talk.ask(std::move(question));
}

void ask_story_question(const Conversation& talk, const game::QuestStep& step) {
  Question question{.heard = {Intent::choose},
                    .slot = Slot::choice,
                    .prompt = narration::question_of(step.id),
                    .options = game::ids_of(step.answers),
                    .step = step.id.text};
  for (const game::StoryAnswer& answer : step.answers) {
    const bool was_tried = answer.leaves_open() && talk.view().hero().journey.marks.contains(step.mark_for(answer.id));
    if (was_tried || game::check(talk.view(), game::world::Choose{answer.id})) {
      continue;
    }
    const narration::Line plain = answer.id.text == "yes" ? line("say_yes") : line("say_no");
    question.answers.push_back(answer.is_yes_or_no() ? plain : line("say_choose", narration::noun(answer.id.text)));
  }
  talk.ask(std::move(question));
}

void tell_absent(const Conversation& talk, const Heard& heard, const intents::Absent& absent) {
  // Echoed only if it is short enough to be a word for something.
  constexpr std::size_t longest_echo = 30;
  const bool echoes =
      !absent.said.empty() && absent.said.size() <= longest_echo && std::ranges::count(absent.said, ' ') < 4;
  const bool known = talk.catalog().lexicon().nouns.contains(absent.said);
  narration::Script& script = talk.outcome.script;
  if (heard.intent == Intent::attack && absent.slot == Slot::target && is_no_foe(absent.said, talk.listener())) {
    answer_attempt(talk,
                   {Intent::attempt, {{Slot::verb, "hit"}, {Slot::subject, talk.listener().subjects_of(absent.said)}}});
    return;
  }
  talk.outcome.kind = OutcomeKind::refused;
  if (heard.intent == Intent::rename) {
    script.essential(line("name_too_long"));
    ask_for(talk, heard, {Slot::name}, {});
  } else if (heard.intent == Intent::duel) {
    script.essential(line("refuse_no_rival"));
  } else if (absent.slot == Slot::name) {
    script.essential(echoes ? line("absent_hero", intents::tidy_name(absent.said)) : line("absent_ally"));
  } else if (absent.slot == Slot::tactic) {
    script.essential(line("refuse_not_here"));
  } else if (absent.slot == Slot::difficulty || absent.slot == Slot::direction) {
    ask_for(talk, heard, {absent.slot}, {});
  } else if (absent.slot == Slot::which) {
    script.essential(line("absent_position"));
  } else if (absent.slot == Slot::item) {
    script.essential(line("absent_item"));
  } else if (absent.slot == Slot::hero_class) {
    script.essential(line("absent_class"));
  } else if (known) {
    script.essential(line("absent_thing", narration::noun(absent.said)));
  } else if (absent.slot == Slot::place) {
    script.essential(line("absent_place"));
  } else {
    script.essential(line("absent_words", echoes ? absent.said : talk.catalog().phrase(line("such_thing"))));
  }
}

}  // namespace lantern::skill
