#include <boost/multiprecision/cpp_int.hpp>
#include <set>

#include "game/play/reconcile.hpp"
#include "game/play/step.hpp"
#include "game/rulesets/trials/attack_roll.hpp"
#include "game/rulesets/trials/lab.hpp"
#include "game/rulesets/trials/pipeline.hpp"
#include "game/rulesets/trials/reasons.hpp"
#include "game/rulesets/trials/resolve.hpp"
#include "game/rulesets/trials/scene.hpp"
#include "game/tools/fights.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::trials {
namespace {

using Exact = boost::multiprecision::cpp_rational;

/// Follows the entries as a listener with a pencil would, trusting nothing but the dice and each step's own figure.
int worked_by_hand(const Reckoning& reckoning) {
  const auto cut = [](const Exact& value) {
    return static_cast<int>(boost::multiprecision::cpp_int(numerator(value) / denominator(value)));
  };
  Exact value;
  int earlier_components = 0;
  Entry dice;
  for (const Entry& entry : reckoning.entries) {
    switch (entry.operation) {
      case Operation::dice:
      case Operation::sneak_dice:
      case Operation::extra_dice:
        earlier_components += cut(value);
        dice = entry;
        value = entry.tenths / 10;
        REQUIRE((value >= dice.by && value <= dice.by * dice.sides));
        break;
      case Operation::maximized: value = dice.by * dice.sides; break;
      case Operation::minimized: value = dice.by; break;
      case Operation::flat:
      case Operation::redirect:
      case Operation::temporary: value += entry.by; break;
      case Operation::rounded_down: value = cut(value); break;
      case Operation::at_least_one: value = 1; break;
      case Operation::immune: value = 0; break;
      case Operation::sum: value += earlier_components; break;
      case Operation::floor: value = entry.by; break;
      case Operation::difficulty: value = std::max(1, cut(value * entry.by / 100)); break;
      default: value = value * entry.by / 100; break;
    }
    REQUIRE(cut(value * 10) == entry.tenths);
  }
  REQUIRE(value == cut(value));
  return cut(value);
}

struct Hall {
  explicit Hall(const std::string& trial, const std::string& hero_class = "fighter",
                Difficulty difficulty = Difficulty::normal)
      : state(tools::openings_for(tools::TrialMatchup{{trial}, difficulty, ClassId{hero_class}}, content).front()) {}

  Progress& progress() { return state.hero_states[tools::bot_facts.speaker].edit<Progress>(); }
  [[nodiscard]] View view() const { return {state, tools::bot_facts, content}; }

  Clash give(const Order& order) {
    const auto outcome = step(view(), std::array{Command(order)});
    REQUIRE(outcome);
    state = outcome->state;
    return events_of<Clash>(outcome->events).front();
  }

  [[nodiscard]] std::optional<AnyReason> refusal(const Order& order) const {
    const Check refused = game::check(view(), order);
    return refused ? std::optional(refused->reason) : std::nullopt;
  }

  /// Wins at once, by finishing the foes behind the rules' back.
  Prize win() {
    for (Fighter& foe : progress().attempt->foes) {
      foe.health = 0;
    }
    return give({Verb::guard}).prize.value();
  }

  void begin(const std::string& trial) {
    state = step(view(), std::array{Command(Order{Verb::travel, {Topic::place, trial}})})->state;
  }

  const Content& content = test::shipped().content;
  State state;
};

Order tactic(const std::string& id) { return {Verb::tactic, {Topic::tactic, id}}; }

int damage_of(const Component& component, int rolled, int difficulty = 100) {
  Reckoning reckoning;
  return land({reckon(component, rolled, reckoning)}, {.difficulty = Percent{difficulty}}, reckoning).lost;
}

int term_of(const std::vector<Summand>& bonus, Term term) {
  const auto found = std::ranges::find(bonus, term, &Summand::term);
  return found == bonus.end() ? 0 : found->amount;
}

/// Every stroke of the clash took from its target exactly what its steps come to.
void check_health_follows_steps(Attempt expected, const Clash& clash) {
  for (const Stroke& stroke : clash.strokes) {
    std::vector<Fighter>& side = stroke.by_player ? expected.foes : expected.friends;
    with_id(side, stroke.target).health -= worked_by_hand(stroke.reckoning);
    if (stroke.redirected > 0) {
      with_id(side, stroke.protector).health -= stroke.redirected;
    }
  }
  for (const auto side : {&Attempt::friends, &Attempt::foes}) {
    for (const Fighter& fighter : expected.*side) {
      REQUIRE(std::max(0, fighter.health) == with_id(clash.after.*side, fighter.id).health);
    }
  }
}

/// What has turned up in play.
struct Sightings {
  void note(const Reckoning& reckoning) {
    std::ranges::transform(reckoning.roll.bonus, std::inserter(terms, terms.end()), &Summand::term);
    for (const Entry& entry : reckoning.entries) {
      operations.insert(entry.operation);
      sneak_dice.insert(entry.operation == Operation::sneak_dice ? entry.sides : 6);
    }
  }

