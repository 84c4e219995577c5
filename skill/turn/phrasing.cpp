#include "skill/turn/phrasing.hpp"

#include <algorithm>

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

  Heard operator()(const wilds::Attack& /*command*/) const { return {Intent::attack}; }
  Heard operator()(const wilds::Dodge& /*command*/) const { return {Intent::dodge}; }
  Heard operator()(const wilds::Guard& /*command*/) const { return {Intent::guard}; }
  Heard operator()(const wilds::Flee& /*command*/) const { return {Intent::flee}; }
  Heard operator()(const wilds::Wait& /*command*/) const { return {Intent::wait}; }
  Heard operator()(const wilds::Explore& /*command*/) const { return {Intent::explore}; }
  Heard operator()(const wilds::Drink& /*command*/) const { return {Intent::potion}; }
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
};

std::optional<narration::Line> phrase_with_slot(const Heard& heard) {
  for (const auto& [slot, value] : heard.slots) {
    const auto is = [&, filled = slot](Intent intent, Slot wanted) {
      return heard.intent == intent && filled == wanted;
    };
    if (is(Intent::attack, Slot::target)) {
      return line("say_attack_target", noun(value));
    }
    if (is(Intent::move, Slot::direction) && game::named<game::Direction>(value)) {
      return line("say_move", noun(value));
    }
    if (is(Intent::travel, Slot::place)) {
      return line("say_travel", noun(value));
    }
    if (is(Intent::equip, Slot::item)) {
      return line("say_equip", noun(value));
    }
    if (is(Intent::choose_class, Slot::hero_class)) {
      return line("say_choose_class", noun(value));
    }
    if (is(Intent::choose_pronoun, Slot::pronoun)) {
      return line("say_choose_pronoun", value);
    }
  }
  return std::nullopt;
}

}  // namespace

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
    case Intent::flee: return line("say_flee");
    case Intent::wait: return line("say_wait");
    case Intent::potion: return line("say_potion");
    case Intent::mend: return line("say_mend");
    case Intent::explore: return line("say_explore");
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
  values[Slot::pronoun] = intents::value_ids(Slot::pronoun);
  std::erase(values[Slot::place], name_of(game::Place::hideout));
  std::erase_if(values[Slot::item],
                [&](const std::string& id) { return !with_id(content.items, game::ItemId{id}).weapon; });
  for (const Intent intent :
       {Intent::attack, Intent::move, Intent::travel, Intent::equip, Intent::choose_class, Intent::choose_pronoun}) {
    const Slot slot = slots_of(intent).front();
    std::ranges::transform(values[slot], std::back_inserter(commands),
                           [&](const std::string& id) { return Heard{intent, {{slot, id}}}; });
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
