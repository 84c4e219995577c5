#pragma once

#include <filesystem>
#include <span>
#include <unordered_map>

#include "game/load/problem.hpp"

namespace lantern::intents {

/// What a sentence may be for, such as "do_attack", "asks_health" or "story". docs/listening.md lists them.
struct Gist {
  std::string_view label;
  float chance = 0;
  /// Above 0 if the words are more like this gist than like all the others together. Strange words are like none.
  float margin = 0;
};

/// A linear classifier for one language, fitted to labelled lines by `./dev fit`.
class GistModel {
 public:
  static GistModel load(const std::filesystem::path& path, game::Problems& problems);

  /// Likeliest first, and none if the language has no model. They refer to this.
  [[nodiscard]] std::vector<Gist> gists_of(std::span<const std::string> features) const;

 private:
  struct Weight {
    std::uint16_t label = 0;
    std::int16_t hundredths = 0;
  };
  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  /// False if the line is malformed.
  bool add_feature(std::string_view line);

  std::vector<std::string> labels_;
  std::unordered_map<std::string, Range> features_;
  std::vector<Weight> weights_;
};

}  // namespace lantern::intents
