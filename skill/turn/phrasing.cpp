#include "skill/turn/phrasing.hpp"

#include <algorithm>

#include "game/play/bearings.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/orders.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "skill/edition/edition.hpp"

namespace lantern::skill {
namespace {

namespace wilds = game::wilds;
namespace world = game::world;
using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::line;
using narration::noun;

Heard doing(const game::QuestStep& step) {
  return {game::named<Intent>(name_of(step.deed)).value(), {{Slot::thing, step.thing.text}}};
}

/// A suggestion whose one argument is the noun in its intent's first slot.
struct NounPhrase {
  Intent intent;
  narration::Key<narration::Nouns> key;
};

constexpr auto noun_phrases = std::to_array<NounPhrase>({
    {Intent::attack, "say_attack_target"},
    {Intent::move, "say_move"},
    {Intent::travel, "say_travel"},
    {Intent::choose, "say_choose"},
    {Intent::add_modifier, "say_add_modifier"},
    {Intent::drop_modifier, "say_drop_modifier"},
    {Intent::equip, "say_equip"},
    {Intent::unequip, "say_unequip"},
    {Intent::sell, "say_sell"},
    {Intent::buy, "say_buy"},
    {Intent::spend_paragon, "say_spend_paragon"},
    {Intent::choose_class, "say_choose_class"},
    {Intent::light, "say_light"},
    {Intent::recruit, "say_recruit_calling"},
    {Intent::craft, "say_craft"},
    {Intent::tactic, "say_tactic"},
    {Intent::send, "say_send"},
    {Intent::difficulty, "say_difficulty"},
});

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

  Heard operator()(const game::Order& order) const { return intents::heard_for(order); }
  Heard operator()(const world::Visit& visit) const {
    return {Intent::travel, {{Slot::place, std::string(name_of(visit.place))}}};
  }
  Heard operator()(const wilds::Attack& /*command*/) const { return {Intent::attack}; }
  Heard operator()(const wilds::Dodge& /*command*/) const { return {Intent::dodge}; }
  Heard operator()(const wilds::Guard& /*command*/) const { return {Intent::guard}; }
  Heard operator()(const wilds::Flee& /*command*/) const { return {Intent::flee}; }
  Heard operator()(const wilds::Wait& /*command*/) const { return {Intent::wait}; }
  Heard operator()(const wilds::Explore& /*command*/) const { return {Intent::explore}; }
  Heard operator()(const wilds::Drink& /*command*/) const { return {Intent::potion}; }
  Heard operator()(const wilds::Flank& /*command*/) const { return {Intent::flank}; }
  Heard operator()(const wilds::FightOn& /*command*/) const { return {Intent::fight_on}; }
  Heard operator()(const wilds::Move& move) const {
    return {Intent::move, {{Slot::direction, std::string(name_of(move.direction))}}};
  }
  Heard operator()(const wilds::WalkTo& walk) const { return {Intent::travel, {{Slot::place, walk.landmark.text}}}; }
  Heard operator()(const wilds::Mend& mend) const { return about(Intent::mend, mend.patient); }
  Heard operator()(const wilds::Resurrect& resurrect) const { return about(Intent::resurrect, resurrect.fallen); }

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
    return game::named<game::hunts::Spot>(value) ? std::optional(line("say_step", value)) : std::nullopt;
  }
  if (const auto* phrase = std::ranges::find(noun_phrases, heard.intent, &NounPhrase::intent);
      phrase != noun_phrases.end()) {
    return line(phrase->key, noun(value));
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
    case Intent::light: return game::named<game::expeditions::Flame>(id).has_value();
    case Intent::recruit: return find_id(content.expeditions->callings, game::expeditions::CallingId{id}) != nullptr;
    case Intent::travel: return id != name_of(game::Place::hideout);
    case Intent::unequip: return ability != nullptr && ability->is_gem();
    case Intent::equip: return ability == nullptr ? is_gear : ability->is_gem() || ability->is_star();
    case Intent::sell: return is_gear;
    case Intent::craft: return find_id(content.hunts->weapons, game::hunts::WeaponId{id}) != nullptr;
    case Intent::spend_paragon: return !of_venue || game::named<game::Stat>(id).has_value();
    case Intent::buy: return ability == nullptr || ability->is_gem();
    default: return true;
  }
}

}  // namespace

narration::Line offer_of_deed(const Heard& heard) {
  return line("prompt_deed", std::string(name_of(heard.intent)), noun(heard.slot(Slot::thing)));
}

Heard heard_for(const game::Command& advised, const game::View& view) { return Hearer{view}(advised); }

std::optional<narration::Line> phrase_for(const Heard& heard) {
  if (auto phrase = phrase_with_slot(heard)) {
    return phrase;
  }
  const std::string name = heard.slot(Slot::name);
  const auto if_named = [&](narration::Key<std::string> key) {
    return name.empty() || name == intents::myself || name == intents::someone ? std::nullopt
                                                                               : std::optional(line(key, name));
  };
  switch (heard.intent) {
    case Intent::attack: return line("say_attack");
    case Intent::dodge: return line("say_dodge");
    case Intent::guard: return line("say_guard");
    case Intent::dash: return line("say_dash");
    case Intent::flee: return line("say_flee");
    case Intent::wait: return line("say_wait");
    case Intent::potion: return line("say_potion");
    case Intent::mend: return line("say_mend");
    case Intent::explore: return line("say_explore");
    case Intent::fight_on: return line("say_fight_on");
    case Intent::flank: return line("say_flank");
    case Intent::go_back: return line("say_go_back");
    case Intent::equip_best: return line("say_equip_best");
    case Intent::sell_junk: return line("say_sell_junk");
    case Intent::hint: return line("say_hint");
    case Intent::train: return line("say_train");
    case Intent::return_to_hideout: return line("say_return_to_hideout");
    case Intent::start_party: return line("say_start_party");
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
  auto values = nouns_by_slot(content);
  const auto subjects = game::venue_subjects(content);
  for (const game::Subject& subject : subjects) {
    if (subject.topic == game::Topic::spell &&
        game::named<game::expeditions::Spell>(subject.id) <= game::expeditions::Spell::fireball) {
      commands.push_back({Intent::attack, {{Slot::spell, subject.id}}});
    }
  }
  commands.push_back({Intent::recruit, {{Slot::name, "Ana"}}});
  for (const game::hunts::Spot step : game::hunts::steps) {
    commands.push_back({Intent::move, {{Slot::direction, std::string(game::name_of(step))}}});
  }
  for (const auto& [intent, key] : noun_phrases) {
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
      if (step.deed != game::Deed::defeat) {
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
