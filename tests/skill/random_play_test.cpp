#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "game/model/growth.hpp"
#include "game/play/venues.hpp"
#include "game/rulesets/expeditions/rules.hpp"
#include "intents/nouns.hpp"
#include "intents/words.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/record.hpp"
#include "skill/tools/transcript/checks.hpp"
#include "skill/tools/transcript/export.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/table.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using intents::Slot;

/// Keeps only what a save would, so a field that the format forgot makes its game drift from its twin's.
class ReloadingStore final : public Store {
 public:
  Stored read(const std::string& key) override { return inner_.read(key); }
  std::vector<std::string> keys_starting(const std::string& prefix) override { return inner_.keys_starting(prefix); }
  void check_health() override {}
  bool commit(const std::vector<Change>& changes) override {
    std::vector<Change> reloaded = changes;
    for (Change& change : reloaded) {
      change.record = change.record ? std::make_shared<const Record>(decode(encode(*change.record))) : nullptr;
    }
    return inner_.commit(reloaded);
  }

 private:
  MemoryStore inner_;
};

/// Three players who mostly take suggestions, and otherwise say any intent with any slots.
class RandomPlayers {
 public:
  /// With a venue, they keep going back to it.
  explicit RandomPlayers(std::uint64_t seed, std::optional<game::Place> venue = {})
      : dice_{seed}, venue_(std::move(venue)) {}

  std::pair<std::string, Said> next() {
    const std::string player = dice_.one_of(std::array{"account-a", "account-b", "account-c"});
    if (venue_ && places_[player] != venue_ && dice_.passes(game::Chance{5000})) {
      suggested = false;
      last_speaker_ = player;
      return {player, said({Intent::travel, {{Slot::place, venue_->text}}})};
    }
    const std::vector<std::string>& suggestions = suggestions_[player];
    const bool takes_advice = !suggestions.empty() && dice_.passes(game::Chance{6500});
    // Advice can go stale once somebody else has spoken: the ally that it names may have been renamed.
    suggested = std::exchange(last_speaker_, player) == player && takes_advice;
    if (takes_advice) {
      return {player, dice_.passes(game::Chance{6000}) ? suggestions.front() : dice_.one_of(suggestions)};
    }
    if (!code_.empty() && dice_.passes(game::Chance{800})) {
      return {player, said({Intent::join_party, {{Slot::code, code_}}})};
    }
    intents::Chain chain{any_intent()};
    for (intents::Heard more = any_intent();
         is_command(chain.front().intent) && is_command(more.intent) && chain.size() < 4; more = any_intent()) {
      chain.push_back(more);
    }
    return {player, intents::Understanding{.chain = chain}};
  }

  void hear(const std::string& player, const Reply& reply) {
    suggestions_[player] = reply.suggestions;
    places_[player] = reply.state ? reply.state->place : game::hideout;
    code_ = reply.state && reply.state->party ? reply.state->party->code.value_or(code_) : code_;
  }

  bool suggested = false;

 private:
  intents::Heard any_intent() {
    intents::Heard heard{
        dice_.passes(game::Chance{3000})
            ? dice_.one_of(std::array{Intent::guard, Intent::move, Intent::resurrect, Intent::start_party})
            : dice_.one_of(game::values_of<Intent>())};
    for (const Slot slot : slots_of(heard.intent)) {
      std::vector<std::string> values = nouns_[slot];
      std::ranges::copy(intents::value_ids(slot), std::back_inserter(values));
      if (slot == Slot::name) {
        values = {"Ana", "Anna", "Sir Tom & Jerry", "<b>{x}'\"", "Old Mother Grey Goose"};
      }
      values.emplace_back("zzz");
      if (dice_.passes(game::Chance{slot == slots_of(heard.intent).front() ? 7500 : 1000})) {
        heard.slots[slot] = dice_.one_of(values);
      }
    }
    return heard;
  }

  game::Dice dice_;
  std::map<Slot, std::vector<std::string>> nouns_ = intents::nouns_by_slot(test::shipped().content);

