#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/core/dice.hpp"
#include "game/model/hero.hpp"

namespace lantern::game {

/// Ids from the content's code words, so that a code is the same in every language.
using Code = std::vector<std::string>;

struct Invitation {
  Code code;
  Time expires;

  bool operator==(const Invitation&) const = default;
};

auto fields(auto io, Invitation& v) { return io("code", v.code)("expires", v.expires); }

/// A lone hero is a party of one that has never invited anybody.
struct Party {
  Dice dice;
  /// In order of joining. The first leads.
  std::vector<Hero> heroes;
  std::optional<Invitation> invitation;

  [[nodiscard]] bool gathered() const { return invitation.has_value() || heroes.size() > 1; }
  [[nodiscard]] const Hero& leader() const { return heroes.front(); }

  [[nodiscard]] std::optional<Code> code_at(Time now) const {
    return invitation && now < invitation->expires ? std::optional(invitation->code) : std::nullopt;
  }

  void tell_allies(const Hero& about, NoticeKind kind) {
    for (Hero& ally : heroes) {
      if (ally.id != about.id) {
        ally.news.add({.kind = kind, .who = about.person});
      }
    }
  }

  bool operator==(const Party&) const = default;
};

auto fields(auto io, Party& v) { return io("dice", v.dice.state)("heroes", v.heroes)("invitation", v.invitation); }

}  // namespace lantern::game
