#include <algorithm>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/load/text_file.hpp"
#include "skill/tools/lab/report.hpp"

namespace lantern::skill::lab {
namespace {

using game::tools::Finding;

struct Axis {
  double from = 0;
  double to = 0;

  [[nodiscard]] double share(double value) const { return to > from ? 100 * (value - from) / (to - from) : 0; }
};

void add_mark(pugi::xml_node chart, const char* kind, const Axis& axis, double from, double to) {
  pugi::xml_node mark = chart.append_child("span");
  mark.append_attribute("class") = kind;
  mark.append_attribute("style") =
      ("left:" + figure(axis.share(from), true) + ";width:" + figure(axis.share(to) - axis.share(from), true)).c_str();
}

void add_cells(pugi::xml_node row, const char* kind, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    row.append_child(kind).text() = text.c_str();
  }
}

/// The findings of one measure, on one axis.
void add_chart(pugi::xml_node page, const std::vector<Finding>& findings) {
  Axis axis;
  for (const Finding& finding : findings) {
    axis.from = std::min(axis.from, finding.estimate.low);
    axis.to = std::max({axis.to, finding.estimate.high, finding.band ? finding.band->high / 100.0 : 0});
  }
  const bool percentage = findings.front().percentage;
  page.append_child("h2").text() = findings.front().measure.c_str();
  pugi::xml_node table = page.append_child("table");
  pugi::xml_node head = table.append_child("tr");
  add_cells(head, "th", {"Row", "Measured", "Expected"});
  add_cells(head.append_child("th").append_child("div"), "span",
            {figure(axis.from, percentage), figure(axis.to, percentage)});
  add_cells(head, "th", {"Note"});
  for (const Finding& finding : findings) {
    pugi::xml_node row = table.append_child("tr");
    row.append_attribute("class") = finding.passes ? "in" : "out";
    add_cells(row, "td", {finding.id, figure(finding.estimate.value, percentage), band_of(finding)});
    pugi::xml_node chart = row.append_child("td").append_child("div");
    chart.append_attribute("title") = interval_of(finding).c_str();
    if (finding.band) {
      add_mark(chart, "band", axis, finding.band->low / 100.0, finding.band->high / 100.0);
    }
    add_mark(chart, "interval", axis, finding.estimate.low, finding.estimate.high);
    add_mark(chart, "value", axis, finding.estimate.value, finding.estimate.value);
    add_cells(row, "td", {(finding.passes ? "" : "Out of band. ") + finding.note});
  }
}

}  // namespace

std::string as_html(const Report& report, const std::filesystem::path& assets, const std::string& date) {
  pugi::xml_document body;
  body.append_child("p").text() = (date + ": " + report.summary()).c_str();
  for (std::vector<Finding> left = report.findings; !left.empty();) {
    const std::string measure = left.front().measure;
    const auto others =
        std::ranges::stable_partition(left, [&](const Finding& finding) { return finding.measure == measure; });
    add_chart(body, {left.begin(), others.begin()});
    left.erase(left.begin(), others.begin());
  }
  std::ostringstream markup;
  body.save(markup, "", pugi::format_raw | pugi::format_no_declaration | pugi::format_no_empty_element_tags);

  const std::filesystem::path path = assets / "web" / "report.html";
  const std::string slot = "<!-- report -->";
  game::Problems problems;
  std::string page = game::read_text_file(path, problems).value_or(game::TextFile{}).text;
  const std::size_t at = page.find(slot);
  if (at == std::string::npos) {
    throw std::runtime_error(path.string() + " is missing, or has no " + slot);
  }
  return page.replace(at, slot.size(), markup.str());
}

}  // namespace lantern::skill::lab
