#include "narration/rulesets/trials/telling.hpp"

#include <algorithm>

#include "game/core/match.hpp"
#include "game/rulesets/trials/round.hpp"
#include "game/rulesets/trials/scene.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"

namespace lantern::narration::trials {
namespace {

Nouns creatures(const std::vector<game::EnemyKindId>& ids) {
  return nouns_of(ids, [](const game::EnemyKindId& id) { return id.text; }, ids.size());
}

/// The die of the hardest stroke, and one total for each side, however many swings there were.
struct ClashTeller {
  const trials::Clash& clash;
  const trials::Rules& rules;
  const trials::Trial& trial;
  Script& script;

  template <class Amount>
  [[nodiscard]] int total(Amount amount) const {
    int sum = 0;
    for (const trials::Stroke& stroke : clash.strokes) {
      sum += amount(stroke);
    }
    return sum;
  }

  [[nodiscard]] int lost_by(const game::EnemyKindId& who) const {
    return total([&](const trials::Stroke& stroke) {
      const int direct = stroke.target == who ? stroke.reckoning.damage() : 0;
      return stroke.by_player ? 0 : direct + (stroke.protector == who ? stroke.redirected : 0);
    });
  }

  [[nodiscard]] int dealt(bool lingering) const {
    return total([&](const trials::Stroke& stroke) {
      return stroke.by_player && stroke.lingers() == lingering ? stroke.reckoning.damage() + stroke.redirected : 0;
    });
  }

  void tell_stroke(const trials::Stroke& hardest) const {
    const game::D20& roll = hardest.reckoning.roll;
    const Nouns target = noun(hardest.target.text);
    const int landed = total([](const trials::Stroke& stroke) {
      return stroke.by_player && !stroke.lingers() && !stroke.reckoning.entries.empty() ? 1 : 0;
    });
    if (roll.purpose == game::Purpose::squad) {
      script.essential(line("siege_dealt", noun(hardest.attacker.text), target, roll.die, dealt(false)));
    } else if (roll.purpose == game::Purpose::save) {
      script.essential(
          line("trial_spell", roll.die, std::string(roll.succeeds() ? "saved" : "failed"), landed, dealt(false)));
    } else if (landed == 0) {
      script.essential(line("trial_miss", roll.die));
    } else if (dealt(false) == 0) {
      script.essential(line("trial_harmless", roll.die));
    } else if (hardest.reckoning.has(game::Operation::critical)) {
      script.essential(line("trial_critical", roll.die, landed, dealt(false)));
    } else {
      script.essential(line("trial_hit", roll.die, target, landed, dealt(false)));
    }
  }

  /// The one thing, if any, that a player should know stood in the way.
  void tell_obstacle() const {
    for (const trials::Stroke& stroke : clash.strokes) {
      const Nouns target = noun(stroke.target.text);
      if (!stroke.by_player || game::contains(clash.slain, stroke.target)) {
        continue;
      }
      if (stroke.reckoning.has(game::Operation::immune)) {
        script.important(line("trial_immune", target));
      } else if (stroke.reckoning.has(game::Operation::floor)) {
        script.important(line("trial_floor", target));
      } else if (stroke.redirected > 0 && !game::contains(clash.slain, stroke.protector)) {
        script.important(line("trial_redirected", noun(stroke.protector.text)));
      } else if (stroke.absorbed > 0) {
        script.important(line("trial_absorbed", stroke.absorbed));
      } else {
        continue;
      }
      return;
    }
  }

  void tell_deeds() const {
    const trials::Stroke* hardest = hardest_of(clash.strokes, /*by_player=*/true);
    if (clash.tactic) {
      script.sentences.push_back({line_for(*clash.tactic),
                                  hardest == nullptr && dealt(true) == 0 ? Priority::essential : Priority::important});
    } else if (clash.guarded) {
      script.important(line("trial_guarded"));
    } else if (clash.rounds > 1) {
      script.important(line("round_fought_out", clash.rounds));
    }
    if (hardest != nullptr) {
      tell_stroke(*hardest);
    }
    tell_obstacle();
    if (dealt(true) > 0) {
      script.essential(line("trial_lingering", dealt(true)));
    }
    if (!clash.slain.empty()) {
      script.essential(trial.siege ? line("siege_broken", creatures(clash.slain))
                                   : line("trial_slain", creatures(clash.slain)));
    }
  }

