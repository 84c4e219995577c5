#include "game/rulesets/trials/round.hpp"

#include <algorithm>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/rulesets/trials/strokes.hpp"

namespace lantern::game::trials {
namespace {

class Round {
 public:
  Round(Progress& progress, const Edit& edit, Clash& clash)
      : attempt_(progress.attempt.value()), scene_(progress, edit.view()), striker_(progress, edit, clash) {}

  void play(const Plan& plan) {
    if (plan.tactic != nullptr) {
      use(*plan.tactic);
    }
    if (plan.actor != nullptr) {
      strike(plan);
    }
    for (const Tactic& tactic : scene_.trial.tactics) {
      if (tactic.sway.hurts && scene_.in_force(tactic)) {
        striker_.hurt(attempt_.friends.front(), *tactic.sway.hurts);
      }
    }
    for (const Fighter* foe : foes_to_act()) {
      if (!is_lost(attempt_, scene_.trial)) {
        answer(*foe);
      }
    }
    attempt_.sent = plan.actor != nullptr && plan.tactic == nullptr ? plan.actor->id : EnemyKindId{};
    ++attempt_.round;
  }

 private:
  void use(const Tactic& tactic) {
    if (find_id(attempt_.tactics, tactic.id) == nullptr) {
      attempt_.tactics.push_back({tactic.id});
    }
    TacticUse& use = with_id(attempt_.tactics, tactic.id);
    ++use.times;
    use.last_round = attempt_.round + tactic.rounds - 1;
    for (Fighter& fighter : attempt_.friends) {
      if (fighter.is_hero() || scene_.trial.siege) {
        fighter.temporary = std::max(fighter.temporary, tactic.sway.own[Trait::temporary]);
      }
    }
  }

  void strike(const Plan& plan) {
    const bool casts = plan.tactic != nullptr && plan.tactic->sway.attack;
    for (const Attack& attack : casts ? std::vector{*plan.tactic->sway.attack} : scene_.sheet_of(*plan.actor).attacks) {
      striker_.attack(*plan.actor, attack, plan.target);
    }
    attempt_.aimed_at = plan.target != nullptr ? plan.target->id : attempt_.aimed_at;
  }

  /// Squads take turns, as the player's do.
  [[nodiscard]] std::vector<const Fighter*> foes_to_act() const {
    std::vector<const Fighter*> standing;
    for (const Fighter& foe : attempt_.foes) {
      if (foe.stands()) {
        standing.push_back(&foe);
      }
    }
    if (scene_.trial.siege && !standing.empty()) {
      return {standing[static_cast<std::size_t>(attempt_.round - 1) % standing.size()]};
    }
    return standing;
  }

  void answer(const Fighter& foe) {
    std::vector<Attack> attacks = scene_.sheet_of(foe).attacks;
    for (const Move* move : scene_.moves_of(foe)) {
      attacks = move->sway.attack ? std::vector{*move->sway.attack} : attacks;
      if (move->sway.hurts) {
        striker_.hurt(foe, *move->sway.hurts);
      }
    }
    for (const Attack& attack : attacks) {
      striker_.attack(foe, attack, nullptr);
    }
  }

  Attempt& attempt_;
  Scene scene_;
  Striker striker_;
};

/// The log takes this round's strokes, but the hit to explain is the one that the whole clash is told by.
void remember(const Clash& clash, std::span<const Stroke> strokes, int defeated, const Edit& edit) {
  RoundRecord round{.defeated = defeated};
  for (const Stroke& stroke : strokes) {
    (stroke.by_player ? round.dealt : round.taken) += stroke.reckoning.damage() + stroke.redirected;
  }
  const auto blow = [&](bool by_player) -> std::optional<Blow> {
    const Stroke* hardest = hardest_of(clash.strokes, by_player);
    if (hardest == nullptr) {
      return std::nullopt;
    }
    return Blow{.foe = by_player ? hardest->target : hardest->attacker, .reckoning = hardest->reckoning};
  };
  edit.hero.remember_round(round, blow(true), blow(false), edit.content.tuning.advice.rounds_in_log);
}

}  // namespace

void fight_round(Progress& progress, const Plan& plan, const Edit& edit, Clash& clash) {
  const std::size_t earlier = clash.strokes.size();
  const auto slain_before = std::ssize(clash.slain);
  ++clash.rounds;
  clash.tactic = plan.tactic != nullptr ? std::optional(plan.tactic->id) : std::nullopt;
  clash.guarded = plan.actor == nullptr && plan.tactic == nullptr;
  Round(progress, edit, clash).play(plan);
  remember(clash, std::span(clash.strokes).subspan(earlier), static_cast<int>(std::ssize(clash.slain) - slain_before),
           edit);
}

bool is_won(const Attempt& attempt) { return std::ranges::none_of(attempt.foes, &Fighter::stands); }

bool is_lost(const Attempt& attempt, const Trial& trial) {
  return trial.siege ? std::ranges::none_of(attempt.friends, &Fighter::stands)
                     : !std::ranges::all_of(attempt.friends, &Fighter::stands);
}

const Stroke* hardest_of(std::span<const Stroke> strokes, bool by_player) {
  const auto weight = [](const Stroke& stroke) {
    return std::pair(stroke.reckoning.damage(), !stroke.reckoning.entries.empty());
  };
  const Stroke* hardest = nullptr;
  for (const Stroke& stroke : strokes) {
    if (stroke.by_player == by_player && !stroke.lingers() &&
        (hardest == nullptr || weight(stroke) > weight(*hardest))) {
      hardest = &stroke;
    }
  }
  return hardest;
}

}  // namespace lantern::game::trials
