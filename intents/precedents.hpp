#pragma once

#include <filesystem>

#include "game/load/problem.hpp"
#include "intents/grammar.hpp"

namespace lantern::intents {

/// Something that a player has said before, and how the replies to it were judged.
class Precedent {
 public:
  /// Three lists with tabs between them: replies that fitted, replies that did not, and the labels of the first.
  explicit Precedent(std::string_view verdicts) : verdicts_(verdicts) {}

  [[nodiscard]] bool was_fitted_by(std::string_view reply) const;
  [[nodiscard]] bool was_failed_by(std::string_view reply) const;
  /// As in the examples: an intent, an aspect, a verb or a topic.
  [[nodiscard]] std::vector<std::string_view> labels() const { return list(2); }

 private:
  [[nodiscard]] std::vector<std::string_view> list(std::size_t place) const;

  std::string verdicts_;
};

/// New players say much the same things at the same moments. `./dev fit` writes these down for each language.
struct Precedents {
  /// The same keys are in both.
  Examples sayings;
  std::map<std::string, Precedent, std::less<>> judged;

  static Precedents load(const std::filesystem::path& path, game::Problems& problems);
};

struct Recollection {
  const Precedent* precedent = nullptr;
  /// From 0 to 1.
  float likeness = 0;
};

}  // namespace lantern::intents
