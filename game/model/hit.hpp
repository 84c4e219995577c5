#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"
#include "game/core/percent.hpp"
#include "game/model/reckoning.hpp"

namespace lantern::game {

enum class StepKind : std::uint8_t {
  base,
  favoured,
  power,
  resistance,
  block,
  deflect,
  armor,
  side,
  back,
  critical,
  level,
  overwhelm,
  bonus,
  vulnerable,
  resistant,
  shield,
  practice,
  might,
  constitution,
  last_stand,
  frenzy,
  glancing,
  riposte,
};

constexpr auto names(StepKind /*tag*/) {
  return name_list("base", "favoured", "power", "resistance", "block", "deflect", "armor", "side", "back", "critical",
                   "level", "overwhelm", "bonus", "vulnerable", "resistant", "shield", "practice", "might",
                   "constitution", "last_stand", "frenzy", "glancing", "riposte");
}

struct HitStep {
  StepKind kind = StepKind::base;
  int before = 0;
  int after = 0;

  bool operator==(const HitStep&) const = default;
};

auto fields(auto io, HitStep& v) { return io("kind", v.kind)("before", v.before)("after", v.after); }

/// A hit that landed: its base, then every step that changed the number.
struct Hit {
  std::vector<HitStep> steps;

  [[nodiscard]] int damage() const { return steps.empty() ? 0 : steps.back().after; }

  [[nodiscard]] bool has(StepKind kind) const { return std::ranges::find(steps, kind, &HitStep::kind) != steps.end(); }

  /// Records a step, unless it leaves the number as it was.
  void apply(StepKind kind, int after) {
    if (steps.empty() || after != damage()) {
      steps.push_back({.kind = kind, .before = damage(), .after = after});
    }
  }

  bool operator==(const Hit&) const = default;
};

auto fields(auto io, Hit& v) { return io("steps", v.steps); }

/// One attack between the hero and a foe, in either direction. A miss has no hit.
struct Blow {
  EnemyKindId foe;
  Chance chance;
  std::optional<Hit> hit;
  /// In place of the chance and the hit, under tabletop dice.
  std::optional<Reckoning> reckoning;

  [[nodiscard]] int damage() const {
    if (reckoning) {
      return reckoning->damage();
    }
    return hit ? hit->damage() : 0;
  }

  bool operator==(const Blow&) const = default;
};

auto fields(auto io, Blow& v) {
  return io("foe", v.foe.text)("chance", v.chance.value)("hit", v.hit)("reckoning", v.reckoning);
}

}  // namespace lantern::game
