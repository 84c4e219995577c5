#include "intents/examples.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

#include "game/core/lookup.hpp"
#include "intents/subjects.hpp"
#include "intents/words.hpp"

namespace lantern::intents {
namespace {

// What each kind of feature weighs beside a stem. Chosen by cross-validation on the examples.
constexpr float pair_weight = 0.5F;
constexpr float edge_weight = 0.3F;
constexpr float letters_weight = 0.7F;
constexpr std::size_t letters_in_run = 4;

std::vector<std::string> words_of_example(std::string_view example) {
  std::vector<std::string> words;
  std::size_t star = example.find(any_subject);
  for (Word& word : split_words(example)) {
    if (star < word.begin) {
      words.emplace_back(any_subject);
      star = example.find(any_subject, word.end);
    }
    words.push_back(std::move(word.folded));
  }
  if (star != std::string_view::npos) {
    words.emplace_back(any_subject);
  }
  return words;
}

/// Half by the three nearest examples and half by them all together. One that is all but quoted is enough by itself.
std::optional<Likeness> likeness_of(std::string_view label, std::span<const float> similarities, float length) {
  constexpr std::array shares{0.3F, 0.125F, 0.075F};
  constexpr float quoted = 0.85F;
  constexpr float faintest = 0.08F;
  float sum = 0;
  float first = 0;
  for (const float similarity : similarities) {
    sum += similarity;
    first = std::max(first, similarity);
  }
  const float together = sum == 0 ? 0 : sum / length / 2;
  // Most labels end here, which spares sorting their examples.
  if (together + first / 2 < faintest) {
    return std::nullopt;
  }
  float second = 0;
  float third = 0;
  first = 0;
  for (const float similarity : similarities) {
    third = std::max(third, std::min(similarity, second));
    second = std::max(second, std::min(similarity, first));
    first = std::max(first, similarity);
  }
  const float score =
      std::max(together + shares[0] * first + shares[1] * second + shares[2] * third, quoted * first * first * first);
  return score < faintest ? std::nullopt : std::optional(Likeness{label, score, first});
}

}  // namespace

Mode mode_of(std::string_view label) {
  if (!label.starts_with(intent_prefix)) {
    return label.starts_with(verb_prefix) ? Mode::attempt : Mode::talk;
  }
  const Intent intent = game::named<Intent>(label.substr(intent_prefix.size())).value_or(Intent::unknown);
  if (is_weighty(intent) || intent == Intent::yes || intent == Intent::no) {
    return Mode::order;
  }
  return intent == Intent::unknown ? Mode::noise : Mode::talk;
}

ExampleIndex::ExampleIndex(const Examples& examples, const Sounds& sounds) : sounds_(sounds) {
  std::vector<std::uint32_t> label_by_example;
  std::vector<std::pair<Known*, Use>> found;
  for (const auto& [label, sentences] : examples) {
    const Mode mode = mode_of(label);
    for (const auto example : std::views::split(sentences, example_joint)) {
      const std::vector<std::string> words = words_of_example({example.begin(), example.end()});
      if (words.empty()) {
        continue;
      }
      for (const Feature& feature : features_of(words)) {
        Known& known = known_[feature.hash];
        ++known.uses_by_mode[mode];
        ++uses_by_mode_[mode];
        found.emplace_back(&known, Use{static_cast<std::uint32_t>(label_by_example.size()), feature.weight});
      }
      if (game::contains(words, any_subject)) {
        with_any_subject_.push_back(label_by_example.size());
      }
      label_by_example.push_back(static_cast<std::uint32_t>(labels_.size()));
    }
    labels_.push_back({label, label_by_example.size()});
  }
  std::uint32_t begin = 0;
  for (Known& known : std::views::values(known_)) {
    known.begin = known.end = begin;
    begin = std::accumulate(known.uses_by_mode.values.begin(), known.uses_by_mode.values.end(), begin);
  }
  uses_.resize(found.size());
  for (const auto& [known, use] : found) {
    uses_[known->end++] = use;
  }
  weigh(label_by_example);
}

/// Gives each feature its worth, each example a length of 1, and each label its length.
void ExampleIndex::weigh(const std::vector<std::uint32_t>& label_by_example) {
  const auto uses_of = [&](const Known& feature) { return std::span(uses_).first(feature.end).subspan(feature.begin); };
  // Uses are in order of example, so a label's lie together.
  const auto for_each_label = [&](const Known& feature, auto visit) {
    for (std::span<const Use> rest = uses_of(feature); !rest.empty();) {
      const std::uint32_t label = label_by_example[rest.front().example];
      const auto end =
          std::ranges::find_if(rest, [&](const Use& use) { return label_by_example[use.example] != label; });
      visit(labels_[label], std::span(rest.begin(), end));
      rest = {end, rest.end()};
    }
  };
  std::vector<float> squares(label_by_example.size());
  for (Known& feature : std::views::values(known_)) {
    feature.worth = std::log(static_cast<float>(labels_.size() + 1));
    for_each_label(feature, [&](const Label& /*label*/, std::span<const Use> own) {
      const float share = static_cast<float>(own.size()) / static_cast<float>(feature.end - feature.begin);
      feature.worth += share * std::log(share);
    });
    for (Use& use : uses_of(feature)) {
      use.weight *= feature.worth;
      squares[use.example] += use.weight * use.weight;
    }
  }
  for (const Known& feature : std::views::values(known_)) {
    std::ranges::for_each(uses_of(feature), [&](Use& use) { use.weight /= std::sqrt(squares[use.example]); });
    for_each_label(feature, [](Label& label, std::span<const Use> own) {
      const float sum =
          std::accumulate(own.begin(), own.end(), 0.F, [](float total, const Use& use) { return total + use.weight; });
      label.length += sum * sum;
    });
  }
  std::ranges::for_each(labels_, [](Label& label) { label.length = std::sqrt(label.length); });
}

std::vector<ExampleIndex::Feature> ExampleIndex::features_of(std::span<const std::string> words) const {
  const std::hash<std::string_view> hash_of;
  std::vector<Feature> features;
  features.reserve(words.size() * 8);
  const auto add = [&](std::size_t hash, float weight) {
    if (std::ranges::find(features, hash, &Feature::hash) == features.end()) {
      features.push_back({hash, weight});
    }
  };
  const auto pair = [](std::size_t first, std::size_t second) { return std::rotl(first, 1) + second; };
  const std::size_t edge = hash_of("");
  std::size_t before = edge;
  std::string spelt;
  for (const std::string& word : words) {
    const std::size_t stem = hash_of(sounds_.stem(word));
    add(stem, 1);
    add(pair(std::exchange(before, stem), stem), &word == words.data() ? edge_weight : pair_weight);
    // Runs of letters find what stems miss: compounds, and irregular forms.
    spelt.assign("<").append(word).append(">");
    const std::size_t runs = word.size() > letters_in_run ? spelt.size() - letters_in_run + 1 : 0;
    for (std::size_t at = 0; at < runs; ++at) {
      add(~hash_of(std::string_view(spelt).substr(at, letters_in_run)),
          letters_weight / std::sqrt(static_cast<float>(runs)));
    }
  }
  add(pair(before, edge), edge_weight);
  return features;
}

const ExampleIndex::Known* ExampleIndex::find(const Feature& feature) const {
  const auto known = known_.find(feature.hash);
  return known == known_.end() ? nullptr : &known->second;
}

float ExampleIndex::worth_of(std::string_view stem) const {
  const Known* known = find({std::hash<std::string_view>()(stem)});
  return known != nullptr ? known->worth : std::log(static_cast<float>(labels_.size() + 1));
}

bool ExampleIndex::has_stem(std::string_view label, std::string_view stem) const {
  const auto own = std::ranges::lower_bound(labels_, label, {}, &Label::name);
  const Known* known = find({std::hash<std::string_view>()(stem)});
  if (known == nullptr || own == labels_.end() || own->name != label) {
    return false;
  }
  const auto uses = std::span(uses_).first(known->end).subspan(known->begin);
  const auto first =
      std::ranges::lower_bound(uses, own == labels_.begin() ? 0 : std::prev(own)->end, {}, &Use::example);
  return first != uses.end() && first->example < own->end;
}

game::Per<Mode, float> ExampleIndex::modes_of(std::span<const std::string> words) const {
  constexpr float smoothing = 0.2F;
  game::Per<Mode, float> chances;
  for (const Feature& feature : features_of(words)) {
    const Known* known = find(feature);
    for (const Mode mode : game::values_of<Mode>()) {
      const float all = uses_by_mode_[mode] + smoothing * static_cast<float>(known_.size());
      // A word's runs of letters are not each a fresh witness.
      const float weight = std::min(1.F, 2 * feature.weight * feature.weight);
      chances[mode] +=
          known == nullptr ? 0 : weight * std::log((static_cast<float>(known->uses_by_mode[mode]) + smoothing) / all);
    }
  }
  const float most = std::ranges::max(chances.values);
  std::ranges::for_each(chances.values, [&](float& chance) { chance = std::exp(chance - most); });
  const float sum = std::accumulate(chances.values.begin(), chances.values.end(), 0.F);
  std::ranges::for_each(chances.values, [&](float& chance) { chance /= sum; });
  return chances;
}

std::vector<float> ExampleIndex::similarities(std::span<const std::string> words) const {
  const float unheard_of = std::log(static_cast<float>(labels_.size() + 1));
  std::vector<std::pair<float, std::span<const Use>>> weighed;
  float length = 0;
  for (const Feature& feature : features_of(words)) {
    const Known* known = find(feature);
    const float weight = feature.weight * (known != nullptr ? known->worth : unheard_of);
    length = std::hypot(length, weight);
    if (known != nullptr) {
      weighed.emplace_back(weight, std::span(uses_).first(known->end).subspan(known->begin));
    }
  }
  std::vector<float> products(labels_.empty() ? 0 : labels_.back().end);
  for (const auto& [weight, uses] : weighed) {
    const float share = weight / length;
    for (const Use& use : uses) {
      products[use.example] += share * use.weight;
    }
  }
  return products;
}

std::vector<Likeness> ExampleIndex::nearest(std::span<const std::string> words,
                                            std::span<const std::string> masked) const {
  std::vector<float> alike = similarities(words);
  if (!std::ranges::equal(words, masked)) {
    const std::vector<float> in_shape = similarities(masked);
    for (const std::size_t example : with_any_subject_) {
      alike[example] = std::max(alike[example], in_shape[example]);
    }
  }
  std::vector<Likeness> found;
  std::size_t begin = 0;
  for (const Label& label : labels_) {
    if (const auto like = likeness_of(label.name, std::span(alike).first(label.end).subspan(begin), label.length)) {
      found.push_back(*like);
    }
    begin = label.end;
  }
  std::ranges::stable_sort(found, std::greater(), &Likeness::score);
  return found;
}

}  // namespace lantern::intents
