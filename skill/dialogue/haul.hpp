#pragma once

#include "game/model/state.hpp"
#include "narration/catalog/line.hpp"
#include "narration/speech/script.hpp"

namespace lantern::skill {

/// What the latest fight, scene or trade changed in the hero's pockets, for "what did I just get".
struct Haul {
  /// Items and gems.
  std::vector<std::string> gained;
  std::vector<std::string> lost;
  int gold = 0;

  bool operator==(const Haul&) const = default;
};

auto fields(auto io, Haul& v) { return io("gained", v.gained)("lost", v.lost)("gold", v.gold); }

/// Items and gems.
std::vector<std::string> gained_between(const game::View& before, const game::View& after);

/// A fight's rounds add up. Anything else that changes something begins afresh.
void note_haul(Haul& haul, const game::View& before, const game::View& after);

/// Puts their names in place of a victory's "and one thing more".
void name_other_finds(narration::Script& script, const Haul& haul, const game::Content& content);

narration::Line line_for(const Haul& haul, const game::Content& content);

}  // namespace lantern::skill
