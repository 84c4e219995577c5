#include "skill/dialogue/phrasing.hpp"

#include <algorithm>
#include <iterator>

#include "game/play/bearings.hpp"
#include "game/play/ruleset.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/nouns.hpp"
#include "intents/orders.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::skill {
namespace {

namespace world = game::world;
using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::line;
using narration::noun;

Heard doing(const game::QuestStep& step) {
  return {game::named<Intent>(name_of(step.deed)).value(), {{Slot::thing, step.thing.text}}};
}

/// The suggestions that the table of intents names, checked against the messages as they compile.
struct Suggestion {
  std::optional<narration::Key<>> bare;
  std::optional<narration::Key<narration::Nouns>> with_noun;
};

consteval game::Per<Intent, Suggestion> check_suggestions() {
  game::Per<Intent, Suggestion> all;
  for (const Intent intent : game::values_of<Intent>()) {
    const intents::IntentRow& row = row_of(intent);
    if (!row.suggestion.empty()) {
      all[intent].bare = narration::Key<>(row.suggestion);
    }
    if (!row.suggestion_with_noun.empty()) {
      all[intent].with_noun = narration::Key<narration::Nouns>(row.suggestion_with_noun);
    }
  }
  return all;
}

constexpr auto suggestions = check_suggestions();

struct Hearer {
  const game::View& view;

  [[nodiscard]] Heard about(Intent intent, const game::HeroId& id) const {
    if (id == view.facts.speaker) {
      return {intent};
    }
    const game::Hero& ally = with_id(view.party().heroes, id);
    return {intent, {{Slot::name, ally.person.name}, {Slot::which, id.text}}};
  }

  template <class... Members>
  Heard operator()(const std::variant<Members...>& family) const {
    return std::visit(*this, family);
  }

  Heard operator()(const game::Order& order) const {
    const Heard heard = intents::heard_for(order);
    return order.ally.text.empty() ? heard : about(heard.intent, order.ally);
  }
  Heard operator()(const world::Visit& visit) const { return {Intent::travel, {{Slot::place, visit.place.text}}}; }

