#include "narration/telling/narrator.hpp"

#include "game/rulesets/hunts/place.hpp"
#include "game/rulesets/hunts/reasons.hpp"
#include "narration/rulesets/hunts/telling.hpp"

namespace lantern::narration::hunts {
namespace {

Line line_for_reason(OwnReason reason) {
  switch (reason) {
    case OwnReason::no_hunt_begun: return line("refuse_no_hunt_begun");
    case OwnReason::hunt_full: return line("hunt_full");
    case OwnReason::hunter_down: return line("refuse_hunter_down");
    case OwnReason::dash_cooling: return line("refuse_dash_cooling");
    case OwnReason::nobody_down: return line("refuse_nobody_down");
    case OwnReason::lacks_parts: return line("refuse_lacks_parts");
    case OwnReason::not_crafted: return line("refuse_not_crafted");
    case OwnReason::already_crafted: return line("refuse_already_crafted");
    case OwnReason::only_between_hunts: return line("refuse_only_between_hunts");
    case OwnReason::only_at_lodge: return line("refuse_only_at_lodge");
  }
  return line("refuse_not_here");
}

class HuntsNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    const auto reason = refused.reason.as<OwnReason>();
    return reason ? std::optional(line_for_reason(*reason)) : std::nullopt;
  }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const override {
    if (const auto* own = event.as<Event>()) {
      tally.orders.push_back(hunts::tell(*own, view));
    }
  }

  [[nodiscard]] std::vector<Line> facts(const std::string& id, const game::View& view) const override {
    return hunts::facts(id, view);
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    return hunts::answer(view.party_state<Lodge>(), query, view);
  }

  [[nodiscard]] std::vector<Offer> offers(const game::Content& content) const override {
    using game::Topic;
    using game::Verb;
    std::vector<Offer> all{{line("prompt_hunt_join"), {{Verb::travel}}},
                           {line("prompt_hunt_revive"), {{Verb::resurrect}}}};
    const auto& rules = content.rules.get<Rules>();
    for (const Hunt& hunt : rules.hunts) {
      all.push_back({line("prompt_hunt_begin", noun(hunt.id.text)), {{Verb::travel, {Topic::place, hunt.id.text}}}});
    }
    for (const auto& weapon : rules.weapons) {
      all.push_back({line("prompt_hunt_craft", noun(weapon.id.text)), {{Verb::craft, {Topic::item, weapon.id.text}}}});
    }
    return all;
  }

  [[nodiscard]] std::optional<Prompt> offer(const game::Order& order, const game::View& view) const override {
    return hunts::offer(view.party_state<Lodge>(), order, view);
  }

  [[nodiscard]] std::vector<std::string> nouns() const override {
    std::vector<std::string> all;
    for (const Part each : game::values_of<Part>()) {
      all.push_back(noun_for(each));
    }
    return all;
  }

  [[nodiscard]] std::vector<Line> cues(const game::View& view) const override {
    return cues_of(view.party_state<Lodge>(), view);
  }
  [[nodiscard]] std::string content_file() const override { return "hunts.arb"; }

  [[nodiscard]] std::vector<Line> content_lines(const game::Content& content) const override {
    std::vector<Line> lines;
    for (const Hunt& hunt : content.rules.get<Rules>().hunts) {
      lines.push_back(line_for(hunt.id));
    }
    return lines;
  }

  [[nodiscard]] std::optional<Tip> tip(const game::Events& /*events*/, const game::View& view) const override {
    const auto key = hunting_tip(view);
    return key ? std::optional(Tip{.line = line(*key), .gives_way = true}) : std::nullopt;
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const HuntsNarrator only;
  return only;
}

}  // namespace lantern::narration::hunts
