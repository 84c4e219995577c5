#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/rulesets/hunts/rules.hpp"

namespace lantern::game::hunts {

/// Where a hunter ends a beat, and where they then stand to the beasts. Each has ground of their own, with the beasts
/// ahead.
enum class Spot : std::uint8_t { ahead, left, right, backward };
constexpr auto names(Spot /*tag*/) { return name_list("ahead", "left", "right", "backward"); }

inline constexpr std::array steps{Spot::left, Spot::right, Spot::backward};

/// Whether a blow's area holds a spot, once a knockback from that side has moved it one step.
bool covers(Shape shape, Spot spot, std::optional<Spot> knocked_from = std::nullopt);

/// The steps that leave every one of these areas.
std::vector<Spot> safe_steps(std::span<const Shape> shapes);

int strikes_to_kill(int health, int damage);

/// The index of the knockback that counts, given their strengths in order of seat. There must be one.
std::size_t strongest_knockback(std::span<const int> strengths);

struct Meter {
  int level = 0;
  /// When it was last hit.
  int time = 0;

  /// Drains, and then adds. True if that staggers, which empties it.
  bool hit(int now, int amount, const StaggerTuning& tuning);

  bool operator==(const Meter&) const = default;
};

auto fields(auto io, Meter& v) { return io("meter", v.level)("hit_at", v.time); }

}  // namespace lantern::game::hunts