  Heard operator()(const world::Travel& travel) const { return {Intent::travel, {{Slot::place, travel.zone.text}}}; }
  Heard operator()(const world::GoToAlly& go) const { return about(Intent::travel, go.ally); }
  Heard operator()(const world::ReturnToHideout& /*command*/) const { return {Intent::return_to_hideout}; }
  Heard operator()(const world::Rename& rename) const { return {Intent::rename, {{Slot::name, rename.name}}}; }
  Heard operator()(const world::ChoosePronoun& choice) const {
    return {Intent::choose_pronoun, {{Slot::pronoun, std::string(name_of(choice.pronoun))}}};
  }
  Heard operator()(const world::ChooseClass& choice) const {
    return {Intent::choose_class, {{Slot::hero_class, choice.hero_class.text}}};
  }
  Heard operator()(const world::Equip& equip) const { return {Intent::equip, {{Slot::item, equip.item.text}}}; }
  Heard operator()(const world::Invite& /*command*/) const { return {Intent::start_party}; }
  Heard operator()(const world::GoBack& /*command*/) const { return {Intent::go_back}; }
  Heard operator()(const world::Teleport& teleport) const {
    return {Intent::travel, {{Slot::place, teleport.checkpoint.text}}};
  }
  Heard operator()(const world::EnterRift& enter) const {
    return {Intent::enter_rift, {{Slot::count, std::to_string(enter.tier)}}};
  }
  Heard operator()(const world::SetModifier& set) const {
    return {set.wanted ? Intent::add_modifier : Intent::drop_modifier,
            {{Slot::modifier, std::string(name_of(set.modifier))}}};
  }
  Heard operator()(const world::Interact& interact) const { return doing(*step_about(interact.thing, view)); }
  Heard operator()(const world::Discover& discover) const {
    return {Intent::attempt, {{Slot::verb, world::step_named(discover.step.text, view.content)->thing.text}}};
  }
  Heard operator()(const world::Choose& choose) const { return {Intent::choose, {{Slot::choice, choose.answer.text}}}; }
  Heard operator()(const world::EquipBest& /*command*/) const { return {Intent::equip_best}; }
  Heard operator()(const world::TakeOff& take) const { return {Intent::unequip, {{Slot::item, take.item.text}}}; }
  Heard operator()(const world::SetGem& set) const {
    return {set.wanted ? Intent::equip : Intent::unequip, {{Slot::item, set.gem.text}}};
  }
  Heard operator()(const world::LightStar& light) const { return {Intent::equip, {{Slot::item, light.star.text}}}; }
  Heard operator()(const world::SpendParagon& spend) const {
    return {Intent::spend_paragon, {{Slot::stat, std::string(name_of(spend.stat))}}};
  }
  Heard operator()(const world::Sell& sell) const { return {Intent::sell, {{Slot::item, sell.item.text}}}; }
  Heard operator()(const world::SellJunk& /*command*/) const { return {Intent::sell_junk}; }
  Heard operator()(const world::Buy& buy) const { return {Intent::buy, {{Slot::item, buy.ware}}}; }
  Heard operator()(const world::BuyPotions& /*command*/) const { return {Intent::buy_potion}; }
};

std::optional<narration::Line> phrase_with_slot(const Heard& heard) {
  if (const std::string spell = heard.slot(Slot::spell); !spell.empty()) {
    return line("say_cast", noun(spell));
  }
  if (heard.intent == Intent::recruit && heard.slots.contains(Slot::name)) {
    return line("say_recruit", heard.slot(Slot::name));
  }
  const std::string value = slots_of(heard.intent).empty() ? "" : heard.slot(slots_of(heard.intent).front());
  if (value.empty()) {
    return std::nullopt;
  }
  if (heard.intent == Intent::move && !game::named<game::Direction>(value)) {
    return game::contains(intents::relative_directions, value) && value != intents::relative_directions.front()
               ? std::optional(line("say_step", value))
               : std::nullopt;
  }
  if (const auto key = suggestions[heard.intent].with_noun) {
    return line(*key, noun(value));
  }
  if (intents::deed_of(heard.intent)) {
    return line("say_deed", std::string(name_of(heard.intent)), noun(value));
  }
  if (const auto tier = heard.intent == Intent::enter_rift ? intents::number_in(value) : std::nullopt) {
    return line("say_enter_rift", *tier);
  }
  return heard.intent == Intent::choose_pronoun ? std::optional(line("say_choose_pronoun", value)) : std::nullopt;
}

/// Whether the game would ever suggest this intent with this noun.
bool suits(Intent intent, const std::string& id, const std::vector<game::Subject>& subjects,
           const game::Content& content) {
  const game::Ability* ability = find_id(content.abilities, game::AbilityId{id});
  const bool is_gear = find_id(content.items, game::ItemId{id}) != nullptr;
  const bool of_venue = std::ranges::count(subjects, id, &game::Subject::id) > 0;
  switch (intent) {
      // The rulesets say which of these they suggest.
    case Intent::light:
    case Intent::recruit:
    case Intent::craft: return false;
    case Intent::travel: return id != game::hideout.text;
    case Intent::unequip: return ability != nullptr && ability->is_gem();
    case Intent::equip: return ability == nullptr ? is_gear : ability->is_gem() || ability->is_star();
    case Intent::sell: return is_gear;

    case Intent::spend_paragon: return !of_venue || game::named<game::Stat>(id).has_value();
    case Intent::buy: return ability == nullptr || ability->is_gem();
    default: return true;
  }
}

}  // namespace

narration::Line offer_of_deed(const Heard& heard) {
  return line("prompt_deed", std::string(name_of(heard.intent)), noun(heard.slot(Slot::thing)));
}

