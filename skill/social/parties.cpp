#include "skill/social/parties.hpp"

#include <functional>
#include <utility>

#include "game/play/membership.hpp"
#include "game/play/reconcile.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/refusals.hpp"
#include "skill/account/codes.hpp"
#include "skill/account/speakers.hpp"
#include "skill/dialogue/commands.hpp"
#include "skill/dialogue/questions.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Slot;
using narration::line;

using Transfer = game::Result<game::Events, game::Refusal>;

/// Completes a hero's move to another party, or says why there was none.
void conclude(Transaction& turn, const Transfer& transfer, const PlayerId& mover, const PartyId& to) {
  if (!transfer) {
    turn.outcome.refuse(narration::line_for(transfer.error()));
    return;
  }
  const PartyId from = std::exchange(turn.records.get<Player>(mover).party, to);
  turn.party->segment.clear();
  turn.records.get<PartySave>(to).segment.clear();
  turn.changed_membership = true;
  turn.party = &turn.records.get<PartySave>(turn.player->party);
  disband_if_empty(turn.records, from);
  tell_events(turn.conversation(), *transfer);
}

/// Its dice come from the old party's, so that a replay rolls the same.
void split_off(Transaction& turn, const PlayerId& mover, const std::function<Transfer(game::State&)>& transfer_to) {
  PartySave alone;
  alone.state.party.dice = game::Dice::seeded(turn.state().party.dice.state, "parting");
  const Transfer transfer = transfer_to(alone.state);
  const PartyId id = fresh_id<PartySave>(turn, [&] { return draw_id(turn); });
  if (transfer) {
    turn.records.put(id, std::move(alone));
  }
  conclude(turn, transfer, mover, id);
}

}  // namespace

void join_party(Transaction& turn, const Heard& heard) {
  ensure_hero(turn.conversation());
  turn.dialogue().question.reset();
  if (heard.slot(Slot::code).empty()) {
    ask_for(turn.conversation(), heard, {Slot::code}, {});
    return;
  }
  const auto code = find_code(turn, heard.slot(Slot::code), party_code_words);
  const PartyId id = code ? turn.records.get<CodeTarget>(*code).target : "";
  PartySave* party = code ? turn.records.find<PartySave>(id) : nullptr;
  if (party == nullptr || !party->state.party.code_at(turn.facts.now)) {
    turn.outcome.refuse(wrong_code(turn));
    return;
  }
  turn.other_party = id;
  game::reconcile(party->state, turn.edition.content);
  conclude(turn, game::join_party(turn.state(), party->state, turn.facts, turn.edition.content), turn.player_id(), id);
}

void leave_party(Transaction& turn, const Heard& heard, bool confirmed) {
  ensure_hero(turn.conversation());
  turn.dialogue().question.reset();
  if (!confirmed && turn.state().party.heroes.size() > 1) {
    ask_whether(turn.conversation(), heard, line("ask_leave_party"));
    return;
  }
  split_off(turn, turn.player_id(), [&](game::State& alone) {
    return game::leave_party(turn.state(), alone, turn.facts, turn.edition.content);
  });
}

void remove_member(Transaction& turn, const Heard& heard, bool confirmed) {
  ensure_hero(turn.conversation());
  turn.dialogue().question.reset();
  std::vector<game::Hero> allies = turn.state().party.heroes;
  std::erase_if(allies, [&](const game::Hero& hero) { return hero.id == turn.facts.speaker; });
  const auto member = value_or_ask(
      turn.conversation(), heard,
      intents::pick_hero(heard, allies, turn.listener(), [](const game::Hero& /*any*/) { return true; }), allies);
  if (!member) {
    return;
  }
  if (const game::Hero& ally = with_id(allies, *member);
      !confirmed && turn.state().party.leader().id == turn.facts.speaker) {
    // Pinned, so that a yes cannot fall on somebody else if the party changes meanwhile.
    Heard pinned = heard;
    pinned.slots[Slot::name] = ally.person.name;
    pinned.slots[Slot::which] = ally.id.text;
    ask_whether(turn.conversation(), pinned, line("ask_remove", narration::person(ally.person)));
    return;
  }
  split_off(turn, member->text, [&](game::State& alone) {
    return game::remove_member(turn.state(), alone, *member, turn.facts, turn.edition.content);
  });
}

void disband_if_empty(Workspace& records, const PartyId& id) {
  const game::Party& party = records.get<PartySave>(id).state.party;
  if (!party.heroes.empty()) {
    return;
  }
  if (party.invitation) {
    withdraw_code(records, code_id(party.invitation->code), id);
  }
  records.erase<PartySave>(id);
}

void publish_invitation(Transaction& turn, const std::optional<game::Invitation>& before) {
  const auto& now = turn.state().party.invitation;
  if (now == before || !now) {
    return;
  }
  if (before && before->code != now->code) {
    withdraw_code(turn.records, code_id(before->code), turn.player->party);
  }
  turn.records.put(code_id(now->code), CodeTarget{.target = turn.player->party, .expires = now->expires});
}

}  // namespace lantern::skill