  std::optional<game::Place> venue_;
  std::map<std::string, game::Place> places_;
  std::map<std::string, std::vector<std::string>> suggestions_;
  std::string code_;
  std::string last_speaker_;
};

std::map<game::HeroId, int> health_of_all(Store& store) {
  std::map<game::HeroId, int> health;
  for (const std::string& key : store.keys_starting("party/")) {
    const Stored party = store.read(key);
    for (const game::Hero& hero : std::get<PartySave>(*party.record).state.party.heroes) {
      REQUIRE(hero.health <= max_health(hero, test::shipped().content));
      REQUIRE((hero.health > 0) == hero.standing());
      health[hero.id] = hero.health;
    }
  }
  return health;
}

void check_health_follows_events(std::map<game::HeroId, int> expected, const std::map<game::HeroId, int>& actual,
                                 const game::HeroId& speaker, const game::Events& events) {
  for (const auto& [id, health] : actual) {
    expected.emplace(id, test::shipped().content.classes.front().health);
  }
  for (const auto& healed : game::events_of<game::Healed>(events)) {
    expected.at(healed.hero) += healed.amount;
  }
  for (const auto& harmed : game::events_of<game::Harmed>(events)) {
    expected.at(speaker) -= harmed.lost;
  }
  for (const auto& chosen : game::events_of<game::world::ClassChosen>(events)) {
    expected.at(speaker) += chosen.health_change;
  }
  for (const auto& refitted : game::events_of<game::Refitted>(events)) {
    expected.at(speaker) += refitted.health_change;
  }
  REQUIRE(expected == actual);
}

std::vector<std::string> languages() {
  std::vector<std::string> tags;
  for (const auto& [tag, locale] : test::shipped().locales) {
    if (!locale.regional()) {
      tags.push_back(tag);
    }
  }
  return tags;
}

}  // namespace

TEST_CASE("In random play, health follows the events, reloading changes nothing, and every reply keeps the rules",
          "[property]") {
  const test::DataCopy harsh(languages(), test::DataCopy::FollowUps::kept);
  harsh.replace("assets/enemies/forest.json", R"("damage": {"physical": 8})", R"("damage": {"physical": 40})");
  const std::array editions{test::shipped_pointer(), harsh.load()};
  std::set<std::string> messages;
  constexpr std::uint64_t games_anywhere = 6;
  for (std::uint64_t seed = 0; seed < games_anywhere + languages().size() * game::venues().size(); ++seed) {
    MemoryStore store;
    ReloadingStore reloading;
    test::Table table(store, editions.at(seed % 2), seed);
    test::Table twin(reloading, editions.at(seed % 2), seed);
    // Half the games begin with a party among deadly wolves, so that heroes fall and rise.
    if (seed % 2 == 1) {
      table.gather("account-a", "account-b");
      twin.gather("account-a", "account-b");
      for (test::Table* each : {&table, &twin}) {
        each->say("account-c", "attack");
        for (const Reply& fallen : {each->fall("account-b"), each->fall("account-c")}) {
          std::ranges::transform(fallen.sentences, std::inserter(messages, messages.end()),
                                 &narration::Spoken::message);
        }
      }
    }
    table.locale = languages().at(seed % languages().size());
    const Locale& locale = table.edition->locale_for(table.locale);
    RandomPlayers players(seed, seed < games_anywhere
                                    ? std::nullopt
                                    : std::optional(game::venues().at((seed - games_anywhere) / languages().size())));
    for (int turn = 0; turn < 700; ++turn) {
      const auto [player, words] = players.next();
      table.now += std::chrono::seconds(20);
      const Request request = table.request(player, words, std::to_string(turn));
      const auto before = health_of_all(store);
      const Answer answer = table.engine.take_turn(*table.edition, request);
      INFO("seed " << seed << ", turn " << turn << ": " << transcript::write_said(words) << " -> "
                   << answer.reply.speech());

      const auto broken = transcript::broken_rules(transcript::observe(answer.reply, *table.edition, locale));
      INFO(game::joined(broken, "; "));
      REQUIRE(broken.empty());
      REQUIRE(twin.engine.take_turn(*table.edition, request).reply == answer.reply);
      REQUIRE_FALSE((players.suggested && answer.reply.intent == Intent::unknown));
      REQUIRE((!answer.reply.suggestions.empty() && answer.reply.suggestions.size() <= 5));
      const Stored account = store.read(key_of<Account>(request.caller.account_id()));
      check_health_follows_events(before, health_of_all(store), {std::get<Account>(*account.record).players.front()},
                                  answer.events);

      players.hear(player, answer.reply);
      std::ranges::transform(answer.reply.sentences, std::inserter(messages, messages.end()),
                             &narration::Spoken::message);
    }
    for (const std::string& key : store.keys_starting("")) {
      REQUIRE((*store.read(key).record == *reloading.read(key).record));
    }
  }
  for (const char* rare : {"died", "downed", "rose", "party_joined", "level_up", "round_countered", "exp_won",
                           "exp_treated", "arena_knockout", "trial_won", "trial_lost", "siege_dealt", "reckon_dice",
                           "hunt_won", "hunt_joined", "hunt_struck", "hunt_crafted"}) {
    INFO(rare);
    CHECK(messages.contains(rare));
  }
}

