#include "intents/gist_model.hpp"

#include <charconv>
#include <cmath>
#include <iterator>
#include <sstream>

#include "intents/fitted_file.hpp"

namespace lantern::intents {

GistModel GistModel::load(const std::filesystem::path& path, game::Problems& problems) {
  GistModel model;
  const auto read = [&](const std::string& line, int /*number*/) {
    if (!model.labels_.empty()) {
      return model.add_feature(line);
    }
    std::istringstream words(line);
    model.labels_.assign(std::istream_iterator<std::string>(words), {});
    return true;
  };
  return read_fitted_file(path, "these weights are broken", problems, read) ? std::move(model) : GistModel{};
}

/// As in "word:ouch 7 -12 31 85": a feature, and then pairs of a label's number and its weight.
bool GistModel::add_feature(std::string_view line) {
  const std::string_view feature = line.substr(0, line.find(' '));
  line.remove_prefix(feature.size());
  const auto read = [&](auto& number) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const auto [end, error] = std::from_chars(std::to_address(line.begin()), std::to_address(line.end()), number);
    line = {end, std::to_address(line.end())};
    return error == std::errc();
  };
  const std::size_t begin = weights_.size();
  while (!line.empty()) {
    Weight& weight = weights_.emplace_back();
    if (!read(weight.label) || !read(weight.hundredths) || weight.label >= labels_.size()) {
      return false;
    }
  }
  features_.emplace(feature, Range{begin, weights_.size()});
  return true;
}

std::vector<Gist> GistModel::gists_of(std::span<const std::string> features) const {
  if (labels_.empty()) {
    return {};
  }
  std::vector<int> scores(labels_.size());
  for (const std::string& feature : features) {
    const auto known = features_.find(feature);
    const Range range = known == features_.end() ? Range{} : known->second;
    for (const Weight& weight : std::span(weights_).first(range.end).subspan(range.begin)) {
      scores[weight.label] += weight.hundredths;
    }
  }
  const int best = std::ranges::max(scores);
  std::vector<Gist> gists;
  float sum = 0;
  for (std::size_t at = 0; at < labels_.size(); ++at) {
    const float odds = std::exp(static_cast<float>(scores[at] - best) / 100);
    gists.push_back({labels_[at], odds, static_cast<float>(scores[at]) / 100});
    sum += odds;
  }
  std::ranges::for_each(gists, [&](Gist& gist) { gist.chance /= sum; });
  std::ranges::stable_sort(gists, std::greater(), &Gist::chance);
  return gists;
}

}  // namespace lantern::intents
