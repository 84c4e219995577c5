#include "narration/telling/rollup.hpp"

#include <algorithm>

#include "game/model/growth.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"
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
    tell_announcements(fought);
    tell_movement();
    tell_potions();
    if (fought) {
      tell_round();
    } else if (tally_.arrived || tally_.walked) {
      tell_enemies_in_sight(script_, view_);
    }
    return std::move(script_);
  }

 private:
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

  void tell_movement() {
    const Priority priority = tally_.rounds > 0 ? Priority::colour : Priority::important;
    if (tally_.fled) {
      script_.important(line("fled", noun(name_of(*tally_.fled))));
    } else if (tally_.reached) {
      script_.sentences.push_back({line_for(*tally_.reached), priority});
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
    if (tally_.attacks.any()) {
      tell_attack();
      tell_slain();
      tell_harm();
    } else {
      if (ambushed()) {
        tell_enemies_in_sight(script_, view_);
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
    if (attacks.from_behind) {
      script_.colour(line("round_from_behind", attacks.hit));
    } else if (attacks.critical) {
      script_.colour(line("round_critical"));
    }
    const Nouns weapon = noun(hero_.weapon.text);
    script_.essential(hit.items.empty() ? line("round_missed", weapon, attacks.missed)
                                        : line("round_dealt", weapon, hit, attacks.damage + tally_.counters.damage,
                                               std::string(attacks.missed.items.empty() ? "all" : "some")));
  }

  void tell_counter() {
    const Strikes& counters = tally_.counters;
    if (counters.any()) {
      script_.essential(counters.hit.items.empty() ? line("round_counter_missed")
                                                   : line("round_countered", counters.hit, counters.damage));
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
    if (tally_.zone_cleared) {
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
    if (outlook.threat() == nullptr) {
      const bool weak = 2 * foe.health <= outlook.kind_of(foe).health;
      script_.important(weak ? line("round_foe_weak", noun(foe.kind.text))
                             : line("round_foe_strong", noun(foe.kind.text)));
    }
  }

  const Tally& tally_;
  const game::View& view_;
  const game::Hero& hero_;
  Script script_;
};

}  // namespace

Script rollup(const Tally& tally, const game::View& after) { return Rollup(tally, after).tell(); }

}  // namespace lantern::narration
