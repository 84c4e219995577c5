#include "game/tools/load_plan.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"
#include "game/play/ruleset.hpp"
#include "game/play/venues.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::game::tools {
namespace {

std::optional<Band> read_band(ObjectReader& in) {
  const Field low = in.optional("low");
  if (!low && !in.optional("high")) {
    return std::nullopt;
  }
  const int lowest = low.integer_or(0, 0, largest_amount);
  return Band{lowest, count(in, "high", lowest, largest_amount)};
}

void add_rows(const Field& entry, std::vector<Row>& rows, const Content& content) {
  const std::size_t first = rows.size();
  entry.object([&](ObjectReader& in) {
    const Field above = in.optional("above");
    const Row row{.id = entry.key(),
                  .measure = in.required("measure").choice<Measure>(),
                  .band = read_band(in),
                  .above = above ? above.text() : ""};
    std::vector<std::string> places = place_ids();
    std::erase(places, hideout.text);
    const Ruleset* ruleset = ruleset_of({in.required("place").one_of(places, "a place with fights")});
    for (Matchup& matchup :
         ruleset != nullptr ? ruleset->toolkit().read_matchups(in, content) : std::vector<Matchup>{}) {
      Row& added = rows.emplace_back(row);
      added.id += matchup.suffix;
      added.above += row.above.empty() ? "" : matchup.suffix;
      added.matchup = std::move(matchup);
    }
  });
  const std::span earlier(rows.data(), first);
  for (const Row& row : std::span(rows).subspan(first)) {
    if (find_id(earlier, row.id) != nullptr) {
      entry.report("is the name of an earlier row", "rename one of them");
    }
  }
}

}  // namespace

std::optional<Band> read_band_in(const Field& field) { return field ? read_object(field, read_band) : std::nullopt; }

Plan load_plan(const std::filesystem::path& assets, const Content& content, Problems& problems) {
  Plan plan;
  for (const auto& path : files_in(assets / "balance", ".json")) {
    const auto document = read_document(path, problems);
    if (!document) {
      continue;
    }
    const Field file(*document, problems);
    if (path.filename() == "careers.json") {
      file.object([&](ObjectReader& in) {
        for (const Ruleset* ruleset : rulesets()) {
          ruleset->toolkit().read_careers(in, plan, content);
        }
      });
    } else {
      const auto first = std::ssize(plan.rows);
      std::ranges::for_each(file.members(), [&](const Field& entry) { add_rows(entry, plan.rows, content); });
      for (auto row = plan.rows.begin() + first; row != plan.rows.end(); ++row) {
        if (!row->above.empty() && find_id(plan.rows, row->above) == nullptr) {
          file.report("puts " + row->id + " above " + in_quotes(row->above) + ", which is no row",
                      "name a row of this file");
        }
      }
    }
  }
  return plan;
}

}  // namespace lantern::game::tools
