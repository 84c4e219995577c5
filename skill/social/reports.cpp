#include "skill/social/reports.hpp"

#include "narration/catalog/line.hpp"
#include "skill/account/codes.hpp"
#include "skill/journal/journal.hpp"

namespace lantern::skill {

void report_problem(Transaction& turn) {
  constexpr std::size_t most_reports = 3;
  std::vector<std::string>& reports = turn.player->reports;
  if (reports.size() >= most_reports) {
    erase_report(turn.records, reports.front());
    reports.erase(reports.begin());
  }
  const game::Code code = draw_code(turn, report_code_words);
  const std::string& id = reports.emplace_back(code_id(code));
  turn.records.put(id, Report{.journal = turn.player->journal});
  for (const SegmentRef& hold : turn.player->journal) {
    if (auto* segment = turn.records.find<Segment>(hold.segment)) {
      segment->holders.push_back(id);
    }
  }
  turn.outcome.secret = turn.catalog().say_code(code);
  turn.outcome.say(narration::line("problem_reported", turn.outcome.secret));
}

void erase_report(Workspace& records, const std::string& id) {
  if (const auto* report = records.find<Report>(id)) {
    for (const SegmentRef& hold : report->journal) {
      release_segment(records, hold.segment, id);
    }
    records.erase<Report>(id);
  }
}

}  // namespace lantern::skill
