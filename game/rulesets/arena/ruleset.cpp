#include "game/load/asset_reader.hpp"
#include "game/play/competition.hpp"
#include "game/play/saving.hpp"
#include "game/rulesets/arena/lab.hpp"
#include "game/rulesets/arena/load.hpp"
#include "game/rulesets/arena/place.hpp"
#include "game/rulesets/arena/resolve.hpp"

namespace lantern::game::arena {
namespace {

class ArenaCompetition final : public Competition {
 public:
  [[nodiscard]] bool needs_rivals(const std::string& place) const override { return place == name_of(Mode::gauntlet); }

  [[nodiscard]] std::optional<Entrant> entrant(const View& view) const override {
    const auto& career = view.hero_state<Career>();
    return career.build.empty() ? std::nullopt : std::optional(Entrant{career.build, career.fame()});
  }

  [[nodiscard]] std::vector<Duel> duels(const game::Events& events) const override {
    std::vector<Duel> all;
    for (const Fought& fought : events_of<Fought>(events)) {
      if (fought.rival) {
        all.push_back({fought.rival->id, fought.story.verdict.winner});
      }
    }
    return all;
  }

  [[nodiscard]] bool arrived(const game::Events& events) const override { return happened<Arrived>(events); }
};

class Arena final : public Ruleset {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] std::string asset_folder() const override { return "arena"; }
  [[nodiscard]] SavedState hero_state() const override { return saved_as<Career>("arena"); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return tools::arena_toolkit(); }

  void load(AssetReader& assets, Content& content) const override {
    if (const auto file = assets.open("arena/arena.json")) {
      content.rules.set(load_arena(*file));
    }
  }

  [[nodiscard]] std::vector<Subject> subjects(const Content& content) const override { return subjects_of(content); }
  [[nodiscard]] Orders orders(const View& view) const override { return orders_for(view.hero_state<Career>(), view); }
  [[nodiscard]] Check check(const Order& order, const View& view) const override {
    return arena::check(view.hero_state<Career>(), order, view);
  }
  [[nodiscard]] std::vector<Command> advise(const View& view) const override {
    return commands_of(arena::advise(view.hero_state<Career>(), view));
  }

  [[nodiscard]] game::Events enter(const Edit& edit) const override {
    return events_from(arena::enter(edit.hero_state<Career>(), edit));
  }
  [[nodiscard]] game::Events resolve(const Order& order, const Edit& edit) const override {
    return events_from(arena::resolve(edit.hero_state<Career>(), order, edit));
  }

  void reconcile(State& state, const Content& content) const override {
    for (Career* own : state.of_each_hero<Career>()) {
      arena::reconcile(*own, content);
    }
  }

  [[nodiscard]] const Competition* competition() const override { return &competition_; }

 private:
  ArenaCompetition competition_;
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Arena only;
  return only;
}

}  // namespace lantern::game::arena
