#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "game/core/match.hpp"
#include "game/play/overworld.hpp"
#include "game/tools/toolkit.hpp"
#include "game/world/hideout.hpp"
#include "skill/account/codes.hpp"
#include "skill/account/speakers.hpp"
#include "skill/dialogue/teaching.hpp"
#include "skill/platforms/alexa/response.hpp"
#include "skill/platforms/native.hpp"
#include "skill/social/parties.hpp"
#include "skill/store/memory_store.hpp"
#include "skill/tools/transcript/given.hpp"
#include "skill/tools/transcript/stage.hpp"
#include "skill/tools/transcript/state_fields.hpp"
#include "skill/turn/engine.hpp"

namespace lantern::skill::transcript {
namespace {

class LocalStage final : public Stage {
 public:
  explicit LocalStage(const Edition& edition) : edition_(edition) {}

  void vet(const Action& /*action*/) const override {}

  void set_up(const Action& action) override {
    game::match(
        action, [&](const Seed& seed) { reseed(seed); }, [&](const UseLocale& locale) { request_.locale = locale.tag; },
        [&](const UseCode& code) { request_.code_word = code.word; },
        [&](const Wait& wait) { request_.now += wait.time; },
        [&](const Restore& restore) { restore_from(*restore.snapshot); }, [](const SpokenTurn& /*played*/) {},
        [&](const auto& given) { transact(store_, [&](Workspace& records) { apply(records, given); }); });
  }

  Observed play(const std::string& speaker, const Said& said, bool keep) override {
    const MemoryStore::Contents before = keep ? MemoryStore::Contents{} : store_.contents();
    request_.caller = caller(speaker);
    request_.said = said;
    Answer answer = engine_.take_turn(edition_, request_);
    if (!keep) {
      store_.restore(before);
    }
    Observed observed = observe(answer.reply, edition_, edition_.locale_for(request_.locale));
    observed.events = std::move(answer.events);
    return observed;
  }

 private:
  [[nodiscard]] Caller caller(const std::string& speaker) const {
    return {.scope = "transcript", .account = speaker, .dice_seed = DiceSeed{.seed = seed_, .name = speaker}};
  }

  void reseed(const Seed& seed) {
    if (!store_.keys_starting("").empty()) {
      throw Unplayable("@seed comes after a game has begun, where it would change nothing", "move it to the top");
    }
    seed_ = seed.value;
  }

  PlayerId player_of(Workspace& records, const std::string& speaker) const {
    const Account* account = records.find<Account>(caller(speaker).account_id());
    if (account == nullptr || account->players.empty() ||
        party_of(records, account->players.front()).party.heroes.empty()) {
      std::vector<std::string> known = records.ids_starting<Account>("");
      std::ranges::transform(known, known.begin(), [](const std::string& id) { return id.substr(0, id.find('\t')); });
      std::erase(known, speaker);
      throw Unplayable(game::in_quotes(speaker) + " has no hero",
                       known.empty() ? "give them one with @given" : game::suggest(speaker, known));
    }
    return account->players.front();
  }

  static game::State& party_of(Workspace& records, const PlayerId& player) {
    return records.get<PartySave>(records.get<Player>(player).party).state;
  }

  void apply(Workspace& records, const GivenHero& given) const {
    const Caller who = caller(given.name);
    auto* account = records.find<Account>(who.account_id());
    if (account == nullptr || account->players.empty()) {
      const std::string id = "given " + given.name;
      auto [player, party] = new_player(id, who.dice_seed.value(), 0);
      records.put(id, std::move(player));
      records.put(id, std::move(party));
      account = &records.put(who.account_id(), Account{.players = {id}, .players_made = 1});
    }
    const game::HeroId id{account->players.front()};
    game::State& state = party_of(records, id.text);
    if (state.party.heroes.empty()) {
      state.party.heroes.push_back(game::world::make_hero(id, given.name, edition_.content));
      state.party.heroes.back().last_played = request_.now;
      note_use(records.get<Player>(id.text).dialogue, intents::Intent::rename);
      note_use(records.get<Player>(id.text).dialogue, intents::Intent::choose_class);
    }
    set_up_hero(state, id, given.fields, edition_.content);
  }

  void apply(Workspace& records, const GivenEnemy& given) const {
    const PlayerId near = player_of(records, given.fields.at("near"));
    game::overworld().toolkit().place_enemies({given.kind}, GivenReader(given.fields),
                                              {party_of(records, near), {{near}}, edition_.content});
  }

  void apply(Workspace& records, const Gather& gather) const {
    if (gather.names.size() < 2) {
      throw Unplayable("a party needs at least two heroes", "name the leader, then the others");
    }
    const PlayerId leader = player_of(records, gather.names.front());
    const PartyId party = records.get<Player>(leader).party;
    for (const std::string& name : gather.names) {
      const PlayerId member = player_of(records, name);
      if (const PartyId from = records.get<Player>(member).party; from != party) {
        bring_into_party(party_of(records, member), party_of(records, leader), {member}, edition_.content);
        records.get<Player>(member).party = party;
        disband_if_empty(records, from);
      }
    }
  }

  void restore_from(const Snapshot& snapshot) {
    store_.restore({});
    request_.now = snapshot.time;
    transact(store_, [&](Workspace& records) {
      for (const auto& [id, party] : snapshot.parties) {
        if (const auto& invitation = records.put(id, party).state.party.invitation;
            invitation && !invitation->code.empty()) {
          records.put(code_id(invitation->code), CodeTarget{.target = id, .expires = invitation->expires});
        }
      }
      for (const auto& [id, player] : snapshot.players) {
        records.put(id, player);
      }
      for (const auto& [speaker, players] : snapshot.speakers) {
        records.put(caller(speaker).account_id(),
                    Account{.players = players, .players_made = static_cast<int>(players.size())});
      }
    });
  }

  const Edition& edition_;
  MemoryStore store_;
  Engine engine_{store_, {.keeps_journal = false}};
  std::uint64_t seed_ = default_seed;
  Request request_{.locale = std::string(default_locale),
                   .now = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1)};
};

}  // namespace

Observed observe(const Reply& reply, const Edition& edition, const Locale& locale) {
  Observed observed{
      .intent = std::string(name_of(reply.intent)),
      .speech = reply.speech(),
      .ssml = reply.ssml(),
      .reprompt = narration::text_of(reply.reprompt),
      .end_session = reply.end_session,
      .suggestions = reply.suggestions,
      .word_limit = reply.word_limit,
      .reprompt_limit =
          narration::words_in(narration::reprompt_budget.most, locale.catalog->lexicon().words_per_minute),
      // The screen's document is counted by its length, since parsing it on every turn would double a replay's time.
      .alexa_bytes = dump(alexa::render(reply, edition, locale, /*with_apl=*/false)).size() +
                     edition.alexa_screen.size() + 2 * reply.speech().size(),
      .state = [state = reply.state] { return flatten_state(native::render_state(state)); },
      .sentences = reply.sentences,
      .reprompt_sentences = reply.reprompt};
  std::ranges::transform(reply.sentences, std::back_inserter(observed.messages), &narration::Spoken::message);
  return observed;
}

std::unique_ptr<Stage> local_stage(const Edition& edition) { return std::make_unique<LocalStage>(edition); }

}  // namespace lantern::skill::transcript
