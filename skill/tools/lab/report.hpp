#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "game/tools/lab.hpp"

namespace lantern::skill::lab {

struct Report {
  std::string mode;
  std::uint64_t seed = 1;
  int runs = 0;
  /// Overrides, as they were given.
  std::vector<std::string> settings;
  game::tools::Findings findings;

  [[nodiscard]] bool passes() const;
  /// "board, seed 1, 5000 runs each: 2 of 140 outside their bands"
  [[nodiscard]] std::string summary() const;
};

std::string as_table(const Report& report);

/// It holds no date or timing, so a seed always gives the same bytes.
std::string as_json(const Report& report);

/// Throws if the file is not what `as_json` writes.
Report read_report(const std::filesystem::path& file);

/// Fills in the page of assets/web/report.html.
std::string as_html(const Report& report, const std::filesystem::path& assets, const std::string& date);

std::string figure(double value, bool percentage);
std::string interval_of(const game::tools::Finding& finding);
std::string band_of(const game::tools::Finding& finding);

}  // namespace lantern::skill::lab
