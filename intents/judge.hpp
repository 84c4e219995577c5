#pragma once

#include <filesystem>
#include <unordered_map>
#include <vector>

#include "game/load/problem.hpp"
#include "intents/evidence.hpp"

namespace lantern::intents {

/// Tells how well a reply fits what was said, by a sum of small decision trees. docs/listening.md says how they are
/// fitted.
class Judge {
 public:
  static Judge load(const std::filesystem::path& path, game::Problems& problems);

  /// Only the order of two fits means anything. With no trees, all are equal.
  [[nodiscard]] double fit_of(const Evidence& evidence) const;

 private:
  /// As LightGBM writes it. A negative branch is a leaf, with its bits flipped.
  struct Tree {
    std::vector<std::size_t> signs;
    std::vector<double> thresholds;
    std::vector<int> if_at_most;
    std::vector<int> if_above;
    std::vector<double> leaves;

    [[nodiscard]] bool is_whole(std::size_t known_signs) const;
  };

  /// Their numbers.
  std::unordered_map<std::string, std::size_t> signs_;
  std::vector<Tree> trees_;
};

}  // namespace lantern::intents
