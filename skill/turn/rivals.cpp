#include "skill/turn/rivals.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/arena/venue.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::skill {
namespace {

namespace arena = game::arena;
using intents::Intent;

constexpr const char* rankings_id = "arena";
constexpr std::size_t most_ranked = 100;
/// Rivals are looked for among this many at the top, and this many on either side of the player.
constexpr int leading_rivals = 10;
constexpr int neighbouring_rivals = 5;
constexpr std::size_t most_duels_kept = 3;

arena::Career* career_of(const Turn& turn) {
  const auto found = turn.state().pursuits.find(turn.facts.speaker);
  return found == turn.state().pursuits.end() ? nullptr : &found->second.arena;
}

bool needs_rivals(const intents::Heard& heard, const Turn& turn) {
  const std::string place = heard.intent == Intent::travel
                                ? turn.listener().value_of(intents::Slot::place, heard.slot(intents::Slot::place))
                                : "";
  return heard.intent == Intent::duel || heard.intent == Intent::rank || place == game::name_of(arena::Mode::gauntlet);
}

/// Whoever got there first stays ahead.
void rank(Workspace& records, const PlayerId& player, int fame) {
  auto* rankings = records.find<Rankings>(rankings_id);
  std::vector<Standing>& standings = (rankings != nullptr ? *rankings : records.put(rankings_id, Rankings{})).standings;
  std::erase_if(standings, [&](const Standing& standing) { return standing.id == player; });
  standings.insert(std::ranges::upper_bound(standings, fame, std::greater{}, &Standing::fame), {player, fame});
  standings.resize(std::min(standings.size(), most_ranked));
}

void publish(Turn& turn, const arena::Career& career) {
  const Contender now{turn.view().hero().person, career.build, career.fame()};
  const auto* before = turn.records.find<Contender>(turn.player_id());
  if (now.fame > (before == nullptr ? 0 : before->fame)) {
    rank(turn.records, turn.player_id(), now.fame);
  }
  turn.records.put(turn.player_id(), now);
}

void deliver(Turn& turn, const arena::Fought& duel) {
  const PlayerId& rival = duel.rival.value().id.text;
  auto* inbox = turn.records.find<Inbox>(rival);
  std::vector<DuelResult>& duels = (inbox != nullptr ? *inbox : turn.records.put(rival, Inbox{})).duels;
  std::erase_if(duels, [&](const DuelResult& old) { return old.challenger == turn.player_id(); });
  duels.push_back({turn.player_id(), duel.story.verdict.winner});
  if (duels.size() > most_duels_kept) {
    duels.erase(duels.begin());
  }
}

void collect(Turn& turn) {
  const auto* inbox = turn.records.find<Inbox>(turn.player_id());
  if (inbox == nullptr) {
    return;
  }
  turn.used_account = true;
  for (const DuelResult& duel : inbox->duels) {
    if (const auto* challenger = turn.records.find<Contender>(duel.challenger)) {
      const char* decided = duel.winner == arena::Side::opponent ? "won" : "lost";
      turn.script.sentences.insert(turn.script.sentences.begin(),
                                   {narration::line("arena_duel_news", narration::person(challenger->person),
                                                    std::string(duel.winner ? decided : "drew"))});
    }
  }
  turn.records.erase<Inbox>(turn.player_id());
}

}  // namespace

void lend_rivals(Turn& turn, const intents::Chain& chain) {
  arena::Career* career = career_of(turn);
  if (career == nullptr ||
      std::ranges::none_of(chain, [&](const intents::Heard& heard) { return needs_rivals(heard, turn); })) {
    return;
  }
  turn.used_account = true;
  std::vector<PlayerId> ids = game::ids_of(turn.state().party.heroes);
  const std::string& warband_id = turn.view().hero().allegiance.warband;
  if (const auto* warband = warband_id.empty() ? nullptr : turn.records.find<Warband>(warband_id)) {
    ids.insert(ids.end(), warband->members.begin(), warband->members.end());
  }
  const auto* rankings = turn.records.find<Rankings>(rankings_id);
  const std::vector<Standing> standings = rankings != nullptr ? rankings->standings : std::vector<Standing>{};
  const auto own = std::ranges::find(standings, turn.player_id(), &Standing::id) - standings.begin();
  career->field.rank = own < std::ssize(standings) ? static_cast<int>(own) + 1 : 0;
  for (int place = 0; place < std::ssize(standings); ++place) {
    if (place < leading_rivals || std::abs(place - own) <= neighbouring_rivals) {
      ids.push_back(standings[static_cast<std::size_t>(place)].id);
    }
  }
  for (const PlayerId& id : ids) {
    // Read past the workspace, so that a rival who is playing cannot make this turn run again.
    const bool fresh = id != turn.player_id() && find_id(career->field.rivals, game::HeroId{id}) == nullptr;
    const Stored stored = fresh ? turn.records.store().read(key_of<Contender>(id)) : Stored{};
    if (const auto* contender = std::get_if<Contender>(stored.record.get())) {
      career->field.rivals.push_back({{id}, contender->person, contender->build, contender->fame});
    }
  }
}

void settle_arena(Turn& turn, Intent intent) {
  arena::Career* career = career_of(turn);
  if (career == nullptr) {
    return;
  }
  career->field = {};
  const bool in_arena = turn.view().hero().place == game::Place::arena;
  if (!career->build.empty() && (in_arena || !game::events_of<game::world::Renamed>(turn.events).empty())) {
    publish(turn, *career);
  }
  for (const arena::Fought& fought : game::events_of<arena::Fought>(turn.events)) {
    if (fought.rival) {
      deliver(turn, fought);
    }
  }
  if (in_arena &&
      (intent == Intent::launch || intent == Intent::rank || !game::events_of<arena::Arrived>(turn.events).empty())) {
    collect(turn);
  }
}

void strike_from_arena(Workspace& records, const PlayerId& player) {
  if (auto* rankings = records.find<Rankings>(rankings_id)) {
    std::erase_if(rankings->standings, [&](const Standing& standing) { return standing.id == player; });
    if (rankings->standings.empty()) {
      records.erase<Rankings>(rankings_id);
    }
  }
  records.erase<Contender>(player);
  records.erase<Inbox>(player);
}

}  // namespace lantern::skill
