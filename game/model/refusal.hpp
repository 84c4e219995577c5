#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "game/core/type_key.hpp"
#include "game/model/news.hpp"

namespace lantern::game {

/// Those that shared code gives, or more than one ruleset.
enum class Reason : std::uint8_t {
  downed,
  at_hideout,
  only_at_hideout,
  already_there,
  in_a_fight,
  not_in_a_fight,
  ally_unhurt,
  ally_elsewhere,
  ally_not_downed,
  not_carried,
  not_for_sale,
  too_poor,
  potions_full,
  potions_barred,
  nothing_better,
  no_junk,
  gem_not_set,
  star_too_far,
  no_paragon_points,
  no_way_back,
  no_checkpoint,
  endgame_locked,
  rift_too_deep,
  nothing_to_do,
  no_question,
  answer_closed,
  lacks_keepsake,
  not_in_a_party,
  already_in_that_party,
  party_full,
  not_the_leader,
  not_here,
  no_rival,
};

/// A `Reason`, or a value of some ruleset's own enum of reasons.
class AnyReason {
 public:
  template <class Enum>
    requires std::is_enum_v<Enum>
  AnyReason(Enum reason) : type_(type_key<Enum>), value_(static_cast<int>(reason)) {}

  template <class Enum>
  [[nodiscard]] std::optional<Enum> as() const {
    return type_ == type_key<Enum> ? std::optional(static_cast<Enum>(value_)) : std::nullopt;
  }

  bool operator==(const AnyReason&) const = default;

 private:
  TypeKey type_;
  int value_;
};

/// Why a command was not carried out. Nothing has changed.
struct Refusal {
  AnyReason reason = Reason::downed;
  /// The ally that the reason is about, if any.
  Person who;

  bool operator==(const Refusal&) const = default;
};

using Check = std::optional<Refusal>;

inline Check refuse_if(bool condition, AnyReason reason, const Person& who = {}) {
  return condition ? Check(Refusal{reason, who}) : std::nullopt;
}

inline Check first_of(std::initializer_list<Check> checks) {
  for (const Check& check : checks) {
    if (check) {
      return check;
    }
  }
  return std::nullopt;
}

}  // namespace lantern::game
