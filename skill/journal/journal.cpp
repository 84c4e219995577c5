#include "skill/journal/journal.hpp"

#include <numeric>

#include "skill/account/speakers.hpp"
#include "skill/journal/redaction.hpp"

namespace lantern::skill {
namespace {

std::string mention_id(const PlayerId& player, const std::string& segment) {
  return "mention/" + player + "/" + segment;
}

void erase_segment(Workspace& records, const std::string& id) {
  for (const PlayerId& player : records.get<Segment>(id).mentions) {
    records.erase<Mark>(mention_id(player, id));
  }
  for (int number = 0; number < turns_in_a_segment; ++number) {
    records.erase<JournalEntry>(entry_id(id, number));
  }
  records.erase<Snapshot>(id);
  records.erase<Segment>(id);
}

void hold(Workspace& records, const PlayerId& id, const std::string& segment) {
  std::vector<SegmentRef>& holds = records.get<Player>(id).journal;
  if (holds.empty() || holds.back().segment != segment) {
    holds.push_back({.segment = segment});
    records.get<Segment>(segment).holders.push_back(id);
  }
  ++holds.back().turns;
  const auto add_turns = [](int sum, const SegmentRef& each) { return sum + each.turns; };
  while (std::accumulate(holds.begin() + 1, holds.end(), 0, add_turns) >= turns_kept) {
    release_segment(records, holds.front().segment, id);
    holds.erase(holds.begin());
  }
}

}  // namespace

JournalWriter::JournalWriter(Transaction& turn)
    : turn_(turn),
      player_(turn.player_id()),
      party_id_(turn.player->party),
      party_(*turn.party),
      segment_(party_.segment) {
  if (turn.records.original<Player>(player_) == nullptr) {
    newborn_.emplace(*turn.player, party_);
  }
}

void JournalWriter::record(const intents::Understanding& understood, const Reply& reply, bool keep_misheard_words) {
  // A turn that reaches outside its party has a segment to itself, with all that it read in the snapshot.
  const bool apart = turn_.other_party || turn_.changed_membership || turn_.used_account;
  const std::vector<SegmentRef>& holds = turn_.records.get<Player>(player_).journal;
  const bool held = !holds.empty() && holds.back().segment == segment_;
  if (segment_.empty() || turn_.other_party || (!held && turn_.records.find<Segment>(segment_) == nullptr)) {
    segment_ = open_segment("");
  } else if (party_.segment_length >= turns_in_a_segment) {
    segment_ = open_segment(segment_);
  }
  const auto* words = std::get_if<std::string>(&turn_.request.said);
  const bool keeps_words = keep_misheard_words && words != nullptr && reply.intent == intents::Intent::unknown;
  turn_.records.put(entry_id(segment_, party_.segment_length++),
                    JournalEntry{.player = player_,
                                 .time = turn_.request.now,
                                 .locale = turn_.locale.tag,
                                 .edition = turn_.edition.fingerprint,
                                 .understood = without_codes(understood, turn_),
                                 .words = keeps_words ? *words : "",
                                 .speech = without_secret(reply.speech(), turn_.outcome.secret, turn_),
                                 .replayable = !turn_.used_account});
  party_.segment = apart ? "" : segment_;
  hold(turn_.records, player_, segment_);
}

std::string JournalWriter::open_segment(const std::string& continues) {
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

  const std::string id = fresh_id<Segment>(turn_, [&] { return draw_id(turn_); });
  Segment& segment = records.put(id, Segment{.continues = continues});
  for (const auto& [player, record] : snapshot.players) {
    segment.mentions.push_back(player);
    records.put(mention_id(player, id), Mark{});
  }
  records.put(id, std::move(snapshot));
  party_.segment_length = 0;
  return id;
}

std::string entry_id(const std::string& segment, int number) { return segment + "/" + std::to_string(number); }

void release_segment(Workspace& records, const std::string& segment, const std::string& holder) {
  if (auto* held = records.find<Segment>(segment)) {
    std::erase(held->holders, holder);
    if (held->holders.empty()) {
      erase_segment(records, segment);
    }
  }
}

void erase_mentions(Workspace& records, const PlayerId& player) {
  const std::string of_player = mention_id(player, "");
  for (const std::string& mention : records.ids_starting<Mark>(of_player)) {
    if (const std::string segment = mention.substr(of_player.size()); records.find<Segment>(segment) != nullptr) {
      erase_segment(records, segment);
    }
  }
}

}  // namespace lantern::skill
