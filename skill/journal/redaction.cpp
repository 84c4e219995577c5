#include "skill/journal/redaction.hpp"

#include "narration/catalog/ssml.hpp"
#include "skill/account/codes.hpp"

namespace lantern::skill {
namespace {

std::string stand_in_words(const Transaction& turn, std::size_t words) {
  return turn.catalog().say_code(stand_in_code(turn.edition.content, words));
}

void redact(Dialogue& dialogue, const Transaction& turn) {
  LastReply& last = dialogue.last;
  for (narration::Spoken& sentence : last.sentences) {
    sentence.ssml = without_secret(sentence.ssml, last.secret, turn);
  }
  last.secret = without_secret(last.secret, last.secret, turn);
}

}  // namespace

std::string without_secret(std::string text, const std::string& secret, const Transaction& turn) {
  // From the second letter, which finds it even where it begins a sentence and has gained a capital.
  const std::size_t at = secret.empty() ? std::string::npos : text.find(secret.substr(1), 1);
  if (at != std::string::npos) {
    text.replace(at - 1, secret.size(), stand_in_words(turn, static_cast<std::size_t>(narration::count_words(secret))));
  }
  return text;
}

intents::Understanding without_codes(intents::Understanding understood, const Transaction& turn) {
  for (intents::Heard& heard : understood.chain) {
    if (!heard.slot(intents::Slot::code).empty()) {
      heard.slots[intents::Slot::code] = turn.other_party ? stand_in_words(turn, party_code_words) : "withheld";
    }
  }
  if (understood.perhaps) {
    understood.perhaps->slots.erase(intents::Slot::code);
  }
  return understood;
}

void redact(Snapshot& snapshot, const PartyId& open, const Transaction& turn) {
  for (auto& [id, party] : snapshot.parties) {
    party.segment.clear();
    if (auto& invitation = party.state.party.invitation) {
      invitation->code = id == open ? stand_in_code(turn.edition.content, party_code_words) : game::Code{};
    }
  }
  for (auto& [id, player] : snapshot.players) {
    player.move_code.clear();
    player.reports.clear();
    player.journal.clear();
    redact(player.dialogue, turn);
  }
}

}  // namespace lantern::skill
