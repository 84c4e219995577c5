#include "intents/chart.hpp"

#include <algorithm>

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

const Vocabulary::Entry a_stranger;
const Vocabulary::Entry a_foreigner{.foreign = true};
const Meaning a_name{.role = Role::value, .slot = Slot::name};

int worth_of(const Vocabulary::Entry& word) {
  if (word.telling) {
    return worth::telling_word;
  }
  return word.filler ? worth::filler_in_phrase : worth::plain_word;
}

/// How many words an open slot may take. A code is checked word by word later, so it may take more.
std::size_t longest_filling(Slot slot) {
  if (slot == Slot::code || slot == Slot::answer) {
    return 8;
  }
  return slot == Slot::name ? 4 : 2;
}

}  // namespace

Chart::Chart(const PhraseBook& book, const Sounds& sounds, std::string_view utterance, std::vector<Word> words,
             const std::vector<std::string>& names)
    : book_(book), utterance_(utterance), words_(std::move(words)), spans_(words_.size()) {
  const Vocabulary& vocabulary = book.vocabulary();
  for (std::size_t at = 0; at < size(); ++at) {
    const auto known = vocabulary.find(words_[at].folded);
    // "My phone's" is as foreign as "phone".
    const auto stem = known ? std::nullopt
                            : vocabulary.find(words_[at].folded.substr(0, words_[at].folded.find_last_not_of('s') + 1));
    const Vocabulary::Entry& unknown = stem && vocabulary[*stem].foreign ? a_foreigner : a_stranger;
    traits_.push_back(known ? &vocabulary[*known] : &unknown);
    readings_.push_back(vocabulary.readings(words_, at, sounds));
  }
  for (std::size_t at = 0; at < size(); ++at) {
    find_runs({.span = {.begin = at, .end = at}, .node = PhraseBook::run_root});
  }
  find_names(sounds, names);
  for (std::size_t at = 0; at < size(); ++at) {
    game_words_ += traits(at).telling || std::ranges::count(spans_[at], &a_name, &Span::meaning) > 0 ? 1 : 0;
  }
  for (std::size_t at = 0; at < size(); ++at) {
    find_phrases({.span = {.begin = at, .end = at}, .node = PhraseBook::phrase_root}, /*may_end=*/false);
  }
  for (Span& phrase : phrases_) {
    spans_[phrase.begin].push_back(std::move(phrase));
  }
}

bool Chart::is_filler(std::size_t at) const { return traits(at).filler; }

bool Chart::only_fillers_before(std::size_t at) const {
  return std::ranges::all_of(std::span(traits_).first(at), &Vocabulary::Entry::filler);
}

bool Chart::has_doubting_phrase(std::size_t begin, std::size_t end) const {
  for (std::size_t at = begin; at < end; ++at) {
    if (std::ranges::any_of(spans_[at],
                            [&](const Span& span) { return span.meaning->role == Role::doubt && span.end > at + 1; })) {
      return true;
    }
  }
  return false;
}

int Chart::penalty(std::size_t at, bool costly) const {
  if (traits(at).foreign) {
    return worth::foreign;
  }
  if (traits(at).doubting && costly) {
    return worth::doubt_on_costly;
  }
  if (traits(at).filler) {
    return 0;
  }
  if (traits(at).telling) {
    return worth::unexplained;
  }
  // One telling word can be chance, as in "call the coast guard", so a costly command needs two for this.
  if (!traits(at).spelling.empty() && (!costly || game_words_ > 1)) {
    return worth::unexplained_but_known;
  }
  return about_the_game() && traits(at).spelling.empty() ? worth::unexplained_in_play : worth::unexplained;
}

std::string Chart::written(std::size_t begin, std::size_t end) const {
  const std::size_t earliest = begin == 0 ? 0 : words_[begin - 1].end;
  const std::size_t latest = end == size() ? utterance_.size() : words_[end].begin;
  const std::size_t gap_before = utterance_.rfind(' ', words_[begin].begin);
  const std::size_t from = std::max(earliest, gap_before == std::string_view::npos ? 0 : gap_before + 1);
  return std::string(utterance_.substr(from, std::min(latest, utterance_.find(' ', words_[end - 1].end)) - from));
}

std::string Chart::folded_words(std::size_t begin, std::size_t end) const { return folded(written(begin, end)); }

template <class Continue>
void Chart::read_next_word(const Walk& walk, Continue next) const {
  if (walk.span.end == size()) {
    return;
  }
  for (const WordMatch& reading : readings_[walk.span.end]) {
    auto node = book_.after(walk.node, reading.word);
    if (node && reading.second_word) {
      node = book_.after(*node, *reading.second_word);
    }
    if (node) {
      Walk further = walk;
      further.node = *node;
      further.span.end += reading.length;
      further.span.spelt |= words_between(walk.span.end, further.span.end);
      further.span.score += worth_of(book_.vocabulary()[reading.word]) - reading.doubt;
      further.span.guessed = further.span.guessed || reading.doubt > 0;
      further.ends_on_homophone = false;
      further.has_own_word = true;
      next(further);
    }
  }
}

void Chart::find_runs(const Walk& walk) {
  for (const Meaning& meaning : book_.node(walk.node).meanings) {
    if (meaning.role == Role::value || meaning.role == Role::companion || !walk.span.guessed) {
      Span& span = spans_[walk.span.begin].emplace_back(walk.span);
      span.meaning = &meaning;
      if (meaning.role == Role::value) {
        span.slots[meaning.slot] = meaning.value;
      }
    }
  }
  read_next_word(walk, [&](const Walk& further) { find_runs(further); });
}

