#include "intents/judge.hpp"

#include <iterator>
#include <sstream>

#include "intents/fitted_file.hpp"

namespace lantern::intents {
namespace {

template <class Value>
void read_list(std::istream& words, std::vector<Value>& list) {
  list.assign(std::istream_iterator<Value>(words), {});
}

}  // namespace

Judge Judge::load(const std::filesystem::path& path, game::Problems& problems) {
  Judge judge;
  Tree tree;
  const auto read = [&](const std::string& line, int /*number*/) {
    std::istringstream words(line);
    std::string key;
    std::getline(words, key, '=');
    if (key == "feature_names") {
      for (std::string sign; words >> sign;) {
        judge.signs_.emplace(sign, judge.signs_.size());
      }
    } else if (key == "split_feature") {
      read_list(words, tree.signs);
    } else if (key == "threshold") {
      read_list(words, tree.thresholds);
    } else if (key == "left_child") {
      read_list(words, tree.if_at_most);
    } else if (key == "right_child") {
      read_list(words, tree.if_above);
    } else if (key == "leaf_value") {
      read_list(words, tree.leaves);
      if (!tree.is_whole(judge.signs_.size())) {
        return false;
      }
      judge.trees_.push_back(std::exchange(tree, {}));
    }
    return true;
  };
  return read_fitted_file(path, "the tree that ends here is broken", problems, read) ? std::move(judge) : Judge{};
}

bool Judge::Tree::is_whole(std::size_t known_signs) const {
  const std::size_t forks = signs.size();
  if (forks == 0 || thresholds.size() != forks || if_at_most.size() != forks || if_above.size() != forks ||
      std::ranges::max(signs) >= known_signs) {
    return false;
  }
  for (std::size_t at = 0; at < forks; ++at) {
    for (const int next : {if_at_most[at], if_above[at]}) {
      if (next < 0 ? std::cmp_greater_equal(~next, leaves.size())
                   : std::cmp_less_equal(next, at) || std::cmp_greater_equal(next, forks)) {
        return false;
      }
    }
  }
  return true;
}

double Judge::fit_of(const Evidence& evidence) const {
  std::vector<double> values(signs_.size());
  for (const auto& [sign, value] : evidence.signs()) {
    if (const auto known = signs_.find(sign); known != signs_.end()) {
      values[known->second] = value;
    }
  }
  double sum = 0;
  for (const Tree& tree : trees_) {
    int next = 0;
    while (next >= 0) {
      const auto at = static_cast<std::size_t>(next);
      next = values[tree.signs[at]] > tree.thresholds[at] ? tree.if_above[at] : tree.if_at_most[at];
    }
    sum += tree.leaves[~static_cast<std::size_t>(next)];
  }
  return sum;
}

}  // namespace lantern::intents
