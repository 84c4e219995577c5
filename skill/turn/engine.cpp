#include "skill/turn/engine.hpp"

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "game/play/step.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/digest.hpp"
#include "skill/journal/journal.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/log.hpp"
#include "skill/turn/compose.hpp"
#include "skill/turn/heroes.hpp"
#include "skill/turn/respond.hpp"
#include "skill/turn/rivals.hpp"
#include "skill/turn/seating.hpp"
#include "skill/turn/warbands.hpp"

namespace lantern::skill {
namespace {

/// Leaves time for one more wait on the store before Alexa's eight seconds are up.
constexpr std::chrono::seconds patience{4};
constexpr std::size_t receipts_a_hero = 32;

std::string receipt_id(const Request& request) { return short_id({request.caller.account_id(), request.id}); }

std::optional<Answer> find_receipt(Workspace& records, const Request& request) {
  const Account* account = records.find<Account>(request.caller.account_id());
  if (request.id.empty() || account == nullptr) {
    return std::nullopt;
  }
  // Format 1 kept one more digit of the same hash.
  const auto kept = std::ranges::find_if(
      account->answered, [id = receipt_id(request)](const std::string& each) { return each.starts_with(id); });
  return kept == account->answered.end() ? std::nullopt : std::optional(Answer{.reply = records.get<Reply>(*kept)});
}

void leave_receipt(const Turn& turn, const Reply& reply) {
  std::vector<std::string>& answered = turn.account.answered;
  turn.records.put(answered.emplace_back(receipt_id(turn.request)), reply);
  while (answered.size() > receipts_a_hero * turn.account.players.size()) {
    turn.records.erase<Reply>(answered.front());
    answered.erase(answered.begin());
  }
}

/// Settles what is owed, then understands, plays and narrates.
Reply converse(Turn& turn, const Seat& seat, const EngineOptions& options) {
  JournalWriter journal(turn);
  narration::Script digest;
  if (turn.has_hero()) {
    turn.events = game::settle(turn.state(), turn.facts, turn.edition.content);
    digest = narration::digest(turn.events, turn.view());
  }
  const intents::Understanding understood = understand(turn);
  const intents::Intent intent = understood.chain.front().intent;
  ++turn.player->turns;
  lend_rivals(turn, intent == intents::Intent::again ? turn.dialogue().last_action : understood.chain);
  respond(turn, understood);
  settle_arena(turn, intent);
  if (seat.new_voice && !turn.farewell && !turn.used_account) {
    offer_own_hero(turn);
  }
  if (!turn.farewell && !turn.repeats) {
    heed_cues(turn.state(), turn.facts);
  }
  Reply reply = compose(turn, intent, digest);
  if (options.keeps_journal) {
    journal.record(understood, reply, options.keeps_misheard_words);
  }
  settle_warband(turn, intent);
  return reply;
}

}  // namespace

/// Nothing on a conflict.
std::optional<Answer> Engine::attempt(const Edition& edition, const Request& request, KeyedLocks::Deadline deadline) {
  Workspace records(store_, Workspace::Reading::to_commit);
  if (auto receipt = find_receipt(records, request)) {
    return receipt;
  }
  const std::string account_id = request.caller.account_id();
  auto* account = records.find<Account>(account_id);
  const Luck luck = request.caller.luck.value_or(Luck{.seed = options_.seed, .name = request.caller.account});
  Turn turn{.records = records,
            .edition = edition,
            .locale = edition.locale_for(request.locale),
            .request = request,
            .account = account != nullptr ? *account : records.put(account_id, Account{}),
            .luck = luck,
            .entropy = {hash64({hex(luck.seed), hex(options_.secret), luck.name})}};

  const Seat seat = choose_seat(turn);
  const Player& player = records.get<Player>(seat.player);
  turn.entropy.state =
      hash64({hex(turn.entropy.state), hex(player.dialogue.delivery.variants.seed), hex(player.turns)});
  const KeyedLocks::Guard party_queue(locks_, key_of<PartySave>(player.party), deadline);
  sit(turn, seat.player);

  Reply reply = converse(turn, seat, options_);
  if (!request.id.empty()) {
    leave_receipt(turn, reply);
  }
  return records.commit() ? std::optional(Answer{std::move(reply), std::move(turn.events)}) : std::nullopt;
}

Answer Engine::take_turn(const Edition& edition, const Request& request) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  std::string cause = "other writers kept getting there first";
  try {
    const KeyedLocks::Guard account_queue(locks_, key_of<Account>(request.caller.account_id()), deadline);
    for (int attempts = 0; attempts < most_attempts && std::chrono::steady_clock::now() < deadline; ++attempts) {
      try {
        if (auto answer = attempt(edition, request, deadline)) {
          answer->conflicts = attempts;
          return std::move(*answer);
        }
      } catch (const TornRead& torn) {
        cause = torn.what();
      }
    }
  } catch (const std::exception& error) {
    cause = error.what();
  }
  // A commit that failed may have reached the disk all the same, and then the turn did happen.
  try {
    Workspace records(store_);
    if (auto receipt = find_receipt(records, request)) {
      return std::move(*receipt);
    }
  } catch (const std::exception& error) {
    cause += "; then " + std::string(error.what());
  }
  log(LogLevel::error, "turn_failed", {{"request_id", request.id}, {"cause", cause}});
  return {.reply = closing_reply(*edition.locale_for(request.locale).catalog, narration::line("apology"))};
}

}  // namespace lantern::skill