TEST_CASE("At any point of random play, a player's export replays exactly and holds no id or live code", "[property]") {
  for (std::uint64_t seed = 10; seed < 13; ++seed) {
    ReloadingStore store;
    test::Table table(store, test::shipped_pointer(), seed);
    RandomPlayers players(seed);
    std::set<std::string> codes;
    for (int turn = 1; turn <= 400; ++turn) {
      const auto [player, words] = players.next();
      table.now += std::chrono::seconds(45);
      table.locale = languages().at((seed + static_cast<std::size_t>(turn / 150)) % languages().size());
      const Reply reply = table.engine.take_turn(*table.edition, table.request(player, words)).reply;
      players.hear(player, reply);
      if (reply.state && reply.state->party && reply.state->party->code) {
        codes.insert(*reply.state->party->code);
      }
      if (turn % 100 == 0) {
        const std::string text =
            transcript::export_account(store, table.request(player, "").caller.account_id(), *table.edition).text;
        INFO("seed " << seed << ", turn " << turn);
        const std::string failures = test::replay(text);
        INFO(failures);
        REQUIRE(failures.empty());
        REQUIRE(text.find("account-") == std::string::npos);
        REQUIRE(
            std::ranges::none_of(codes, [&](const std::string& code) { return text.find(code) != std::string::npos; }));
      }
    }
  }
}

TEST_CASE("In the pseudo-locale, no word bypasses the catalog", "[property]") {
  // What ICU itself supplies, the names that the players chose, and the recruits'.
  std::string allowed =
      " and or one two three four five six seven eight nine ten eleven twelve thirteen fourteen first second "
      "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
      "ana anna sir tom jerry b x old mother grey goose zzz ";
  for (const auto& recruit : test::shipped().content.rules.get<game::expeditions::Rules>().recruits) {
    allowed += intents::split_words(recruit.person.name).front().folded + " ";
  }
  MemoryStore store;
  test::Table table(store);
  table.locale = "en-XA";
  RandomPlayers players(99);
  for (int turn = 0; turn < 1000; ++turn) {
    const auto [player, words] = players.next();
    const Reply reply = table.engine.take_turn(*table.edition, table.request(player, words)).reply;
    players.hear(player, reply);
    const std::string text = reply.speech() + " " + narration::text_of(reply.reprompt) + " " + reply.caption + " " +
                             game::joined(reply.suggestions, " ");
    for (const intents::Word& word : intents::split_words(text)) {
      const std::string written = text.substr(word.begin, word.end - word.begin);
      const bool accented =
          std::ranges::any_of(written, [](char byte) { return static_cast<unsigned char>(byte) > 127; });
      const bool number = written.find_first_not_of("0123456789") == std::string::npos;
      if (!accented && !number && allowed.find(" " + word.folded + " ") == std::string::npos) {
        FAIL(written << " in: " << text);
      }
    }
  }
  CHECK_FALSE(store.keys_starting("party/").empty());
}

}  // namespace lantern::skill
