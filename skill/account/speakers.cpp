#include "skill/account/speakers.hpp"

#include <algorithm>

#include "game/play/reconcile.hpp"
#include "skill/system/digest.hpp"

namespace lantern::skill {
namespace {

constexpr std::size_t most_sessions = 8;
constexpr std::size_t most_voices = 16;

std::string voice_of(const Caller& caller) { return hex(hash64({"voice", caller.person})); }
std::string session_of(const Caller& caller) { return hex(hash64({"session", caller.session})); }

}  // namespace

Speaker choose_speaker(Transaction& turn) {
  Account& account = turn.account;
  const Caller& caller = turn.request.caller;
  if (account.players.empty()) {
    const PlayerId first = add_player(turn);
    own_by_voice(turn, first);
    return {first};
  }
  if (!caller.session.empty()) {
    if (const Session* session = game::find_id(account.sessions, session_of(caller))) {
      return {session->player};
    }
  }
  if (caller.person.empty()) {
    return {account.players.front()};
  }
  const auto voice = account.voices.find(voice_of(caller));
  if (voice == account.voices.end()) {
    return {.player = account.players.front(), .new_voice = account.voices.size() < most_voices};
  }
  return {voice->second.empty() ? account.players.front() : voice->second};
}

void load_player(Transaction& turn, const PlayerId& player) {
  turn.facts = {.speaker = {player}, .now = turn.request.now};
  turn.player = &turn.records.get<Player>(player);
  turn.party = &turn.records.get<PartySave>(turn.player->party);
  if (!turn.state().party.heroes.empty() && !turn.has_hero()) {
    throw TornRead("player/" + player + " is not in their party");
  }
  game::reconcile(turn.state(), turn.edition.content);

  Account& account = turn.account;
  std::erase(account.players, turn.player_id());
  account.players.insert(account.players.begin(), turn.player_id());
  if (!turn.request.caller.session.empty()) {
    const Session session{.id = session_of(turn.request.caller), .player = turn.player_id()};
    std::erase_if(account.sessions, [&](const Session& other) { return other.id == session.id; });
    account.sessions.insert(account.sessions.begin(), session);
    account.sessions.resize(std::min(account.sessions.size(), most_sessions));
  }
}

std::pair<Player, PartySave> new_player(const PartyId& party, const DiceSeed& dice_seed, int ordinal) {
  const auto seed_for = [&](std::string_view use) {
    return hash64({use, std::to_string(dice_seed.seed), dice_seed.name, std::to_string(ordinal)});
  };
  std::pair<Player, PartySave> made{{.party = party}, {}};
  made.first.dialogue.delivery.variants.seed = seed_for("variants");
  made.second.state.party.dice.state = seed_for("dice");
  return made;
}

PlayerId add_player(Transaction& turn) {
  const PlayerId id = fresh_id<Player>(turn, [&] { return draw_id(turn); });
  const PartyId party_id = fresh_id<PartySave>(turn, [&] { return draw_id(turn); });
  auto [player, party] = new_player(party_id, turn.dice_seed, turn.account.players_made++);
  turn.records.put(id, std::move(player));
  turn.records.put(party_id, std::move(party));
  turn.account.players.push_back(id);
  return id;
}

void own_by_voice(Transaction& turn, const PlayerId& player) {
  auto& voices = turn.account.voices;
  if (!turn.request.caller.person.empty() &&
      (voices.size() < most_voices || voices.contains(voice_of(turn.request.caller)))) {
    voices[voice_of(turn.request.caller)] = player;
  }
}

void remove_from_account(Account& account, const PlayerId& player) {
  std::erase(account.players, player);
  std::erase_if(account.sessions, [&](const Session& session) { return session.player == player; });
  std::erase_if(account.voices, [&](const auto& voice) { return voice.second == player; });
}

std::string draw_id(Transaction& turn) {
  return short_id({hex(turn.entropy.next()), turn.request.caller.account_id()});
}

}  // namespace lantern::skill
