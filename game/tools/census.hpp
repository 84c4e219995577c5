#pragma once

#include "game/core/formula.hpp"
#include "game/tools/lab.hpp"

namespace lantern::game::tools {

enum class Owner : std::uint8_t { ability, area_effect, buff, feature, weapon, weapon_enchantment };

constexpr auto names(Owner /*tag*/) {
  return name_list("ability", "area_effect", "buff", "feature", "weapon", "weapon_enchantment");
}

/// Counts the dice formulas of the content.
class Census {
 public:
  void add(Owner owner, const std::optional<Formula>& formula, bool harms = true);
  [[nodiscard]] Findings findings() const;

 private:
  std::map<int, int> by_die_;
  Per<Owner, int> by_owner_;
  /// The sum of the formulas' average rolls.
  Per<Owner, double> damage_;
};

}  // namespace lantern::game::tools
