#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "narration/catalog/ssml.hpp"
#include "skill/tools/calc/calc.hpp"
#include "skill/tools/transcript/checks.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

struct Pacing {
  int turns = 0;
  int first_boss = 0;
  int longest_without_story = 0;
  int level_at_ending = 0;
  int fights = 0;
  std::set<std::string> lines;
};

bool has_prefixed(const Reply& reply, std::string_view prefix) {
  return std::ranges::any_of(reply.sentences,
                             [&](const narration::Spoken& said) { return said.message.starts_with(prefix); });
}

/// Says the first suggestion until a round has been fought in a rift.
Pacing follow_advice(test::Table& table, const std::string& hero_class) {
  const Locale& locale = table.edition->locale_for(table.locale);
  Reply reply = table.engine
                    .take_turn(*table.edition, table.request("p", said({intents::Intent::choose_class,
                                                                        {{intents::Slot::hero_class, hero_class}}})))
                    .reply;
  Pacing pacing;
  int last_beat = 0;
  while (++pacing.turns <= 3000 && (reply.state->tier == 0 || !has_prefixed(reply, "round_"))) {
    const std::string words = reply.suggestions.front();
    reply = table.say("p", words);
    const auto broken = transcript::broken_rules(transcript::observe(reply, *table.edition, locale));
    if (!broken.empty() || reply.intent == intents::Intent::unknown || has_prefixed(reply, "refuse_")) {
      FAIL("turn " << pacing.turns << ": " << words << " -> " << reply.speech() << " " << game::joined(broken, "; "));
    }
    std::ranges::transform(reply.sentences, std::inserter(pacing.lines, pacing.lines.end()),
                           &narration::Spoken::message);
    pacing.fights += test::has_message(reply, "fight_won") ? 1 : 0;
    pacing.first_boss = pacing.first_boss == 0 && has_prefixed(reply, "boss_") ? pacing.turns : pacing.first_boss;
    if (has_prefixed(reply, "story_")) {
      pacing.longest_without_story =
          std::max(pacing.longest_without_story, pacing.turns - std::exchange(last_beat, pacing.turns));
      pacing.level_at_ending = reply.state->level;
    }
  }
  CHECK(reply.state->goal.empty());
  CHECK(reply.state->tier == 1);
  CHECK(reply.state->rounds >= 2 * pacing.fights);
  CHECK(reply.state->rounds <= 5 * pacing.fights);
  return pacing;
}

game::tools::Figure figure(const std::string& rule, const std::string& inputs) {
  return *calc::calculate(R"({"rule": "wilds.)" + rule + "\", " + inputs + "}", test::shipped().content);
}

}  // namespace

TEST_CASE("Each class follows the first suggestion to the story's end and into a rift, in budget", "[story]") {
  const std::array<std::string, 3> languages{"en", "de", "es"};
  std::uint64_t seed = 0;
  for (const game::HeroClass& hero_class : test::shipped().content.classes) {
    MemoryStore store;
    test::Table table(store, test::shipped_pointer(), ++seed);
    table.locale = languages.at(seed % languages.size());
    INFO(hero_class.id.text << " in " << table.locale);
    const Pacing pacing = follow_advice(table, hero_class.id.text);
    CHECK(pacing.turns <= 3000);
    CHECK((pacing.first_boss > 0 && pacing.first_boss <= 60));
    CHECK(pacing.longest_without_story <= 80);
    CHECK(pacing.level_at_ending == 100);
    CHECK(pacing.lines.size() > 200);
  }
}

TEST_CASE("The shipped world has ten zones and more, each with landmarks, a secret and a boss", "[story]") {
  const game::Content& content = test::shipped().content;
  CHECK(content.enemies.size() >= 40);
  CHECK(std::ranges::count(content.zones, false, &game::Zone::endgame) >= 10);
  for (const game::Zone& zone : content.zones) {
    INFO(zone.id.text);
    CHECK((zone.rift || zone.landmarks.size() >= 3));
    CHECK(std::ranges::any_of(zone.packs,
                              [&](const game::Pack& pack) { return with_id(content.enemies, pack.kind).boss; }));
    CHECK((zone.endgame || std::ranges::any_of(content.quests, [&](const game::Quest& quest) {
             return quest.kind == game::QuestKind::secret && quest.steps.front().site.value().zone == zone.id;
           })));
  }
}

TEST_CASE("A round with three gems, two stars and six enemies fits in 40 words", "[turn]") {
  for (int seed = 0; seed < 40; ++seed) {
    const auto speech = test::speech_of("@seed " + std::to_string(seed) + R"(
@given Ana level=60 location=forest_path square=2,10 enemies=none attacks=2730 effects=poison,regeneration
@given Ana gems=knock_back,lightning_strike,arcane_damage stars=ember_star,red_comet
@given wasp near=Ana count=3 level=60 health=9000
@given wisp near=Ana count=3 level=60 square=1,11 health=700
Ana> attack
  @message round_barrage round_dealt
)");
    INFO(speech.front());
    CHECK(narration::count_words(speech.front()) <= 40);
  }
}

