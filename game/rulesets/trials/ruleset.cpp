#include "game/load/asset_reader.hpp"
#include "game/play/saving.hpp"
#include "game/rulesets/trials/lab.hpp"
#include "game/rulesets/trials/load.hpp"
#include "game/rulesets/trials/place.hpp"
#include "game/rulesets/trials/reasons.hpp"
#include "game/rulesets/trials/resolve.hpp"
#include "game/rulesets/trials/scene.hpp"

namespace lantern::game::trials {
namespace {

class Trials final : public Ruleset {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] std::string asset_folder() const override { return "trials"; }
  [[nodiscard]] SavedState hero_state() const override { return saved_as<Progress>("trials"); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return tools::trial_toolkit(); }

  void load(AssetReader& assets, Content& content) const override {
    const auto tuning = assets.open("trials/tuning.json");
    const auto creatures = assets.open("trials/creatures.json");
    const auto scenes = assets.open("trials/scenes.json");
    if (tuning && creatures && scenes) {
      content.rules.set(load_trials(*tuning, *creatures, *scenes, ids_of(content.classes)));
    }
  }

  [[nodiscard]] std::vector<Subject> subjects(const Content& content) const override { return subjects_of(content); }
  [[nodiscard]] Orders orders(const View& view) const override { return orders_for(view.hero_state<Progress>(), view); }
  [[nodiscard]] Check check(const Order& order, const View& view) const override {
    return trials::check(view.hero_state<Progress>(), order, view);
  }
  [[nodiscard]] std::vector<Command> advise(const View& view) const override {
    return commands_of(trials::advise(view.hero_state<Progress>(), view));
  }
  [[nodiscard]] std::vector<EnemyKindId> foes(const View& view) const override {
    return foes_of(view.hero_state<Progress>(), view);
  }
  [[nodiscard]] std::string location(const View& view) const override {
    return location_of(view.hero_state<Progress>(), view);
  }
  [[nodiscard]] std::optional<Vitals> vitals(const View& view) const override {
    return vitals_of(view.hero_state<Progress>(), view);
  }

  [[nodiscard]] game::Events enter(const Edit& edit) const override {
    return events_from(trials::enter(edit.hero_state<Progress>(), edit));
  }
  [[nodiscard]] game::Events resolve(const Order& order, const Edit& edit) const override {
    return events_from(trials::resolve(edit.hero_state<Progress>(), order, edit));
  }

  void reconcile(State& state, const Content& content) const override {
    for (Progress* own : state.of_each_hero<Progress>()) {
      trials::reconcile(*own, content);
    }
  }

  /// A warning, or the end of a trial, must be heard.
  [[nodiscard]] bool ends_chain(const game::Events& events, const View& view) const override {
    const auto& progress = view.hero_state<Progress>();
    return progress.attempt ? !Scene(progress, view).moves().empty() : happened<Clash>(events);
  }

  [[nodiscard]] Check refuse_stray(const Order& order, const View& view) const override {
    return view.hero().place == own_place ? refuse_if(foes(view).empty(), OwnReason::no_trial_begun)
                                          : refuse_if(order.verb == Verb::difficulty, OwnReason::only_in_trials);
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Trials only;
  return only;
}

}  // namespace lantern::game::trials
