#include "narration/telling/narrator.hpp"

#include <iterator>

#include "game/rulesets/trials/place.hpp"
#include "game/rulesets/trials/reasons.hpp"
#include "narration/rulesets/trials/telling.hpp"

namespace lantern::narration::trials {
namespace {

Line line_for_reason(OwnReason reason) {
  switch (reason) {
    case OwnReason::no_trial_begun: return line("refuse_no_trial_begun");
    case OwnReason::target_friendly: return line("refuse_target_friendly");
    case OwnReason::target_untargetable: return line("refuse_target_untargetable");
    case OwnReason::tactic_spent: return line("refuse_tactic_spent");
    case OwnReason::tactic_in_force: return line("refuse_tactic_in_force");
    case OwnReason::only_in_trials: return line("refuse_only_in_trials");
  }
  return line("refuse_not_here");
}

class TrialsNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    const auto reason = refused.reason.as<OwnReason>();
    return reason ? std::optional(line_for_reason(*reason)) : std::nullopt;
  }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const override {
    if (const auto* own = event.as<Event>()) {
      tally.orders.push_back(trials::tell(*own, view));
    }
  }

  [[nodiscard]] std::vector<Line> facts(const std::string& id, const game::View& view) const override {
    return trials::facts(id, view);
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    return trials::answer(view.hero_state<Progress>(), query, view);
  }

  [[nodiscard]] std::vector<Offer> offers(const game::Content& content) const override {
    using game::Topic;
    using game::Verb;
    std::vector<Offer> all;
    for (const auto& trial : content.rules.get<Rules>().trials) {
      all.push_back({line("prompt_trial_begin", noun(trial.id.text)), {{Verb::travel, {Topic::place, trial.id.text}}}});
      for (const auto& tactic : trial.tactics) {
        Nouns either{.either = true};
        either.add(tactic.id.text);
        either.add(std::string(plain_attack_noun));
        all.push_back(
            {line("prompt_trial_tactic", either), {{Verb::tactic, {Topic::tactic, tactic.id.text}}, {Verb::attack}}});
      }
    }
    return all;
  }

  [[nodiscard]] std::optional<Prompt> offer(const game::Order& order, const game::View& view) const override {
    return trials::offer(view.hero_state<Progress>(), order, view);
  }

  [[nodiscard]] std::vector<Line> cues(const game::View& view) const override {
    return cues_of(view.hero_state<Progress>(), view);
  }
  [[nodiscard]] std::vector<std::string> nouns() const override {
    return {std::string(plain_attack_noun), std::string(plain_guard_noun)};
  }
  [[nodiscard]] std::string content_file() const override { return "trial_scenes.arb"; }

  [[nodiscard]] std::vector<Line> content_lines(const game::Content& content) const override {
    const auto& rules = content.rules.get<Rules>();
    std::vector<Line> lines;
    for (const auto& trial : rules.trials) {
      lines.insert(lines.end(), {line_for(trial.id), hint_for(trial.id)});
      std::ranges::transform(trial.tactics, std::back_inserter(lines),
                             [](const auto& tactic) { return line_for(tactic.id); });
    }
    for (const auto& creature : rules.creatures) {
      std::ranges::transform(creature.moves, std::back_inserter(lines),
                             [](const auto& move) { return omen_of(move.id); });
    }
    std::ranges::transform(rules.feats, std::back_inserter(lines), [](const auto& feat) { return line_for(feat.id); });
    return lines;
  }

  [[nodiscard]] std::optional<Tip> tip(const game::Events& events, const game::View& /*view*/) const override {
    return game::happened<Clash>(events) ? std::optional(Tip{line("teach_explain"), {"explain"}}) : std::nullopt;
  }

  [[nodiscard]] std::optional<Line> ask_for(game::Topic topic, const Nouns& options) const override {
    switch (topic) {
      case game::Topic::difficulty: return line("ask_difficulty");
      case game::Topic::squad: return line("prompt_siege", options);
      case game::Topic::tactic: return line("prompt_trial_tactic", options);
      default: return std::nullopt;
    }
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const TrialsNarrator only;
  return only;
}

}  // namespace lantern::narration::trials
