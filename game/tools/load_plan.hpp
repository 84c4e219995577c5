#pragma once

#include <charconv>
#include <filesystem>

#include "game/load/field.hpp"
#include "game/load/problem.hpp"
#include "game/model/content.hpp"
#include "game/tools/plan.hpp"

namespace lantern::game::tools {

/// Reads an assets folder's `balance` folder. The content must be free of errors.
Plan load_plan(const std::filesystem::path& assets, const Content& content, Problems& problems);

/// Nothing for a field that was left out, or that is empty.
std::optional<Band> read_band_in(const Field& field);

/// An object whose keys are levels to reach.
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

}  // namespace lantern::game::tools
