#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/core/enum_names.hpp"
#include "intents/slot.hpp"

namespace lantern::intents {

enum class Intent : std::uint8_t {
  unknown,
  launch,
  attack,
  dodge,
  guard,
  flee,
  wait,
  potion,
  mend,
  move,
  explore,
  travel,
  resurrect,
  return_to_hideout,
  fight_on,
  flank,
  talk,
  examine,
  take,
  open,
  use,
  choose,
  go_back,
  enter_rift,
  add_modifier,
  drop_modifier,
  equip,
  equip_best,
  unequip,
  sell,
  sell_junk,
  buy,
  buy_potion,
  spend_paragon,
  light,
  recruit,
  train,
  duel,
  tactic,
  send,
  difficulty,
  dash,
  craft,
  rename,
  choose_class,
  choose_pronoun,
  start_party,
  join_party,
  leave_party,
  remove_member,
  start_warband,
  join_warband,
  leave_warband,
  new_hero,
  switch_hero,
  move_hero,
  claim_hero,
  hint,
  quests,
  who,
  compare,
  shop,
  star_map,
  warband,
  rank,
  look,
  inventory,
  status,
  combat_log,
  explain,
  party,
  help,
  repeat,
  more,
  again,
  yes,
  no,
  stop,
  cancel,
  answer,
  brief,
  detailed,
  faster,
  slower,
  report_problem,
  undo,
  refrain,
  ask,
  unclear,
  attempt,
  story_recap,
};

/// Decides who handles an intent.
enum class Kind : std::uint8_t {
  /// A command that every place takes, or refuses in its own words.
  action,
  /// A command about the story, or the ways around the world.
  journey,
  /// Commands about what the hero carries.
  kit,
  trade,
  /// A command that means something only in a venue.
  order,
  /// Needs more than the speaker's own party: other heroes, codes or warbands.
  social,
  question,
  /// About the conversation itself.
  conversation,
};

namespace traits {
inline constexpr unsigned harmless = 0;
/// Changes the game, and so is acted on only when the words are clear.
inline constexpr unsigned costly = 1;
/// Becomes a `game::Command`, and so may be part of a chain.
inline constexpr unsigned chainable = 2;
/// Common enough to be inferred from words that fit no phrase.
inline constexpr unsigned everyday = 4;
/// No grammar has phrases for it.
inline constexpr unsigned unphrased = 8;
}  // namespace traits

/// An intent's slots, the main one first.
class Slots {
 public:
  constexpr Slots() = default;
  constexpr Slots(std::initializer_list<Slot> slots) {
    for (const Slot slot : slots) {
      slots_.at(size_++) = slot;
    }
  }
  [[nodiscard]] constexpr std::span<const Slot> all() const { return {slots_.data(), size_}; }

