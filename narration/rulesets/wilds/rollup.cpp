#include "narration/rulesets/wilds/rollup.hpp"

#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/play/places.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "narration/rulesets/wilds/surroundings.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/rollup.hpp"

namespace lantern::narration::wilds {
namespace {

class Rollup {
 public:
  Rollup(const Tally& tally, const Rounds& rounds, const game::View& view)
      : tally_(tally), rounds_(rounds), view_(view), hero_(view.hero()) {}

  Script tell() {
    const bool fought = rounds_.rounds > 0;
    script_.budget = fought && !tally_.arrived && tally_.announcements.size() < 2 ? round_budget : long_budget;
    if (rounds_.spoils.best && script_.budget.most < victory_budget.most) {
      script_.budget = victory_budget;
    }
    tell_opening(script_, tally_, fought);
    tell_movement();
    tell_potions();
    if (fought) {
      tell_round();
    } else {
      tell_peace();
    }
    return std::move(script_);
  }

 private:
  void tell_peace() {
    tell_aftermath(script_, tally_, view_);
    tell_effects();
    if (tally_.arrived || rounds_.walked) {
      tell_boss_in_sight(script_, view_);
      tell_enemies_in_sight(script_, view_);
    }
  }

  /// Only those that are new and still hold, in one sentence for each side.
  void tell_effects() {
    if (!rounds_.won) {
      tell_new_effects(script_, tally_, hero_);
    }
    const auto around = zone_view(view_);
    std::set<EnemyNumber> named;
    Nouns foes;
    std::vector<game::EffectKind> theirs;
    for (const auto& affected : rounds_.enemy_effects) {
      const auto* enemy = around ? game::find_id(around->zone.enemies, affected.enemy) : nullptr;
      if (enemy != nullptr && (rounds_.rounds == 1 || has(enemy->effects, affected.effect)) &&
          (foes.items.empty() || foes.items.front().noun == affected.kind.text)) {
        theirs.push_back(affected.effect);
        if (named.insert(enemy->id).second) {
          foes.add(affected.kind.text);
        }
      }
    }
    if (!theirs.empty()) {
      script_.important(line("effects_on_foes", foes, effect_nouns(theirs)));
      told_of_foes_ = true;
    }
  }

  void tell_abilities() {
    constexpr int most_named = 2;
    const Nouns fired =
        nouns_of(rounds_.abilities, [](const game::AbilityId& id) { return id.text; }, rounds_.abilities.size());
    // A basic star fires on every other attack, which is too often to be news unless it kills.
    const bool routine = std::ranges::all_of(rounds_.abilities, [&](const game::AbilityId& id) {
      return with_id(view_.content.abilities, id).trigger == game::Trigger::star_basic;
    });
    if (rounds_.rounds > 2) {
      script_.important(line("round_fought_out", rounds_.rounds));
    } else if (fired.total() > most_named) {
      script_.important(line("round_barrage", fired.total()));
    } else if (fired.total() > 0 && (!routine || rounds_.slain.total() > 0)) {
      script_.sentences.push_back({line("round_abilities", fired), routine ? Priority::colour : Priority::important});
    } else if (rounds_.attacks.from_behind) {
      script_.important(line("round_from_behind", rounds_.attacks.hit));
    } else if (rounds_.attacks.critical) {
      script_.colour(line("round_critical"));
    }
  }

  void tell_movement() {
    if (!tally_.scene.empty()) {
      return;
    }
    const Priority priority = rounds_.rounds > 0 ? Priority::colour : Priority::important;
    if (rounds_.fled) {
      script_.important(line("fled", noun(name_of(*rounds_.fled))));
    } else if (rounds_.reached) {
      script_.sentences.push_back({line_for(*rounds_.reached), priority});
    } else if (const auto around = zone_view(view_); around && rounds_.walked && rounds_.steps > 2) {
      script_.sentences.push_back({ambience_of(around->zone.id), priority});
    } else if (rounds_.walked) {
      script_.sentences.push_back({line("walked", noun(name_of(*rounds_.walked))), priority});
    }
  }

  void tell_potions() {
    if (tally_.potions > 0 && rounds_.rounds > 0) {
      script_.important(line("drank_in_round", tally_.healed_by_potions));
    } else if (tally_.potions > 0) {
      script_.essential(line("drank", tally_.potions, tally_.healed_by_potions, hero_.health, hero_.supplies.potions));
    }
  }

  void tell_round() {
    // A boss that strikes from afar begins its fight in the same breath as it is first seen.
    if (rounds_.steps > 1) {
      tell_boss_in_sight(script_, view_);
    }
    if (rounds_.attacks.any()) {
      tell_attack();
      tell_slain();
      tell_harm();
    } else {
      if (ambushed()) {
        tell_enemies_in_sight(script_, view_);
      } else if (rounds_.hindered) {
        script_.sentences.push_back({line("round_hindered", std::string(name_of(*rounds_.hindered))),
                                     rounds_.withered > 0 ? Priority::important : Priority::essential});
      } else if (rounds_.stance == Stance::dodging && tally_.taken > 0 && rounds_.attacked) {
        script_.important(line("dodge_failed"));
      } else if (rounds_.stance != Stance::open) {
        script_.colour(rounds_.stance == Stance::guarding ? line("round_guarded") : line("round_dodged"));
      }
      tell_harm();
      tell_counter();
      tell_slain();
    }
    tell_outcome();
  }

