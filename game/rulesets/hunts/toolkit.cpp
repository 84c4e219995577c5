#include "game/rulesets/hunts/lab.hpp"
#include "game/rulesets/hunts/lodge.hpp"

namespace lantern::game::tools {
namespace {

class HuntToolkit final : public Toolkit {
 public:
  [[nodiscard]] std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const override {
    const auto& rules = content.rules.get<hunts::Rules>();
    Matchup matchup = matchup_of(HuntMatchup{{in.required("hunt").one_of(ids_of(rules.hunts), "a hunt")},
                                             in.optional("hunters").integer_or(1, 1, rules.hunter.most_hunters),
                                             in.optional("only_attacks").flag()});
    matchup.has_dice = false;
    return {matchup};
  }

  [[nodiscard]] std::vector<IdClaim> id_claims(const Content& content) const override {
    const auto& rules = content.rules.get<hunts::Rules>();
    const std::string file = "hunts/hunts.json";
    return {{"a hunt", ids_of(rules.hunts), file},
            {"a hunt's beast", ids_of(rules.beasts), file},
            {"a hunt's weapon", ids_of(rules.weapons), file}};
  }

  [[nodiscard]] std::vector<std::string> given_fields() const override { return {"parts"}; }

  void set_up(const GivenReader& given, const Edit& edit) const override {
    if (given.has("parts")) {
      auto& parts = edit.party_state<hunts::Lodge>().trophies[edit.hero.id].parts;
      parts.clear();
      for (const auto part : given.choices<hunts::Part>("parts")) {
        ++parts[part];
      }
    }
  }

  [[nodiscard]] Calculations calculations() const override { return hunt_calculations(); }
};

}  // namespace

const Toolkit& hunt_toolkit() {
  static const HuntToolkit only;
  return only;
}

}  // namespace lantern::game::tools
