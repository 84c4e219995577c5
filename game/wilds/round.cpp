#include "game/wilds/round.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/blows.hpp"
#include "game/wilds/enemy_phase.hpp"
#include "game/wilds/round_cap.hpp"

namespace lantern::game::wilds {
namespace {

void keep_hardest(std::optional<Blow>& hardest, const Blow& blow) {
  if (!hardest ||
      std::pair(blow.damage(), blow.hit.has_value()) > std::pair(hardest->damage(), hardest->hit.has_value())) {
    hardest = blow;
  }
}

class Round {
 public:
  explicit Round(Scene& scene) : scene_(scene), tuning_(scene.content.tuning) {}

  void play(const Action& action) {
    const std::vector<HeroId> were_fighting = heroes_in_combat();
    if (action.strikes) {
      strike(*action.strikes, Percent{100}, /*counterattack=*/false);
    }
    const EnemyPhase phase = play_enemy_phase(scene_, action.stance);
    suffer(phase.blows, action.stance);
    if (scene_.hero.health == 0) {
      fall();
    } else if (phase.heavy_blow_from && action.stance != Stance::open) {
      strike(*phase.heavy_blow_from, tuning_.tactics.counterattack, /*counterattack=*/true);
    }
    share_spoils();
    if (!slain_.empty()) {
      settle_victory(were_fighting);
    }
    remember();
  }

 private:
  void strike(Square square, Percent power, bool counterattack) {
    scene_.visitor.facing = heading(scene_.visitor.square, square).value_or(scene_.visitor.facing);
    for (Enemy& enemy : scene_.zone.enemies) {
      if (enemy.square != square) {
        continue;
      }
      const Blow blow = roll_hero_blow(scene_, enemy, power);
      enemy.health -= blow.damage();
      enemy.alert = true;
      record_.dealt += blow.damage();
      keep_hardest(dealt_, blow);
      scene_.events.emplace_back(HeroStruck{.enemy = enemy.id, .blow = blow, .counterattack = counterattack});
      if (enemy.health <= 0) {
        slain_.push_back(enemy.kind);
        scene_.events.emplace_back(EnemySlain{enemy.kind});
      }
    }
    std::erase_if(scene_.zone.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
  }

  void suffer(const std::vector<Blow>& blows, Stance stance) {
    if (blows.empty()) {
      return;
    }
    int raw_damage = 0;
    for (const Blow& blow : blows) {
      raw_damage += blow.damage();
      keep_hardest(taken_, blow);
    }
    Hero& hero = scene_.hero;
    const Exposure exposure{.max_health = max_health(hero, scene_.content),
                            .starting_health = hero.health,
                            .outlevelled = scene_.outlook().map().level > hero.level,
                            .guarding = stance == Stance::guarding};
    const RoundHarm harm = cap_round_harm(exposure, raw_damage, tuning_.harm);
    hero.health -= harm.lost;
    record_.taken = harm.lost;
    scene_.events.emplace_back(Harmed{.lost = harm.lost, .absorbed_by_cap = harm.absorbed_by_cap});
  }

  /// The penalty comes before the spoils, so a last kill still pays in full.
  void fall() {
    Hero& hero = scene_.hero;
    hero.life = Life::downed;
    if (scene_.zone.visitors.size() > 1) {
      scene_.party.tell_allies(hero, NoticeKind::fell);
      scene_.events.emplace_back(Downed{});
    } else {
      const int penalty = tuning_.recovery.death_penalty.of(hero.experience);
      hero.experience -= penalty;
      scene_.party.tell_allies(hero, NoticeKind::died);
      scene_.events.emplace_back(Died{.experience_lost = penalty});
    }
  }

  /// Everyone in the zone gets the full experience, and rolls their own gold.
  void share_spoils() {
    if (slain_.empty()) {
      return;
    }
    for (Visitor& visitor : scene_.zone.visitors) {
      Hero& member = with_id(scene_.party.heroes, visitor.id);
      int experience = 0;
      int gold = 0;
      for (const EnemyKindId& slain : slain_) {
        const EnemyKind& kind = with_id(scene_.content.enemies, slain);
        const Percent bonus{std::max(0, kind.level - member.level) * tuning_.growth.bonus_per_level_above.value};
        experience += scene_.zone.reward.of(bonus.added_to(kind.experience));
        gold += scene_.zone.reward.of(scene_.party.dice.between((kind.gold + 1) / 2, kind.gold));
      }
      visitor.spoils = {std::min(visitor.spoils.experience + experience, largest_amount),
                        std::min(visitor.spoils.gold + gold, largest_amount)};
      const int level_before = member.level;
      for (const HeroEvent& event : reward(member, experience, gold, scene_.content)) {
        scene_.events.emplace_back(event);
      }
      if (member.id != scene_.hero.id) {
        member.news.defeated = std::min(member.news.defeated + static_cast<int>(slain_.size()), largest_amount);
        member.news.gold = std::min(member.news.gold + gold, largest_amount);
        member.news.levelled = member.news.levelled || member.level > level_before;
      }
    }
  }

  void settle_victory(const std::vector<HeroId>& were_fighting) {
    const std::vector<HeroId> still_fighting = heroes_in_combat();
    for (Visitor& ally : scene_.zone.visitors) {
      if (ally.id != scene_.hero.id && contains(were_fighting, ally.id) && !contains(still_fighting, ally.id)) {
        ally.turns_behind = 2;
      }
    }
    if (scene_.hero.standing() && !contains(still_fighting, scene_.hero.id)) {
      scene_.events.emplace_back(
          FightWon{.spoils = scene_.visitor.spoils, .zone_cleared = scene_.zone.enemies.empty()});
    }
  }

  [[nodiscard]] std::vector<HeroId> heroes_in_combat() const {
    std::vector<HeroId> fighting;
    for (const Visitor& visitor : scene_.zone.visitors) {
      const Hero& member = with_id(scene_.party.heroes, visitor.id);
      if (Outlook{scene_.party, member, scene_.zone, visitor, scene_.content}.in_combat()) {
        fighting.push_back(member.id);
      }
    }
    return fighting;
  }

  void remember() {
    CombatMemory& memory = scene_.hero.memory;
    record_.defeated = static_cast<int>(slain_.size());
    memory.rounds.insert(memory.rounds.begin(), record_);
    memory.rounds.resize(std::min(memory.rounds.size(), static_cast<std::size_t>(tuning_.advice.rounds_in_log)));
    if (dealt_ || taken_) {
      memory.dealt = dealt_;
      memory.taken = taken_;
    }
    ++scene_.hero.rounds;
    scene_.visitor.sheltered = false;
    scene_.events.emplace_back(RoundEnded{});
  }

  Scene& scene_;
  const Tuning& tuning_;
  RoundRecord record_;
  std::vector<EnemyKindId> slain_;
  std::optional<Blow> dealt_;
  std::optional<Blow> taken_;
};

}  // namespace

void play_round(Scene& scene, const Action& action) { Round(scene).play(action); }

}  // namespace lantern::game::wilds
