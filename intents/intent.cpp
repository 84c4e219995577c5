#include "intents/intent.hpp"

#include "game/core/grid.hpp"
#include "game/load/problem.hpp"
#include "game/model/news.hpp"

namespace lantern::intents {

const std::vector<Slot>& slots_of(Intent intent) {
  static const std::vector<Slot> none;
  static const std::map<Intent, std::vector<Slot>> slots{
      {Intent::attack, {Slot::target, Slot::which, Slot::spell}},
      {Intent::potion, {Slot::count}},
      {Intent::mend, {Slot::name, Slot::hero_class, Slot::which, Slot::spell}},
      {Intent::move, {Slot::direction}},
      {Intent::travel, {Slot::place, Slot::name, Slot::hero_class, Slot::which}},
      {Intent::resurrect, {Slot::name, Slot::hero_class, Slot::which}},
      {Intent::flank, {Slot::target, Slot::which}},
      {Intent::talk, {Slot::thing}},
      {Intent::examine, {Slot::thing, Slot::target, Slot::item, Slot::place, Slot::modifier}},
      {Intent::take, {Slot::thing}},
      {Intent::open, {Slot::thing}},
      {Intent::use, {Slot::thing}},
      {Intent::choose, {Slot::choice, Slot::which}},
      {Intent::enter_rift, {Slot::count}},
      {Intent::add_modifier, {Slot::modifier}},
      {Intent::drop_modifier, {Slot::modifier}},
      {Intent::equip, {Slot::item}},
      {Intent::unequip, {Slot::item}},
      {Intent::sell, {Slot::item}},
      {Intent::buy, {Slot::item, Slot::which, Slot::name}},
      {Intent::light, {Slot::item}},
      {Intent::duel, {Slot::name}},
      {Intent::tactic, {Slot::tactic}},
      {Intent::craft, {Slot::item}},
      {Intent::send, {Slot::squad, Slot::target}},
      {Intent::difficulty, {Slot::difficulty}},
      {Intent::recruit, {Slot::choice, Slot::name}},
      {Intent::train, {Slot::stat, Slot::name}},
      {Intent::buy_potion, {Slot::count}},
      {Intent::spend_paragon, {Slot::stat, Slot::count}},
      {Intent::join_warband, {Slot::code}},
      {Intent::compare, {Slot::item}},
      {Intent::rename, {Slot::name}},
      {Intent::choose_class, {Slot::hero_class}},
      {Intent::choose_pronoun, {Slot::pronoun}},
      {Intent::join_party, {Slot::code}},
      {Intent::remove_member, {Slot::name, Slot::hero_class, Slot::which}},
      {Intent::switch_hero, {Slot::name, Slot::hero_class, Slot::which}},
      {Intent::claim_hero, {Slot::code}},
      {Intent::answer, {Slot::answer}},
  };
  const auto found = slots.find(intent);
  return found == slots.end() ? none : found->second;
}

std::vector<std::string> value_ids(Slot slot) {
  switch (slot) {
    case Slot::which: return {"it", "nearest", "weakest", "strongest", "last", "1", "2", "3", "4", "5"};
    case Slot::count: return {"all", "1", "2", "3"};
    case Slot::name: return {std::string(myself), std::string(someone)};
    case Slot::pronoun: return game::strings_of(names(game::Pronoun{}));
    case Slot::direction: {
      auto ids = game::strings_of(names(game::Direction{}));
      ids.insert(ids.end(), relative_directions.begin(), relative_directions.end());
      return ids;
    }
    default: return {};
  }
}

}  // namespace lantern::intents
