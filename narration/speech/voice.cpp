#include "narration/speech/voice.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <ranges>

#include "narration/catalog/line.hpp"
#include "narration/catalog/ssml.hpp"

namespace lantern::narration {
namespace {

struct Draft {
  const Sentence* sentence = nullptr;
  const Message* message = nullptr;
  const Wording* wording = nullptr;
  std::string ssml;
  int words = 0;
  bool dropped = false;
};

class Editor {
 public:
  Editor(const Catalog& catalog, const Variants& variants, const Hearer& listener)
      : catalog_(catalog), variants_(variants), listener_(listener) {}

  [[nodiscard]] std::optional<Draft> draft(const Sentence& sentence) const {
    if (!catalog_.can_say(sentence.line)) {
      return std::nullopt;
    }
    Draft draft{.sentence = &sentence, .message = catalog_.find(sentence.line.key)};
    // A message that is said twice in one reply is worded two ways.
    const auto earlier = static_cast<std::size_t>(std::ranges::count(drafts_, draft.message, &Draft::message));
    const auto& variants = draft.message->variants;
    word(draft, variants[(variants_.next(sentence.line.key, variants.size()) + earlier) % variants.size()]);
    return draft;
  }

  void add(const Sentence& sentence) {
    if (auto drafted = draft(sentence)) {
      drafts_.push_back(std::move(*drafted));
    }
  }

  [[nodiscard]] int words() const {
    return std::accumulate(drafts_.begin(), drafts_.end(), 0,
                           [](int sum, const Draft& draft) { return sum + (draft.dropped ? 0 : draft.words); });
  }

  /// These work from the last sentence back, and stop as soon as the speech fits.
  void shorten(Priority priority, int limit) {
    for (Draft& draft : std::views::reverse(drafts_)) {
      if (draft.sentence->priority == priority && draft.message->brief && words() > limit) {
        word(draft, *draft.message->brief);
      }
    }
  }

  void drop(Priority priority, int limit) {
    for (Draft& draft : std::views::reverse(drafts_)) {
      draft.dropped = draft.dropped || (draft.sentence->priority == priority && words() > limit);
    }
  }

  std::vector<Draft>& drafts() { return drafts_; }

 private:
  void word(Draft& draft, const Wording& wording) const {
    draft.wording = &wording;
    draft.ssml = catalog_.render(draft.sentence->line, wording, listener_);
    draft.words = count_words(plain_text(draft.ssml));
  }

  const Catalog& catalog_;
  const Variants& variants_;
  const Hearer& listener_;
  std::vector<Draft> drafts_;
};

std::string joined_ssml(const std::vector<Spoken>& sentences) {
  std::string ssml;
  for (const Spoken& sentence : sentences) {
    ssml.append(ssml.empty() ? "" : " ").append(sentence.ssml);
  }
  return ssml;
}

/// Alexa rejects a whole reply that has more sounds than this, so the later ones go unplayed.
void silence_extra_sounds(std::string& ssml) {
  constexpr int most_sounds = 5;
  int sounds = 0;
  for (std::size_t at = ssml.find("<audio"); at != std::string::npos; at = ssml.find("<audio", at)) {
    const std::size_t length = ssml.find('>', at) + 1 - at;
    if (++sounds > most_sounds && ssml.substr(at, length).ends_with("/>")) {
      ssml.erase(at, length);
    } else {
      ++at;
    }
  }
}

}  // namespace

void Speech::append(Speech other) {
  std::ranges::move(other.sentences, std::back_inserter(sentences));
  std::ranges::move(other.more, std::back_inserter(more));
  words += other.words;
  offers_more = offers_more || other.offers_more;
}

std::string text_of(const std::vector<Spoken>& sentences) { return plain_text(joined_ssml(sentences)); }

std::string ssml_of(const std::vector<Spoken>& sentences, int pace) {
  constexpr int percent_a_step = 15;
  std::string ssml = joined_ssml(sentences);
  silence_extra_sounds(ssml);
  if (pace != 0) {
    ssml = "<prosody rate=\"" + std::to_string(100 + pace * percent_a_step) + "%\">" + ssml + "</prosody>";
  }
  return "<speak>" + ssml + "</speak>";
}

Speech Voice::speak(const Script& script, int words_said) {
  const int rate = catalog_.lexicon().words_per_minute;
  const int most = std::min(words_in(script.budget.most, rate), words_in(long_budget.most, rate) - words_said);
  const int usual = delivery_.detail == Detail::full ? most : std::min(most, words_in(script.budget.usual, rate));
  const bool brief = delivery_.detail == Detail::brief;

  Editor editor(catalog_, delivery_.variants, listener_);
  for (const Sentence& sentence : script.sentences) {
    editor.add(sentence);
  }
  editor.shorten(Priority::colour, usual);
  editor.drop(Priority::colour, brief ? 0 : usual);
  editor.drop(Priority::tip, brief ? 0 : most);
  editor.shorten(Priority::important, brief ? 0 : most);
  editor.shorten(Priority::essential, brief ? 0 : most);

  // Only a long reply has room to say that there is more. The note goes before the closing question.
  const Sentence note{line("more_waiting"), Priority::essential};
  const bool overflows = editor.words() > most || (!script.held_back.empty() && !script.mentions_more);
  if (const auto draft = overflows && script.budget.most == long_budget.most ? editor.draft(note) : std::nullopt;
      draft && !editor.drafts().empty()) {
    editor.drafts().insert(editor.drafts().end() - 1, *draft);
  }
  editor.drop(Priority::important, most);

  Speech speech{.words = editor.words()};
  for (Draft& draft : editor.drafts()) {
    const std::string& key = draft.sentence->line.key;
    if (!draft.dropped) {
      const auto& variants = draft.message->variants;
      if (!draft.message->brief || draft.wording != &*draft.message->brief) {
        delivery_.variants.mark_heard(key, static_cast<std::size_t>(draft.wording - variants.data()), variants.size());
      }
      speech.offers_more = speech.offers_more || draft.sentence == &note;
      speech.sentences.push_back({.message = key, .wording = draft.wording->source.key, .ssml = std::move(draft.ssml)});
    } else if (draft.sentence->priority == Priority::important) {
      speech.more.push_back(draft.sentence->line);
    }
  }
  speech.more.insert(speech.more.end(), script.held_back.begin(), script.held_back.end());
  return speech;
}

Speech Voice::reprompt(std::vector<std::string> choices) {
  constexpr std::size_t most_choices = 3;
  const int most = words_in(reprompt_budget.most, catalog_.lexicon().words_per_minute);
  const Editor editor(catalog_, delivery_.variants, listener_);
  choices.resize(std::min(choices.size(), most_choices));
  Script script{.budget = reprompt_budget};
  script.essential(line("reprompt_choices", Choices{choices}));
  while (choices.size() > 1 && editor.draft(script.sentences.front()).value_or(Draft{}).words > most) {
    choices.pop_back();
    script.sentences.front().line = line("reprompt_choices", Choices{choices});
  }
  return speak(script);
}

}  // namespace lantern::narration
