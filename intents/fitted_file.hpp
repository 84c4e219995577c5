#pragma once

#include <filesystem>
#include <functional>

#include "game/load/problem.hpp"

namespace lantern::intents {

/// Hands over each line of a file that `./dev fit` wrote, but for blank ones and comments, with its number. If `read`
/// turns one down, this reports `fault` there and returns false.
bool read_fitted_file(const std::filesystem::path& path, const std::string& fault, game::Problems& problems,
                      const std::function<bool(const std::string& line, int number)>& read);

}  // namespace lantern::intents
