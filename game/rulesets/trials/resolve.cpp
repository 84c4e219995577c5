#include "game/rulesets/trials/resolve.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/rulesets/trials/scene.hpp"

namespace lantern::game::trials {
namespace {

struct Resolver {
  Progress& progress;
  const Edit& edit;
  const Rules& rules;
  Events& events;

  [[nodiscard]] bool is_harder(Difficulty first, Difficulty second) const {
    return rules.difficulties[first].reward > rules.difficulties[second].reward;
  }

  void begin(const Trial& trial) const {
    Attempt& attempt = progress.attempt.emplace(Attempt{.trial = trial.id, .easiest = progress.difficulty});
    progress.latest = trial.id;
    if (!trial.siege) {
      attempt.friends.emplace_back();
    }
    for (const EnemyKindId& ally : trial.allies) {
      attempt.friends.push_back({ally});
    }
    for (const EnemyKindId& foe : trial.foes) {
      attempt.foes.push_back({foe});
    }
    const Scene scene(progress, edit.view());
    for (auto* side : {&attempt.friends, &attempt.foes}) {
      for (Fighter& fighter : *side) {
        const Sheet sheet = scene.sheet_of(fighter);
        fighter.health = sheet.full_health();
        fighter.temporary = std::max(0, sheet.traits[Trait::temporary]);
      }
    }
  }

  [[nodiscard]] Prize award(const Trial& trial, Difficulty difficulty) const {
    const auto [best, first] = progress.won.emplace(trial.id, difficulty);
    Percent share = rules.difficulties[difficulty].reward;
    if (first || is_harder(difficulty, best->second)) {
      best->second = difficulty;
    } else {
      share = Percent{rules.tuning.repeat_pay.of(share.value)};
    }
    Hero& hero = edit.hero;
    const GrowthTuning& growth = edit.content.tuning.growth;
    Prize prize{.experience = share.of(rules.tuning.experience.of(level_cost(hero.level, growth))),
                .gold = share.of(practice_at(hero.level, growth).of(rules.tuning.gold))};
    std::ranges::move(reward(hero, prize.experience, prize.gold, edit.content), std::back_inserter(events));
    if (first) {
      prize.feat = trial.feat;
      prize.find = find_gear(hero, edit.party.dice, edit.content);
    }
    return prize;
  }

  /// Fighting it out stops for a warning, a fall, a foe that will not die, or half the hero's health gone.
  /// In a siege, every round needs its orders.
  [[nodiscard]] bool needs_the_player(const Clash& clash) const {
    constexpr int most_rounds = 10;
    const Scene scene(progress, edit.view());
    const Fighter& first = scene.attempt.friends.front();
    const bool held =
        std::ranges::any_of(clash.strokes, [](const Stroke& stroke) { return stroke.reckoning.has(Operation::floor); });
    return clash.rounds >= most_rounds || held || scene.trial.siege || !clash.fallen.empty() ||
           !scene.moves().empty() || 2 * first.health < scene.sheet_of(first).full_health() ||
           check(progress, {Verb::attack}, edit.view());
  }

  [[nodiscard]] Clash fight(const Order& order) const {
    Attempt& attempt = progress.attempt.value();
    const Trial& trial = with_id(rules.trials, attempt.trial);
    attempt.easiest =
        attempt.round == 1 || is_harder(attempt.easiest, progress.difficulty) ? progress.difficulty : attempt.easiest;
    Clash clash;
    do {
      fight_round(progress, plan_for(order, progress, edit.view()), edit, clash);
      clash.lost = is_lost(attempt, trial);
    } while (order.verb == Verb::fight_on && !clash.lost && !is_won(attempt) && !needs_the_player(clash));
    clash.after = attempt;
    if (is_won(attempt)) {
      clash.prize = award(trial, attempt.easiest);
    }
    if (clash.lost || clash.prize) {
      progress.attempt.reset();
    }
    return clash;
  }

  [[nodiscard]] Event obey(const Order& order) const {
    if (order.verb == Verb::difficulty) {
      const auto all = values_of<Difficulty>();
      progress.difficulty = *std::ranges::find(all, order.what.id, [](Difficulty each) { return noun_for(each); });
      return DifficultySet{};
    }
    if (!progress.attempt) {
      const Trial* chosen = find_id(rules.trials, TrialId{order.what.id});
      begin(chosen != nullptr ? *chosen : next_trial(progress, rules));
      return Begun{progress.attempt->trial};
    }
    if (order.verb == Verb::flee) {
      progress.attempt.reset();
      return GaveUp{};
    }
    return fight(order);
  }
};

bool matches(const Attempt& attempt, const Trial& trial) {
  const auto ids = [](const std::vector<Fighter>& side) {
    std::vector<EnemyKindId> found;
    std::ranges::transform(side, std::back_inserter(found), &Fighter::id);
    return found;
  };
  std::vector<EnemyKindId> friends(trial.siege ? 0 : 1);
  friends.insert(friends.end(), trial.allies.begin(), trial.allies.end());
  return ids(attempt.foes) == trial.foes && ids(attempt.friends) == friends;
}

}  // namespace

Events enter(Progress& /*progress*/, const Edit& /*edit*/) { return {Arrived{}}; }

Events resolve(Progress& progress, const Order& order, const Edit& edit) {
  Events events;
  Event outcome = Resolver{progress, edit, edit.content.rules.get<Rules>(), events}.obey(order);
  events.emplace_back(std::move(outcome));
  return events;
}

/// A trial whose cast has changed is begun afresh. Wins are kept even of trials that are gone, in case they return.
void reconcile(Progress& progress, const Content& content) {
  const Trial* trial = progress.attempt ? find_id(content.rules.get<Rules>().trials, progress.attempt->trial) : nullptr;
  if (trial == nullptr || !matches(*progress.attempt, *trial)) {
    progress.attempt.reset();
  }
}

}  // namespace lantern::game::trials
