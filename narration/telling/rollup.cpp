#include "narration/telling/rollup.hpp"

#include <algorithm>
#include <set>

#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/play/places.hpp"
#include "game/wilds/fighter.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/surroundings.hpp"

namespace lantern::narration {
namespace {

using game::wilds::Stance;

class Rollup {
 public:
  Rollup(const Tally& tally, const game::View& view) : tally_(tally), view_(view), hero_(view.hero()) {}

  Script tell() {
    const bool fought = tally_.rounds > 0;
    script_.budget = fought && !tally_.arrived && tally_.announcements.size() < 2 ? round_budget : long_budget;
    if (tally_.spoils.best && script_.budget.most < victory_budget.most) {
      script_.budget = victory_budget;
    }
    tell_orders();
    tell_announcements(fought);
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
  /// In a chain, all but the latest can wait for "more".
  void tell_orders() {
    for (const Script& told : tally_.orders) {
      const bool latest = &told == &tally_.orders.back() && tally_.announcements.empty() && tally_.rounds == 0;
      for (const Sentence& sentence : told.sentences) {
        script_.sentences.push_back(
            {sentence.line, latest ? sentence.priority : std::min(sentence.priority, Priority::important)});
      }
      script_.held_back = told.held_back;
      script_.budget = latest && tally_.orders.size() == 1 ? told.budget : script_.budget;
    }
  }

  /// The latest is the answer to what was just said; in a chain the rest can wait. A code never waits.
  void tell_announcements(bool fought) {
    const std::vector<Line>& all = tally_.announcements;
    const auto code = std::ranges::find(all, "party_code", &Line::key);
    for (auto each = all.begin(); each != all.end(); ++each) {
      const bool answers = code == all.end() ? !fought && each + 1 == all.end() : each == code;
      script_.sentences.push_back({*each, answers ? Priority::essential : Priority::important});
    }
    script_.budget = code == all.end() ? script_.budget : long_budget;
  }

  void tell_peace() {
    if (tally_.scene) {
      script_.important(*tally_.scene);
    }
    if (tally_.levelled) {
      const bool in_venue = !tally_.orders.empty();
      const auto leading_in = static_cast<std::ptrdiff_t>(in_venue ? tally_.orders.back().leading_in : 0);
      script_.sentences.insert(script_.sentences.end() - leading_in,
                               {in_venue ? line(hero_.place == game::Place::expedition ? Key<int>("venue_level_up")
                                                                                       : Key<int>("hero_level_up"),
                                                hero_.level)
                                         : line("level_up", hero_.level, hero_.health)});
    }
    tell_asides();
    tell_effects();
    if (tally_.arrived || tally_.walked) {
      tell_boss_in_sight(script_, view_);
      tell_enemies_in_sight(script_, view_);
    }
  }

  void tell_asides() {
    for (const Line& aside : tally_.asides) {
      script_.important(aside);
    }
  }

  /// Only those that are new and still hold, in one sentence for each side.
  void tell_effects() {
    std::vector<game::EffectKind> own = tally_.effects;
    std::erase_if(own, [&](game::EffectKind effect) { return !has(hero_.effects, effect); });
    if (!own.empty() && !tally_.won) {
      script_.important(line("effects_on_you", effect_nouns(own)));
    }
    const auto outlook = view_.in_wilds();
    std::set<game::wilds::EnemyNumber> named;
    Nouns foes;
    std::vector<game::EffectKind> theirs;
    for (const auto& affected : tally_.enemy_effects) {
      const auto* enemy = outlook ? game::find_id(outlook->zone.enemies, affected.enemy) : nullptr;
      if (enemy != nullptr && (tally_.rounds == 1 || has(enemy->effects, affected.effect)) &&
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
        nouns_of(tally_.abilities, [](const game::AbilityId& id) { return id.text; }, tally_.abilities.size());
    // A basic star fires on every other attack, which is too often to be news unless it kills.
    const bool routine = std::ranges::all_of(tally_.abilities, [&](const game::AbilityId& id) {
      return with_id(view_.content.abilities, id).trigger == game::Trigger::star_basic;
    });
    if (tally_.rounds > 2) {
      script_.important(line("round_fought_out", tally_.rounds));
    } else if (fired.total() > most_named) {
      script_.important(line("round_barrage", fired.total()));
    } else if (fired.total() > 0 && (!routine || tally_.slain.total() > 0)) {
      script_.sentences.push_back({line("round_abilities", fired), routine ? Priority::colour : Priority::important});
    } else if (tally_.attacks.from_behind) {
      script_.colour(line("round_from_behind", tally_.attacks.hit));
    } else if (tally_.attacks.critical) {
      script_.colour(line("round_critical"));
    }
  }

  void tell_movement() {
    if (tally_.scene) {
      return;
    }
    const Priority priority = tally_.rounds > 0 ? Priority::colour : Priority::important;
    if (tally_.fled) {
      script_.important(line("fled", noun(name_of(*tally_.fled))));
    } else if (tally_.reached) {
      script_.sentences.push_back({line_for(*tally_.reached), priority});
    } else if (const auto outlook = view_.in_wilds(); outlook && tally_.walked && tally_.steps > 2) {
      script_.sentences.push_back({ambience_of(outlook->zone.id), priority});
    } else if (tally_.walked) {
      script_.sentences.push_back({line("walked", noun(name_of(*tally_.walked))), priority});
    }
  }

  void tell_potions() {
    if (tally_.potions > 0 && tally_.rounds > 0) {
      script_.important(line("drank_in_round", tally_.healed_by_potions));
    } else if (tally_.potions > 0) {
      script_.essential(line("drank", tally_.potions, tally_.healed_by_potions, hero_.health, hero_.supplies.potions));
    }
  }

  void tell_round() {
    // A boss that strikes from afar begins its fight in the same breath as it is first seen.
    if (tally_.steps > 1) {
      tell_boss_in_sight(script_, view_);
    }
    if (tally_.attacks.any()) {
      tell_attack();
      tell_slain();
      tell_harm();
    } else {
      if (ambushed()) {
        tell_enemies_in_sight(script_, view_);
      } else if (tally_.hindered) {
        script_.sentences.push_back({line("round_hindered", std::string(name_of(*tally_.hindered))),
                                     tally_.withered > 0 ? Priority::important : Priority::essential});
      } else if (tally_.stance != Stance::open) {
        script_.colour(tally_.stance == Stance::guarding ? line("round_guarded") : line("round_dodged"));
      }
      tell_harm();
      tell_counter();
      tell_slain();
    }
    tell_outcome();
  }

  /// In a chain that also countered, the counter's damage is part of the one total.
  void tell_attack() {
    const Strikes& attacks = tally_.attacks;
    const Nouns& hit = attacks.hit.items.empty() ? tally_.counters.hit : attacks.hit;
    tell_abilities();
    const Nouns weapon = noun(weapon_of(hero_, view_.content).id.text);
    if (!hit.items.empty()) {
      script_.essential(line("round_dealt", weapon, hit, attacks.damage + tally_.counters.damage + tally_.withered,
                             std::string(attacks.missed.items.empty() ? "all" : "some")));
    } else if (tally_.withered > 0) {
      script_.important(line("round_missed", weapon, attacks.missed));
      script_.essential(line("round_withered", tally_.withered));
    } else {
      script_.essential(line("round_missed", weapon, attacks.missed));
    }
  }

  void tell_counter() {
    const Strikes& counters = tally_.counters;
    if (!counters.hit.items.empty()) {
      script_.essential(line("round_countered", counters.hit, counters.damage + tally_.withered));
    } else if (tally_.withered > 0) {
      script_.essential(line("round_withered", tally_.withered));
    } else if (counters.any()) {
      script_.essential(line("round_counter_missed"));
    }
  }

  void tell_slain() {
    if (tally_.slain.total() > 0) {
      const bool all_named =
          tally_.attacks.any() && !tally_.counters.any() && tally_.slain.total() == tally_.attacks.hit.total();
      script_.essential(all_named ? line("round_slain_all", tally_.slain) : line("round_slain", tally_.slain));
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
      script_.essential(tally_.attacked ? line("round_unhurt", hero_.health) : line("round_health", hero_.health));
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
    if (tally_.won) {
      script_.essential(line("fight_won", tally_.spoils.experience, tally_.spoils.gold));
    }
    if (tally_.levelled) {
      script_.essential(line("level_up", hero_.level, hero_.health));
    }
    if (tally_.spoils.best) {
      script_.important(line_for(*tally_.spoils.best, tally_.spoils.found - 1));
    }
    tell_effects();
    tell_asides();
    if (tally_.returned.total() > 0) {
      script_.important(line("enemy_returned", tally_.returned));
    }
    if (const auto outlook = view_.in_wilds(); tally_.zone_cleared && outlook && outlook->zone.tier == 0) {
      script_.important(line("zone_cleared", noun(game::location_of(view_))));
    }
    if (!ambushed()) {
      tell_what_stands();
    }
  }

  /// The hero walked into a fight without striking a blow, and has yet to hear who it is with.
  [[nodiscard]] bool ambushed() const {
    return tally_.walked && !tally_.attacks.any() && !tally_.counters.any() && tally_.gave_up.items.empty();
  }

  void tell_what_stands() {
    const Nouns standing = enemies_fighting(view_);
    if (tally_.gave_up.total() > 0) {
      script_.important(line("round_gave_up", tally_.gave_up));
    }
    if (standing.total() == 1 && tally_.advancing.total() == 0 && tally_.slain.total() == 0) {
      tell_lone_foe();
    } else if (standing.total() > 0) {
      script_.important(tally_.advancing.total() == standing.total() ? line("round_advancing", standing)
                                                                     : line("round_standing", standing));
    } else if (tally_.won) {
      tell_enemies_in_sight(script_, view_);
    }
  }

  /// Counting to one every round is dull, so a lone foe is told by how it is faring, unless its cue names it.
  void tell_lone_foe() {
    const game::wilds::Outlook outlook = view_.in_wilds().value();
    const auto seen = outlook.enemies_in_sight();
    const game::wilds::Enemy& foe = **std::ranges::find(seen, true, &game::wilds::Enemy::alert);
    if (outlook.threat() == nullptr && !told_of_foes_) {
      const bool weak = 2 * foe.health <= fighter_of(foe, outlook.zone, view_.content).full_health;
      script_.important(weak ? line("round_foe_weak", noun(foe.kind.text))
                             : line("round_foe_strong", noun(foe.kind.text)));
    }
  }

  const Tally& tally_;
  const game::View& view_;
  const game::Hero& hero_;
  Script script_;
  bool told_of_foes_ = false;
};

}  // namespace

Script rollup(const Tally& tally, const game::View& after) { return Rollup(tally, after).tell(); }

}  // namespace lantern::narration
