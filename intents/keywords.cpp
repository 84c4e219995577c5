#include "intents/keywords.hpp"

namespace lantern::intents {

std::vector<Keyword> keywords_of(std::string_view text, const Sounds& sounds, const ExampleIndex& examples) {
  std::vector<Keyword> keywords;
  for (const Word& word : split_words(text)) {
    const std::string stem(sounds.stem(word.folded));
    if (keywords.size() < most_keywords && std::ranges::count(keywords, stem, &Keyword::stem) == 0) {
      keywords.push_back({stem, examples.worth_of(stem)});
    }
  }
  return keywords;
}

WordSet shared_keywords(std::span<const Keyword> keywords, std::span<const Keyword> others) {
  WordSet shared = 0;
  for (std::size_t at = 0; at < keywords.size(); ++at) {
    shared |= std::ranges::count(others, keywords[at].stem, &Keyword::stem) > 0 ? words_between(at, at + 1) : 0;
  }
  return shared;
}

float worth_of(std::span<const Keyword> keywords, WordSet among) {
  float sum = 0;
  for (std::size_t at = 0; at < keywords.size(); ++at) {
    sum += (among & words_between(at, at + 1)) != 0 ? keywords[at].worth : 0;
  }
  return sum;
}

}  // namespace lantern::intents