  void tell_harm() const {
    const bool goes_on = !clash.lost && !clash.prize;
    for (const trials::Fighter& fighter : clash.after.friends) {
      const int lost = lost_by(fighter.id);
      if (fighter.is_hero() && lost > 0) {
        script.essential(goes_on ? line("round_taken", lost, fighter.health) : line("round_taken_plain", lost));
      } else if (fighter.is_hero() && goes_on) {
        script.essential(line("trial_unhurt", fighter.health));
      } else if (lost > 0 && fighter.stands() && goes_on) {
        script.essential(line("trial_ward_hurt", noun(fighter.id.text), lost, fighter.health));
      }
    }
  }

  void tell_losses() const {
    const trials::Stroke* hardest = hardest_of(clash.strokes, /*by_player=*/false);
    if (hardest == nullptr) {
      return;
    }
    const int lost = total([](const trials::Stroke& stroke) {
      return stroke.by_player ? 0 : stroke.reckoning.damage() + stroke.redirected;
    });
    const int left =
        units_of(with_id(clash.after.friends, hardest->target), with_id(rules.creatures, hardest->target).sheet);
    script.essential(clash.fallen.empty()
                         ? line("siege_taken", noun(hardest->attacker.text), noun(hardest->target.text), lost, left)
                         : line("siege_routed", creatures(clash.fallen), lost));
  }

  void tell_what_stands() const {
    const Nouns standing = standing_of(clash.after.foes);
    if (!clash.slain.empty()) {
      script.important(line("trial_standing", standing));
    } else if (const trials::Fighter* foe = find_id(clash.after.foes, clash.after.aimed_at);
               foe != nullptr && foe->stands() && dealt(false) > 0) {
      const trials::Sheet& sheet = with_id(rules.creatures, foe->id).sheet;
      if (trial.siege) {
        script.colour(line("siege_strength", noun(foe->id.text), units_of(*foe, sheet)));
      } else if (2 * foe->health <= sheet.full_health()) {
        script.colour(line("round_foe_weak", noun(foe->id.text)));
      }
    }
  }

  void tell_outcome() const {
    if (clash.prize) {
      script.essential(line("trial_won", clash.prize->experience, clash.prize->gold));
      if (clash.prize->feat) {
        script.important(line_for(*clash.prize->feat));
      }
      if (clash.prize->find) {
        script.important(narration::line_for(*clash.prize->find, 0));
      }
    } else if (clash.lost) {
      if (trial.siege) {
        script.essential(line("siege_lost"));
      } else {
        script.essential(clash.fallen.empty() ? line("trial_lost") : line("trial_ward_lost", creatures(clash.fallen)));
      }
      script.tip(hint_for(trial.id));
    } else {
      tell_what_stands();
    }
  }

  void tell() const {
    script.budget = clash.lost || clash.prize ? victory_budget : round_budget;
    tell_deeds();
    if (trial.siege) {
      tell_losses();
    } else {
      tell_harm();
    }
    tell_outcome();
  }
};

}  // namespace

Nouns standing_of(const std::vector<trials::Fighter>& side) {
  Nouns standing;
  for (const trials::Fighter& fighter : side) {
    if (fighter.stands() && !fighter.is_hero()) {
      standing.add(fighter.id.text);
    }
  }
  return standing;
}

Script tell(const trials::Event& event, const game::View& view) {
  const auto& progress = view.hero_state<Progress>();
  const auto& rules = view.content.rules.get<trials::Rules>();
  Script script;
  game::match(
      event,
      [&](const trials::Arrived& /*event*/) {
        if (progress.won.empty() && !progress.attempt) {
          script.essential(line("trials_welcome"));
          script.tip(line("teach_difficulty"));
        } else {
          script = answer(progress, Query::look, view).value();
        }
      },
      [&](const trials::Begun& begun) { script.essential(line_for(begun.trial)); },
      [&](const trials::GaveUp& /*event*/) { script.essential(line("trial_given_up")); },
      [&](const trials::DifficultySet& /*event*/) {
        const trials::DifficultyRule& rule = rules.difficulties[progress.difficulty];
        script.essential(line("trial_difficulty", noun(noun_for(progress.difficulty)),
                              rule.decline.taken_from(rule.damage.value),
                              std::string(rule.enemy_criticals ? "yes" : "no"), rule.reward.value));
      },
      [&](const trials::Clash& clash) {
        ClashTeller{clash, rules, with_id(rules.trials, clash.after.trial), script}.tell();
      });
  return script;
}

}  // namespace lantern::narration::trials
