#include "game/rulesets/arena/bout.hpp"

#include <algorithm>
#include <utility>

namespace lantern::game::arena {
namespace {

std::int64_t share_lead(const Per<Side, Fighter>& fighters, const Per<Side, int>& health) {
  return std::int64_t{health[Side::player]} * fighters[Side::opponent][Perk::health] -
         std::int64_t{health[Side::opponent]} * fighters[Side::player][Perk::health];
}

class Ring {
 public:
  Ring(const Per<Side, Fighter>& fighters, const BoutTuning& tuning) : fighters_(fighters), tuning_(tuning) {
    for (const Side side : values_of<Side>()) {
      health_[side] = fighters[side][Perk::health];
      stacks_[side][Perk::armor] = fighters[side][Perk::armor];
    }
    bout_.story.first = speed_lead(Side::player) > 0 ? Side::player : Side::opponent;
  }

  Bout fight(bool against_monster) {
    Story& story = bout_.story;
    Per<Side, int> trailed_until;
    while (both_stand() && story.turns < tuning_.last_turn) {
      play_turn();
      if (const std::int64_t lead = share_lead(fighters_, health_); lead != 0) {
        trailed_until[lead > 0 ? Side::opponent : Side::player] = story.turns;
      }
    }
    story.verdict = judge(against_monster);
    if (const auto winner = story.verdict.winner) {
      story.winners_health = health_[*winner];
      story.turning_point =
          trailed_until[*winner] > 0 && trailed_until[*winner] < story.turns ? trailed_until[*winner] + 1 : 0;
      for (const Perk effect : {Perk::shrapnel, Perk::rust, Perk::bleed}) {
        const int all = *winner == Side::player ? story.dealt : story.taken;
        story.telling = all > 0 && 3 * suffered_[other(*winner)][effect] >= all ? effect : story.telling;
      }
    }
    return std::move(bout_);
  }

 private:
  [[nodiscard]] bool both_stand() const { return health_[Side::player] > 0 && health_[Side::opponent] > 0; }
  [[nodiscard]] int speed_lead(Side side) const {
    return fighters_[side][Perk::speed] - fighters_[other(side)][Perk::speed];
  }

  [[nodiscard]] Verdict judge(bool against_monster) const {
    const Side ahead = share_lead(fighters_, health_) > 0 ? Side::player : Side::opponent;
    if (health_[Side::player] > 0 || health_[Side::opponent] > 0) {
      return {ahead, both_stand() ? Ending::time : Ending::knockout};
    }
    return against_monster ? Verdict{Side::opponent, Ending::monster} : break_tie(fighters_, health_);
  }

  void play_turn() {
    ++bout_.story.turns;
    bout_.turns.emplace_back();
    act(bout_.story.first);
    act(other(bout_.story.first));
    if (both_stand()) {
      for (const Side side : values_of<Side>()) {
        Fighter& stacks = stacks_[side];
        hurt(side, std::min(stacks[Perk::rust], stacks[Perk::armor]), Perk::rust);
        hurt(side, stacks[Perk::bleed], Perk::bleed);
        stacks[Perk::bleed] = std::max(0, stacks[Perk::bleed] - 1);
      }
    }
    bout_.turns.back().defeated = health_[Side::opponent] <= 0 ? 1 : 0;
  }

  /// Returns what came off health.
  int hurt(Side side, int amount, Perk cause) {
    const int worn = cause == Perk::bleed ? 0 : std::min(amount, stacks_[side][Perk::armor]);
    stacks_[side][Perk::armor] -= worn;
    health_[side] -= amount - worn;
    suffered_[side][cause] += amount;
    (side == Side::player ? bout_.turns.back().taken : bout_.turns.back().dealt) += amount;
    (side == Side::player ? bout_.story.taken : bout_.story.dealt) += amount;
    return amount - worn;
  }

  void act(Side side) {
    const int earned = fighters_[side][Perk::strikes] + (speed_lead(side) >= tuning_.lead_for_a_strike ? 1 : 0);
    const int strikes = std::clamp(earned - std::exchange(stacks_[side][Perk::chill], 0), 1, tuning_.most_strikes);
    for (int strike = 0; strike < strikes && both_stand(); ++strike) {
      Hit& hit = bout_.last_strikes[side].emplace();
      hit.apply(StepKind::base, fighters_[side][Perk::attack]);
      hit.apply(StepKind::frenzy, hit.damage() + frenzy_on(bout_.story.turns, tuning_));
      hit.apply(StepKind::armor, hurt(other(side), hit.damage(), Perk::attack));
      if (strike == 0) {
        set_off_effects(side);
      }
    }
  }

  /// Shrapnel flies even from a fighter whom the hit has felled.
  void set_off_effects(Side side) {
    const Fighter& own = fighters_[side];
    for (const Perk effect : {Perk::chill, Perk::rust, Perk::bleed}) {
      stacks_[other(side)][effect] += own[effect];
    }
    stacks_[side][Perk::shrapnel] += own[Perk::shrapnel];
    health_[side] = std::min(own[Perk::health], health_[side] + own[Perk::mending]);
    hurt(side, stacks_[other(side)][Perk::shrapnel], Perk::shrapnel);
  }

  const Per<Side, Fighter>& fighters_;
  const BoutTuning& tuning_;
  Per<Side, int> health_;
  /// What is left of each side's armor, and the effects on them.
  Per<Side, Fighter> stacks_;
  Per<Side, Fighter> suffered_;
  Bout bout_;
};

}  // namespace

Verdict break_tie(const Per<Side, Fighter>& fighters, const Per<Side, int>& health) {
  const auto lead_in = [&](Perk perk) {
    return std::int64_t{fighters[Side::player][perk]} - fighters[Side::opponent][perk];
  };
  for (const auto& [ending, lead] : {std::pair{Ending::share, share_lead(fighters, health)},
                                     {Ending::health, lead_in(Perk::health)},
                                     {Ending::attack, lead_in(Perk::attack)},
                                     {Ending::speed, lead_in(Perk::speed)}}) {
    if (lead != 0) {
      return {lead > 0 ? Side::player : Side::opponent, ending};
    }
  }
  return {};
}

Bout fight_bout(const Per<Side, Fighter>& fighters, bool against_monster, const BoutTuning& tuning) {
  return Ring(fighters, tuning).fight(against_monster);
}

int frenzy_on(int turn, const BoutTuning& tuning) {
  int attack = 0;
  for (const Frenzy& rise : tuning.frenzy) {
    attack += turn >= rise.turn ? rise.attack : 0;
  }
  return attack;
}

}  // namespace lantern::game::arena
