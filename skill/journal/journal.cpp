#include "skill/journal/journal.hpp"

#include <numeric>

#include "skill/journal/redaction.hpp"
#include "skill/turn/seating.hpp"

namespace lantern::skill {
namespace {

std::string mention_id(const PlayerId& player, const std::string& stretch) {
  return "mention/" + player + "/" + stretch;
}

void erase_stretch(Workspace& records, const std::string& id) {
  for (const PlayerId& player : records.get<Stretch>(id).mentions) {
    records.erase<Mark>(mention_id(player, id));
  }
  for (int number = 0; number < turns_in_a_stretch; ++number) {
    records.erase<JournalEntry>(entry_id(id, number));
  }
  records.erase<Snapshot>(id);
  records.erase<Stretch>(id);
}

void hold(Workspace& records, const PlayerId& id, const std::string& stretch) {
  std::vector<Hold>& holds = records.get<Player>(id).journal;
  if (holds.empty() || holds.back().stretch != stretch) {
    holds.push_back({.stretch = stretch});
    records.get<Stretch>(stretch).holders.push_back(id);
  }
  ++holds.back().turns;
  const auto add_turns = [](int sum, const Hold& each) { return sum + each.turns; };
  while (std::accumulate(holds.begin() + 1, holds.end(), 0, add_turns) >= turns_kept) {
    release_stretch(records, holds.front().stretch, id);
    holds.erase(holds.begin());
  }
}

}  // namespace

JournalWriter::JournalWriter(Turn& turn)
    : turn_(turn),
      player_(turn.player_id()),
      party_id_(turn.player->party),
      party_(*turn.party),
      stretch_(party_.stretch) {
  if (turn.records.original<Player>(player_) == nullptr) {
    newborn_.emplace(*turn.player, party_);
  }
}

void JournalWriter::record(const intents::Understanding& understood, const Reply& reply, bool keep_misheard_words) {
  // A turn that reaches outside its party has a stretch to itself, with all that it read in the snapshot.
  const bool apart = turn_.other_party || turn_.changed_membership || turn_.used_account;
  const std::vector<Hold>& holds = turn_.records.get<Player>(player_).journal;
  const bool held = !holds.empty() && holds.back().stretch == stretch_;
  if (stretch_.empty() || turn_.other_party || (!held && turn_.records.find<Stretch>(stretch_) == nullptr)) {
    stretch_ = open_stretch("");
  } else if (party_.stretch_length >= turns_in_a_stretch) {
    stretch_ = open_stretch(stretch_);
  }
  const auto* words = std::get_if<std::string>(&turn_.request.said);
  const bool keeps_words = keep_misheard_words && words != nullptr && reply.intent == intents::Intent::unknown;
  turn_.records.put(entry_id(stretch_, party_.stretch_length++),
                    JournalEntry{.player = player_,
                                 .time = turn_.request.now,
                                 .locale = turn_.locale.tag,
                                 .edition = turn_.edition.fingerprint,
                                 .understood = without_codes(understood, turn_),
                                 .words = keeps_words ? *words : "",
                                 .speech = without_secret(reply.speech(), turn_.secret, turn_),
                                 .replayable = !turn_.used_account});
  party_.stretch = apart ? "" : stretch_;
  hold(turn_.records, player_, stretch_);
}

std::string JournalWriter::open_stretch(const std::string& continues) {
  Workspace& records = turn_.records;
  Snapshot snapshot{.time = turn_.request.now};
  snapshot.parties[party_id_] = newborn_ ? newborn_->second : *records.original<PartySave>(party_id_);
  snapshot.players[player_] = newborn_ ? newborn_->first : *records.original<Player>(player_);
  if (turn_.other_party) {
    snapshot.parties[*turn_.other_party] = *records.original<PartySave>(*turn_.other_party);
  }
  for (const auto& [id, party] : snapshot.parties) {
    for (const game::Hero& hero : party.state.party.heroes) {
      if (const Player* member =
              snapshot.players.contains(hero.id.text) ? nullptr : records.original<Player>(hero.id.text)) {
        snapshot.players[hero.id.text] = *member;
      }
    }
  }
  redact(snapshot, turn_.other_party.value_or(party_id_), turn_);

  const std::string id = fresh_id<Stretch>(turn_, [&] { return draw_id(turn_); });
  Stretch& stretch = records.put(id, Stretch{.continues = continues});
  for (const auto& [player, record] : snapshot.players) {
    stretch.mentions.push_back(player);
    records.put(mention_id(player, id), Mark{});
  }
  records.put(id, std::move(snapshot));
  party_.stretch_length = 0;
  return id;
}

std::string entry_id(const std::string& stretch, int number) { return stretch + "/" + std::to_string(number); }

void release_stretch(Workspace& records, const std::string& stretch, const std::string& holder) {
  if (auto* held = records.find<Stretch>(stretch)) {
    std::erase(held->holders, holder);
    if (held->holders.empty()) {
      erase_stretch(records, stretch);
    }
  }
}

void erase_mentions(Workspace& records, const PlayerId& player) {
  const std::string prefix = mention_id(player, "");
  for (const std::string& mention : records.ids_starting<Mark>(prefix)) {
    if (const std::string stretch = mention.substr(prefix.size()); records.find<Stretch>(stretch) != nullptr) {
      erase_stretch(records, stretch);
    }
  }
}

}  // namespace lantern::skill