std::optional<narration::Line> offer_for(const Heard& heard) {
  const narration::People ally = narration::person({.name = heard.slot(Slot::name)});
  if (intents::deed_of(heard.intent)) {
    return offer_of_deed(heard);
  }
  switch (heard.intent) {
    case Intent::equip_best: return line("prompt_equip_best", noun(heard.slot(Slot::item)));
    case Intent::equip: return line("prompt_light_star", noun(heard.slot(Slot::item)));
    case Intent::spend_paragon: return line("prompt_paragon", noun(heard.slot(Slot::stat)));
    case Intent::sell_junk: return line("prompt_sell_junk");
    case Intent::go_back: return line("prompt_go_back", noun(heard.slot(Slot::place)));
    case Intent::enter_rift: return line("prompt_rift", std::stoi(heard.slot(Slot::count)));
    case Intent::potion: return line("prompt_hurt");
    case Intent::mend: return line("prompt_mend");
    case Intent::explore: return line("prompt_explore");
    case Intent::resurrect: return line("prompt_resurrect", ally);
    case Intent::return_to_hideout: return line("prompt_go_home");
    case Intent::attack: return line("prompt_attack");
    case Intent::travel:
      return heard.slots.contains(Slot::name) ? line("prompt_go_to_ally", ally)
                                              : line("prompt_travel", noun(heard.slot(Slot::place)));
    default: return std::nullopt;
  }
}

Heard heard_for(const game::Command& advised, const game::View& view) { return Hearer{view}(advised); }

std::optional<narration::Line> phrase_for(const Heard& heard) {
  if (auto phrase = phrase_with_slot(heard)) {
    return phrase;
  }
  if (const auto key = suggestions[heard.intent].bare) {
    return line(*key);
  }
  const std::string name = heard.slot(Slot::name);
  const auto if_named = [&](narration::Key<std::string> key) {
    return name.empty() || name == intents::myself || name == intents::someone ? std::nullopt
                                                                               : std::optional(line(key, name));
  };
  switch (heard.intent) {
    case Intent::travel: return if_named("say_go_to_ally");
    case Intent::resurrect: return if_named("say_resurrect");
    case Intent::rename: return if_named("say_rename");
    default: return std::nullopt;
  }
}

std::vector<std::pair<narration::Line, Heard>> possible_suggestions(const game::Content& content) {
  std::vector<Heard> commands{{Intent::travel, {{Slot::name, "Ana"}}},
                              {Intent::resurrect, {{Slot::name, "Ana"}}},
                              {Intent::rename, {{Slot::name, "Ana"}}}};
  std::ranges::transform(game::values_of<Intent>(), std::back_inserter(commands),
                         [](Intent intent) { return Heard{intent}; });
  auto values = intents::nouns_by_slot(content);
  const auto subjects = game::venue_subjects(content);
  for (const game::Ruleset* ruleset : game::rulesets()) {
    std::ranges::transform(ruleset->advisable(content), std::back_inserter(commands), intents::heard_for);
  }
  commands.push_back({Intent::recruit, {{Slot::name, "Ana"}}});

  for (const Intent intent : game::values_of<Intent>()) {
    if (!suggestions[intent].with_noun) {
      continue;
    }
    const Slot slot = slots_of(intent).front();
    for (const std::string& id : values[slot]) {
      if (suits(intent, id, subjects, content)) {
        commands.push_back({intent, {{slot, id}}});
      }
    }
  }
  for (const std::string& pronoun : intents::value_ids(Slot::pronoun)) {
    commands.push_back({Intent::choose_pronoun, {{Slot::pronoun, pronoun}}});
  }
  for (std::size_t tier = 1; tier <= content.tuning.endgame.rift_levels.size(); ++tier) {
    commands.push_back({Intent::enter_rift, {{Slot::count, std::to_string(tier)}}});
  }
  for (const game::Quest& quest : content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      if (step.is_about_a_thing()) {
        commands.push_back(doing(step));
      }
    }
  }
  std::vector<std::pair<narration::Line, Heard>> all{{line("say_look"), {Intent::look}},
                                                     {line("say_status"), {Intent::status}},
                                                     {line("say_combat_log"), {Intent::combat_log}},
                                                     {line("say_help"), {Intent::help}},
                                                     {line("say_yes"), {Intent::yes}},
                                                     {line("say_no"), {Intent::no}},
                                                     {line("say_cancel"), {Intent::cancel}},
                                                     {line("say_store_example"), {Intent::travel}}};
  for (const Heard& command : commands) {
    if (auto phrase = phrase_for(command)) {
      all.emplace_back(std::move(*phrase), command);
    }
  }
  return all;
}

}  // namespace lantern::skill
