#include <map>
#include <set>

#include "game/core/dice.hpp"
#include "game/rulesets/hunts/events.hpp"
#include "game/rulesets/hunts/reading.hpp"
#include "skill/store/memory_store.hpp"
#include "skill/tools/transcript/checks.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

namespace hunts = game::hunts;

game::State only_party_in(Store& store) {
  const auto keys = store.keys_starting("party/");
  REQUIRE(keys.size() == 1);
  return std::get<PartySave>(*store.read(keys.front()).record).state;
}

void check_hunt_is_whole(const hunts::Chase& chase, const hunts::Rules& rules) {
  std::set<game::HeroId> ids;
  for (const hunts::Hunter& hunter : chase.hunters) {
    REQUIRE(ids.insert(hunter.id).second);
    REQUIRE((hunter.health >= 0 && hunter.health <= rules.hunter.health));
    REQUIRE(hunter.stands() == (hunter.bleeding == 0));
    REQUIRE(hunter.warned_of <= chase.beat + 1);
  }
  REQUIRE(std::ranges::any_of(chase.hunters, &hunts::Hunter::stands));
  REQUIRE_FALSE(chase.beasts.empty());
  REQUIRE(std::ranges::all_of(chase.beasts, [](const hunts::Quarry& quarry) { return quarry.health > 0; }));
}

/// One turn within a wave: beasts lose what the speaker dealt, and hunters are hit only in a beat that they acted in,
/// forewarned.
void check_turn_in_hunt(const hunts::Chase& before, const hunts::Chase& after, const hunts::Acted& acted,
                        const game::HeroId& speaker) {
  REQUIRE((after.beat >= before.beat && after.beat <= before.beat + 2));
  for (const hunts::Quarry& quarry : before.beasts) {
    const int left = quarry.health - (acted.blow && acted.blow->foe == quarry.id ? acted.blow->damage() : 0);
    const hunts::Quarry* now = find_id(after.beasts, quarry.id);
    REQUIRE((now == nullptr ? left <= 0 : left == now->health));
  }
  for (const hunts::Hunter& hunter : before.hunters) {
    const hunts::Hunter* now = find_id(after.hunters, hunter.id);
    if (now != nullptr && now->health < hunter.health) {
      REQUIRE(after.beat > before.beat);
      REQUIRE(((hunter.deed && hunter.deed->warned) ||
               (hunter.id == speaker && hunter.warned_of == next_beat(before, hunter))));
    }
  }
}

std::vector<std::string> cue_messages(const Reply& reply) {
  std::vector<std::string> cues;
  for (const narration::Spoken& sentence : reply.sentences) {
    if (sentence.message.starts_with("cue_") && sentence.message != "cue_ally_down") {
      cues.push_back(sentence.message);
    }
  }
  return cues;
}

/// Five hunters whose requests pass through a network that delays, reorders and repeats them.
struct Network {
  explicit Network(std::uint64_t seed, const std::string& locale) : dice{seed} {
    std::string code;
    for (const std::string& name : names) {
      table.say(name, "call me " + name);
      const Reply reply = table.say(name, code.empty() ? "start a party" : "join party " + code);
      code = reply.state->party->code.value();
    }
    table.locale = locale;
  }

  /// Each hunter answers the last reply that reached them, however stale.
  Request next() {
    while (in_flight.size() < names.size()) {
      const std::string& name = dice.one_of(names);
      const Said said = advice.contains(name) && dice.passes(game::Chance{7000})
                            ? Said(advice.at(name))
                            : Said(intents::Understanding{.chain = {{intents::Intent::attack}}});
      const Said start = intents::Understanding{.chain = {{intents::Intent::travel, {{intents::Slot::place, "hunt"}}}}};
      in_flight.push_back(table.request(name, advice.contains(name) ? said : start, std::to_string(++sent)));
    }
    const auto chosen = in_flight.begin() + dice.between(0, static_cast<int>(in_flight.size()) - 1);
    Request request = *chosen;
    if (dice.passes(game::Chance{7500})) {
      in_flight.erase(chosen);
    }
    return request;
  }

  const std::array<std::string, 5> names{"Ana", "Bo", "Cyrus", "Delia", "Old Mother Grey Goose"};
  MemoryStore store;
  test::Table table{store};
  game::Dice dice;
  std::vector<Request> in_flight;
  std::map<std::string, std::string> advice;
  int sent = 0;
};

}  // namespace

TEST_CASE("Five hunters' late, repeated and reordered requests leave a consistent hunt, and no reply drops a cue",
          "[property]") {
  const std::string locale = GENERATE("en", "de", "es");
  Network network(game::Dice::seeded(1, locale).state, locale);
  const Edition& edition = *network.table.edition;
  const auto& rules = edition.content.rules.get<game::hunts::Rules>();
  std::map<std::string, Reply> answered;
  std::map<std::string, int> gold_heard;
  std::set<std::string> messages;
  for (int turn = 0; turn < 900; ++turn) {
    const Request request = network.next();
    const game::State before = only_party_in(network.store);
    const Answer answer = network.table.engine.take_turn(edition, request);
    const game::State after = only_party_in(network.store);
    const std::string& name = request.caller.account;
    INFO(locale << " turn " << turn << ", " << name << ": " << answer.reply.speech());
    if (const auto [first, fresh] = answered.emplace(request.id, answer.reply); !fresh) {
      REQUIRE(first->second == answer.reply);
      REQUIRE(before == after);
      continue;
    }
    network.advice[name] = answer.reply.suggestions.front();
    REQUIRE(game::joined(
                transcript::broken_rules(transcript::observe(answer.reply, edition, edition.locale_for(locale))), "; ")
                .empty());
    std::ranges::transform(answer.reply.sentences, std::inserter(messages, messages.end()),
                           &narration::Spoken::message);

    const game::Hero& hero =
        *std::ranges::find(after.party.heroes, name, [](const game::Hero& each) { return each.person.name; });
    const auto acted = game::events_of<hunts::Acted>(answer.events);
    const auto hear = [&](const hunts::HuntNews& news) { gold_heard[name] += news.ending ? news.ending->gold : 0; };
    std::ranges::for_each(game::events_of<hunts::HuntNewsArrived>(answer.events), hear, &hunts::HuntNewsArrived::news);
    std::ranges::for_each(acted, hear, &hunts::Acted::after);
    REQUIRE(hero.gold == gold_heard[name]);

    const auto& [was, now] =
        std::tie(before.party_states.get<hunts::Lodge>().chase, after.party_states.get<hunts::Lodge>().chase);
    if (now) {
      check_hunt_is_whole(*now, rules);
    }
    if (was && now && was->wave == now->wave && !acted.empty()) {
      check_turn_in_hunt(*was, *now, acted.front(), hero.id);
    }
    if (const hunts::Hunter* hunter = hunter_of(after.party_states.get<hunts::Lodge>(), hero.id);
        hunter != nullptr && hunter->stands()) {
      REQUIRE(cue_messages(answer.reply).size() ==
              std::max<std::size_t>(1, wind_ups(*now, next_beat(*now, *hunter), rules).size()));
    }
  }
  CHECK(answered.size() < 800);
  for (const char* reached : {"hunt_won", "hunt_struck", "hunt_staggered", "hunt_tie_lost", "cue_sweep"}) {
    INFO(reached);
    CHECK(messages.contains(reached));
  }
}

}  // namespace lantern::skill
