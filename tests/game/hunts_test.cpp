#include <iterator>
#include <set>

#include "game/play/membership.hpp"
#include "game/play/reconcile.hpp"
#include "game/play/step.hpp"
#include "game/rulesets/hunts/lab.hpp"
#include "game/rulesets/hunts/reading.hpp"
#include "game/rulesets/hunts/reasons.hpp"
#include "game/rulesets/hunts/resolve.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::game::hunts {
namespace {

const Order strike{Verb::attack};
const Order dash{Verb::dash};
const Order hold{Verb::wait};
const Order left{Verb::move, {Topic::direction, "left"}};
const Order right{Verb::move, {Topic::direction, "right"}};
const Order back{Verb::move, {Topic::direction, "backward"}};

/// Hunters by seat, from 0.
struct Band {
  explicit Band(const std::string& hunt, int hunters = 1)
      : state(tools::openings_for(tools::HuntMatchup{{hunt}, hunters}, content()).front()) {}

  static const Content& content() { return test::shipped().content; }

  [[nodiscard]] HeroId id(std::size_t seat) const { return state.party.heroes.at(seat).id; }
  Lodge& lodge() { return state.party_states.edit<Lodge>(); }
  Chase& chase() { return lodge().chase.value(); }
  Hunter& hunter(std::size_t seat = 0) { return with_id(chase().hunters, id(seat)); }
  HuntNews& news(std::size_t seat) { return lodge().trophies[id(seat)].news; }

  [[nodiscard]] std::optional<AnyReason> refusal(const Command& command, std::size_t seat = 0) const {
    const Check refused = game::check({state, {id(seat)}, content()}, command);
    return refused ? std::optional(refused->reason) : std::nullopt;
  }

  game::Events carry_out(const Command& command, std::size_t seat = 0) {
    game::Events events;
    game::resolve(state, {id(seat)}, command, content(), events);
    return events;
  }

  Acted act(const Order& order, std::size_t seat = 0) {
    REQUIRE_FALSE(refusal(order, seat));
    return events_of<Acted>(carry_out(order, seat)).at(0);
  }

  void face(const std::string& beast, int health) { chase().beasts = {{.id = {beast}, .health = health}}; }

  void arm(const std::string& weapon, std::size_t seat = 0) {
    Trophies& trophies = lodge().trophies[id(seat)];
    trophies.crafted.push_back({weapon});
    trophies.wielded = {weapon};
  }

