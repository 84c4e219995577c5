#include "skill/turn/engine.hpp"

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "game/play/step.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/digest.hpp"
#include "skill/account/codes.hpp"
#include "skill/account/speakers.hpp"
#include "skill/dialogue/compose.hpp"
#include "skill/dialogue/respond.hpp"
#include "skill/journal/journal.hpp"
#include "skill/social/heroes.hpp"
#include "skill/social/parties.hpp"
#include "skill/social/requests.hpp"
#include "skill/social/rivals.hpp"
#include "skill/social/warbands.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/log.hpp"

namespace lantern::skill {
namespace {

/// Leaves time for one more wait on the store before Alexa's eight seconds are up.
constexpr std::chrono::seconds patience{4};
/// Against another server that is playing the same party, a turn can lose many races running.
constexpr int most_races = 64;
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

void leave_receipt(const Transaction& turn, const Reply& reply) {
  std::vector<std::string>& answered = turn.account.answered;
  turn.records.put(answered.emplace_back(receipt_id(turn.request)), reply);
  while (answered.size() > receipts_a_hero * turn.account.players.size()) {
    turn.records.erase<Reply>(answered.front());
    answered.erase(answered.begin());
  }
}

/// Gives the conversation what it needs from the records, and writes back what comes of it.
void respond_to(Transaction& turn, const Meaning& meant) {
  const intents::Chain& chain = meant.understood.chain;
  Context context = turn.context();
  const auto invitation = turn.state().party.invitation;
  if (std::ranges::count(chain, intents::Intent::start_party, &intents::Heard::intent) > 0 &&
      !turn.state().party.code_at(turn.facts.now)) {
    context.party_code = draw_code(turn, party_code_words);
  }
  lend_rivals(turn, chain);
  Response response = respond(context, std::move(turn.state()), std::move(turn.dialogue()), meant);
  turn.state() = std::move(response.state);
  turn.dialogue() = std::move(response.dialogue);
  turn.outcome = std::move(response.outcome);
  publish_invitation(turn, invitation);
  if (turn.outcome.social) {
    serve(turn, *turn.outcome.social);
  }
}

/// Everything between loading a turn's records and committing them.
Answer converse(Transaction& turn, const Speaker& speaker, const EngineOptions& options) {
  JournalWriter journal(turn);
  Answer answer;
  narration::Script digest;
  if (turn.has_hero()) {
    answer.events = game::begin_turn(turn.state(), turn.facts, turn.edition.content);
    digest = narration::digest(answer.events, turn.view());
  }
  follow_language(turn.dialogue(), turn.catalog().lexicon().locale);
  const intents::Understanding understood =
      understand(turn.conversation(), turn.request.said, names_around(turn.conversation(), other_heroes(turn)));
  const intents::Intent intent = understood.chain.front().intent;
  ++turn.player->turns;
  respond_to(turn, interpret(understood, turn.dialogue()));
  exchange_with_rivals(turn, intent);
  if (speaker.new_voice && !turn.outcome.farewell && !turn.used_account) {
    offer_own_hero(turn);
  }
  if (!turn.outcome.farewell && !turn.outcome.repeats) {
    heed_cues(turn.state(), turn.facts);
  }
  answer.reply = compose(turn.conversation(), intent, digest);
  answer.reply.names = names_around(turn.conversation(), other_heroes(turn));
  if (options.keeps_journal) {
    journal.record(understood, answer.reply, options.keeps_misheard_words);
  }
  pay_tribute(turn, intent);
  append(answer.events, std::move(turn.outcome.events));
  answer.tried_wrong_code = turn.tried_wrong_code;
  return answer;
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
  const DiceSeed dice_seed =
      request.caller.dice_seed.value_or(DiceSeed{.seed = options_.seed, .name = request.caller.account});
  Transaction turn{.records = records,
                   .edition = edition,
                   .locale = edition.locale_for(request.locale),
                   .request = request,
                   .account = account != nullptr ? *account : records.put(account_id, Account{}),
                   .dice_seed = dice_seed,
                   .entropy = {hash64({hex(dice_seed.seed), hex(options_.secret), dice_seed.name})}};

  const Speaker speaker = choose_speaker(turn);
  const Player& player = records.get<Player>(speaker.player);
  turn.entropy.state =
      hash64({hex(turn.entropy.state), hex(player.dialogue.delivery.variants.seed), hex(player.turns)});
  const KeyedLocks::Guard party_queue(locks_, key_of<PartySave>(player.party), deadline);
  load_player(turn, speaker.player);

  Answer answer = converse(turn, speaker, options_);
  if (!request.id.empty()) {
    leave_receipt(turn, answer.reply);
  }
  return records.commit() ? std::optional(std::move(answer)) : std::nullopt;
}

Answer Engine::take_turn(const Edition& edition, const Request& request) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  std::string cause = "other writers kept getting there first";
  try {
    const KeyedLocks::Guard account_queue(locks_, key_of<Account>(request.caller.account_id()), deadline);
    for (int attempts = 0; attempts < most_races && std::chrono::steady_clock::now() < deadline; ++attempts) {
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
  return {.reply = closing_reply(*edition.locale_for(request.locale).catalog, narration::line("apology"),
                                 OutcomeKind::failed)};
}

}  // namespace lantern::skill
