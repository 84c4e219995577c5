#include "game/rulesets/arena/resolve.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/rulesets/arena/builds.hpp"

namespace lantern::game::arena {
namespace {

const std::vector<Beast>& beasts_about(const Career& career, const Rules& rules) {
  return is_night(career, rules) ? rules.night_beasts : rules.day_beasts;
}

struct Resolver {
  Career& career;
  const Edit& edit;
  const Rules& rules;
  Events& events;

  [[nodiscard]] Build draw_offers(const Build& owned) const {
    Build pool;
    for (const Piece& piece : rules.pieces) {
      if (!contains(owned, piece.id)) {
        pool.push_back(piece.id);
      }
    }
    return draw(pool, rules.play.offered, edit.party.dice);
  }

  void stand_on(int rung) const {
    career.rung = rung;
    career.beasts.clear();
    for (const Beast& beast : draw(beasts_about(career, rules), is_night(career, rules) ? 1 : 2, edit.party.dice)) {
      career.beasts.push_back(beast.id);
    }
  }

  /// Players' builds first, and house builds of each size for the rest, weakest first.
  [[nodiscard]] std::vector<Build> draw_run() const {
    std::vector<Build> run;
    std::ranges::transform(draw(edit.facts.rivals.known, rules.play.gauntlet_length - 1, edit.party.dice),
                           std::back_inserter(run), &Rival::build);
    for (int size = 1; std::ssize(run) < rules.play.gauntlet_length; ++size) {
      run.push_back(draw(edit.party.dice.one_of(rules.house_builds).pieces, size, edit.party.dice));
    }
    std::ranges::stable_sort(run, {},
                             [&](const Build& build) { return std::pair(build.size(), merit_of(build, rules)); });
    return run;
  }

  void begin(Mode mode) const {
    career.mode = mode;
    career.drafted = {};
    career.run_wins = 0;
    career.run = mode == Mode::gauntlet ? draw_run() : std::vector<Build>{};
    career.offers = mode == Mode::draft ? draw_offers({}) : Build{};
  }

  [[nodiscard]] Picked pick(const PieceId& piece) const {
    if (career.mode == Mode::ladder) {
      career.rewards.clear();
      return {.piece = piece, .dropped = add_piece(career.build, piece, rules)};
    }
    Picked picked{.piece = piece, .house_pick = edit.party.dice.one_of(career.offers)};
    Build& own = career.drafted[Side::player];
    own.push_back(piece);
    career.drafted[Side::opponent].push_back(*picked.house_pick);
    career.offers = std::ssize(own) < rules.play.draft_picks ? draw_offers(own) : Build{};
    return picked;
  }

  [[nodiscard]] Fought fight(const Build& own, const Fighter& theirs, const EnemyKindId& opponent) const {
    const Bout bout = fight_bout({{fighter_with(own, rules), theirs}}, opponent.text != rival_noun, rules.bout);
    const auto blow = [&](Side side) {
      return bout.last_strikes[side] ? std::optional(Blow{opponent, Chance{Chance::certain}, bout.last_strikes[side]})
                                     : std::nullopt;
    };
    for (const RoundRecord& turn : bout.turns) {
      edit.hero.remember_round(turn, blow(Side::player), blow(Side::opponent),
                               edit.content.tuning.advice.rounds_in_log);
    }
    career.last_bout = bout.story;
    return {.story = bout.story, .opponent = opponent};
  }

  [[nodiscard]] Fought fight(const Build& own, const Build& theirs) const {
    return fight(own, fighter_with(theirs, rules), {std::string(rival_noun)});
  }

  static bool won(const Fought& fought) { return fought.story.verdict.winner == Side::player; }

  void pay(Fought& fought) const {
    const GrowthTuning& growth = edit.content.tuning.growth;
    fought.experience = rules.play.experience.of(level_cost(edit.hero.level, growth));
    fought.gold = practice_at(edit.hero.level, growth).of(rules.play.gold);
    std::ranges::move(reward(edit.hero, fought.experience, fought.gold, edit.content), std::back_inserter(events));
  }

