#pragma once

#include <bit>
#include <functional>

#include "intents/chart.hpp"
#include "intents/cues.hpp"
#include "intents/scoring.hpp"
#include "intents/situation.hpp"

namespace lantern::intents {

/// How a part of an utterance follows the one before.
enum class Joint : std::uint8_t { stop, comma, conjunction, contrast, revision, correction };

struct Part {
  std::size_t begin = 0;
  std::size_t end = 0;
  Joint joint = Joint::stop;
  bool denied = false;
  /// Nothing but the order of the words says that a denial ends before it: "don't guard dodge".
  bool presumed = false;

  [[nodiscard]] WordSet words() const { return words_between(begin, end); }
};

/// The shape of one utterance: its parts, which of them are denied, and whether it asks or supposes.
class Sentence {
 public:
  Sentence(const Chart& words, std::string_view utterance, std::vector<CueMatch> cues, const Situation& moment,
           const Sounds& sounds);

  const Chart& chart;
  const Situation& situation;
  /// The best reading of all the words as one intent.
  const std::optional<Candidate> whole;

  [[nodiscard]] WordSet all() const { return words_between(0, chart.size()); }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const std::vector<CueMatch>& cues() const { return cues_; }
  [[nodiscard]] WordSet words_of(Cue cue) const { return by_cue_[cue]; }
  [[nodiscard]] bool has(Cue cue, WordSet among = ~WordSet{0}) const { return (words_of(cue) & among) != 0; }

  /// A question, a supposing or a memory. None of these acts.
  [[nodiscard]] bool is_idle() const { return first_question_ || supposes(); }
  [[nodiscard]] bool supposes() const { return has(Cue::unreal) || has(Cue::condition); }
  /// The words that stand before the first question, if there is one.
  [[nodiscard]] WordSet before_question() const { return words_between(0, first_question_.value_or(0)); }
  /// Something is denied or taken back.
  [[nodiscard]] bool is_qualified() const;
  /// It has a "then" between two things, and not only at one end: "onward then".
  [[nodiscard]] bool joins_in_sequence() const;
  /// A writer's phrase holds a "not" as its own, so the words must not be read part by part.
  [[nodiscard]] bool is_one_phrase() const { return is_one_phrase_; }
  /// Some word belongs to another use of the speaker.
  [[nodiscard]] bool is_foreign() const { return is_foreign_; }
  /// How many of these words neither the grammar nor the game's last reply has.
  [[nodiscard]] int strangers(WordSet among) const { return std::popcount(strangers_ & among); }
  /// Likewise, those that are no filler, cue or word of the game, though some phrase may have them.
  [[nodiscard]] int unrelated(WordSet among) const { return std::popcount(unrelated_ & content_ & among); }
  [[nodiscard]] WordSet foreign_words() const { return foreign_words_; }
  /// Those that the game has just said too.
  [[nodiscard]] WordSet echoes() const { return echoes_; }
  /// Those that can open a question, in a phrase or not.
  [[nodiscard]] WordSet asking() const { return asking_; }
  /// Those that are not fillers.
  [[nodiscard]] WordSet content() const { return content_; }

  /// The values of a slot that are said outright among these words: in order, and none inside another.
  [[nodiscard]] std::vector<const Span*> values(Slot slot, WordSet among) const;
  /// Likewise, the phrases of any intent.
  [[nodiscard]] std::vector<const Span*> phrases(WordSet among) const;
  /// Likewise, the commands that have a verb of their own, as against a bare "north".
  [[nodiscard]] std::vector<const Span*> verbs(WordSet among) const;
  /// Likewise, the things that a command could be about.
  [[nodiscard]] std::vector<const Span*> objects(WordSet among) const;
  /// What is written between this word and the next.
  [[nodiscard]] bool has_mark_after(std::size_t at, std::string_view any_of) const;
  [[nodiscard]] bool has_telling_word(WordSet among) const;

 private:
  void keep_live_cues();
  [[nodiscard]] bool is_all_one_command() const;
  [[nodiscard]] bool is_in_force(const CueMatch& match) const;
  void find_echoes(const Sounds& sounds);
  void sort_words(const Sounds& sounds);
  void find_question();
  [[nodiscard]] std::vector<const Span*> spans(WordSet among, const std::function<bool(const Span&)>& wanted) const;

  std::string_view utterance_;
  std::vector<CueMatch> cues_;
  game::Per<Cue, WordSet> by_cue_;
  std::vector<Part> parts_;
  WordSet strangers_ = 0;
  WordSet unrelated_ = 0;
  WordSet foreign_words_ = 0;
  WordSet echoes_ = 0;
  WordSet asking_ = 0;
  WordSet content_ = 0;
  std::optional<std::size_t> first_question_;
  bool is_foreign_ = false;
  bool is_one_phrase_ = false;
};

/// "Straw" for the straw champion, or "Hund" for the Grubenhund.
bool names_in_part(const std::string& word, const Option& option);

inline WordSet words_in(const auto& stretch) { return words_between(stretch.begin, stretch.end); }

}  // namespace lantern::intents
