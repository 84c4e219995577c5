#include "skill/journal/reports.hpp"

#include "narration/catalog/line.hpp"
#include "skill/journal/journal.hpp"
#include "skill/turn/codes.hpp"

namespace lantern::skill {

void report_problem(Turn& turn) {
  constexpr std::size_t most_reports = 3;
  std::vector<std::string>& reports = turn.player->reports;
  if (reports.size() >= most_reports) {
    erase_report(turn.records, reports.front());
    reports.erase(reports.begin());
  }
  const game::Code code = draw_code(turn, report_code_words);
  const std::string& id = reports.emplace_back(code_id(code));
  turn.records.put(id, Report{.journal = turn.player->journal});
  for (const Hold& hold : turn.player->journal) {
    if (auto* stretch = turn.records.find<Stretch>(hold.stretch)) {
      stretch->holders.push_back(id);
    }
  }
  turn.secret = turn.catalog().say_code(code);
  turn.script.essential(narration::line("problem_reported", turn.secret));
}

void erase_report(Workspace& records, const std::string& id) {
  if (const auto* report = records.find<Report>(id)) {
    for (const Hold& hold : report->journal) {
      release_stretch(records, hold.stretch, id);
    }
    records.erase<Report>(id);
  }
}

}  // namespace lantern::skill