  /// In a chain that also countered, the counter's damage is part of the one total.
  void tell_attack() {
    const Strikes& attacks = rounds_.attacks;
    const Nouns& hit = attacks.hit.items.empty() ? rounds_.counters.hit : attacks.hit;
    tell_abilities();
    const Nouns weapon = noun(weapon_of(hero_, view_.content).id.text);
    if (!hit.items.empty()) {
      script_.essential(line("round_dealt", weapon, hit, attacks.damage + rounds_.counters.damage + rounds_.withered,
                             std::string(attacks.missed.items.empty() ? "all" : "some")));
    } else if (rounds_.withered > 0) {
      script_.important(line("round_missed", weapon, attacks.missed));
      script_.essential(line("round_withered", rounds_.withered));
    } else {
      script_.essential(line("round_missed", weapon, attacks.missed));
    }
  }

  void tell_counter() {
    const Strikes& counters = rounds_.counters;
    if (!counters.hit.items.empty()) {
      script_.essential(line("round_countered", counters.hit, counters.damage + rounds_.withered));
    } else if (rounds_.withered > 0) {
      script_.essential(line("round_withered", rounds_.withered));
    } else if (counters.any()) {
      script_.essential(line("round_counter_missed"));
    }
  }

  void tell_slain() {
    if (rounds_.slain.total() > 0) {
      const bool all_named =
          rounds_.attacks.any() && !rounds_.counters.any() && rounds_.slain.total() == rounds_.attacks.hit.total();
      script_.essential(all_named ? line("round_slain_all", rounds_.slain) : line("round_slain", rounds_.slain));
    }
  }

  void tell_harm() {
    if (tally_.recovered > 0 && !tally_.levelled && hero_.standing() && !tally_.died_losing) {
      script_.sentences.push_back({line("round_recovered", tally_.recovered), Priority::colour});
    }
    const bool health_comes_later = tally_.downed || tally_.died_losing || tally_.levelled;
    if (tally_.absorbed > 0 && !tally_.downed && !tally_.died_losing) {
      script_.essential(
          line("round_taken_capped", tally_.taken, tally_.absorbed, hero_.health, max_health(hero_, view_.content)));
    } else if (tally_.taken > 0) {
      script_.essential(health_comes_later ? line("round_taken_plain", tally_.taken)
                                           : line("round_taken", tally_.taken, hero_.health));
    } else if (!health_comes_later) {
      script_.essential(rounds_.attacked ? line("round_unhurt", hero_.health) : line("round_health", hero_.health));
    }
  }

  void tell_outcome() {
    if (tally_.died_losing) {
      script_.essential(line("died", *tally_.died_losing, hero_.health));
      return;
    }
    if (tally_.downed) {
      script_.essential(line("downed"));
      return;
    }
    if (rounds_.won) {
      script_.essential(line("fight_won", rounds_.spoils.experience, rounds_.spoils.gold));
    }
    if (tally_.levelled) {
      script_.essential(line("level_up", hero_.level, hero_.health));
    }
    if (rounds_.spoils.best) {
      script_.important(line_for(*rounds_.spoils.best, rounds_.spoils.found - 1));
    }
    tell_effects();
    tell_asides(script_, tally_);
    if (rounds_.returned.total() > 0) {
      script_.important(line("enemy_returned", rounds_.returned));
    }
    if (const auto around = zone_view(view_); rounds_.zone_cleared && around && around->zone.tier == 0) {
      script_.important(line("zone_cleared", noun(game::location_of(view_))));
    }
    if (!ambushed()) {
      tell_what_stands();
    }
  }

  /// The hero walked into a fight without striking a blow, and has yet to hear who it is with.
  [[nodiscard]] bool ambushed() const {
    return rounds_.walked && !rounds_.attacks.any() && !rounds_.counters.any() && rounds_.gave_up.items.empty();
  }

  void tell_what_stands() {
    const Nouns standing = foe_nouns(view_);
    if (rounds_.gave_up.total() > 0) {
      script_.important(line("round_gave_up", rounds_.gave_up));
    }
    if (standing.total() == 1 && rounds_.advancing.total() == 0 && rounds_.slain.total() == 0) {
      tell_lone_foe();
    } else if (standing.total() > 0) {
      script_.important(rounds_.advancing.total() == standing.total() ? line("round_advancing", standing)
                                                                      : line("round_standing", standing));
    } else if (rounds_.won) {
      tell_enemies_in_sight(script_, view_);
    }
  }

  /// Counting to one every round is dull, so a lone foe is told by how it is faring, unless its cue names it.
  void tell_lone_foe() {
    const ZoneView around = zone_view(view_).value();
    const auto seen = around.enemies_in_sight();
    const Enemy& foe = **std::ranges::find(seen, true, &Enemy::alert);
    if (around.threat() == nullptr && !told_of_foes_) {
      const bool weak = 2 * foe.health <= fighter_of(foe, around.zone, view_.content).full_health;
      script_.important(weak ? line("round_foe_weak", noun(foe.kind.text))
                             : line("round_foe_strong", noun(foe.kind.text)));
    }
  }

  const Tally& tally_;
  const Rounds& rounds_;
  const game::View& view_;
  const game::Hero& hero_;
  Script script_;
  bool told_of_foes_ = false;
};

}  // namespace

Script roll_up(const Tally& tally, const Rounds& rounds, const game::View& after) {
  return Rollup(tally, rounds, after).tell();
}

}  // namespace lantern::narration::wilds