TEST_CASE("A writer adds a quest with no code, and lint finds its dead ends and unreachable steps", "[lint]") {
  const test::DataCopy data;
  data.write("assets/quests/errand.json", R"({"errand": {"steps": {
    "ask_owl": {"at": "hideout", "talk": "night_owl", "choices": {"mercy": {"gives": "candle"}, "justice": {}}},
    "pay_owl": {"at": "hideout", "talk": "night_owl", "takes": "candle", "gold": 7},
    "thank_owl": {"at": "hideout", "talk": "night_owl", "if": ["ask_owl.mercy", "ask_owl.justice"]}}}})");
  CHECK_HAS(data.lint(), "errand.json:3: pay_owl is a dead end: on some path the hero never gets candle");
  CHECK_HAS(data.lint(), "errand.json:4: thank_owl is unreachable");
  CHECK_HAS(data.lint(), "story_ask_owl_mercy is missing");

  data.write("assets/quests/errand.json",
             R"({"errand": {"steps": {"pay_owl": {"at": "hideout", "talk": "night_owl", "gold": 7}}}})");
  data.write("locales/en/nouns/errand.json", R"({"night_owl": {"one": "night owl"}})");
  data.set("story_pay_owl", "Who, says the owl.");
  data.set("goal_pay_owl", "See the owl.");
  CHECK(
      test::replay("@given Ana\nAna> talk to the night owl\n  @says Who, says the owl\n  @state gold=7\n", *data.load())
          .empty());
}

TEST_CASE("A save survives its zone, quest, gear and gems being removed", "[saving]") {
  MemoryStore store;
  test::Table before(store);
  Reply reply = before.say("Ana", "attack");
  for (int turn = 0; turn < 1000 && (reply.state->location != "glass_orchard" || reply.state->skills.empty()); ++turn) {
    reply = before.say("Ana", reply.suggestions.front());
  }
  const Summary saved = reply.state.value();
  REQUIRE(saved.worn.size() > 2);

  const test::DataCopy data;
  for (const char* gone :
       {"assets/quests", "assets/zones/act_one.json", "assets/items/worn.json", "assets/abilities/gems.json"}) {
    std::filesystem::remove_all(data.path(gone));
  }
  test::Table after(store, data.load());
  const Reply told = after.say("Ana", "status");
  CHECK(test::has_message(told, "zone_vanished"));
  CHECK(test::has_message(told, "gear_paid_for"));
  CHECK(told.state->level == saved.level);
  CHECK(told.state->gold > saved.gold);
  CHECK(told.state->skills.empty());
  reply = told;
  for (int turn = 0; turn < 20; ++turn) {
    reply = after.say("Ana", reply.suggestions.front());
  }
  CHECK(reply.state->rounds > saved.rounds);
}

TEST_CASE("Calc answers from the live formulas", "[game]") {
  using game::tools::Figure;
  CHECK(figure("hit_chance", R"("accuracy": 49, "evasion": 900)") == Figure(516));
  CHECK(
      figure(
          "damage",
          R"("damage": {"magical": 33, "fire": 10}, "resist": {"fire": 25}, "kind": "magic", "block": 9, "deflect": 4, "armor": 6, "position": "side", "critical": true, "favoured": true, "level_gap": 2, "warband_level": 7)") ==
      Figure(111));
  CHECK(figure("damage", R"("damage": {"physical": 100}, "level_gap": 10)") == Figure("kill"));
  CHECK(figure("round_health", R"("max_health": 100, "health": 40, "raw": 39, "shield": 30)") == Figure(31));
  CHECK(figure("attackers", R"("squares": [[5, 0], [2, 3], [0, 5]])") == Figure(std::vector{3, 3}));
  CHECK(figure("triggers", R"("count": 42)") ==
        Figure(std::vector<std::string>{"star_basic", "attack_gem", "star_super", "star_ultimate"}));
  CHECK(figure("area", R"("shape": "cone", "range": 4)") == Figure(10));
  CHECK(figure("pack", R"("size": 12, "percent": 67)") == Figure(8));
  CHECK(figure("endgame", R"("level": 125)") == Figure(std::vector{238, 180, 238}));
  CHECK(
      figure(
          "endgame",
          R"("level": 150, "modifiers": ["empowered", "frenzied", "endless", "cursed", "nightmare", "bloodlust", "void_touched", "deaths_door"])") ==
      Figure(std::vector{525, 320, 675}));
}

TEST_CASE("Calc answers for trials and hunts from their live formulas", "[game]") {
  const auto result = [](const std::vector<std::string>& arguments) {
    return *calc::calculate(calc::line_from(arguments), test::shipped().content);
  };
  CHECK(result({"trials.component", "rolled=7", "half=true", "party_percent=200"}) == game::tools::Figure(6));
  CHECK(result({"trials.swings", "base=11"}) == game::tools::Figure(std::vector{11, 6, 1}));
  CHECK(result({"trials.squad_factor", "d20=2", "armor_class=20", "concealed=true"}) == game::tools::Figure(250));
  CHECK(result({"hunts.knockback", "strengths=[2,5,5]"}) == game::tools::Figure(2));
  CHECK(result({"hunts.strikes_to_kill", "health=100", "damage=26"}) == game::tools::Figure(4));
  CHECK(result({"hunts.stagger", R"(hits=[[0,"full"],[400,"glancing"]])"}) ==
        game::tools::Figure(game::tools::Figures{{"meter", 4900}, {"staggers", 0}}));
}

TEST_CASE("Calc names a misspelt rule or input", "[game]") {
  const auto fault = [](const std::vector<std::string>& arguments) {
    return describe(calc::calculate(calc::line_from(arguments), test::shipped().content).error().front());
  };
  CHECK_HAS(fault({"wilds.hit_chanse"}), "did you mean \"wilds.hit_chance\"?");
  CHECK_HAS(fault({"wilds.hit_chance", "acuracy=3"}), "did you mean \"accuracy\"?");
  CHECK_HAS(fault({"wilds.hit_chance", "accuracy=high"}), "write a whole number");
}

}  // namespace lantern::skill
