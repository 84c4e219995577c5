#include "intents/fitted_file.hpp"

#include <sstream>

#include "game/load/text_file.hpp"

namespace lantern::intents {

bool read_fitted_file(const std::filesystem::path& path, const std::string& fault, game::Problems& problems,
                      const std::function<bool(const std::string& line, int number)>& read) {
  std::istringstream lines(game::read_text_file(path, problems).value_or(game::TextFile{}).text);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (!line.empty() && !line.starts_with('#') && !read(line, number)) {
      problems.push_back({.path = path.string(),
                          .line = number,
                          .what = fault,
                          .fix = "restore the file, or delete it to use the shipped one"});
      return false;
    }
  }
  return true;
}

}  // namespace lantern::intents
