#include "intents/sounds.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/core/lookup.hpp"
#include "intents/words.hpp"

namespace lantern::intents {
namespace {

constexpr int vowel_cost = 1;
constexpr int like_consonant_cost = 2;
constexpr int consonant_cost = 4;

bool fits(const SoundRule& rule, std::string_view word, std::size_t at) {
  const std::size_t after = at + rule.spelling.size();
  return word[at] == rule.spelling.front() && word.substr(at).starts_with(rule.spelling) &&
         (!rule.at_start || at == 0) && (!rule.at_end || (after == word.size() && at > 0)) &&
         (rule.followed_by.empty() || (after < word.size() && game::contains(rule.followed_by, word[after])));
}

}  // namespace

SoundRule SoundRule::parse(std::string_view written, std::string sound) {
  SoundRule rule{.at_start = written.starts_with('^'), .at_end = written.ends_with('$'), .sound = std::move(sound)};
  const std::size_t bracket = std::min(written.find('('), written.size());
  rule.spelling = folded(written.substr(0, bracket));
  rule.followed_by = folded(written.substr(bracket));
  return rule;
}

std::string Sounds::key(std::string_view words) const {
  std::string heard;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    for (std::size_t at = 0; at < word.size();) {
      const auto rule = std::ranges::find_if(rules, [&](const SoundRule& each) { return fits(each, word, at); });
      heard += rule == rules.end() ? word.substr(at, 1) : rule->sound;
      at += rule == rules.end() ? 1 : rule->spelling.size();
    }
    words.remove_prefix(std::min(words.size(), word.size() + 1));
  }
  heard.erase(std::ranges::unique(heard).begin(), heard.end());
  return heard;
}

std::string_view Sounds::stem(std::string_view word) const {
  constexpr std::size_t shortest_stem = 3;
  std::size_t longest = 0;
  for (const std::string& ending : endings) {
    if (word.size() >= ending.size() + shortest_stem && word.ends_with(ending)) {
      longest = std::max(longest, ending.size());
    }
  }
  return word.substr(0, word.size() - longest);
}

int Sounds::distance(std::string_view first, std::string_view second) const {
  const auto vowel = [&](char sound) { return game::contains(vowels, sound); };
  const auto lose = [&](char sound) { return vowel(sound) ? vowel_cost : consonant_cost - 1; };
  const auto change = [&](char from, char to) {
    if (from == to || (vowel(from) && vowel(to))) {
      return from == to ? 0 : vowel_cost;
    }
    const bool like = std::ranges::any_of(
        alike, [&](const std::string& group) { return game::contains(group, from) && game::contains(group, to); });
    return like ? like_consonant_cost : consonant_cost;
  };
  std::vector<int> row(second.size() + 1);
  for (std::size_t column = 0; column < second.size(); ++column) {
    row[column + 1] = row[column] + lose(second[column]);
  }
  for (const char sound : first) {
    int diagonal = std::exchange(row[0], row[0] + lose(sound));
    for (std::size_t column = 0; column < second.size(); ++column) {
      const int best = std::min({diagonal + change(sound, second[column]), row[column + 1] + lose(sound),
                                 row[column] + lose(second[column])});
      diagonal = std::exchange(row[column + 1], best);
    }
  }
  return row.back();
}

std::vector<std::size_t> Sounds::nearest(std::string_view said,
                                         const std::vector<std::vector<std::string>>& candidates) const {
  const std::string heard = key(folded(said));
  std::vector<std::size_t> best;
  int least = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < candidates.size() && !heard.empty(); ++index) {
    for (const std::string& spelling : candidates[index]) {
      const std::string sound = key(folded(spelling));
      const int apart = distance(heard, sound);
      // Longer words can lose more and still be recognised.
      if (apart > std::clamp(static_cast<int>(sound.size()) * 2 / 3, 2, 5) || apart > least) {
        continue;
      }
      if (apart < least) {
        least = apart;
        best.clear();
      }
      if (!game::contains(best, index)) {
        best.push_back(index);
      }
    }
  }
  return best;
}

}  // namespace lantern::intents
