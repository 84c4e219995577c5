#include "game/rulesets/trials/lab.hpp"
#include "game/rulesets/trials/progress.hpp"

namespace lantern::game::tools {
namespace {

TrialMatchup read_trial_matchup(ObjectReader& in, const Content& content) {
  const Field hero_class = in.optional("class");
  return {.trial = {in.required("trial").one_of(ids_of(content.rules.get<trials::Rules>().trials), "a trial")},
          .difficulty = in.required("difficulty").choice<trials::Difficulty>(),
          .hero_class =
              hero_class ? std::optional(ClassId{hero_class.one_of(ids_of(content.classes), "a class")}) : std::nullopt,
          .only_attacks = in.optional("only_attacks").flag()};
}

void count_in(Census& census, const trials::Attack& attack) {
  constexpr Per<trials::Reach, Owner> owners{{Owner::weapon, Owner::weapon, Owner::ability, Owner::area_effect}};
  census.add(owners[attack.reach], attack.dice);
  census.add(Owner::weapon_enchantment, attack.enchantment);
}

void count_in(Census& census, const trials::Sheet& sheet) {
  for (const trials::Attack& attack : sheet.attacks) {
    count_in(census, attack);
  }
}

void count_in(Census& census, const trials::Sway& sway) {
  census.add(Owner::buff, sway.adds);
  census.add(Owner::buff, sway.hurts);
  if (sway.attack) {
    count_in(census, *sway.attack);
  }
}

void count_in(Census& census, const trials::Rules& rules) {
  for (const trials::ClassSheet& own : rules.sheets) {
    count_in(census, own.sheet);
  }
  for (const trials::Feat& feat : rules.feats) {
    census.add(Owner::feature, feat.adds);
  }
  for (const trials::Creature& creature : rules.creatures) {
    count_in(census, creature.sheet);
    for (const trials::Move& move : creature.moves) {
      count_in(census, move.sway);
    }
  }
  for (const trials::Trial& trial : rules.trials) {
    for (const trials::Tactic& tactic : trial.tactics) {
      count_in(census, tactic.sway);
    }
  }
}

class TrialToolkit final : public Toolkit {
 public:
  [[nodiscard]] std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const override {
    return {matchup_of(read_trial_matchup(in, content))};
  }

  void count_dice(Census& census, const Content& content) const override {
    count_in(census, content.rules.get<trials::Rules>());
  }

  [[nodiscard]] std::vector<IdClaim> id_claims(const Content& content) const override {
    const auto& rules = content.rules.get<trials::Rules>();
    std::vector<IdClaim> claims{{"a trial", ids_of(rules.trials), "trials/scenes.json"}};
    for (const trials::Trial& trial : rules.trials) {
      claims.push_back({"a tactic", ids_of(trial.tactics), "trials/scenes.json"});
    }
    claims.push_back({"a trial's creature", ids_of(rules.creatures), "trials/creatures.json"});
    return claims;
  }

  [[nodiscard]] std::vector<std::string> given_fields() const override { return {"trials"}; }

  void set_up(const GivenReader& given, const Edit& edit) const override {
    if (!given.has("trials")) {
      return;
    }
    std::vector<trials::TrialId> won;
    given.read_ids("trials", won, ids_of(edit.content.rules.get<trials::Rules>().trials));
    auto& progress = edit.hero_state<trials::Progress>();
    progress.won.clear();
    for (const trials::TrialId& trial : won) {
      progress.won.emplace(trial, trials::Difficulty::normal);
    }
  }

  [[nodiscard]] Calculations calculations() const override { return trial_calculations(); }
};

}  // namespace

const Toolkit& trial_toolkit() {
  static const TrialToolkit only;
  return only;
}

}  // namespace lantern::game::tools
