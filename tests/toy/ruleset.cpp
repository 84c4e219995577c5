#include "game/load/asset_reader.hpp"
#include "game/load/values.hpp"
#include "game/play/saving.hpp"
#include "game/play/step.hpp"
#include "game/tools/fights.hpp"
#include "game/tools/toolkit.hpp"
#include "tests/toy/fair.hpp"

namespace lantern::game::fair {
namespace {

const Order throwing{Verb::attack};

class FairToolkit final : public tools::Toolkit {
 public:
  [[nodiscard]] std::vector<tools::Matchup> read_matchups(ObjectReader& /*in*/,
                                                          const Content& /*content*/) const override {
    const auto openings = [](const Content& content) {
      State state = tools::new_game(content);
      state.party.heroes.front().place = own_place;
      return std::vector{state};
    };
    const auto one_throw = [](State& state, const Content& content, const tools::Witness& /*witness*/) {
      Events events;
      resolve(state, tools::bot_facts, throwing, content, events);
      tools::Sample sample;
      sample[tools::Measure::won] = {events_of<Thrown>(events).front().hit ? 1 : 0, 1};
      return sample;
    };
    return {{openings, one_throw}};
  }
};

class Fair final : public Ruleset {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] std::string asset_folder() const override { return "fair"; }
  [[nodiscard]] SavedState hero_state() const override { return saved_as<Score>("fair"); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return toolkit_; }

  void load(AssetReader& assets, Content& content) const override {
    if (const auto file = assets.open("fair/fair.json")) {
      content.rules.set(
          read_object(*file, [](ObjectReader& in) { return Rules{count(in, "sides", 1), count(in, "target", 1)}; }));
    }
  }

  [[nodiscard]] std::vector<Subject> subjects(const Content& /*content*/) const override {
    return {{Topic::target, "coconut"}};
  }
  [[nodiscard]] Orders orders(const View& /*view*/) const override {
    return {throwing, {Verb::attack, {Topic::target, "coconut"}}, {Verb::guard}};
  }
  [[nodiscard]] Check check(const Order& order, const View& /*view*/) const override {
    return refuse_if(order.verb == Verb::guard, OwnReason::nothing_to_guard);
  }
  [[nodiscard]] std::vector<Command> advise(const View& /*view*/) const override { return {throwing}; }

  [[nodiscard]] Events enter(const Edit& /*edit*/) const override { return events_from(EventsOf<Event>{Arrived{}}); }

  [[nodiscard]] Events resolve(const Order& /*order*/, const Edit& edit) const override {
    const auto& rules = edit.content.rules.get<Rules>();
    const bool hit = edit.party.dice.between(1, rules.sides) >= rules.target;
    auto& score = edit.hero_state<Score>();
    ++score.throws;
    score.hits += hit ? 1 : 0;
    return events_from(EventsOf<Event>{Thrown{hit}});
  }

 private:
  FairToolkit toolkit_;
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Fair only;
  return only;
}

}  // namespace lantern::game::fair
