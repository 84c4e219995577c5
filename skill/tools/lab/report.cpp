#include "skill/tools/lab/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "game/load/problem.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::lab {

using game::tools::Finding;

bool Report::passes() const { return std::ranges::all_of(findings, &Finding::passes); }

std::string Report::summary() const {
  const std::string sampling =
      runs == 0 ? "" : ", seed " + std::to_string(seed) + ", " + std::to_string(runs) + " runs each";
  return mode + (settings.empty() ? "" : " with " + game::joined(settings, ", ")) + sampling + ": " +
         std::to_string(std::ranges::count(findings, false, &Finding::passes)) + " of " +
         std::to_string(findings.size()) + " out of band";
}

std::string figure(double value, bool percentage) {
  const int decimals = percentage || std::abs(value) >= 10 ? 1 : 2;
  std::ostringstream text;
  text << std::fixed << std::setprecision(std::abs(value) >= 1000 ? 0 : decimals) << value << (percentage ? "%" : "");
  return text.str();
}

std::string interval_of(const Finding& finding) {
  return figure(finding.estimate.low, finding.percentage) + " to " + figure(finding.estimate.high, finding.percentage);
}

std::string band_of(const Finding& finding) {
  return finding.band ? figure(finding.band->low / 100.0, finding.percentage) + " to " +
                            figure(finding.band->high / 100.0, finding.percentage)
                      : "";
}

std::string as_table(const Report& report) {
  constexpr std::size_t columns = 6;
  std::vector<std::array<std::string, columns>> rows{{"row", "measure", "result", "95% interval", "expected", ""}};
  for (const Finding& finding : report.findings) {
    rows.push_back({finding.id, finding.measure, figure(finding.estimate.value, finding.percentage),
                    interval_of(finding), band_of(finding), (finding.passes ? "" : "OUT ") + finding.note});
  }
  std::array<std::size_t, columns> widths{};
  for (const auto& row : rows) {
    std::ranges::transform(row, widths, widths.begin(),
                           [](const std::string& cell, std::size_t width) { return std::max(width, cell.size()); });
  }
  std::string table;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < columns; ++column) {
      table += row.at(column) + std::string(widths.at(column) + 2 - row.at(column).size(), ' ');
    }
    table.erase(table.find_last_not_of(' ') + 1) += '\n';
  }
  return table + "\n" + report.summary() + "\n";
}

std::string as_json(const Report& report) {
  const auto rounded = [](double value) { return std::round(value * 10'000) / 10'000; };
  Json rows = Json::array();
  for (const Finding& finding : report.findings) {
    rows.push_back({{"id", finding.id},
                    {"measure", finding.measure},
                    {"percentage", finding.percentage},
                    {"value", rounded(finding.estimate.value)},
                    {"interval", {rounded(finding.estimate.low), rounded(finding.estimate.high)}},
                    {"expected", finding.band ? Json{finding.band->low / 100.0, finding.band->high / 100.0} : Json()},
                    {"passes", finding.passes},
                    {"note", finding.note}});
  }
  return dump({{"mode", report.mode},
               {"seed", report.seed},
               {"runs", report.runs},
               {"settings", report.settings},
               {"passes", report.passes()},
               {"rows", rows}},
              2) +
         "\n";
}

Report read_report(const std::filesystem::path& file) {
  try {
    const Json json = Json::parse(std::ifstream(file));
    Report report{.mode = json.at("mode"), .seed = json.at("seed"), .runs = json.at("runs")};
    for (const Json& row : json.at("rows")) {
      report.findings.push_back({.id = row.at("id"),
                                 .measure = row.at("measure"),
                                 .percentage = row.at("percentage"),
                                 .estimate = {row.at("value"), row.at("interval").at(0), row.at("interval").at(1)}});
    }
    return report;
  } catch (const Json::exception&) {
    throw std::invalid_argument(file.string() + " is not a saved run; save one with lantern sim board --json");
  }
}

}  // namespace lantern::skill::lab