/// Only a close match counts here, where any word may be a name. An open slot is matched more freely later.
void Chart::find_names(const Sounds& sounds, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const std::string spelling = folded(name);
    const std::string sound = sounds.key(spelling);
    const auto longest = static_cast<std::size_t>(std::ranges::count(spelling, ' ')) + 2;
    for (std::size_t begin = 0; begin < size(); ++begin) {
      std::string heard;
      for (std::size_t end = begin + 1; end <= std::min(size(), begin + longest); ++end) {
        heard.append(heard.empty() ? "" : " ").append(words_[end - 1].folded);
        const bool unknown_word = end == begin + 1 && (traits(begin).spelling.empty() || traits(begin).is_name);
        const int apart = sounds.distance(sounds.key(heard), sound);
        if (heard == spelling || (apart == 0 && !is_filler(end - 1)) ||
            (apart == 1 && unknown_word && sound.size() > 2)) {
          const int score = (is_filler(end - 1) ? worth::plain_word : worth::telling_word) - 4 * apart;
          spans_[begin].push_back({.begin = begin,
                                   .end = end,
                                   .meaning = &a_name,
                                   .score = score,
                                   .slots = {{Slot::name, written(begin, end)}}});
        }
      }
    }
  }
}

void Chart::find_phrases(const Walk& walk, bool may_end) {
  const PhraseBook::Node& node = book_.node(walk.node);
  const std::size_t at = walk.span.end;
  if (may_end && !node.meanings.empty() && (!walk.ends_on_homophone || at == size())) {
    phrases_.push_back(walk.span);
    phrases_.back().meaning = &node.meanings.front();
    if (!walk.has_own_word) {
      phrases_.back().score = walk.span.guessed ? 0 : std::min(walk.span.score, worth::bare_value);
    } else if (walk.unbroken && !walk.span.guessed && at == size() &&
               (walk.span.slots.contains(Slot::tactic) ? only_fillers_before(walk.span.begin)
                                                       : walk.span.slots.empty() && walk.span.begin == 0)) {
      phrases_.back().score += worth::exact_phrase;
    }
  }
  if (at == size()) {
    return;
  }
  read_next_word(walk, [&](const Walk& further) { find_phrases(further, /*may_end=*/true); });
  for (const auto& [use, next] : node.slots) {
    Walk filling = walk;
    filling.node = next;
    // A code is several words, so it is never one known value.
    if (use.slot != Slot::code) {
      fill_with_value(filling, use.slot);
    }
    if (use.open) {
      fill_with_any_words(filling, use.slot);
    }
  }
  const bool skippable = is_filler(at) || (walk.may_skip_a_word && !traits(at).doubting);
  if (walk.node != PhraseBook::phrase_root && skippable && !walk.ends_on_homophone) {
    Walk skipping = walk;
    skipping.span.end = at + 1;
    skipping.unbroken = false;
    skipping.span.score += penalty(at, /*costly=*/false) - 1;
    skipping.may_skip_a_word = walk.may_skip_a_word && is_filler(at);
    find_phrases(skipping, /*may_end=*/false);
  }
}

void Chart::fill_with_value(const Walk& walk, Slot slot) {
  for (const Span& value : spans_[walk.span.end]) {
    if (value.meaning->role == Role::value && value.meaning->slot == slot) {
      Walk further = walk;
      further.span.end = value.end;
      further.span.spelt |= value.spelt;
      // A value that is only a filler earns nothing extra, so that the literal "heal me" beats "heal {name}".
      further.span.score += value.score + (is_filler(value.end - 1) && !value.guessed ? 0 : 1);
      further.span.guessed = walk.span.guessed || value.guessed;
      further.span.slots[slot] = value.slots.at(slot);
      // A tactic's noun is a whole command, so it counts as a phrase would.
      further.has_own_word = walk.has_own_word || slot == Slot::tactic;
      further.ends_on_homophone = value.guessed && value.end == value.begin + 1 && is_filler(value.begin);
      find_phrases(further, /*may_end=*/true);
    }
  }
}

/// Unknown words earn nothing here: they only escape being unexplained.
void Chart::fill_with_any_words(const Walk& walk, Slot slot) {
  const std::size_t begin = walk.span.end;
  const bool a_thing = longest_filling(slot) == 2;
  Walk further = walk;
  further.ends_on_homophone = false;
  for (std::size_t at = begin; at < std::min(size(), begin + longest_filling(slot)); ++at) {
    // A capital in mid-sentence marks part of a name, whatever the word: "The Rock", "Dr Who".
    const bool proper =
        slot == Slot::name && at > 0 && std::isupper(static_cast<unsigned char>(utterance_[words_[at].begin])) != 0;
    const bool ruled_out = traits(at).foreign || traits(at).doubting || (a_thing && is_filler(at));
    if (ruled_out && slot != Slot::code && !proper) {
      return;
    }
    const int for_length = a_thing ? 5 : 1;
    further.span.score -= is_filler(at) && !proper ? 2 : 0;
    further.span.score -= at > begin && slot != Slot::code && !proper ? for_length : 0;
    further.span.end = at + 1;
    further.span.slots[slot] =
        a_thing ? std::string(utterance_.substr(words_[begin].begin, words_[at].end - words_[begin].begin))
                : written(begin, at + 1);
    find_phrases(further, /*may_end=*/true);
  }
}

}  // namespace lantern::intents
