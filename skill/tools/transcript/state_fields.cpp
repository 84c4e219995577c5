#include "skill/tools/transcript/state_fields.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/play/venues.hpp"
#include "skill/platforms/native.hpp"
#include "skill/tools/transcript/notation.hpp"

namespace lantern::skill::transcript {
namespace {

std::string flatten(const Json& value) {
  if (!value.is_array()) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  }
  std::vector<std::string> items;
  std::ranges::transform(value, std::back_inserter(items), flatten);
  return items.empty() ? "none" : game::joined(items, ",");
}

/// Every field, with a value of its type.
const Json& specimen() {
  static const Json state = native::render_state(Summary{.party = PartySummary{.members = {{}}}});
  return state;
}

/// Nothing for a field that may hold any text.
std::optional<std::vector<std::string>> ids_for(const std::string& field, const game::Content& content) {
  std::vector<std::string> locations = game::ids_of(content.zones);
  std::ranges::copy(game::place_ids(), std::back_inserter(locations));
  for (const game::Subject& subject : game::venue_subjects(content)) {
    if (subject.topic == game::Topic::place) {
      locations.push_back(subject.id);
    }
  }
  const std::map<std::string, std::vector<std::string>> ids{{"class", game::ids_of(content.classes)},
                                                            {"weapon", game::ids_of(content.items)},
                                                            {"place", game::place_ids()},
                                                            {"location", locations},
                                                            {"life", {"alive", "downed"}},
                                                            {"in_combat", {"true", "false"}}};
  return ids.contains(field) ? std::optional(ids.at(field)) : std::nullopt;
}

}  // namespace

Fields flatten_state(const Json& state) {
  Fields fields;
  for (auto field = specimen().begin(); field != specimen().end(); ++field) {
    fields[field.key()] = state.contains(field.key()) ? flatten(state.at(field.key())) : "null";
  }
  const bool in_party = state.contains("party") && state.at("party").is_object();
  for (auto field = specimen().at("party").begin(); field != specimen().at("party").end(); ++field) {
    fields["party." + field.key()] = in_party ? flatten(state.at("party").value(field.key(), Json())) : "null";
  }
  fields["party"] = fields["party.members"];
  return fields;
}

HasState read_state_check(const std::string& written, const Edition& edition) {
  const std::size_t begin = std::min(written.find_first_of("=!<>"), written.size());
  const std::size_t end = std::min(written.find_first_not_of("=!<>", begin), written.size());
  if (begin == 0 || end == written.size()) {
    throw Unplayable(game::in_quotes(written) + " is not a field and its value", "write field=value, with no spaces");
  }
  std::vector<std::string> known;
  std::ranges::transform(flatten_state(Json()), std::back_inserter(known),
                         [](const auto& field) { return field.first; });
  HasState check{.field = require_known(written.substr(0, begin), known, "a field of the state"),
                 .value = written.substr(end)};

  const bool numeric = specimen().contains(check.field) && specimen().at(check.field).is_number();
  const std::vector<std::string> comparisons =
      numeric ? std::vector<std::string>{"=", "!=", "<", "<=", ">", ">="} : std::vector<std::string>{"=", "!="};
  check.comparison = require_known(written.substr(begin, end - begin), comparisons, "a way to compare " + check.field);
  if (numeric) {
    check.value = std::to_string(read_number(check.value, 0, game::largest_amount, check.field));
  } else if (const auto ids = ids_for(check.field, edition.content)) {
    require_known(check.value, *ids, "a value of " + check.field);
  }
  return check;
}

bool holds(const HasState& check, const std::string& actual) {
  if (check.comparison == "=" || check.comparison == "!=") {
    return (straighten(actual) == check.value) == (check.comparison == "=");
  }
  if (actual == "null") {
    return false;
  }
  const int difference = std::stoi(actual) - std::stoi(check.value);
  return difference == 0 ? check.comparison.ends_with('=') : check.comparison.starts_with(difference < 0 ? '<' : '>');
}

}  // namespace lantern::skill::transcript
