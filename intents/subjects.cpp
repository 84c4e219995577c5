#include "intents/subjects.hpp"

#include <sstream>

namespace lantern::intents {
namespace {

constexpr std::size_t letters_in_key = 3;
constexpr std::size_t shortest_by_sound = 4;

}  // namespace

SubjectIndex::SubjectIndex(const Grammar& grammar) : sounds_(grammar.sounds) {
  for (const auto& [id, phrases] : grammar.subjects) {
    for (const std::string& phrase : phrases) {
      const std::vector<Word> words = split_words(phrase);
      Entry entry{id};
      for (const Word& word : words) {
        entry.words +=
            (entry.words.empty() ? "" : " ") + word.folded + (phrase.substr(word.end).starts_with('*') ? "*" : "");
      }
      if (words.size() == 1 && entry.words.size() >= shortest_by_sound && !id.starts_with(verb_prefix) &&
          !id.starts_with(aspect_prefix)) {
        by_sound_.emplace(sounds_.key(words.front().folded), id);
      }
      if (!words.empty()) {
        entries_[words.front().folded.substr(0, letters_in_key)].push_back(std::move(entry));
      }
    }
  }
}

std::optional<SubjectMatch> SubjectIndex::match(const Entry& entry, const std::vector<Word>& words,
                                                std::size_t at) const {
  SubjectMatch found{.id = entry.id, .begin = at, .end = at};
  for (std::string_view rest = entry.words; !rest.empty(); ++found.end) {
    const std::string_view wanted = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(wanted.size() + 1, rest.size()));
    if (found.end == words.size()) {
      return std::nullopt;
    }
    const std::string& said = words[found.end].folded;
    if (wanted.ends_with('*') ? said.starts_with(wanted.substr(0, wanted.size() - 1)) : said == wanted) {
      continue;
    }
    const std::string_view stem = sounds_.stem(said);
    const bool inflects = !entry.id.starts_with(verb_prefix) && stem.size() >= letters_in_key &&
                          (stem == wanted || (stem.size() > letters_in_key && stem == sounds_.stem(wanted)));
    if (!inflects) {
      return std::nullopt;
    }
    found.loose = true;
  }
  return found;
}

std::vector<SubjectMatch> SubjectIndex::find(const std::vector<Word>& words, WordSet unknown) const {
  std::vector<SubjectMatch> found;
  WordSet matched = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto alike = entries_.find(words[at].folded.substr(0, letters_in_key));
    for (const Entry& entry : alike == entries_.end() ? std::span<const Entry>{} : alike->second) {
      if (const auto each = match(entry, words, at)) {
        found.push_back(*each);
        matched |= words_between(each->begin, each->end);
      }
    }
    if ((unknown & ~matched & words_between(at, at + 1)) != 0 && words[at].folded.size() >= shortest_by_sound) {
      for (auto [each, end] = by_sound_.equal_range(sounds_.key(words[at].folded)); each != end; ++each) {
        found.push_back({each->second, at, at + 1, /*loose=*/true});
      }
    }
  }
  return found;
}

Subjects subjects_in(const std::string& slot) {
  Subjects subjects;
  std::istringstream groups(slot);
  for (std::string group; groups >> group;) {
    std::istringstream ids(group);
    subjects.emplace_back();
    for (std::string id; std::getline(ids, id, '|');) {
      subjects.back().push_back(id);
    }
  }
  return subjects;
}

}  // namespace lantern::intents
