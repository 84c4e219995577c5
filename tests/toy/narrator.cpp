#include "narration/telling/narrator.hpp"

#include "game/core/match.hpp"
#include "tests/toy/fair.hpp"

namespace lantern::narration::fair {
namespace {

using namespace game::fair;

constexpr MessageTable own_messages(std::to_array<Signature>({
    {"fair_introduced", Role::sentence},
    {"fair_welcome", Role::sentence},
    {"fair_hit", Role::sentence},
    {"fair_missed", Role::sentence},
    {"fair_score", Role::sentence, "hits:number throws:number"},
    {"prompt_fair", Role::prompt},
    {"refuse_nothing_to_guard", Role::sentence},
}));
constexpr LineMaker<own_messages> line;

class FairNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }
  [[nodiscard]] Line introduction() const override { return line("fair_introduced"); }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& /*view*/) const override {
    if (const auto* own = event.as<Event>()) {
      tally.announce(game::match(
          *own, [](const Arrived& /*event*/) { return line("fair_welcome"); },
          [](const Thrown& thrown) { return thrown.hit ? line("fair_hit") : line("fair_missed"); }));
    }
  }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    return refused.reason.as<OwnReason>() ? std::optional(line("refuse_nothing_to_guard")) : std::nullopt;
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    if (query != Query::look && query != Query::status) {
      return std::nullopt;
    }
    const auto& score = view.hero_state<Score>();
    Script script;
    script.essential(line("fair_score", score.hits, score.throws));
    return script;
  }

  [[nodiscard]] std::optional<Prompt> offer(const game::Order& /*order*/, const game::View& /*view*/) const override {
    return Prompt{line("prompt_fair")};
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const FairNarrator only;
  return only;
}

}  // namespace lantern::narration::fair