  [[nodiscard]] Fought climb(const Order& order) const {
    const EnemyKindId id = order.what.id.empty() ? career.beasts.front() : EnemyKindId{order.what.id};
    Fought fought = fight(career.build, as_met(with_id(beasts_about(career, rules), id), career, rules), id);
    fought.on_ladder = true;
    if (!won(fought)) {
      stand_on(std::max(1, career.rung - rules.play.rungs_lost));
      return fought;
    }
    pay(fought);
    if (is_night(career, rules) && career.rung > career.best_rung) {
      fought.find = find_gear(edit.hero, edit.party.dice, edit.content);
    }
    career.best_rung = std::max(career.best_rung, career.rung);
    career.rewards = draw_offers(career.build);
    stand_on(career.rung + 1);
    return fought;
  }

  [[nodiscard]] Fought run_on() const {
    Fought fought = fight(career.build, career.run.front());
    career.run.erase(career.run.begin());
    career.run_wins += won(fought) ? 1 : 0;
    if (career.run_wins > career.best_run) {
      career.best_run = career.run_wins;
      pay(fought);
    }
    if (!won(fought) || career.run.empty()) {
      fought.run_over = career.run_wins;
      begin(Mode::ladder);
    }
    return fought;
  }

  [[nodiscard]] Fought fight_draft() const {
    Fought fought = fight(career.drafted[Side::player], career.drafted[Side::opponent]);
    if (won(fought)) {
      pay(fought);
    }
    begin(Mode::ladder);
    return fought;
  }

  [[nodiscard]] Fought duel(const std::string& name) const {
    const Rival& rival = *std::ranges::find_if(
        edit.facts.rivals.known, [&](const Rival& each) { return name.empty() || each.person.name == name; });
    Fought fought = fight(career.build, rival.build);
    fought.rival = rival;
    if (won(fought) && career.duel_paid_at < career.best_rung) {
      career.duel_paid_at = career.best_rung;
      pay(fought);
    }
    return fought;
  }

  [[nodiscard]] Event obey(const Order& order) const {
    switch (order.verb) {
      case Verb::travel: begin(named<Mode>(order.what.id).value()); return Arrived{};
      case Verb::choose: return pick({order.what.id});
      case Verb::duel: return duel(order.who);
      default: break;
    }
    switch (career.mode) {
      case Mode::gauntlet: return run_on();
      case Mode::draft: return fight_draft();
      case Mode::ladder: break;
    }
    return climb(order);
  }
};

}  // namespace

Events enter(Career& career, const Edit& edit) {
  Events events{Arrived{}};
  if (const Resolver resolver{career, edit, edit.content.rules.get<Rules>(), events}; career.rung == 0) {
    career.rewards = career.build.empty() ? resolver.draw_offers({}) : Build{};
    resolver.stand_on(1);
  }
  return events;
}

Events resolve(Career& career, const Order& order, const Edit& edit) {
  Events events;
  Event outcome = Resolver{career, edit, edit.content.rules.get<Rules>(), events}.obey(order);
  events.emplace_back(std::move(outcome));
  return events;
}

void reconcile(Career& career, const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  for (Build* build : {&career.build, &career.rewards, &career.offers}) {
    std::erase_if(*build, [&](const PieceId& id) { return find_id(rules.pieces, id) == nullptr; });
  }
  std::erase_if(career.beasts,
                [&](const EnemyKindId& id) { return find_id(beasts_about(career, rules), id) == nullptr; });
  if (career.rung > 0 && career.beasts.empty()) {
    career.beasts = {beasts_about(career, rules).front().id};
  }
  if (career.mode == Mode::gauntlet && career.run.empty()) {
    career.mode = Mode::ladder;
  }
}

Fighter as_met(const Beast& beast, const Career& career, const Rules& rules) {
  Fighter fighter = beast.fighter;
  const Percent strength{100 + rules.play.stronger_a_rung.value * (career.rung - 1)};
  for (const Perk perk : {Perk::health, Perk::attack, Perk::armor}) {
    fighter[perk] = strength.of(fighter[perk]);
  }
  return fighter;
}

EnemyKindId easiest_beast(const Career& career, const Rules& rules) {
  return std::ranges::max(career.beasts, {}, [&](const EnemyKindId& id) {
    const Fighter beast = as_met(with_id(beasts_about(career, rules), id), career, rules);
    const Story story =
        fight_bout({{fighter_with(career.build, rules), beast}}, /*against_monster=*/true, rules.bout).story;
    return story.verdict.winner == Side::player ? story.winners_health : -story.winners_health;
  });
}

}  // namespace lantern::game::arena