  std::set<Operation> operations;
  std::set<Term> terms;
  std::set<int> sneak_dice;
};

/// Takes any advice at random or, in some games, just fights it out.
void play_and_check(Hall& hall, Dice& choices, Sightings& seen) {
  hall.state.party.dice = Dice{choices.next()};
  const bool headlong = choices.passes(Chance{3000});
  for (int turn = 0; turn < 20 && hall.progress().attempt; ++turn) {
    const Attempt before = *hall.progress().attempt;
    Orders advice = advise(hall.progress(), hall.view());
    if (const Order fight_on{Verb::fight_on}; headlong && !hall.refusal(fight_on)) {
      advice.assign(1, fight_on);
    }
    const Clash clash = hall.give(choices.passes(Chance{5000}) ? advice.front() : choices.one_of(advice));
    check_health_follows_steps(before, clash);
    for (const Stroke& stroke : clash.strokes) {
      seen.note(stroke.reckoning);
    }
    if (const Stroke* hardest = hardest_of(clash.strokes, /*by_player=*/true)) {
      REQUIRE(hall.view().hero().memory.dealt->reckoning == hardest->reckoning);
    }
  }
}

}  // namespace

TEST_CASE("A damage component gives its worked examples", "[game]") {
  const Formula plus_four{2, 6, 4};
  CHECK(damage_of({.dice = plus_four, .critical = 2}, 10) == 24);
  CHECK(damage_of({.dice = plus_four, .critical = 2, .critical_immunity = true}, 10) == 14);
  CHECK(damage_of({.dice = plus_four, .empowered = true}, 10) == 21);
  CHECK(damage_of({.dice = plus_four, .maximized = true}, 10) == 16);
  CHECK(damage_of({.dice = plus_four, .minimized = true}, 10) == 6);
  CHECK(damage_of({.dice = plus_four, .saved = true}, 10) == 7);
  CHECK(damage_of({.dice = plus_four, .saved = true, .favourable = true}, 10) == 10);
  CHECK(damage_of({.dice = plus_four, .half = true, .saved = true, .decline = {25}}, 10) == 2);
  CHECK(damage_of({.dice = plus_four, .bonus = {20}, .vulnerability = {150}}, 10) == 25);
  CHECK(damage_of({.dice = plus_four, .immune = true}, 10, 200) == 0);
  CHECK(damage_of({.dice = plus_four}, 10, 20) == 2);
  CHECK(damage_of({.half = true}, 1, 20) == 1);
  // Rounded once before the difficulty, and never on the way there.
  CHECK(damage_of({.half = true}, 7, 200) == 6);
  CHECK(damage_of({.half = true, .vulnerability = {200}}, 7) == 7);
}

TEST_CASE("The floor, the difficulty, a protector and temporary health apply in that order", "[game]") {
  Reckoning reckoning;
  const Landing landing =
      land({12, 8}, {.above_floor = 15, .difficulty = {150}, .redirected = {25}, .temporary = 6}, reckoning);
  CHECK(std::tuple(landing.redirected, landing.absorbed, landing.lost) == std::tuple(5, 6, 11));
}

TEST_CASE("An attack bonus is put together for each swing", "[game]") {
  CHECK(swings_of(5) == std::vector{5});
  CHECK(swings_of(6) == std::vector{6, 1});
  CHECK(swings_of(16) == std::vector{16, 11, 6, 1});
  CHECK(swings_of(21).size() == 4);

  Sheet sheet{.base_attack = 11, .modifiers = {{1, 3, 5}}};
  sheet.traits[Trait::enhancement] = 2;
  CHECK(attack_bonus({.enhancement = 3}, sheet, 6, {}) ==
        std::vector<Summand>{
            {Term::base, 11}, {Term::later_swing, -5}, {Term::strength, 1}, {Term::enhancement, 2}, {Term::weapon, 1}});
  CHECK(term_of(attack_bonus({.enhancement = 1}, sheet, 11, {}), Term::weapon) == 0);

  const Attack claw{.secondary = true};
  CHECK(term_of(attack_bonus(claw, sheet, 11, {}), Term::secondary) == -5);
  sheet.traits[Trait::multiattack] = sheet.traits[Trait::finesse] = sheet.traits[Trait::zen_archery] = 1;
  CHECK(term_of(attack_bonus(claw, sheet, 11, {}), Term::secondary) == -2);
  sheet.traits[Trait::mythic] = 1;
  CHECK(term_of(attack_bonus(claw, sheet, 11, {}), Term::secondary) == 0);
  CHECK(attribute_for(claw, sheet) == Attribute::dexterity);
  CHECK(attribute_for({.reach = Reach::ranged, .attribute = Attribute::dexterity}, sheet) == Attribute::wisdom);

  CHECK(tactical_factor({.die = 17, .bonus = {{Term::base, 5}}, .against = 12}) == Percent{50});
  CHECK(tactical_factor({.die = 2, .against = 20}) == Percent{5});
}

