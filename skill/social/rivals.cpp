#include "skill/social/rivals.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/play/competition.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;

constexpr std::size_t most_ranked = 100;
/// Rivals are looked for among this many at the top, and this many on either side of the player.
constexpr int leading_rivals = 10;
constexpr int neighbouring_rivals = 5;
constexpr std::size_t most_duels_kept = 3;

const std::string& rankings_id() { return game::competing_ruleset()->place().text; }
const game::Competition& competition() { return *game::competing_ruleset()->competition(); }

bool is_competing_here(const Transaction& turn) {
  return turn.has_hero() && turn.view().hero().place == game::competing_ruleset()->place();
}

bool needs_rivals(const intents::Heard& heard, const Transaction& turn) {
  const std::string place = heard.intent == Intent::travel
                                ? turn.listener().value_of(intents::Slot::place, heard.slot(intents::Slot::place))
                                : "";
  return heard.intent == Intent::duel || heard.intent == Intent::rank || competition().needs_rivals(place);
}

/// Whoever got there first stays ahead.
void rank(Workspace& records, const PlayerId& player, int fame) {
  auto* rankings = records.find<Rankings>(rankings_id());
  std::vector<Standing>& standings =
      (rankings != nullptr ? *rankings : records.put(rankings_id(), Rankings{})).standings;
  std::erase_if(standings, [&](const Standing& standing) { return standing.id == player; });
  standings.insert(std::ranges::upper_bound(standings, fame, std::greater{}, &Standing::fame), {player, fame});
  standings.resize(std::min(standings.size(), most_ranked));
}

void publish(Transaction& turn, const game::Entrant& entrant) {
  const Contender now{turn.view().hero().person, entrant.build, entrant.fame};
  const auto* before = turn.records.find<Contender>(turn.player_id());
  if (now.fame > (before == nullptr ? 0 : before->fame)) {
    rank(turn.records, turn.player_id(), now.fame);
  }
  turn.records.put(turn.player_id(), now);
}

void deliver(Transaction& turn, const game::Duel& duel) {
  const PlayerId& rival = duel.rival.text;
  auto* inbox = turn.records.find<Inbox>(rival);
  std::vector<DuelResult>& duels = (inbox != nullptr ? *inbox : turn.records.put(rival, Inbox{})).duels;
  std::erase_if(duels, [&](const DuelResult& old) { return old.challenger == turn.player_id(); });
  duels.push_back({turn.player_id(), duel.winner});
  if (duels.size() > most_duels_kept) {
    duels.erase(duels.begin());
  }
}

void collect(Transaction& turn) {
  const auto* inbox = turn.records.find<Inbox>(turn.player_id());
  if (inbox == nullptr) {
    return;
  }
  turn.used_account = true;
  for (const DuelResult& duel : inbox->duels) {
    if (const auto* challenger = turn.records.find<Contender>(duel.challenger)) {
      const auto news = narration::narrator_here(turn.view()).duel_news(challenger->person, duel.winner);
      turn.outcome.script.sentences.insert(turn.outcome.script.sentences.begin(), {news.value()});
    }
  }
  turn.records.erase<Inbox>(turn.player_id());
}

}  // namespace

void lend_rivals(Transaction& turn, const intents::Chain& chain) {
  if (game::competing_ruleset() == nullptr ||
      std::ranges::none_of(chain, [&](const intents::Heard& heard) { return needs_rivals(heard, turn); }) ||
      (!is_competing_here(turn) && !competition().entrant(turn.view()))) {
    return;
  }
  turn.used_account = true;
  std::vector<PlayerId> ids = game::ids_of(turn.state().party.heroes);
  const std::string& warband_id = turn.view().hero().allegiance.warband;
  if (const auto* warband = warband_id.empty() ? nullptr : turn.records.find<Warband>(warband_id)) {
    ids.insert(ids.end(), warband->members.begin(), warband->members.end());
  }
  const auto* rankings = turn.records.find<Rankings>(rankings_id());
  const std::vector<Standing> standings = rankings != nullptr ? rankings->standings : std::vector<Standing>{};
  const auto own = std::ranges::find(standings, turn.player_id(), &Standing::id) - standings.begin();
  turn.facts.rivals.rank = own < std::ssize(standings) ? static_cast<int>(own) + 1 : 0;
  for (int place = 0; place < std::ssize(standings); ++place) {
    if (place < leading_rivals || std::abs(place - own) <= neighbouring_rivals) {
      ids.push_back(standings[static_cast<std::size_t>(place)].id);
    }
  }
  for (const PlayerId& id : ids) {
    // Read past the workspace, so that a rival who is playing cannot make this turn run again.
    const bool fresh = id != turn.player_id() && find_id(turn.facts.rivals.known, game::HeroId{id}) == nullptr;
    const Stored stored = fresh ? turn.records.store().read(key_of<Contender>(id)) : Stored{};
    if (const auto* contender = std::get_if<Contender>(stored.record.get())) {
      turn.facts.rivals.known.push_back({{id}, contender->person, contender->build, contender->fame});
    }
  }
}

void exchange_with_rivals(Transaction& turn, Intent intent) {
  turn.facts.rivals = {};
  if (game::competing_ruleset() == nullptr) {
    return;
  }
  const game::Events& events = turn.outcome.events;
  const bool here = is_competing_here(turn);
  if (const auto entrant =
          here || game::happened<game::world::Renamed>(events) ? competition().entrant(turn.view()) : std::nullopt) {
    publish(turn, *entrant);
  }
  for (const game::Duel& duel : competition().duels(events)) {
    deliver(turn, duel);
  }
  if (here && (intent == Intent::launch || intent == Intent::rank || competition().arrived(events))) {
    collect(turn);
  }
}

void strike_from_rankings(Workspace& records, const PlayerId& player) {
  if (auto* rankings = game::competing_ruleset() != nullptr ? records.find<Rankings>(rankings_id()) : nullptr) {
    std::erase_if(rankings->standings, [&](const Standing& standing) { return standing.id == player; });
    if (rankings->standings.empty()) {
      records.erase<Rankings>(rankings_id());
    }
  }
  records.erase<Contender>(player);
  records.erase<Inbox>(player);
}

}  // namespace lantern::skill
