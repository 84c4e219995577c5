#include "skill/turn/parties.hpp"

#include <functional>
#include <utility>

#include "game/play/membership.hpp"
#include "game/play/reconcile.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/refusals.hpp"
#include "skill/turn/codes.hpp"
#include "skill/turn/commands.hpp"
#include "skill/turn/questions.hpp"
#include "skill/turn/seating.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Slot;
using narration::line;

using Transfer = game::Result<game::Events, game::Refusal>;

/// Completes a hero's move to another party, or says why there was none.
void conclude(Turn& turn, const Transfer& transfer, const PlayerId& mover, const PartyId& to) {
  if (!transfer) {
    turn.script.essential(narration::line_for(transfer.error()));
    return;
  }
  const PartyId from = std::exchange(turn.records.get<Player>(mover).party, to);
  turn.party->stretch.clear();
  turn.records.get<PartySave>(to).stretch.clear();
  turn.changed_membership = true;
  turn.party = &turn.records.get<PartySave>(turn.player->party);
  disband_if_empty(turn.records, from);
  tell_events(turn, *transfer);
}

/// Its dice come from the old party's, so that a replay rolls the same.
void split_off(Turn& turn, const PlayerId& mover, const std::function<Transfer(game::State&)>& transfer_to) {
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

void join_party(Turn& turn, const Heard& heard) {
  ensure_hero(turn);
  turn.dialogue().question.reset();
  if (heard.slot(Slot::code).empty()) {
    ask_for(turn, heard, {Slot::code}, {});
    return;
  }
  const auto code = find_code(turn, heard.slot(Slot::code), party_code_words);
  const PartyId id = code ? turn.records.get<CodeTarget>(*code).target : "";
  PartySave* party = code ? turn.records.find<PartySave>(id) : nullptr;
  if (party == nullptr || !party->state.party.code_at(turn.facts.now)) {
    turn.script.essential(wrong_code(turn));
    return;
  }
  turn.other_party = id;
  game::reconcile(party->state, turn.edition.content);
  conclude(turn, game::join_party(turn.state(), party->state, turn.facts, turn.edition.content), turn.player_id(), id);
}

void leave_party(Turn& turn, const Heard& heard, bool confirmed) {
  ensure_hero(turn);
  turn.dialogue().question.reset();
  if (!confirmed && turn.state().party.heroes.size() > 1) {
    ask_whether(turn, heard, line("ask_leave_party"));
    return;
  }
  split_off(turn, turn.player_id(), [&](game::State& alone) {
    return game::leave_party(turn.state(), alone, turn.facts, turn.edition.content);
  });
}

void remove_member(Turn& turn, const Heard& heard, bool confirmed) {
  ensure_hero(turn);
  turn.dialogue().question.reset();
  std::vector<game::Hero> allies = turn.state().party.heroes;
  std::erase_if(allies, [&](const game::Hero& hero) { return hero.id == turn.facts.speaker; });
  const auto member = settle_reference(
      turn, heard, intents::pick_hero(heard, allies, turn.listener(), [](const game::Hero& /*any*/) { return true; }),
      allies);
  if (!member) {
    return;
  }
  if (const game::Hero& ally = with_id(allies, *member);
      !confirmed && turn.state().party.leader().id == turn.facts.speaker) {
    // Pinned, so that a yes cannot fall on somebody else if the party changes meanwhile.
    Heard pinned = heard;
    pinned.slots[Slot::name] = ally.person.name;
    pinned.slots[Slot::which] = ally.id.text;
    ask_whether(turn, pinned, line("ask_remove", narration::person(ally.person)));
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

}  // namespace lantern::skill
