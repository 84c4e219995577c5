#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/arena/rules.hpp"
#include "game/expeditions/rules.hpp"
#include "game/trials/rules.hpp"

namespace lantern::game::balance {

/// In hundredths. Both ends are inside it.
struct Band {
  int low = 0;
  int high = 0;
};

enum class Measure : std::uint8_t { won, died, harm, saved, fled, rounds, poison_tick };

constexpr auto names(Measure /*tag*/) {
  return name_list("won", "died", "harm", "saved", "fled", "rounds", "poison_tick");
}

constexpr bool is_percentage(Measure measure) { return measure < Measure::rounds; }

/// One member of a company, alone, by day.
struct ExpeditionMatchup {
  expeditions::RecruitId recruit;
  int level = 1;
  std::optional<expeditions::WareId> weapon;
  std::map<expeditions::Attribute, int> stats;
  bool poisoned = false;
  EnemyKindId monster;
  int count = 1;
  bool flees = false;
};

/// `cues` guards against each announced blow. `advice` takes the first suggestion, potions included.
enum class WildsBot : std::uint8_t { advice, cues, attack };

constexpr auto names(WildsBot /*tag*/) { return name_list("advice", "cues", "attack"); }

/// A hero of the zone's level, in found gear, against one of its packs.
struct WildsMatchup {
  ClassId hero_class;
  ZoneId zone;
  bool boss = false;
  WildsBot bot = WildsBot::advice;
};

/// A house build against any other, both cut to the same number of items.
struct ArenaMatchup {
  arena::BuildId build;
};

/// Each class in turn, or the one named, with the feats of the earlier trials.
struct TrialMatchup {
  TrialId trial;
  trials::Difficulty difficulty = trials::Difficulty::normal;
  std::optional<ClassId> hero_class;
  /// Otherwise it takes the first suggestion.
  bool only_attacks = false;
};

/// Hunters with the first weapon, who take turns. No dice are rolled, so every fight of a row is the same.
struct HuntMatchup {
  HuntId hunt;
  int hunters = 1;
  /// Otherwise they take the first suggestion.
  bool only_attacks = false;
};

using Matchup = std::variant<ExpeditionMatchup, WildsMatchup, ArenaMatchup, TrialMatchup, HuntMatchup>;

struct Row {
  std::string id;
  Matchup matchup;
  Measure measure = Measure::won;
  std::optional<Band> band;
  /// An earlier row that this one must exceed by more than noise.
  std::string above;
};

struct TripBands {
  std::optional<Band> fights;
  std::optional<Band> severity;
  std::optional<Band> solvency;
};

/// A fight's expected damage is multiplied by `factor`, plus `more_a_level` for each level from `from_level`.
struct Attrition {
  Percent factor;
  Percent more_a_level;
  int from_level = 1;
};

/// Everything in assets/balance. The maps are by level.
struct Plan {
  std::vector<Row> rows;
  std::map<int, std::optional<Band>> company_career;
  std::map<int, std::optional<Band>> wilds_career;
  std::map<int, TripBands> trips;
  Attrition attrition;
};

}  // namespace lantern::game::balance
