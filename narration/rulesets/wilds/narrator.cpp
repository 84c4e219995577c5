#include "narration/telling/narrator.hpp"

#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/place.hpp"
#include "game/rulesets/wilds/reasons.hpp"
#include "narration/rulesets/wilds/rollup.hpp"
#include "narration/rulesets/wilds/surroundings.hpp"

namespace lantern::narration::wilds {
namespace {

Line line_for_reason(OwnReason reason, const People& ally) {
  switch (reason) {
    case OwnReason::nothing_to_attack: return line("refuse_nothing_to_attack");
    case OwnReason::target_already_slain: return line("refuse_target_already_slain");
    case OwnReason::way_blocked: return line("refuse_way_blocked");
    case OwnReason::cornered: return line("refuse_cornered");
    case OwnReason::no_potions: return line("refuse_no_potions");
    case OwnReason::unhurt: return line("refuse_unhurt");
    case OwnReason::cannot_mend: return line("refuse_cannot_mend");
    case OwnReason::no_mends: return line("refuse_no_mends");
    case OwnReason::ally_is_downed: return line("refuse_ally_is_downed", ally);
    case OwnReason::ally_already_rising: return line("refuse_ally_already_rising", ally);
    case OwnReason::no_revives: return line("refuse_no_revives");
    case OwnReason::target_unseen: return line("refuse_target_unseen");
    case OwnReason::target_watching: return line("refuse_target_watching");
  }
  return line("refuse_not_here");
}

class WildsNarrator final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return own_place; }
  [[nodiscard]] std::span<const Signature> messages() const override { return own_messages.rows(); }

  [[nodiscard]] std::optional<Line> refusal(const game::Refusal& refused) const override {
    const auto reason = refused.reason.as<OwnReason>();
    return reason ? std::optional(line_for_reason(*reason, person(refused.who))) : std::nullopt;
  }

  void tell(const game::RulesetEvent& event, Tally& tally, const game::View& view) const override {
    if (const auto* own = event.as<Event>()) {
      announce(*own, tally, view);
    }
  }

  [[nodiscard]] std::optional<Script> rollup(const Tally& tally, const game::Events& events,
                                             const game::View& view) const override {
    const bool ours = view.hero().place == own_place || game::happened<Event>(events);
    return ours ? std::optional(roll_up(tally, rounds_of(events), view)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Script> answer(Query query, const game::View& view) const override {
    return query == Query::look ? std::optional(look_around(view)) : std::nullopt;
  }

  [[nodiscard]] std::vector<Line> cues(const game::View& view) const override {
    const auto warning = cue(view);
    return warning ? std::vector{*warning} : std::vector<Line>{};
  }

  void tell_foes(Script& script, const game::View& view) const override { tell_enemies_in_sight(script, view); }

  [[nodiscard]] std::vector<Line> facts(const std::string& id, const game::View& view) const override {
    const game::EnemyKind* kind = find_id(view.content.enemies, game::EnemyKindId{id});
    if (kind == nullptr) {
      return {};
    }
    const auto around = zone_view(view);
    for (const Enemy* enemy : around ? around->enemies_in_sight() : std::vector<const Enemy*>{}) {
      if (enemy->kind == kind->id) {
        return describe_enemy(*kind, level_of(*enemy, view.content), enemy->health);
      }
    }
    std::vector<Line> lines = describe_enemy(*kind, kind->level, kind->health);
    // A boss's own figures are only a base, which its zone scales.
    if (kind->boss) {
      lines.erase(lines.begin());
    }
    return lines;
  }

  [[nodiscard]] std::optional<Tip> tip(const game::Events& events, const game::View& view) const override {
    constexpr int seasoned_rounds = 20;
    if (cue(view)) {
      return Tip{line("teach_cue"), {"guard", "dodge"}};
    }
    const auto around = zone_view(view);
    const bool able = around && around->hero.standing();
    if (able && around->hero.rounds == 0 && !around->enemies_in_sight().empty() && game::happened<Entered>(events)) {
      return Tip{line("teach_attack"), {"attack"}};
    }
    if (game::happened<FightWon>(events)) {
      return Tip{line("teach_combat_log"), {"combat_log"}};
    }
    if (!able || !game::happened<Walked>(events) || around->targets().empty()) {
      return std::nullopt;
    }
    if (!around->in_combat()) {
      return Tip{line("teach_flank"), {"flank"}};
    }
    return around->hero.rounds >= seasoned_rounds ? std::optional(Tip{line("teach_fight_on"), {"fight_on"}})
                                                  : std::nullopt;
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Narrator& narrator() {
  static const WildsNarrator only;
  return only;
}

}  // namespace lantern::narration::wilds
