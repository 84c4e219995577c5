#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/core/enum_names.hpp"

namespace lantern::game {

// The record of a hit under tabletop dice: all that "explain that hit" has to go on.

/// Where part of a d20's bonus comes from.
enum class Term : std::uint8_t {
  base,
  later_swing,
  strength,
  dexterity,
  wisdom,
  feat,
  buff,
  size,
  morale,
  enhancement,
  weapon,
  flanking,
  secondary,
  fatigue
};
constexpr auto names(Term /*tag*/) {
  return name_list("base", "later_swing", "strength", "dexterity", "wisdom", "feat", "buff", "size", "morale",
                   "enhancement", "weapon", "flanking", "secondary", "fatigue");
}

struct Summand {
  Term term = Term::base;
  int amount = 0;

  bool operator==(const Summand&) const = default;
};

auto fields(auto io, Summand& v) { return io("term", v.term)("amount", v.amount); }

/// A saving throw is rolled by the target, and the others by the attacker.
enum class Purpose : std::uint8_t { attack, save, squad };
constexpr auto names(Purpose /*tag*/) { return name_list("attack", "save", "squad"); }

struct D20 {
  Purpose purpose = Purpose::attack;
  int die = 0;
  /// None is 0.
  std::vector<Summand> bonus;
  /// An armor class, or what a saving throw must reach.
  int against = 0;

  [[nodiscard]] int total() const {
    int sum = die;
    for (const Summand& summand : bonus) {
      sum += summand.amount;
    }
    return sum;
  }

  /// A 1 always fails, and a 20 always succeeds.
  [[nodiscard]] bool succeeds() const { return die == 20 || (die != 1 && total() >= against); }

  bool operator==(const D20&) const = default;
};

auto fields(auto io, D20& v) { return io("purpose", v.purpose)("die", v.die)("bonus", v.bonus)("against", v.against); }

/// In the order that they are applied. Each of the first three begins a component, and `sum` adds those up.
enum class Operation : std::uint8_t {
  dice,
  sneak_dice,
  extra_dice,
  maximized,
  minimized,
  critical,
  critical_immunity,
  flat,
  empower,
  half,
  saved,
  favourable,
  decline,
  bonus_percent,
  vulnerability,
  durability,
  tactical,
  concealed,
  modifier,
  rounded_down,
  at_least_one,
  immune,
  sum,
  floor,
  difficulty,
  redirect,
  temporary
};
constexpr auto names(Operation /*tag*/) {
  return name_list("dice", "sneak_dice", "extra_dice", "maximized", "minimized", "critical", "critical_immunity",
                   "flat", "empower", "half", "saved", "favourable", "decline", "bonus_percent", "vulnerability",
                   "durability", "tactical", "concealed", "modifier", "rounded_down", "at_least_one", "immune", "sum",
                   "floor", "difficulty", "redirect", "temporary");
}

struct Entry {
  Operation operation = Operation::dice;
  /// The number of dice, the amount added or taken away, or else the percentage that the number is multiplied by.
  int by = 0;
  /// The number afterwards, cut to tenths for speech. The next step goes on from the exact fraction.
  int tenths = 0;
  /// Of the dice, where this begins a component.
  int sides = 0;

  bool operator==(const Entry&) const = default;
};

auto fields(auto io, Entry& v) { return io("step", v.operation)("by", v.by)("tenths", v.tenths)("sides", v.sides); }

struct Reckoning {
  D20 roll;
  /// None for a miss.
  std::vector<Entry> entries;

  [[nodiscard]] int damage() const { return entries.empty() ? 0 : entries.back().tenths / 10; }

  [[nodiscard]] bool has(Operation operation) const {
    return std::ranges::find(entries, operation, &Entry::operation) != entries.end();
  }

  bool operator==(const Reckoning&) const = default;
};

auto fields(auto io, Reckoning& v) { return io("roll", v.roll)("steps", v.entries); }

}  // namespace lantern::game
