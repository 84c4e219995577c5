#include "narration/rulesets/wilds/rounds.hpp"

#include "game/core/match.hpp"
#include "game/rulesets/wilds/zone_view.hpp"

namespace lantern::narration::wilds {
namespace {

/// There is no catch-all here: a new event does not compile until this says how it sounds.
class RoundTallier {
 public:
  explicit RoundTallier(Rounds& rounds) : rounds_(rounds) {}

  void operator()(const Entered& /*announced*/) {}
  void operator()(const Walked& walked) {
    rounds_.walked = walked.direction;
    ++rounds_.steps;
  }
  void operator()(const Reached& reached) { rounds_.reached = reached.landmark; }
  void operator()(const Displaced& /*event*/) { rounds_.walked.reset(); }
  void operator()(const Hindered& hindered) { rounds_.hindered = hindered.effect; }
  void operator()(const AbilityFired& fired) { rounds_.abilities.push_back(fired.ability); }
  void operator()(const EnemyAffected& affected) { rounds_.enemy_effects.push_back(affected); }
  void operator()(const EnemyWithered& withered) { rounds_.withered += withered.damage; }
  void operator()(const EnemyReturned& returned) { rounds_.returned.add(returned.kind.text); }
  void operator()(const RiftCleared& /*announced*/) {}
  void operator()(const Fled& fled) { rounds_.fled = fled.direction; }
  void operator()(const Waited& /*announced*/) {}
  void operator()(const Braced& braced) { rounds_.stance = braced.stance; }
  void operator()(const HeroStruck& struck) {
    Strikes& strikes = struck.counterattack ? rounds_.counters : rounds_.attacks;
    const auto& hit = struck.blow.hit;
    const auto [known, fresh] = was_hit_.emplace(std::pair(struck.enemy, struck.counterattack), hit.has_value());
    if (hit && !fresh && !known->second) {
      known->second = true;
      --std::ranges::find(strikes.missed.items, struck.blow.foe.text, &Counted::noun)->count;
      std::erase_if(strikes.missed.items, [](const Counted& missed) { return missed.count == 0; });
      strikes.hit.add(struck.blow.foe.text);
    } else if (fresh) {
      (hit ? strikes.hit : strikes.missed).add(struck.blow.foe.text);
    }
    strikes.damage = std::min(strikes.damage + struck.blow.damage(), game::largest_amount);
    strikes.from_behind = strikes.from_behind || (hit && hit->has(game::StepKind::back));
    strikes.critical = strikes.critical || (hit && hit->has(game::StepKind::critical));
  }
  void operator()(const EnemySlain& slain) { rounds_.slain.add(slain.kind.text); }
  void operator()(const EnemyStruck& /*summed by Harmed*/) { rounds_.attacked = true; }
  void operator()(const EnemyAdvanced& advanced) { advancing_.add(advanced.kind.text); }
  void operator()(const EnemyGaveUp& gave_up) { rounds_.gave_up.add(gave_up.kind.text); }
  void operator()(const BlowAnnounced& /*read from the state, so that every reply repeats it*/) {}
  void operator()(const RoundEnded& /*event*/) {
    ++rounds_.rounds;
    rounds_.advancing = std::exchange(advancing_, {});
  }
  void operator()(const FightWon& won) {
    rounds_.won = true;
    rounds_.spoils = won.spoils;
    rounds_.zone_cleared = won.zone_cleared;
  }
  void operator()(const Resurrected& /*announced*/) {}

 private:
  Rounds& rounds_;
  /// An enemy struck many times is still one enemy, and was missed only if it was never hit.
  std::map<std::pair<EnemyNumber, bool>, bool> was_hit_;
  Nouns advancing_;
};

}  // namespace

Rounds rounds_of(const game::Events& events) {
  Rounds rounds;
  RoundTallier tallier(rounds);
  for (const game::Event& event : events) {
    if (const auto* own = game::event_as<Event>(event)) {
      std::visit(tallier, *own);
    }
  }
  return rounds;
}

void announce(const Event& event, Tally& tally, const game::View& after) {
  game::match(
      event,
      [&](const Entered& entered) {
        tally.announce(entered.teleported ? line("teleported", noun(entered.zone.text)) : line_for(entered.zone));
        if (const auto around = zone_view(after); around && around->zone.tier > 0) {
          tally.remark(line("rift_entered", around->zone.tier));
        }
        tally.arrived = true;
      },
      [&](const Reached& reached) {
        if (reached.new_checkpoint) {
          tally.remark(line("checkpoint_set"));
        }
      },
      [&](const Displaced& /*event*/) {
        tally.announce(line("displaced"));
        tally.arrived = true;
      },
      [&](const RiftCleared& cleared) { tally.remark(line("rift_cleared", cleared.tier)); },
      [&](const Waited& /*event*/) { tally.announce(line("waited")); },
      [&](const Resurrected& raised) {
        tally.announce(line("resurrected", person(with_id(after.party().heroes, raised.hero).person)));
      },
      [](const auto& /*summed by rounds_of*/) {});
}

}  // namespace lantern::narration::wilds
