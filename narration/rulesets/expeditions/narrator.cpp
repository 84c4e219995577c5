#include "narration/telling/narrator.hpp"

#include "game/rulesets/expeditions/place.hpp"
#include "game/rulesets/expeditions/reasons.hpp"
#include "narration/rulesets/expeditions/telling.hpp"

namespace lantern::narration::expeditions {
namespace {

Line line_for_reason(OwnReason reason, const People& ally) {
  switch (reason) {
    case OwnReason::already_done: return line("refuse_already_done");
    case OwnReason::not_mustered: return line("refuse_not_mustered");
    case OwnReason::company_full: return line("refuse_company_full");
    case OwnReason::only_in_town: return line("refuse_only_in_town");
    case OwnReason::spell_unknown: return line("refuse_spell_unknown");
    case OwnReason::no_spell_points: return line("refuse_no_spell_points");
    case OwnReason::keeping_reserve: return line("refuse_keeping_reserve");
    case OwnReason::company_unhurt: return line("refuse_company_unhurt");
    case OwnReason::needs_the_temple: return line("refuse_needs_the_temple", ally);
    case OwnReason::purse_short: return line("refuse_purse_short");
    case OwnReason::no_use_for_it: return line("refuse_no_use_for_it");
    case OwnReason::nothing_worth_buying: return line("refuse_nothing_worth_buying");
    case OwnReason::light_enough: return line("refuse_light_enough");
    case OwnReason::no_fuel: return line("refuse_no_fuel");
    case OwnReason::no_build_points: return line("refuse_no_build_points");
  }
  return line("refuse_not_here");
}

class ExpeditionsNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    const auto reason = refused.reason.as<OwnReason>();
    return reason ? std::optional(line_for_reason(*reason, person(refused.who))) : std::nullopt;
  }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const override {
    if (const auto* own = event.as<Event>()) {
      tally.orders.push_back(expeditions::tell(*own, view));
    }
  }

  [[nodiscard]] std::vector<Line> facts(const std::string& id, const game::View& view) const override {
    return expeditions::facts(id, view);
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    return expeditions::answer(view.hero_state<Company>(), query, view);
  }

  [[nodiscard]] std::vector<Offer> offers(const game::Content& /*content*/) const override {
    using game::Verb;
    return {{line("prompt_exp_muster"), {{Verb::choose}}},
            {line("prompt_exp_outfit"), {{Verb::equip_best}}},
            {line("prompt_exp_train"), {{Verb::train}}},
            {line("prompt_exp_heal"), {{Verb::mend}}},
            {line("prompt_exp_light", noun("torch")), {{Verb::light}}},
            {line("prompt_exp_temple", 1), {{Verb::mend}}},
            {line("prompt_exp_temple_short", 1), {{Verb::mend}}}};
  }

  [[nodiscard]] std::optional<Prompt> offer(const game::Order& order, const game::View& view) const override {
    return expeditions::offer(view.hero_state<Company>(), order, view);
  }

  [[nodiscard]] Line level_up(int level) const override { return line("venue_level_up", level); }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const ExpeditionsNarrator only;
  return only;
}

}  // namespace lantern::narration::expeditions
