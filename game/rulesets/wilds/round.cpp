#include "game/rulesets/wilds/round.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/rulesets/wilds/afflictions.hpp"
#include "game/rulesets/wilds/endgame.hpp"
#include "game/rulesets/wilds/enemy_phase.hpp"
#include "game/rulesets/wilds/offence.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/round_cap.hpp"
#include "game/rulesets/wilds/spoils.hpp"

namespace lantern::game::wilds {
namespace {

class Round {
 public:
  explicit Round(ZoneEdit& edit) : edit_(edit), hero_(edit.hero), tuning_(edit.content.tuning), offence_(edit) {}

  void play(const Action& action) {
    const std::vector<HeroId> were_fighting = heroes_in_combat();
    const bool was_held = hold_on(hero_.effects).has_value();
    for (int attack = 0; action.strikes && attack < action.attacks; ++attack) {
      offence_.attack(*action.strikes);
    }
    const EnemyPhase phase = play_enemy_phase(edit_, action.stance);
    suffer(phase.blows, action.stance);
    if (hero_.health > 0 && phase.heavy_blow_from && action.stance != Stance::open && !was_held) {
      offence_.counterattack(*phase.heavy_blow_from);
    }
    tick();
    if (hero_.health == 0) {
      fall();
    } else if (edit_.view().in_combat()) {
      take_hold(phase, was_held);
    }
    return_revenants(edit_, offence_.slain);
    if (!offence_.slain.empty()) {
      share_spoils(edit_, offence_.slain);
      award_victory(were_fighting);
    }
    remember();
  }

 private:
  void lose(RoundHarm harm) {
    hero_.health -= harm.lost;
    lost_ += harm.lost;
    edit_.events.emplace_back(Harmed{.lost = harm.lost, .absorbed_by_cap = harm.absorbed_by_cap});
  }

  void suffer(const std::vector<Blow>& blows, Stance stance) {
    if (blows.empty()) {
      return;
    }
    int raw_damage = 0;
    for (const Blow& blow : blows) {
      raw_damage = std::min(raw_damage + blow.damage(), largest_amount);
      keep_hardest(taken_, blow);
    }
    const Effect* shield = find_id(hero_.effects, EffectKind::shield);
    const Exposure exposure{.max_health = max_health(hero_, edit_.content),
                            .starting_health = hero_.health,
                            .outlevelled = level_of(edit_.zone, edit_.content) > hero_.level,
                            .resistant = has(hero_.effects, EffectKind::resistant),
                            .shield = shield != nullptr ? shield->amount : 0,
                            .guarding = stance == Stance::guarding};
    lose(cap_round_harm(exposure, raw_damage, tuning_.harm));
    wear_shield(hero_.effects, exposure.resistant ? tuning_.harm.resistant.taken_from(raw_damage) : raw_damage);
  }

  /// A fight that is already won hurts no more.
  void tick() {
    offence_.wither_enemies();
    if (hero_.health == 0) {
      return;
    }
    const Tick tick = tick_effects(hero_.effects, {}, tuning_.effects);
    if (tick.healing > 0) {
      edit_.events.emplace_back(heal(hero_, tick.healing, Remedy::regeneration, edit_.content));
    }
    if (tick.harm > 0 && edit_.view().in_combat()) {
      lose({.lost = std::min(tick.harm, hero_.health)});
    }
  }

  /// What the enemy phase brought starts after the tick, so that it lasts through the hero's next action.
  /// A hero is never held two rounds running.
  void take_hold(const EnemyPhase& phase, bool was_held) {
    for (const EffectKind effect : phase.inflicted) {
      affect_hero(edit_, effect);
    }
    for (const auto& [number, effect] : phase.rallied) {
      if (Enemy* enemy = find_id(edit_.zone.enemies, number)) {
        affect_enemy(edit_, *enemy, effect);
      }
    }
    if (!was_held) {
      tread_ground(edit_);
    }
  }

  /// The penalty comes before the spoils, so a last kill still pays in full.
  void fall() {
    hero_.life = Life::downed;
    hero_.effects.clear();
    if (edit_.zone.visitors.size() > 1) {
      edit_.party.tell_allies(hero_, NoticeKind::fell);
      edit_.events.emplace_back(Downed{});
    } else {
      const int penalty = tuning_.recovery.death_penalty.of(hero_.experience);
      hero_.experience -= penalty;
      edit_.party.tell_allies(hero_, NoticeKind::died);
      edit_.events.emplace_back(Died{.experience_lost = penalty});
    }
  }

  void award_victory(const std::vector<HeroId>& were_fighting) {
    const std::vector<HeroId> still_fighting = heroes_in_combat();
    const bool cleared = edit_.zone.enemies.empty();
    for (Visitor& visitor : edit_.zone.visitors) {
      if (visitor.id != hero_.id && contains(were_fighting, visitor.id) && !contains(still_fighting, visitor.id)) {
        visitor.turns_behind = 2;
      }
      int& deepest = with_id(edit_.party.heroes, visitor.id).journey.deepest_rift;
      deepest = std::max(deepest, cleared ? edit_.zone.tier : 0);
    }
    if (hero_.standing() && !contains(still_fighting, hero_.id)) {
      edit_.events.emplace_back(FightWon{.spoils = edit_.visitor.spoils, .zone_cleared = cleared});
    }
    if (cleared && edit_.zone.tier > 0) {
      edit_.events.emplace_back(RiftCleared{edit_.zone.tier});
    }
  }

  [[nodiscard]] std::vector<HeroId> heroes_in_combat() const {
    std::vector<HeroId> fighting;
    for (const Visitor& visitor : edit_.zone.visitors) {
      const Hero& member = with_id(edit_.party.heroes, visitor.id);
      if (ZoneView{edit_.party, member, edit_.zone, visitor, edit_.content}.in_combat()) {
        fighting.push_back(member.id);
      }
    }
    return fighting;
  }

  void remember() {
    const RoundRecord record{
        .dealt = offence_.dealt, .taken = lost_, .defeated = static_cast<int>(offence_.slain.size())};
    hero_.remember_round(record, offence_.hardest, taken_, tuning_.advice.rounds_in_log);
    edit_.visitor.sheltered = false;
    edit_.events.emplace_back(RoundEnded{});
  }

  ZoneEdit& edit_;
  Hero& hero_;
  const Tuning& tuning_;
  Offence offence_;
  int lost_ = 0;
  std::optional<Blow> taken_;
};

}  // namespace

void play_round(ZoneEdit& edit, const Action& action) { Round(edit).play(action); }

}  // namespace lantern::game::wilds