 private:
  std::array<Slot, 6> slots_{};
  std::size_t size_ = 0;
};

struct IntentRow {
  /// Grammars, transcripts and saves use it, so it never changes.
  std::string_view name;
  Kind kind = Kind::conversation;
  unsigned traits = traits::harmless;
  Slots slots;
  /// The messages that suggest it: by itself, and with a noun in its main slot.
  std::string_view suggestion;
  std::string_view suggestion_with_noun;
};

/// The one table of intents. It is a switch, so that an intent with no row does not compile.
constexpr IntentRow make_row(Intent intent) {
  using enum Slot;
  using namespace traits;
  // clang-format off
  switch (intent) {
    case Intent::unknown: return {"unknown", Kind::conversation, unphrased};
    case Intent::launch: return {"launch", Kind::conversation, harmless};
    case Intent::attack:
      return {"attack", Kind::action, costly | chainable | everyday, {target, which, spell}, "say_attack", "say_attack_target"};
    case Intent::dodge: return {"dodge", Kind::action, costly | chainable | everyday, {}, "say_dodge"};
    case Intent::guard: return {"guard", Kind::action, costly | chainable | everyday, {}, "say_guard"};
    case Intent::flee: return {"flee", Kind::action, costly | chainable | everyday, {}, "say_flee"};
    case Intent::wait: return {"wait", Kind::action, chainable, {}, "say_wait"};
    case Intent::potion: return {"potion", Kind::action, costly | chainable | everyday, {count}, "say_potion"};
    case Intent::mend:
      return {"mend", Kind::action, costly | chainable | everyday, {name, hero_class, which, spell}, "say_mend"};
    case Intent::move: return {"move", Kind::action, costly | chainable, {direction}, "", "say_move"};
    case Intent::explore: return {"explore", Kind::action, costly | chainable | everyday, {}, "say_explore"};
    case Intent::travel:
      return {"travel", Kind::action, costly | chainable, {place, name, hero_class, which, verb}, "", "say_travel"};
    case Intent::resurrect:
      return {"resurrect", Kind::action, costly | chainable | everyday, {name, hero_class, which}};
    case Intent::return_to_hideout:
      return {"return_to_hideout", Kind::action, costly | chainable | everyday, {}, "say_return_to_hideout"};
    case Intent::fight_on: return {"fight_on", Kind::action, costly | chainable, {}, "say_fight_on"};
    case Intent::flank: return {"flank", Kind::action, costly | chainable, {target, which}, "say_flank"};
    case Intent::talk: return {"talk", Kind::journey, costly | chainable, {thing}};
    case Intent::examine: return {"examine", Kind::journey, costly | chainable, {thing, target, item, place, modifier, subject}};
    case Intent::take: return {"take", Kind::journey, costly | chainable, {thing}};
    case Intent::open: return {"open", Kind::journey, costly | chainable, {thing}};
    case Intent::use: return {"use", Kind::journey, costly | chainable, {thing}};
    case Intent::choose: return {"choose", Kind::journey, costly | chainable, {choice, which}, "", "say_choose"};
    case Intent::go_back: return {"go_back", Kind::journey, costly | chainable, {}, "say_go_back"};
    case Intent::enter_rift: return {"enter_rift", Kind::journey, costly | chainable, {count}};
    case Intent::add_modifier:
      return {"add_modifier", Kind::journey, costly | chainable, {modifier}, "", "say_add_modifier"};
    case Intent::drop_modifier:
      return {"drop_modifier", Kind::journey, costly | chainable, {modifier}, "", "say_drop_modifier"};
    case Intent::equip: return {"equip", Kind::kit, costly | chainable, {item}, "", "say_equip"};
    case Intent::equip_best: return {"equip_best", Kind::kit, costly | chainable, {}, "say_equip_best"};
    case Intent::unequip: return {"unequip", Kind::kit, costly | chainable, {item}, "", "say_unequip"};
    case Intent::sell: return {"sell", Kind::trade, costly | chainable, {item}, "", "say_sell"};
    case Intent::sell_junk: return {"sell_junk", Kind::trade, costly | chainable, {}, "say_sell_junk"};
    case Intent::buy: return {"buy", Kind::trade, costly | chainable, {item, which, name}, "", "say_buy"};
    case Intent::buy_potion: return {"buy_potion", Kind::trade, costly | chainable, {count}};
    case Intent::spend_paragon:
      return {"spend_paragon", Kind::kit, costly | chainable, {stat, count}, "", "say_spend_paragon"};
    case Intent::light: return {"light", Kind::order, costly | chainable, {item}, "", "say_light"};
    case Intent::recruit:
      return {"recruit", Kind::order, costly | chainable, {choice, name}, "", "say_recruit_calling"};
    case Intent::train: return {"train", Kind::order, costly | chainable, {stat, name}, "say_train"};
    case Intent::duel: return {"duel", Kind::order, costly | chainable, {name}};
    case Intent::tactic: return {"tactic", Kind::order, costly | chainable, {tactic}, "", "say_tactic"};
    case Intent::send: return {"send", Kind::order, costly | chainable, {squad, target}, "", "say_send"};
    case Intent::difficulty: return {"difficulty", Kind::order, costly | chainable, {difficulty}, "", "say_difficulty"};
    case Intent::dash: return {"dash", Kind::order, costly | chainable, {}, "say_dash"};
    case Intent::craft: return {"craft", Kind::order, costly | chainable, {item}, "", "say_craft"};
    case Intent::rename: return {"rename", Kind::action, costly | chainable, {name}};
    case Intent::choose_class:
      return {"choose_class", Kind::action, costly | chainable, {hero_class, pronoun}, "", "say_choose_class"};
    case Intent::choose_pronoun: return {"choose_pronoun", Kind::action, costly | chainable, {pronoun}};
    case Intent::start_party: return {"start_party", Kind::action, costly | chainable, {}, "say_start_party"};
    case Intent::join_party: return {"join_party", Kind::social, costly, {code}};
    case Intent::leave_party: return {"leave_party", Kind::social, costly};
    case Intent::remove_member: return {"remove_member", Kind::social, costly, {name, hero_class, which}};
    case Intent::start_warband: return {"start_warband", Kind::social, costly};
    case Intent::join_warband: return {"join_warband", Kind::social, costly, {code}};
    case Intent::leave_warband: return {"leave_warband", Kind::social, costly};
    case Intent::new_hero: return {"new_hero", Kind::social, costly};
    case Intent::switch_hero: return {"switch_hero", Kind::social, costly, {name, hero_class, which}};
    case Intent::move_hero: return {"move_hero", Kind::social, costly};
    case Intent::claim_hero: return {"claim_hero", Kind::social, costly, {code}};
    case Intent::hint: return {"hint", Kind::question, harmless, {}, "say_hint"};
    case Intent::quests: return {"quests", Kind::question, harmless};
    case Intent::who: return {"who", Kind::question, harmless};
    case Intent::compare: return {"compare", Kind::question, harmless, {item, subject}};
    case Intent::shop: return {"shop", Kind::question, harmless};
    case Intent::star_map: return {"star_map", Kind::question, harmless};
    case Intent::warband: return {"warband", Kind::social, harmless};
    case Intent::rank: return {"rank", Kind::question, harmless};
    case Intent::look: return {"look", Kind::question, everyday, {subject}};
    case Intent::inventory: return {"inventory", Kind::question, everyday};
    case Intent::status: return {"status", Kind::question, everyday, {subject}};
    case Intent::combat_log: return {"combat_log", Kind::question, everyday};
    case Intent::explain: return {"explain", Kind::question, everyday, {subject}};
    case Intent::party: return {"party", Kind::question, harmless};
    case Intent::help: return {"help", Kind::question, everyday};
    case Intent::repeat: return {"repeat", Kind::conversation, everyday};
    case Intent::more: return {"more", Kind::conversation, everyday};
    case Intent::again: return {"again", Kind::conversation, costly};
    case Intent::yes: return {"yes", Kind::conversation, harmless};
    case Intent::no: return {"no", Kind::conversation, harmless};
    case Intent::stop: return {"stop", Kind::conversation, harmless};
    case Intent::cancel: return {"cancel", Kind::conversation, harmless};
    case Intent::answer: return {"answer", Kind::conversation, unphrased, {answer}};
    case Intent::brief: return {"brief", Kind::conversation, harmless};
    case Intent::detailed: return {"detailed", Kind::conversation, harmless};
    case Intent::faster: return {"faster", Kind::conversation, harmless};
    case Intent::slower: return {"slower", Kind::conversation, harmless};
    case Intent::undo: return {"undo", Kind::conversation, harmless};
    case Intent::refrain: return {"refrain", Kind::conversation, harmless, {target, item, place}};
    case Intent::ask: return {"ask", Kind::question, harmless, {subject, thing, name}};
    case Intent::attempt: return {"attempt", Kind::conversation, unphrased, {subject, verb}};
    case Intent::story_recap: return {"story_recap", Kind::question, harmless};
    case Intent::unclear: return {"unclear", Kind::conversation, unphrased};
    case Intent::report_problem: return {"report_problem", Kind::social, harmless};
  }
  // clang-format on
  return {};
}

inline constexpr auto intent_rows = [] {
  constexpr std::size_t size = [] {
    std::size_t rows = 0;
    while (!make_row(static_cast<Intent>(rows)).name.empty()) {
      ++rows;
    }
    return rows;
  }();
  std::array<IntentRow, size> rows;
  for (std::size_t index = 0; index < size; ++index) {
    rows.at(index) = make_row(static_cast<Intent>(index));
  }
  return rows;
}();

inline constexpr auto intent_names = [] {
  std::array<std::string_view, intent_rows.size()> all;
  std::ranges::transform(intent_rows, all.begin(), &IntentRow::name);
  return all;
}();

constexpr const auto& names(Intent /*tag*/) { return intent_names; }
constexpr const IntentRow& row_of(Intent intent) { return intent_rows.at(static_cast<std::size_t>(intent)); }
constexpr Kind kind_of(Intent intent) { return row_of(intent).kind; }
constexpr std::span<const Slot> slots_of(Intent intent) { return row_of(intent).slots.all(); }
constexpr bool is_costly(Intent intent) { return (row_of(intent).traits & traits::costly) != 0; }
constexpr bool is_command(Intent intent) { return (row_of(intent).traits & traits::chainable) != 0; }
constexpr bool is_everyday(Intent intent) { return (row_of(intent).traits & traits::everyday) != 0; }

constexpr bool has_phrases(Intent intent) { return (row_of(intent).traits & traits::unphrased) == 0; }

}  // namespace lantern::intents
