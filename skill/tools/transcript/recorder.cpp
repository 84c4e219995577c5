#include "skill/tools/transcript/recorder.hpp"

#include <optional>

#include "skill/save/codec.hpp"
#include "skill/save/workspace.hpp"
#include "skill/store/record.hpp"

namespace lantern::skill::transcript {
namespace {

std::optional<Snapshot> snapshot_of(Store& store, const Request& request) {
  Workspace records(store);
  const Account* account = records.find<Account>(request.caller.account_id());
  if (account == nullptr) {
    return std::nullopt;
  }
  Snapshot snapshot{.time = request.now, .speakers = {{request.caller.account, account->players}}};
  for (const PlayerId& id : account->players) {
    const PartyId& party = snapshot.players.emplace(id, records.get<Player>(id)).first->second.party;
    for (const game::Hero& hero :
         snapshot.parties.emplace(party, records.get<PartySave>(party)).first->second.state.party.heroes) {
      snapshot.players.emplace(hero.id.text, records.get<Player>(hero.id.text));
    }
  }
  return snapshot;
}

}  // namespace

Recorder::Recorder(const std::string& path, Store& store, const Request& first, std::uint64_t seed)
    : path_(path), clock_(first.now) {
  if (speaker_label(first.caller.account) != first.caller.account) {
    throw std::invalid_argument("--record needs a --player of letters and digits only");
  }
  file_.open(path);
  write("@seed " + std::to_string(seed) + "\n@locale " + first.locale + "\n");
  if (const auto snapshot = snapshot_of(store, first)) {
    write("@snapshot " + encode(*snapshot) + "\n");
  }
  write("\n");
}

void Recorder::add(const Request& request, const Reply& reply) {
  if (time_matters_ && request.now > clock_) {
    write("@wait " + std::to_string((request.now - clock_).count()) + "s\n");
  }
  clock_ = request.now;
  time_matters_ = time_matters_ || reply.intent == intents::Intent::move_hero || (reply.state && reply.state->party);
  write(write_turn(request.caller.account, request.said, reply.speech()));
}

void Recorder::write(const std::string& text) {
  if (!(file_ << text << std::flush)) {
    throw std::runtime_error("cannot write " + path_);
  }
}

}  // namespace lantern::skill::transcript
