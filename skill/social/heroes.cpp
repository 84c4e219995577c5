#include "skill/social/heroes.hpp"

#include <chrono>
#include <vector>

#include "narration/catalog/line.hpp"
#include "narration/telling/surroundings.hpp"
#include "skill/account/codes.hpp"
#include "skill/account/speakers.hpp"
#include "skill/dialogue/questions.hpp"
#include "skill/store/record.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Slot;
using narration::line;

constexpr int most_heroes = 6;
constexpr std::chrono::minutes move_code_lasts{10};

void begin(Transaction& turn) {
  turn.used_account = true;
  turn.dialogue().question.reset();
}

bool has_room(Transaction& turn) {
  const bool room = std::ssize(turn.account.players) < most_heroes;
  if (!room) {
    turn.outcome.refuse(line("heroes_too_many", most_heroes));
  }
  return room;
}

/// Both parties' journals break here, since neither holds the whole of this turn.
void change_hero(Transaction& turn, const PlayerId& player) {
  turn.party->segment.clear();
  load_player(turn, player);
  turn.party->segment.clear();
}

}  // namespace

void new_hero(Transaction& turn, const Heard& heard, bool confirmed) {
  begin(turn);
  if (turn.has_hero() && !has_room(turn)) {
    return;
  }
  if (turn.has_hero() && !confirmed) {
    ask_whether(turn.conversation(), heard, line("ask_new_hero"));
    return;
  }
  if (turn.has_hero()) {
    change_hero(turn, add_player(turn));
    turn.outcome.report_done(line("hero_started"));
  }
  own_by_voice(turn, turn.player_id());
  ensure_hero(turn.conversation());
  ask_for(turn.conversation(), {intents::Intent::rename}, {Slot::name}, {});
}

void switch_hero(Transaction& turn, const Heard& heard) {
  begin(turn);
  const std::vector<game::Hero> others = other_heroes(turn);
  if (others.empty()) {
    turn.outcome.refuse(line("hero_only_one"));
    return;
  }
  const auto anybody = [](const game::Hero& /*hero*/) { return true; };
  const auto picked = intents::pick_hero(heard, others, turn.listener(), anybody);
  if (std::holds_alternative<intents::Absent>(picked) && turn.has_hero() &&
      std::holds_alternative<game::HeroId>(intents::pick_hero(heard, {turn.view().hero()}, turn.listener(), anybody))) {
    turn.outcome.say(narration::welcome_back(turn.view()));
  } else if (const auto chosen = value_or_ask(turn.conversation(), heard, picked, others)) {
    change_hero(turn, chosen->text);
    turn.outcome.report_done(narration::welcome_back(turn.view()));
  }
}

void move_hero(Transaction& turn) {
  turn.dialogue().question.reset();
  ensure_hero(turn.conversation());
  withdraw_code(turn.records, turn.player->move_code, turn.player_id());
  const game::Code code = draw_code(turn, move_code_words);
  turn.player->move_code = code_id(code);
  turn.records.put(code_id(code), CodeTarget{.target = turn.player_id(),
                                             .account = turn.request.caller.account_id(),
                                             .expires = turn.facts.now + move_code_lasts});
  turn.outcome.secret = turn.catalog().say_code(code);
  turn.outcome.report_done(line("hero_move_code", turn.outcome.secret, static_cast<int>(move_code_lasts.count())));
}

void claim_hero(Transaction& turn, const Heard& heard) {
  begin(turn);
  if (heard.slot(Slot::code).empty()) {
    ask_for(turn.conversation(), heard, {Slot::code}, {});
    return;
  }
  const auto code = find_code(turn, heard.slot(Slot::code), move_code_words);
  if (!code) {
    turn.outcome.refuse(wrong_code(turn));
    return;
  }
  const CodeTarget moving = turn.records.get<CodeTarget>(*code);
  if (!game::contains(turn.account.players, moving.target) && !has_room(turn)) {
    return;
  }
  turn.records.erase<CodeTarget>(*code);
  remove_from_account(turn.records.get<Account>(moving.account), moving.target);
  change_hero(turn, moving.target);
  own_by_voice(turn, moving.target);
  turn.outcome.report_done(line("hero_claimed", narration::person(turn.view().hero().person)));
}

void offer_own_hero(Transaction& turn) {
  turn.used_account = true;
  own_by_voice(turn, turn.has_hero() ? "" : turn.player_id());
  if (turn.has_hero() && std::ssize(turn.account.players) < most_heroes) {
    ask_whether(turn.conversation(), {intents::Intent::new_hero}, line("ask_own_hero"));
  }
}

/// Read outside the workspace, so that what the others do meanwhile is no conflict for this turn.
std::vector<game::Hero> other_heroes(const Transaction& turn) {
  std::vector<game::Hero> heroes;
  Workspace aside(turn.records.store());
  for (const PlayerId& id : turn.account.players) {
    try {
      const Player* player = id == turn.player_id() ? nullptr : aside.find<Player>(id);
      const PartySave* party = player == nullptr ? nullptr : aside.find<PartySave>(player->party);
      if (const game::Hero* hero = party == nullptr ? nullptr : find_id(party->state.party.heroes, game::HeroId{id})) {
        heroes.push_back(*hero);
      }
    } catch (const UnreadableSave&) {  // NOLINT(bugprone-empty-catch): a damaged save harms only its own party
    }
  }
  return heroes;
}

}  // namespace lantern::skill
