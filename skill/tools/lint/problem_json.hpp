#pragma once

#include <nlohmann/json.hpp>

#include "game/load/problem.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill {

inline Json problems_as_json(const game::Problems& problems) {
  Json list = Json::array();
  for (const game::Problem& problem : problems) {
    list.push_back({{"file", problem.path},
                    {"line", problem.line},
                    {"key", problem.key},
                    {"severity", problem.severity == game::Severity::error ? "error" : "warning"},
                    {"message", problem.what},
                    {"mend", problem.fix}});
  }
  return list;
}

}  // namespace lantern::skill
