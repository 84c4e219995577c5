#include "game/rulesets/hunts/beat.hpp"

#include <algorithm>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/rulesets/hunts/reading.hpp"

namespace lantern::game::hunts {
namespace {

class Beat {
 public:
  explicit Beat(const Course& course)
      : course_(course),
        lodge_(course.lodge),
        chase_(course.lodge.chase.value()),
        rules_(course.content.rules.get<Rules>()) {}

  void perform(Hunter& hunter, const Intention& intention, Acted& acted) {
    Deed& deed = hunter.deed.emplace(Deed{.move = hunter.stands() ? intention.move : Move::wait,
                                          .spot = intention.spot,
                                          .warned = hunter.warned_of == chase_.beat});
    hunter.took_part = true;
    const Weapon& weapon = weapon_of(lodge_, hunter.id, rules_);
    const std::size_t beasts_before = chase_.beasts.size();
    switch (deed.move) {
      case Move::wait: break;
      case Move::strike: acted.blow = strike(hunter, intention.quarry, weapon); break;
      case Move::step: hunter.side = deed.spot == Spot::backward ? hunter.side : deed.spot; break;
      case Move::revive: acted.revived = revive(hunter, intention.fallen, weapon); break;
      case Move::dash:
        hunter.dash_ready = now() + rules_.timing.dash_cooldown;
        hunter.side = hunter.side == Spot::ahead ? Spot::left : hunter.side;
        acted.blow = weapon.hook == Hook::dash_cut ? std::optional(strike(hunter, {}, weapon)) : std::nullopt;
        break;
    }
    acted.deed = hunter.stands() ? std::optional(deed) : std::nullopt;
    const RoundRecord round{.dealt = acted.blow ? acted.blow->damage() : 0,
                            .defeated = static_cast<int>(beasts_before - chase_.beasts.size())};
    hero_of(hunter).remember_round(round, acted.blow, std::nullopt, course_.content.tuning.advice.rounds_in_log);
  }

  [[nodiscard]] bool is_over() const {
    return chase_.beasts.empty() ||
           std::ranges::all_of(chase_.hunters, [](const Hunter& hunter) { return hunter.deed || !hunter.stands(); });
  }

  /// It may end the hunt.
  void close() {
    const std::vector<HeroId> bled_out = bleed();
    const std::vector<WindUp> blows = wind_ups(chase_, chase_.beat, rules_);
    for (Quarry& quarry : chase_.beasts) {
      const auto blow = std::ranges::find(blows, quarry.id, &WindUp::beast);
      const std::optional<Spot> knocked_from = apply_knockback(quarry);
      if (blow != blows.end()) {
        land(*blow, knocked_from);
      }
      quarry.staggered = false;
    }
    for (Hunter& hunter : chase_.hunters) {
      hunter.deed.reset();
    }
    ++chase_.beat;
    if (chase_.beasts.empty()) {
      course_.finish_wave();
    } else {
      course_.check_for_loss();
    }
    for (const HeroId& hero : lodge_.chase ? bled_out : std::vector<HeroId>{}) {
      lodge_.trophies[hero].news.bled_out = true;
      course_.part_with(hero);
    }
  }

 private:
  [[nodiscard]] int now() const { return chase_.beat * rules_.timing.wind_up; }
  [[nodiscard]] Hero& hero_of(const Hunter& hunter) const { return with_id(course_.party.heroes, hunter.id); }

  /// The cut of a dash always glances, and leaves the hunter on the flank.
  Blow strike(Hunter& hunter, const EnemyKindId& named, const Weapon& weapon) {
    Quarry& quarry =
        with_id(chase_.beasts,
                find_id(chase_.beasts, named) != nullptr ? named : likeliest_quarry(chase_, hunter, weapon, rules_).id);
    const EnemyKindId beast = quarry.id;
    Deed& deed = *hunter.deed;
    const bool glances = deed.move == Move::dash || would_glance(quarry, hunter, weapon, rules_);
    Hit hit;
    hit.apply(StepKind::base, rules_.hunter.damage);
    if (deed.move == Move::strike) {
      if (hunter.evaded && weapon.hook == Hook::riposte) {
        hit.apply(StepKind::riposte, Percent{weapon.amount}.added_to(hit.damage()));
      }
      hunter.evaded = false;
      deed.from = std::exchange(hunter.side, Spot::ahead);
    }
    if (glances) {
      hit.apply(StepKind::glancing, rules_.hunter.glancing.of(hit.damage()));
    } else {
      deed.knocked = beast;
      deed.knockback = weapon.knockback;
    }
    const int jolt = (glances ? rules_.stagger.glancing_hit : rules_.stagger.full_hit) +
                     (weapon.hook == Hook::stagger ? weapon.amount : 0);
    quarry.health -= hit.damage();
    if (quarry.health <= 0) {
      std::erase_if(chase_.beasts, [&](const Quarry& each) { return each.id == beast; });
      course_.tell_all([&](HuntNews& news, const Hunter& /*hunter*/) {
        if (!contains(news.slain, beast)) {
          news.slain.push_back(beast);
        }
      });
    } else if (quarry.meter.hit(now(), jolt, rules_.stagger)) {
      quarry.staggered = true;
      course_.tell_all([&](HuntNews& news, const Hunter& /*hunter*/) { news.staggered = beast; });
    }
    return {.foe = beast, .chance = Chance{Chance::certain}, .hit = hit};
  }

