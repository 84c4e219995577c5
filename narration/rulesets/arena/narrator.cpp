#include "narration/telling/narrator.hpp"

#include "game/rulesets/arena/place.hpp"
#include "game/rulesets/arena/reasons.hpp"
#include "narration/rulesets/arena/telling.hpp"

namespace lantern::narration::arena {
namespace {

Line line_for_reason(OwnReason reason) {
  switch (reason) {
    case OwnReason::choose_first: return line("refuse_choose_first");
  }
  return line("refuse_not_here");
}

class ArenaNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    const auto reason = refused.reason.as<OwnReason>();
    return reason ? std::optional(line_for_reason(*reason)) : std::nullopt;
  }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const override {
    if (const auto* own = event.as<Event>()) {
      tally.orders.push_back(arena::tell(*own, view));
    }
  }

  [[nodiscard]] std::vector<Line> facts(const std::string& id, const game::View& view) const override {
    return arena::facts(id, view);
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    return arena::answer(view.hero_state<Career>(), query, view);
  }

  [[nodiscard]] std::vector<Offer> offers(const game::Content& /*content*/) const override {
    return {{line("prompt_arena_fight"), {{game::Verb::attack}}}};
  }

  [[nodiscard]] std::optional<Prompt> offer(const game::Order& order, const game::View& view) const override {
    return arena::offer(view.hero_state<Career>(), order, view);
  }

  [[nodiscard]] std::vector<std::string> nouns() const override {
    std::vector<std::string> all;
    for (const Perk each : game::values_of<Perk>()) {
      all.push_back(noun_for(each));
    }
    return all;
  }

  [[nodiscard]] bool looks_on_return() const override { return true; }

  [[nodiscard]] std::optional<Line> duel_news(const game::Person& challenger,
                                              std::optional<game::Side> winner) const override {
    const char* decided = winner == game::Side::opponent ? "won" : "lost";
    return line("arena_duel_news", person(challenger), std::string(winner ? decided : "drew"));
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const ArenaNarrator only;
  return only;
}

}  // namespace lantern::narration::arena
