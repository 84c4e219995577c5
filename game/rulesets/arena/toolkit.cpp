#include "game/rulesets/arena/career.hpp"
#include "game/rulesets/arena/lab.hpp"

namespace lantern::game::tools {
namespace {

class ArenaToolkit final : public Toolkit {
 public:
  [[nodiscard]] std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const override {
    const auto builds = ids_of(content.rules.get<arena::Rules>().house_builds);
    return {matchup_of(ArenaMatchup{{in.required("build").one_of(builds, "a house build")}})};
  }

  [[nodiscard]] std::vector<std::string> given_fields() const override { return {"build"}; }

  void set_up(const GivenReader& given, const Edit& edit) const override {
    if (given.has("build")) {
      auto& career = edit.hero_state<arena::Career>();
      career.rewards.clear();
      given.read_ids("build", career.build, ids_of(edit.content.rules.get<arena::Rules>().pieces));
    }
  }

  [[nodiscard]] Calculations calculations() const override { return arena_calculations(); }
};

}  // namespace

const Toolkit& arena_toolkit() {
  static const ArenaToolkit only;
  return only;
}

}  // namespace lantern::game::tools
