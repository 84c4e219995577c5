#include "intents/association.hpp"

#include <algorithm>
#include <map>

namespace lantern::intents {
namespace {

/// In hundredths of a word that points to one intent alone.
constexpr int enough_in_play = 70;
constexpr int enough_otherwise = 140;

}  // namespace

std::optional<Intent> intent_by_association(const Chart& chart) {
  std::map<Intent, int> votes;
  int strangers = 0;
  bool doubted = chart.has_doubting_phrase(0, chart.size());
  for (std::size_t at = 0; at < chart.size(); ++at) {
    const Vocabulary::Entry& word = chart.traits(at);
    if (word.foreign) {
      return std::nullopt;
    }
    doubted = doubted || word.doubting;
    strangers += word.spelling.empty() && chart.spans_from(at).empty() ? 1 : 0;
    int uses = 0;
    for (const auto& [intent, weight] : word.used_by) {
      uses += weight;
    }
    for (const auto& [intent, weight] : word.used_by) {
      votes[intent] += word.filler ? 0 : 100 * weight / std::max(uses, 2);
    }
  }
  std::erase_if(votes, [&](const auto& vote) { return doubted && is_costly(vote.first); });
  const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  if (best == votes.end() || !is_everyday(best->first) || strangers > (chart.about_the_game() ? 1 : 0)) {
    return std::nullopt;
  }
  const bool clear = std::ranges::none_of(
      votes, [&](const auto& other) { return other.first != best->first && 5 * other.second > 4 * best->second; });
  const bool enough = chart.about_the_game() ? best->second >= enough_in_play
                                             : !is_costly(best->first) && best->second >= enough_otherwise;
  return clear && enough ? std::optional(best->first) : std::nullopt;
}

}  // namespace lantern::intents
