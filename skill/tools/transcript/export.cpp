#include "skill/tools/transcript/export.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "skill/account/codes.hpp"
#include "skill/journal/journal.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/record.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/stage.hpp"

namespace lantern::skill::transcript {
namespace {

class Exporter {
 public:
  Exporter(Store& store, const Edition& edition) : records_(store), edition_(edition) {}

  Workspace& records() { return records_; }

  Export write(std::vector<SegmentRef> holds) {
    // A segment is gone if somebody in it has been forgotten.
    std::erase_if(holds, [&](const SegmentRef& hold) {
      return records_.find<Segment>(hold.segment) == nullptr || records_.find<Snapshot>(hold.segment) == nullptr;
    });
    if (holds.empty()) {
      throw std::invalid_argument("the journal holds none of these turns");
    }
    std::ranges::stable_sort(holds, {},
                             [&](const SegmentRef& hold) { return records_.get<Snapshot>(hold.segment).time; });
    for (const SegmentRef& hold : holds) {
      name_speakers(records_.get<Snapshot>(hold.segment));
    }
    std::string previous;
    for (const SegmentRef& hold : holds) {
      if (previous.empty() || records_.get<Segment>(hold.segment).continues != previous) {
        write_snapshot(records_.get<Snapshot>(hold.segment));
      }
      for (int number = 0; number < turns_in_a_segment; ++number) {
        if (const auto* entry = records_.find<JournalEntry>(entry_id(hold.segment, number))) {
          write_entry(*entry);
        }
      }
      previous = hold.segment;
    }
    const std::string warning =
        "# The assets or locales have changed since some of these turns, so they may replay differently.\n";
    return {.text = "# Exported turns. Every code in them is a stand-in.\n" + (changed_ ? warning : "") + "@code " +
                    edition_.content.code_words.front() + "\n" + text_,
            .content_changed = changed_};
  }

 private:
  /// By the latest name that each hero had.
  void name_speakers(const Snapshot& snapshot) {
    for (const auto& [id, party] : snapshot.parties) {
      for (const game::Hero& hero : party.state.party.heroes) {
        names_[hero.id.text] = hero.person.name;
      }
    }
  }

  const std::string& speaker(const PlayerId& player) {
    if (!speakers_.contains(player)) {
      const std::string stem = speaker_label(names_[player]);
      std::string label = stem;
      for (int number = 2; std::ranges::any_of(speakers_, [&](const auto& other) { return other.second == label; });
           ++number) {
        label = stem + std::to_string(number);
      }
      speakers_[player] = label;
    }
    return speakers_.at(player);
  }

  void write_snapshot(Snapshot snapshot) {
    for (const auto& [id, player] : snapshot.players) {
      snapshot.speakers[speaker(id)] = {id};
    }
    clock_ = snapshot.time;
    text_ += "@snapshot " + encode(snapshot) + "\n";
  }

  void write_entry(const JournalEntry& entry) {
    changed_ = changed_ || entry.edition != edition_.fingerprint;
    if (entry.locale != locale_) {
      locale_ = entry.locale;
      text_ += "@locale " + locale_ + "\n";
    }
    if (entry.time > clock_) {
      text_ += "@wait " + std::to_string((entry.time - clock_).count()) + "s\n";
      clock_ = entry.time;
    }
    if (!entry.words.empty()) {
      text_ += "# Not understood: " + straighten(game::decode_text("", entry.words).text) + "\n";
    }
    const std::string turn = write_turn(speaker(entry.player), entry.understood, entry.speech);
    if (entry.replayable) {
      text_ += turn;
    } else {
      text_ += "# Not replayed, since it concerns the account: " + straighten(turn) + "\n";
    }
  }

  Workspace records_;
  const Edition& edition_;
  std::map<PlayerId, std::string> names_;
  std::map<PlayerId, std::string> speakers_;
  std::string text_;
  std::string locale_;
  game::Time clock_;
  bool changed_ = false;
};

}  // namespace

Export export_account(Store& store, const std::string& account_id, const Edition& edition) {
  Exporter exporter(store, edition);
  std::vector<SegmentRef> holds;
  for (const PlayerId& player : exporter.records().get<Account>(account_id).players) {
    // Two of an account's heroes in one party hold the same segments.
    std::ranges::copy_if(
        exporter.records().get<Player>(player).journal, std::back_inserter(holds),
        [&](const SegmentRef& hold) { return std::ranges::count(holds, hold.segment, &SegmentRef::segment) == 0; });
  }
  return exporter.write(holds);
}

Export export_report(Store& store, const std::string& words, const Edition& edition) {
  Exporter exporter(store, edition);
  for (const game::Code& code : codes_in(words, edition.locale_for("en"), edition)) {
    if (const auto* report = exporter.records().find<Report>(code_id(code))) {
      return exporter.write(report->journal);
    }
  }
  throw std::invalid_argument("no report has the code " + game::in_quotes(words) +
                              "; give all three words in quotes, and check --db");
}

}  // namespace lantern::skill::transcript
