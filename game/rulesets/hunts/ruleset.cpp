#include "game/load/asset_reader.hpp"
#include "game/play/places.hpp"
#include "game/play/saving.hpp"
#include "game/rulesets/hunts/lab.hpp"
#include "game/rulesets/hunts/load.hpp"
#include "game/rulesets/hunts/place.hpp"
#include "game/rulesets/hunts/reasons.hpp"
#include "game/rulesets/hunts/resolve.hpp"

namespace lantern::game::hunts {
namespace {

class Hunts final : public Ruleset {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] std::string asset_folder() const override { return "hunts"; }
  [[nodiscard]] SavedState party_state() const override { return saved_inline<Lodge>(); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return tools::hunt_toolkit(); }

  void load(AssetReader& assets, Content& content) const override {
    if (const auto file = assets.open("hunts/hunts.json")) {
      content.rules.set(load_hunts(*file));
    }
  }

  [[nodiscard]] std::vector<Subject> subjects(const Content& content) const override { return subjects_of(content); }
  [[nodiscard]] Orders orders(const View& view) const override { return orders_for(view.party_state<Lodge>(), view); }
  [[nodiscard]] Check check(const Order& order, const View& view) const override {
    return hunts::check(view.party_state<Lodge>(), order, view);
  }
  [[nodiscard]] std::vector<Command> advise(const View& view) const override {
    return commands_of(hunts::advise(view.party_state<Lodge>(), view));
  }
  [[nodiscard]] std::vector<EnemyKindId> foes(const View& view) const override {
    return foes_of(view.party_state<Lodge>(), view);
  }
  [[nodiscard]] std::string location(const View& view) const override {
    return location_of(view.party_state<Lodge>(), view);
  }
  [[nodiscard]] std::optional<Vitals> vitals(const View& view) const override {
    return vitals_of(view.party_state<Lodge>(), view);
  }

  [[nodiscard]] game::Events enter(const Edit& edit) const override {
    return events_from(hunts::enter(edit.party_state<Lodge>(), edit));
  }
  [[nodiscard]] game::Events resolve(const Order& order, const Edit& edit) const override {
    return events_from(hunts::resolve(edit.party_state<Lodge>(), order, edit));
  }

  void reconcile(State& state, const Content& content) const override {
    if (auto* lodge = state.party_states.find<Lodge>()) {
      hunts::reconcile(*lodge, content);
    }
  }

  [[nodiscard]] Orders advisable(const Content& content) const override {
    Orders all;
    for (const Spot step : steps) {
      all.push_back({Verb::move, {Topic::direction, std::string(name_of(step))}});
    }
    for (const Weapon& weapon : content.rules.get<Rules>().weapons) {
      all.push_back({Verb::craft, {Topic::item, weapon.id.text}});
    }
    return all;
  }

  /// Every beat has its cue.
  [[nodiscard]] bool ends_chain(const game::Events& events, const View& view) const override {
    return happened<Acted>(events) || in_combat(view);
  }

  [[nodiscard]] Check refuse_stray(const Order& order, const View& view) const override {
    return refuse_if(order.verb == Verb::craft && view.hero().place != own_place, OwnReason::only_at_lodge);
  }

  /// Entering would begin the next hunt, in place of the one that was named.
  [[nodiscard]] bool arrives_directly() const override { return true; }

  void on_leave(const Edit& edit) const override { leave(edit.party_state<Lodge>(), edit); }

  [[nodiscard]] game::Events on_turn_start(const Edit& edit) const override {
    auto* lodge = edit.state.party_states.find<Lodge>();
    const auto news = lodge != nullptr ? collect_news(*lodge, edit.hero.id) : std::nullopt;
    return news ? events_from(Events{*news}) : game::Events{};
  }

  void on_reply(State& state, const HeroId& hero) const override {
    if (auto* lodge = state.party_states.find<Lodge>()) {
      heed_cues(*lodge, hero);
    }
  }

  void on_change_of_party(State& from, State& to, const HeroId& hero) const override {
    auto& lodge = from.party_states.edit<Lodge>();
    to.party_states.edit<Lodge>().trophies.insert(lodge.trophies.extract(hero));
    if (lodge.chase) {
      std::erase_if(lodge.chase->absent, [&](const Hunter& hunter) { return hunter.id == hero; });
    }
  }

  void on_forget(State& state, const Person& erased) const override {
    for (auto& [ally, trophies] : state.party_states.edit<Lodge>().trophies) {
      trophies.news.knock.reset();
      if (trophies.news.revived_by == erased) {
        trophies.news.revived_by.reset();
      }
    }
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Hunts only;
  return only;
}

}  // namespace lantern::game::hunts