TEST_CASE("In every trial, the recorded steps lead to the health that was lost, and between them use every step",
          "[property]") {
  const Content& content = test::shipped().content;
  Sightings seen;
  Dice choices{1};
  for (const Trial& trial : content.rules.get<Rules>().trials) {
    for (const HeroClass& hero_class : content.classes) {
      for (const Difficulty difficulty : values_of<Difficulty>()) {
        Hall hall(trial.id.text, hero_class.id.text, difficulty);
        play_and_check(hall, choices, seen);
      }
    }
  }
  for (const Operation operation : values_of<Operation>()) {
    INFO(name_of(operation));
    CHECK(seen.operations.contains(operation));
  }
  CHECK(seen.terms.size() == values_of<Term>().size());
  CHECK(seen.sneak_dice == std::set{4, 6, 8});
}

TEST_CASE("An attack on a friend or on nothing solid is refused, as is a tactic that is spent", "[game]") {
  CHECK(Hall("narrow_bridge").refusal({Verb::attack, {Topic::target, "squire"}}) == trials::OwnReason::target_friendly);

  Hall parlor("widows_parlor", "fighter", Difficulty::story);
  parlor.give({Verb::guard});
  CHECK(parlor.refusal({Verb::attack}) == trials::OwnReason::target_untargetable);
  CHECK(parlor.give(tactic("tear_veil")).strokes.front().by_player);

  Hall larder("ogres_larder", "fighter", Difficulty::story);
  larder.give(tactic("throw_flour"));
  CHECK(larder.refusal(tactic("throw_flour")) == trials::OwnReason::tactic_in_force);
  larder.give({Verb::guard});
  larder.give({Verb::guard});
  CHECK(larder.refusal(tactic("throw_flour")) == trials::OwnReason::tactic_spent);
}

TEST_CASE("A chain stops for a warning", "[game]") {
  const Hall lair("dragons_roost", "fighter", Difficulty::story);
  const Command attack = Order{Verb::attack};
  const game::Events events = step(lair.view(), std::array{attack, attack})->events;
  CHECK((events_of<Clash>(events).size() == 1 && events_of<world::ChainCut>(events).size() == 1));
}

TEST_CASE("Enemies score criticals only where the difficulty allows", "[game]") {
  const auto criticals = [](Difficulty difficulty) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Hall hall("ogres_larder", "fighter", difficulty);
      hall.state.party.dice = Dice{seed};
      found += hall.give({Verb::guard}).strokes.front().reckoning.has(Operation::critical) ? 1 : 0;
    }
    return found;
  };
  CHECK(criticals(Difficulty::normal) == 0);
  CHECK(criticals(Difficulty::hard) > 0);
}

TEST_CASE("A win pays by its easiest round, and gives its feat and gear once", "[game]") {
  Hall hall("ogres_larder", "fighter", Difficulty::story);
  hall.give({Verb::guard});
  hall.progress().difficulty = Difficulty::unfair;
  const Prize first = hall.win();
  CHECK((first.gold == 13 && first.feat && first.find));

  hall.begin("ogres_larder");
  const Prize harder = hall.win();
  CHECK((harder.gold == 50 && !harder.feat && !harder.find));

  hall.begin("ogres_larder");
  CHECK(Scene(hall.progress(), hall.view()).sheet_of({}).traits[Trait::feat] == 2);
  CHECK(hall.win().gold == 13);
  CHECK(hall.view().hero().gold == 76);
}

TEST_CASE("A trial whose cast was edited is begun afresh, and earlier wins are kept", "[game]") {
  Hall hall("chandlery");
  reconcile(hall.state, hall.content);
  CHECK(hall.progress().attempt);
  hall.progress().attempt->foes.front().id = {"gone"};
  reconcile(hall.state, hall.content);
  CHECK((!hall.progress().attempt && hall.progress().won.size() == 1));
}

}  // namespace lantern::game::trials
