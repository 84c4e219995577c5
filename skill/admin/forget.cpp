#include "skill/admin/forget.hpp"

#include <stdexcept>

#include "game/play/membership.hpp"
#include "game/play/reconcile.hpp"
#include "skill/account/codes.hpp"
#include "skill/journal/journal.hpp"
#include "skill/social/parties.hpp"
#include "skill/social/reports.hpp"
#include "skill/social/rivals.hpp"
#include "skill/social/warbands.hpp"

namespace lantern::skill {
namespace {

void forget_player(Workspace& records, const PlayerId& id, const game::Content& content) {
  const Player& player = records.get<Player>(id);
  auto& party = records.get<PartySave>(player.party);
  game::reconcile(party.state, content);
  if (game::Hero* hero = find_id(party.state.party.heroes, game::HeroId{id})) {
    strike_from_warband(records, *hero);
    game::erase_hero(party.state, {id}, content);
  }
  party.segment.clear();
  // What allies last heard, and may ask to hear again, can name the hero.
  for (const game::Hero& ally : party.state.party.heroes) {
    Dialogue& dialogue = records.get<Player>(ally.id.text).dialogue;
    dialogue = {.focus = dialogue.focus, .delivery = dialogue.delivery, .practice = dialogue.practice};
  }
  disband_if_empty(records, player.party);
  withdraw_code(records, player.move_code, id);
  for (const std::string& report : player.reports) {
    erase_report(records, report);
  }
  erase_mentions(records, id);
  strike_from_rankings(records, id);
  records.erase<Player>(id);
}

}  // namespace

bool forget(Store& store, const std::string& account_id, const game::Content& content) {
  bool found = false;
  transact(store, [&](Workspace& records) {
    const Account* account = records.find<Account>(account_id);
    found = account != nullptr;
    if (!found) {
      return;
    }
    for (const PlayerId& player : account->players) {
      forget_player(records, player, content);
    }
    for (const std::string& receipt : account->answered) {
      records.erase<Reply>(receipt);
    }
    records.erase<Account>(account_id);
  });
  return found;
}

std::string find_account(Store& store, const std::string& player) {
  Workspace records(store);
  std::vector<std::string> ids = records.ids_starting<Account>(player + "\t");
  if (const std::size_t slash = player.find('/'); ids.empty() && slash != std::string::npos) {
    const std::string id = Caller{.scope = player.substr(0, slash), .account = player.substr(slash + 1)}.account_id();
    ids.assign(records.find<Account>(id) != nullptr ? 1 : 0, id);
  }
  if (ids.empty()) {
    throw std::invalid_argument("no player has the id " + game::in_quotes(player) + "; check it, and --db");
  }
  if (ids.size() > 1) {
    for (std::string& id : ids) {
      id = id.substr(player.size() + 1) + "/" + player;
    }
    throw std::invalid_argument("several routes have a player with that id; name one of " + game::joined(ids, ", "));
  }
  return ids.front();
}

}  // namespace lantern::skill
