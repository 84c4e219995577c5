#pragma once

#include "game/core/interface.hpp"
#include "game/tools/calculation.hpp"
#include "game/tools/census.hpp"
#include "game/tools/given_reader.hpp"

namespace lantern::game::tools {

/// A mode of the lab.
struct Study {
  std::string id;
  std::string description;
  Findings (*run)(const Lab&) = nullptr;
  /// 0 if it rolls nothing.
  int usual_runs = 0;
};

/// Ids that share the one list of nouns, and so may not be another kind's too.
struct IdClaim {
  /// Such as "a zone".
  std::string kind;
  std::vector<std::string> ids;
  /// Within the assets. Empty for ids that are only ever clashed with.
  std::string file;
};

/// What a ruleset gives the designers' and testers' tools.
class Toolkit : public Interface {
 public:
  // lantern sim

  /// The rest of a row of assets/balance that names the ruleset's place.
  [[nodiscard]] virtual std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const = 0;
  /// Its part of careers.json.
  virtual void read_careers(ObjectReader& /*in*/, Plan& /*plan*/, const Content& /*content*/) const {}
  virtual void run_careers(Findings& /*findings*/, const Lab& /*lab*/) const {}
  virtual void count_dice(Census& /*census*/, const Content& /*content*/) const {}
  [[nodiscard]] virtual std::vector<Study> studies() const { return {}; }

  // lantern calc and lantern lint

  [[nodiscard]] virtual Calculations calculations() const { return {}; }
  [[nodiscard]] virtual std::vector<IdClaim> id_claims(const Content& /*content*/) const { return {}; }

  // Transcripts. These throw `Unplayable`.

  /// The fields that it adds to a hero's `@given`, and what they do.
  [[nodiscard]] virtual std::vector<std::string> given_fields() const { return {}; }
  virtual void set_up(const GivenReader& /*given*/, const Edit& /*edit*/) const {}
  /// An enemy's `@given`.
  virtual void place_enemies(const EnemyKindId& /*kind*/, const GivenReader& /*given*/, const Edit& /*edit*/) const {}
  /// `@party`: keeps a hero where they are, though their party changes.
  virtual void keep_in_place(const State& /*from*/, State& /*to*/, const HeroId& /*hero*/) const {}
  /// The numbers of one of its events that a tester needs.
  [[nodiscard]] virtual std::string details_of(const RulesetEvent& /*event*/) const { return ""; }
};

/// The lab's own, and each ruleset's.
std::vector<Study> studies();

}  // namespace lantern::game::tools