  State state;
};

/// Breadth first over a lone hunter's strikes and these moves, dropping any line that is hit. The beats that a win
/// took, if one was found. With strikes alone it tries every line; with other moves it merges those that look alike,
/// which can lose a win but never invent one.
std::optional<int> fewest_beats_unhurt(const std::string& hunt, const Orders& moves) {
  constexpr int most_beats = 40;
  std::vector<Band> lines{Band(hunt)};
  for (int beat = 1; beat <= most_beats; ++beat) {
    std::vector<Band> next;
    std::set<std::vector<int>> seen;
    for (const Band& line : lines) {
      Orders choices = moves;
      for (const Quarry& quarry : line.state.party_states.get<Lodge>().chase->beasts) {
        choices.push_back({Verb::attack, {Topic::target, quarry.id.text}});
      }
      for (const Order& move : choices) {
        if (line.refusal(move)) {
          continue;
        }
        Band band = line;
        const HuntNews after = events_of<Acted>(band.carry_out(move)).at(0).after;
        if (after.lost > 0) {
          continue;
        }
        if (after.ending) {
          return beat;
        }

        std::vector<int> likeness{band.chase().wave, band.chase().wave_began, static_cast<int>(band.hunter().side)};
        std::ranges::transform(band.chase().beasts, std::back_inserter(likeness), &Quarry::health);
        if (moves.empty() || seen.insert(likeness).second) {
          next.push_back(std::move(band));
        }
      }
    }

    lines = std::move(next);
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("The stagger meter, strikes to kill and knockback give their worked examples", "[game]") {
  const StaggerTuning& tuning = Band::content().rules.get<Rules>().stagger;
  Meter meter;
  for (const int time : {0, 1000, 2000}) {
    CHECK_FALSE(meter.hit(time, tuning.full_hit, tuning));
  }
  CHECK(meter.level == 8750);
  CHECK((meter.hit(2000, tuning.glancing_hit, tuning) && meter.level == 0));
  meter = {.level = 100};
  meter.hit(60'000, tuning.full_hit, tuning);
  CHECK(meter.level == 3500);

  CHECK(strikes_to_kill(45, 32) == 2);
  CHECK(strikes_to_kill(112, 28) == 4);
  CHECK(strikes_to_kill(113, 28) == 5);
  CHECK(strongest_knockback(std::array{2, 5, 5}) == 1);
}

TEST_CASE("Each cue has the answers that the manual gives", "[game]") {
  const auto answers = [](std::initializer_list<Shape> shapes) { return safe_steps(std::vector(shapes)); };
  CHECK(answers({Shape::charge}) == std::vector{Spot::left, Spot::right});
  CHECK(answers({Shape::sweep}) == std::vector{Spot::backward});
  CHECK(answers({Shape::left_rake}) == std::vector{Spot::right});
  CHECK(answers({Shape::right_rake, Shape::charge}) == std::vector{Spot::left});
  CHECK(answers({Shape::snap}).size() == 3);
  CHECK(answers({Shape::charge, Shape::sweep}).empty());
}

TEST_CASE("A search finds a way to win each hunt unhurt, even with no dash, and none by striking alone", "[property]") {
  const auto& hunts = Band::content().rules.get<Rules>().hunts;
  REQUIRE(hunts.size() >= 6);
  for (const Hunt& hunt : hunts) {
    INFO(hunt.id.text);
    CHECK(fewest_beats_unhurt(hunt.id.text, {left, right, back}));
    CHECK_FALSE(fewest_beats_unhurt(hunt.id.text, {}));
  }
}

TEST_CASE("A hunter who only strikes wins the first hunt, and loses the last four", "[game]") {
  const auto wins = [](const Hunt& hunt) {
    Band band(hunt.id.text);
    std::optional<Ending> ending;
    while (!ending) {
      ending = band.act(strike).after.ending;
    }
    return ending->won;
  };
  const auto& hunts = Band::content().rules.get<Rules>().hunts;
  CHECK(wins(hunts.front()));
  CHECK(std::none_of(hunts.end() - 4, hunts.end(), wins));
}

TEST_CASE("A dash avoids a blow, but never two beats running, even while the first is still open", "[game]") {
  Band alone("goat_leap");
  CHECK(alone.act(dash).after.avoided);
  CHECK(alone.refusal(dash) == hunts::OwnReason::dash_cooling);
  alone.act(left);
  CHECK_FALSE(alone.refusal(dash));

  Band pair("goat_leap", 2);
  pair.act(dash);
  CHECK(pair.refusal(dash) == hunts::OwnReason::dash_cooling);
}

TEST_CASE("A beat closes when all have acted or one acts again, and strikes only those who were warned and acted",
          "[game]") {
  Band band("bramble_run", 3);
  CHECK(band.act(hold, 0).after.lost == 0);
  band.act(hold, 1);
  CHECK(band.act(hold, 0).before.lost == 18);
  CHECK((band.news(1).lost == 18 && band.hunter(2).health == 100));

  // The third hunter last heard of beat 1, and now acts in the charge of beat 3.
  band.act(hold, 0);
  band.act(hold, 1);
  CHECK(band.act(hold, 2).after.lost == 0);
  CHECK((band.chase().beat == 4 && band.hunter(0).health == 64 && band.hunter(2).health == 100));
}

TEST_CASE("Only the strongest knockback moves a beast, and on a tie the lowest seat's", "[game]") {
  // The second hunter is on the flank, from where a knockback takes a charge off its line.
  const auto harm = [](const std::string& second_weapon) {
    Band band("bramble_run", 2);
    band.face("tusker", 500);
    band.arm(second_weapon, 1);
    band.hunter(1).side = Spot::left;
    band.act(strike, 1);
    const HuntNews after = band.act(strike, 0).after;
    CHECK(band.chase().beasts.front().health == 500 - 2 * 28);
    return std::tuple(after.knock->own, after.knock->tied, after.lost);
  };
  CHECK(harm("hunting_spear") == std::tuple(true, true, 18));
  CHECK(harm("tusk_pick") == std::tuple(false, false, 0));
}

TEST_CASE("A guard makes a strike glance, and each hook does what it says", "[game]") {
  const auto against_tortoise = [](const std::string& weapon) {
    Band band("bramble_run");
    band.face("stone_tortoise", 500);
    band.arm(weapon);
    return band;
  };
  Band plain = against_tortoise("hunting_spear");
  CHECK(plain.act(strike).blow->damage() == 7);
  plain.act(left);
  CHECK(plain.act(strike).blow->damage() == 28);
  CHECK(plain.act(strike).blow->damage() == 7);

  CHECK(against_tortoise("tusk_pick").act(strike).blow->damage() == 28);
  CHECK(against_tortoise("quill_dirk").act(dash).blow->damage() == 7);

  Band sabre = against_tortoise("fang_sabre");
  sabre.act(left);
  CHECK(sabre.act(strike).blow->damage() == 42);

  Band mallet = against_tortoise("shell_maul");
  mallet.act(left);
  mallet.act(strike);
  mallet.act(back);
  mallet.act(right);
  const HuntNews staggering = mallet.act(strike).after;
  CHECK_FALSE(staggering.staggered);
  CHECK(mallet.act(strike).after.staggered);
}

TEST_CASE("The downed can be revived until they bleed out, and the hunt is lost when all are down", "[game]") {
  const Order revive{Verb::resurrect};
  Band band("bramble_run", 2);
  CHECK(band.refusal(revive, 1) == hunts::OwnReason::nobody_down);
  band.hunter(0).health = 1;
  band.act(hold, 0);
  band.act(left, 1);
  CHECK(band.refusal(strike, 0) == hunts::OwnReason::hunter_down);

  Band lost = band;
  lost.carry_out(world::ReturnToHideout{}, 1);
  CHECK((!lost.lodge().chase && !lost.news(0).ending->won));

  for (int beat = 0; beat < 5; ++beat) {
    band.act(left, 1);
  }
  Band saved = band;
  saved.arm("bone_crook", 1);
  saved.act(revive, 1);
  CHECK(saved.hunter(0).health == 70);

  Band at_once("goat_leap", 2);
  at_once.hunter(0).health = 1;
  at_once.act(hold, 0);
  at_once.act(left, 1);
  at_once.act(revive, 1);
  CHECK(at_once.act(hold, 0).after.lost == 0);

  band.act(left, 1);
  CHECK((band.news(0).bled_out && band.chase().hunters.size() == 1));
  band.carry_out(strike, 0);
  CHECK(band.hunter(0).health == 30);
}

TEST_CASE("Leaving and coming back escapes no blow, raises nobody, and forfeits no pay", "[game]") {
  const Order to_lodge{Verb::travel, {Topic::place, "lodge"}};
  Band band("bramble_run", 2);
  band.act(strike);
  CHECK(events_of<Lingered>(band.carry_out(to_lodge)).at(0).parting.lost == 18);
  band.carry_out(strike);
  CHECK((band.hunter().health == 82 && band.hunter().took_part));

  band.hunter().health = 0;
  band.hunter().bleeding = 4;
  band.carry_out(to_lodge);
  band.carry_out(strike);
  CHECK((!band.hunter().stands() && band.hunter().bleeding == 4));
}

TEST_CASE("A party meets tougher beasts, shares its gear, and has no room for a sixth", "[game]") {
  Band band("bramble_run", 6);
  CHECK(band.chase().hunters.size() == 5);
  CHECK(band.chase().beasts.front().health == 4 * 56);
  CHECK(band.refusal(strike, 5) == hunts::OwnReason::hunt_full);

  const Order equip{Verb::equip, {Topic::item, "fang_sabre"}};
  CHECK(band.refusal(equip, 1) == hunts::OwnReason::not_crafted);
  band.lodge().trophies[band.id(0)].parts[Part::fang] = 3;
  band.carry_out(Order{Verb::craft, equip.what}, 0);
  REQUIRE_FALSE(band.refusal(equip, 1));
  band.carry_out(equip, 1);
  CHECK(weapon_of(band.lodge(), band.id(1), Band::content().rules.get<Rules>()).id.text == "fang_sabre");

  State alone;
  const HeroId crafter = band.id(0);
  REQUIRE(leave_party(band.state, alone, {crafter}, Band::content()));
  CHECK(trophies_of(alone.party_states.get<Lodge>(), crafter).parts.at(Part::fang) == 1);
  CHECK(weapon_of(band.lodge(), band.id(0), Band::content().rules.get<Rules>()).id.text == "hunting_spear");
  CHECK_FALSE(band.refusal(strike, 4));
}

TEST_CASE("A hunt whose beasts were edited away is called off, and parts are kept", "[game]") {
  Band band("bramble_run");
  band.lodge().trophies[band.id(0)].parts[Part::shell] = 2;
  reconcile(band.state, Band::content());
  CHECK(band.lodge().chase);
  band.face("gone", 10);
  reconcile(band.state, Band::content());
  CHECK((!band.lodge().chase && trophies_of(band.lodge(), band.id(0)).parts.size() == 1));
}

}  // namespace lantern::game::hunts
