#include "intents/vocabulary.hpp"

#include <algorithm>
#include <ranges>

#include "game/core/lookup.hpp"
#include "game/load/problem.hpp"

namespace lantern::intents {
namespace {

constexpr int regrouped = 1;
constexpr int inflected = 1;
constexpr int listed_mishearing = 2;
constexpr int same_sound = 4;
constexpr int one_letter_out = 7;

/// Shorter words are too often a letter away from another real word.
constexpr std::size_t shortest_to_slip = 6;

/// Two words are within one edit only if they share one of these.
std::vector<std::string> itself_and_less_a_letter(const std::string& word) {
  std::vector<std::string> forms{word};
  for (std::size_t at = 0; at < word.size(); ++at) {
    forms.push_back(std::string(word).erase(at, 1));
  }
  return forms;
}

void offer(std::vector<WordMatch>& readings, WordMatch reading) {
  const bool known = std::ranges::any_of(readings, [&](const WordMatch& other) {
    return other.word == reading.word && other.length == reading.length && other.second_word == reading.second_word;
  });
  if (!known) {
    readings.push_back(reading);
  }
}

std::size_t hash_of(std::string_view key) { return std::hash<std::string_view>{}(key); }

std::vector<WordId> look_up(const std::vector<std::pair<std::size_t, WordId>>& index, std::string_view key) {
  std::vector<WordId> words;
  for (const auto& [hash, word] :
       std::ranges::equal_range(index, hash_of(key), {}, &std::pair<std::size_t, WordId>::first)) {
    words.push_back(word);
  }
  return words;
}

}  // namespace

WordId Vocabulary::add(const std::string& word) {
  const auto [entry, fresh] = ids_.try_emplace(word, static_cast<WordId>(entries_.size()));
  if (fresh) {
    entries_.push_back({.spelling = word});
  }
  return entry->second;
}

void Vocabulary::add_mishearing(const std::string& heard, WordId meant) {
  misheard_.emplace_back(hash_of(heard), meant);
}

void Vocabulary::seal() {
  for (Index* index : {&misheard_, &by_sound_, &by_stem_, &by_slip_}) {
    std::ranges::stable_sort(*index, {}, &Index::value_type::first);
    index->shrink_to_fit();
  }
  entries_.shrink_to_fit();
}

void Vocabulary::allow_guesses(WordId word, const Sounds& sounds) {
  const std::string& spelling = (*this)[word].spelling;
  by_sound_.emplace_back(hash_of(sounds.key(spelling)), word);
  by_stem_.emplace_back(hash_of(sounds.key(sounds.stem(spelling))), word);
  if (spelling.size() >= shortest_to_slip) {
    for (const std::string& form : itself_and_less_a_letter(spelling)) {
      by_slip_.emplace_back(hash_of(form), word);
    }
  }
}

std::optional<WordId> Vocabulary::find(const std::string& word) const {
  const auto found = ids_.find(word);
  return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<WordMatch> Vocabulary::readings(const std::vector<Word>& words, std::size_t at,
                                            const Sounds& sounds) const {
  const std::string& word = words[at].folded;
  std::vector<WordMatch> readings;
  const auto offer_all = [&](const std::vector<WordId>& meant, std::size_t length, int doubt) {
    for (const WordId each : meant) {
      offer(readings, {.word = each, .length = length, .doubt = doubt});
    }
  };
  const auto exact = find(word);
  if (exact) {
    readings.push_back({.word = *exact});
  }
  offer_all(look_up(misheard_, word), 1, listed_mishearing);
  if (!exact) {
    guess_at_stranger(word, sounds, readings);
  } else if (const Entry& entry = (*this)[*exact];
             !entry.filler && !entry.foreign && !entry.doubting && !entry.is_name) {
    offer_all(look_up(by_stem_, sounds.key(sounds.stem(word))), 1, same_sound);
  }
  if (at + 1 < words.size()) {
    const std::string& next = words[at + 1].folded;
    if (const auto whole = find(word + next)) {
      offer(readings, {.word = *whole, .length = 2, .doubt = regrouped});
    }
    offer_all(look_up(misheard_, word + " " + next), 2, listed_mishearing);
    if (!exact || !find(next)) {
      offer_all(look_up(by_sound_, sounds.key(word + " " + next)), 2, same_sound);
    }
  }
  return readings;
}

void Vocabulary::guess_at_stranger(const std::string& word, const Sounds& sounds,
                                   std::vector<WordMatch>& readings) const {
  const std::string_view stem = sounds.stem(word);
  for (const WordId meant : look_up(by_stem_, sounds.key(stem))) {
    offer(readings,
          {.word = meant,
           .doubt = (*this)[meant].spelling.starts_with(stem.substr(0, stem.size() - 1)) ? inflected : same_sound});
  }
  for (const WordId meant : look_up(by_sound_, sounds.key(word))) {
    offer(readings, {.word = meant, .doubt = same_sound});
  }
  for (std::size_t cut = 2; cut + 2 <= word.size(); ++cut) {
    const auto first = find(word.substr(0, cut));
    if (const auto second = first ? find(word.substr(cut)) : std::nullopt) {
      offer(readings, {.word = *first, .second_word = second, .doubt = regrouped});
    }
  }
  for (const std::string& form : itself_and_less_a_letter(word)) {
    for (const WordId meant : look_up(by_slip_, form)) {
      if (game::edit_distance(word, (*this)[meant].spelling) == 1) {
        offer(readings, {.word = meant, .doubt = one_letter_out});
      }
    }
  }
}

}  // namespace lantern::intents