  std::optional<Person> revive(const Hunter& hunter, const HeroId& id, const Weapon& weapon) {
    Hunter* fallen = find_id(chase_.hunters, id);
    if (fallen == nullptr || fallen->stands()) {
      return std::nullopt;
    }
    fallen->health = std::min(rules_.hunter.health,
                              rules_.hunter.revived_health + (weapon.hook == Hook::revival ? weapon.amount : 0));
    fallen->bleeding = 0;
    fallen->deed.reset();
    lodge_.trophies[id].news.revived_by = hero_of(hunter).person;
    return hero_of(*fallen).person;
  }

  std::vector<HeroId> bleed() {
    std::vector<HeroId> bled_out;
    for (Hunter& hunter : chase_.hunters) {
      if (!hunter.stands() && --hunter.bleeding <= 0) {
        bled_out.push_back(hunter.id);
      }
    }
    return bled_out;
  }

  /// The side that it was moved from, if it was moved.
  std::optional<Spot> apply_knockback(const Quarry& quarry) {
    std::vector<int> strengths;
    strengths.reserve(chase_.hunters.size());
    for (const Hunter& hunter : chase_.hunters) {
      strengths.push_back(hunter.deed && hunter.deed->knocked == quarry.id ? hunter.deed->knockback : 0);
    }
    const std::size_t seat = strongest_knockback(strengths);
    if (strengths[seat] < rules_.roles[with_id(rules_.beasts, quarry.id).role].footing) {
      return std::nullopt;
    }
    const Hunter& winner = chase_.hunters[seat];
    const bool tied = std::ranges::count(strengths, strengths[seat]) > 1;
    course_.tell_all([&](HuntNews& news, const Hunter& hunter) {
      if (hunter.deed) {
        news.knock = Knock{hero_of(winner).person, hunter.id == winner.id, quarry.id, tied};
      }
    });
    return winner.deed->from;
  }

  /// An area that has been moved can spare a hunter, but never catch one who left it as it was announced.
  void land(const WindUp& blow, std::optional<Spot> knocked_from) {
    for (Hunter& hunter : chase_.hunters) {
      if (!hunter.stands() || !hunter.deed || !hunter.deed->warned) {
        continue;
      }
      const Spot spot = hunter.deed->spot;
      if (hunter.deed->move != Move::dash && covers(blow.shape, spot) && covers(blow.shape, spot, knocked_from)) {
        wound(hunter, with_id(rules_.beasts, blow.beast));
      } else {
        hunter.evaded = hunter.evaded || hunter.deed->move != Move::strike;
        lodge_.trophies[hunter.id].news.avoided = true;
      }
    }
  }

  void wound(Hunter& hunter, const Beast& beast) {
    HuntNews& news = lodge_.trophies[hunter.id].news;
    news.struck_by = news.lost == 0 ? beast.id : EnemyKindId{};
    news.lost += beast.damage;
    hunter.health = std::max(0, hunter.health - beast.damage);
    news.fell = !hunter.stands();
    if (news.fell) {
      hunter.bleeding = rules_.hunter.bleed_out_beats;
      // The downed hear no cues, so their first beat back is safe.
      hunter.warned_of = 0;
    }
    CombatMemory& memory = hero_of(hunter).memory;
    if (!memory.rounds.empty()) {
      memory.rounds.front().taken += beast.damage;
    }
    memory.taken = Blow{.foe = beast.id, .chance = Chance{Chance::certain}, .hit = Hit{{{.after = beast.damage}}}};
    if (memory.rounds.empty() || memory.rounds.front().dealt == 0) {
      memory.dealt.reset();
    }
  }

  const Course& course_;
  Lodge& lodge_;
  Chase& chase_;
  const Rules& rules_;
};

}  // namespace

void walk_out(const Course& course, const HeroId& hero) {
  if (const Hunter* hunter = hunter_of(course.lodge, hero); hunter != nullptr && hunter->deed) {
    Beat(course).close();
  }
  if (hunter_of(course.lodge, hero) != nullptr) {
    course.part_with(hero);
  }
}

Acted act(const Course& course, const HeroId& hero, const Intention& intention) {
  Lodge& lodge = course.lodge;
  const auto hunter = [&] { return lodge.chase ? find_id(lodge.chase->hunters, hero) : nullptr; };
  Acted acted;
  if (hunter()->deed) {
    Beat(course).close();
  }
  acted.before = std::exchange(lodge.trophies[hero].news, {});
  if (hunter() != nullptr && !acted.before.fell) {
    Beat beat(course);
    beat.perform(*hunter(), intention, acted);
    if (beat.is_over()) {
      beat.close();
    }
  }
  acted.after = std::exchange(lodge.trophies[hero].news, {});
  // Every reply gives the cue for the hunter's next beat, unless they are down.
  if (hunter() != nullptr) {
    hunter()->warned_of = hunter()->stands() ? next_beat(*lodge.chase, *hunter()) : 0;
  }
  return acted;
}

}  // namespace lantern::game::hunts
