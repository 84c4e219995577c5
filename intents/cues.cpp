#include "intents/cues.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace lantern::intents {
namespace {

constexpr std::size_t indexed_letters = 3;

}  // namespace

CueBook::CueBook(const CuePhrases& phrases) {
  for (const Cue cue : game::values_of<Cue>()) {
    for (const std::string& phrase : phrases.by_cue[cue]) {
      add(cue, "", phrase);
    }
  }
  for (const auto& [key, ways] : phrases.answers) {
    for (const std::string& phrase : ways) {
      add(Cue::answer, key, phrase);
    }
  }
}

void CueBook::add(Cue cue, std::string_view key, std::string_view phrase) {
  Entry entry{cue, key};
  for (const Word& word : split_words(phrase)) {
    const std::string_view after = phrase.substr(word.end);
    const bool plain = word.end - word.begin == word.folded.size() && !after.starts_with('*');
    const bool supposes = cue == Cue::unreal || cue == Cue::condition;
    entry.words.push_back({.folded = word.folded,
                           .may_go_on = after.starts_with('*'),
                           .accented = after.starts_with('!'),
                           .without_apostrophe = plain && cue == Cue::question,
                           .without_accent = plain && supposes});
  }
  if (!entry.words.empty()) {
    std::vector<Entry>& alike = entries_[entry.words.front().folded.substr(0, indexed_letters)];
    alike.push_back(std::move(entry));
  }
}

std::vector<CueMatch> CueBook::find(std::string_view utterance, const std::vector<Word>& words) const {
  const auto fits = [&](const Spelling& wanted, const Word& word) {
    const std::string_view written = utterance.substr(word.begin, word.end - word.begin);
    if (wanted.may_go_on ? !word.folded.starts_with(wanted.folded) : word.folded != wanted.folded) {
      return false;
    }
    const bool has_apostrophe =
        written.find('\'') != std::string_view::npos || written.find("’") != std::string_view::npos;
    const bool is_marked = written.size() > word.folded.size();
    return is_marked ? !wanted.without_accent && !(wanted.without_apostrophe && has_apostrophe) : !wanted.accented;
  };
  std::vector<CueMatch> found;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto alike = entries_.find(words[at].folded.substr(0, indexed_letters));
    for (const Entry& entry : alike == entries_.end() ? std::span<const Entry>{} : alike->second) {
      const std::size_t length = entry.words.size();
      if (at + length <= words.size() && std::ranges::equal(entry.words, std::span(words).subspan(at, length), fits)) {
        found.push_back({entry.cue, at, at + length, entry.key});
      }
    }
  }
  return found;
}

}  // namespace lantern::intents
