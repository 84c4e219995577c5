#include "game/load/asset_reader.hpp"
#include "game/play/saving.hpp"
#include "game/rulesets/expeditions/lab.hpp"
#include "game/rulesets/expeditions/load.hpp"
#include "game/rulesets/expeditions/place.hpp"
#include "game/rulesets/expeditions/resolve.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {
namespace {

class Expeditions final : public Ruleset {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] std::string asset_folder() const override { return "expeditions"; }
  [[nodiscard]] SavedState hero_state() const override { return saved_as<Company>("company"); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return tools::expedition_toolkit(); }

  void load(AssetReader& assets, Content& content) const override {
    const auto tuning = assets.open("expeditions/tuning.json");
    const auto company = assets.open("expeditions/company.json");
    const auto field = assets.open("expeditions/field.json");
    if (tuning && company && field) {
      content.rules.set(load_expeditions(*tuning, *company, *field));
    }
  }

  [[nodiscard]] std::vector<Subject> subjects(const Content& content) const override { return subjects_of(content); }
  [[nodiscard]] Orders orders(const View& view) const override { return orders_for(view.hero_state<Company>(), view); }
  [[nodiscard]] Check check(const Order& order, const View& view) const override {
    return expeditions::check(view.hero_state<Company>(), order, view);
  }
  [[nodiscard]] std::vector<Command> advise(const View& view) const override {
    return commands_of(expeditions::advise(view.hero_state<Company>(), view));
  }
  [[nodiscard]] std::vector<EnemyKindId> foes(const View& view) const override {
    return foes_of(view.hero_state<Company>(), view);
  }
  [[nodiscard]] std::string location(const View& view) const override {
    return location_of(view.hero_state<Company>(), view);
  }

  [[nodiscard]] game::Events enter(const Edit& edit) const override {
    return events_from(expeditions::enter(edit.hero_state<Company>(), edit));
  }
  [[nodiscard]] game::Events resolve(const Order& order, const Edit& edit) const override {
    return events_from(expeditions::resolve(edit.hero_state<Company>(), order, edit));
  }

  void reconcile(State& state, const Content& content) const override {
    for (Company* own : state.of_each_hero<Company>()) {
      expeditions::reconcile(*own, content);
    }
  }

  [[nodiscard]] bool means_home_elsewhere(const std::string& place) const override { return place == town_noun; }

  [[nodiscard]] Orders advisable(const Content& content) const override {
    Orders all;
    for (const Subject& subject : subjects_of(content)) {
      if (subject.topic == Topic::spell && named<Spell>(subject.id) <= Spell::fireball) {
        all.push_back({Verb::attack, subject});
      } else if (subject.topic == Topic::item && named<Flame>(subject.id)) {
        all.push_back({Verb::light, subject});
      } else if (find_id(content.rules.get<Rules>().callings, CallingId{subject.id}) != nullptr) {
        all.push_back({Verb::recruit, subject});
      }
    }
    return all;
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Expeditions only;
  return only;
}

}  // namespace lantern::game::expeditions
