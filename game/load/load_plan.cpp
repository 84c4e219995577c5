#include "game/load/load_plan.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/hunts/rules.hpp"
#include "game/load/values.hpp"
#include "game/model/hero.hpp"

namespace lantern::game {
namespace {

using balance::Band;
using balance::Row;

std::optional<Band> read_band(Record& in) {
  const Field low = in.optional("low");
  if (!low && !in.optional("high")) {
    return std::nullopt;
  }
  const int lowest = low.integer_or(0, 0, largest_amount);
  return Band{lowest, count(in, "high", lowest, largest_amount)};
}

std::optional<Band> read_band_in(const Field& field) { return field ? read_record(field, read_band) : std::nullopt; }

template <class Read>
auto read_by_level(const Field& field, int highest, Read read) {
  std::map<int, decltype(read(field))> values;
  for (const Field& member : field.members()) {
    int level = 0;
    std::from_chars(member.key().data(), member.key().data() + member.key().size(), level);
    if (level < 2 || level > highest || std::to_string(level) != member.key()) {
      member.report("is not a level to reach", "use 2 to " + std::to_string(highest));
    } else {
      values.emplace(level, read(member));
    }
  }
  return values;
}

void read_careers(Record& in, balance::Plan& plan, const Content& content) {
  const int company_top = static_cast<int>(content.expeditions->level_steps.size()) + 1;
  plan.company_career = read_by_level(in.required("company"), company_top, read_band_in);
  plan.wilds_career = read_by_level(in.required("wilds"), content.tuning.growth.highest_level, read_band_in);
  plan.trips = read_by_level(in.required("trips"), company_top, [](const Field& trip) {
    return read_record(trip, [](Record& bands) {
      return balance::TripBands{read_band_in(bands.optional("fights")), read_band_in(bands.optional("severity")),
                                read_band_in(bands.optional("solvency"))};
    });
  });
  plan.attrition = read_record(in.required("attrition"), [](Record& fit) {
    return balance::Attrition{factor(fit, "factor"), Percent{count(fit, "more_a_level", -100, 1000)},
                              count(fit, "from_level", 1)};
  });
}

balance::ExpeditionMatchup read_expedition_matchup(Record& in, const expeditions::Rules& rules) {
  std::vector<expeditions::Ware> weapons = rules.wares;
  std::erase_if(weapons, [](const expeditions::Ware& ware) { return !ware.reach; });
  const Field weapon = in.optional("weapon");
  return {
      .recruit = {in.required("recruit").one_of(ids_of(rules.recruits), "a recruit")},
      .level = in.optional("level").integer_or(1, 1, static_cast<int>(rules.level_steps.size()) + 1),
      .weapon = weapon ? std::optional(expeditions::WareId{weapon.one_of(ids_of(weapons), "a weapon")}) : std::nullopt,
      .stats = read_some<expeditions::Attribute>(
          in.optional("stats"),
          [&](const Field& stat) { return stat.integer(1, rules.stats.step_costs.back().level); }),
      .poisoned = in.optional("poisoned").flag(),
      .monster = {in.required("monster").one_of(ids_of(rules.monsters), "a monster")},
      .count = in.optional("count").integer_or(1, 1, 12),
      .flees = in.optional("flees").flag()};
}

balance::TrialMatchup read_trial_matchup(Record& in, const Content& content) {
  const Field hero_class = in.optional("class");
  return {.trial = {in.required("trial").one_of(ids_of(content.trials->trials), "a trial")},
          .difficulty = in.required("difficulty").choice<trials::Difficulty>(),
          .hero_class =
              hero_class ? std::optional(ClassId{hero_class.one_of(ids_of(content.classes), "a class")}) : std::nullopt,
          .only_attacks = in.optional("only_attacks").flag()};
}

/// A row that names no class stands for one row of each.
void add_wilds_rows(Record& in, const Row& row, std::vector<Row>& rows, const Content& content) {
  balance::WildsMatchup matchup{
      .zone = {in.required("zone").one_of(ids_of(content.zones), "a zone")},
      .boss = in.optional("boss").flag(),
      .bot = optional_choice<balance::WildsBot>(in.optional("bot")).value_or(balance::WildsBot::advice)};
  const Field named = in.optional("class");
  for (const std::string& id :
       named ? std::vector{named.one_of(ids_of(content.classes), "a class")} : ids_of(content.classes)) {
    const std::string suffix = named ? "" : "." + id;
    matchup.hero_class = {id};
    rows.push_back({row.id + suffix, matchup, row.measure, row.band, row.above.empty() ? "" : row.above + suffix});
  }
}

void add_rows(const Field& entry, std::vector<Row>& rows, const Content& content) {
  const std::size_t first = rows.size();
  entry.record([&](Record& in) {
    const Field above = in.optional("above");
    Row row{.id = entry.key(),
            .measure = in.required("measure").choice<balance::Measure>(),
            .band = read_band(in),
            .above = above ? above.text() : ""};
    const Field place = in.required("place");
    std::vector<std::string> places = strings_of(names(Place{}));
    std::erase(places, name_of(Place::hideout));
    switch (named<Place>(place.one_of(places, "a place with fights")).value_or(Place::hideout)) {
      case Place::hideout: return;
      case Place::wilds: add_wilds_rows(in, row, rows, content); return;
      case Place::arena:
        row.matchup =
            balance::ArenaMatchup{{in.required("build").one_of(ids_of(content.arena->house_builds), "a house build")}};
        break;
      case Place::hunt:
        row.matchup = balance::HuntMatchup{{in.required("hunt").one_of(ids_of(content.hunts->hunts), "a hunt")},
                                           in.optional("hunters").integer_or(1, 1, content.hunts->hunter.most_hunters),
                                           in.optional("only_attacks").flag()};
        break;
      case Place::trials: row.matchup = read_trial_matchup(in, content); break;
      case Place::expedition: row.matchup = read_expedition_matchup(in, *content.expeditions); break;
    }
    rows.push_back(std::move(row));
  });
  const std::span earlier(rows.data(), first);
  for (const Row& row : std::span(rows).subspan(first)) {
    if (find_id(earlier, row.id) != nullptr) {
      entry.report("is the name of an earlier row", "rename one of them");
    }
  }
}

}  // namespace

balance::Plan load_plan(const std::filesystem::path& assets, const Content& content, Problems& problems) {
  balance::Plan plan;
  for (const auto& path : files_in(assets / "balance", ".json")) {
    const auto document = read_document(path, problems);
    if (!document) {
      continue;
    }
    const Field file(*document, problems);
    if (path.filename() == "careers.json") {
      file.record([&](Record& in) { read_careers(in, plan, content); });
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

}  // namespace lantern::game
