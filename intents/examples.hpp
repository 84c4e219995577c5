#pragma once

#include <span>
#include <unordered_map>

#include "intents/grammar.hpp"

namespace lantern::intents {

/// In an example, and in a masked sentence, it stands for any subject.
inline constexpr std::string_view any_subject = "*";

/// What a sentence is for. Telling these apart is far surer than telling labels apart.
enum class Mode : std::uint8_t { order, attempt, talk, noise };
constexpr auto names(Mode /*tag*/) { return game::name_list("order", "attempt", "talk", "noise"); }

Mode mode_of(std::string_view label);

struct Likeness {
  std::string_view label;
  /// From 0, for no word in common, to 1.
  float score = 0;
  /// Likewise, of its one nearest example.
  float nearest = 0;
};

/// Finds the labels whose examples a sentence is most like. Refers to what it was made from.
class ExampleIndex {
 public:
  ExampleIndex(const Examples& examples, const Sounds& sounds);

  /// Best first. Both are folded words, and `masked` has `any_subject` in place of each subject.
  [[nodiscard]] std::vector<Likeness> nearest(std::span<const std::string> words,
                                              std::span<const std::string> masked) const;

  /// The chance of each, by naive Bayes.
  [[nodiscard]] game::Per<Mode, float> modes_of(std::span<const std::string> words) const;

  /// The fewer labels have it, the more.
  [[nodiscard]] float worth_of(std::string_view stem) const;
  [[nodiscard]] bool has_stem(std::string_view label, std::string_view stem) const;

 private:
  /// A stem, a pair of stems or a run of letters, by its hash.
  struct Feature {
    std::size_t hash = 0;
    float weight = 0;
  };
  struct Use {
    std::uint32_t example = 0;
    float weight = 0;
  };
  struct Known {
    /// The fewer labels share a feature, the more it tells.
    float worth = 0;
    /// Where its uses lie.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    game::Per<Mode, std::uint32_t> uses_by_mode;
  };
  struct Label {
    std::string_view name;
    /// Its examples are numbered up to this, from the end of the label before.
    std::size_t end = 0;
    /// The length of the sum of its examples.
    float length = 0;
  };

  [[nodiscard]] std::vector<Feature> features_of(std::span<const std::string> words) const;
  /// Null if no example has it.
  [[nodiscard]] const Known* find(const Feature& feature) const;
  void weigh(const std::vector<std::uint32_t>& label_by_example);
  /// The cosine with each example.
  [[nodiscard]] std::vector<float> similarities(std::span<const std::string> words) const;

  const Sounds& sounds_;
  std::vector<Label> labels_;
  std::vector<std::size_t> with_any_subject_;
  std::unordered_map<std::size_t, Known> known_;
  std::vector<Use> uses_;
  game::Per<Mode, float> uses_by_mode_;
};

}  // namespace lantern::intents
