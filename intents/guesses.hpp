#pragma once

#include "intents/examples.hpp"
#include "intents/gists.hpp"
#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// What a sentence would mean, if it meant what some examples do.
struct Guess {
  Heard heard;
  Mode mode = Mode::noise;
  float score = 0;
};

/// The most that the moment and the sentence's mode can add to a likeness.
inline constexpr float greatest_bonus = 0.15F;

/// Turns labels into intents, for one sentence at its moment.
class Guesser {
 public:
  Guesser(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
          const ExampleIndex& examples);

  [[nodiscard]] const std::vector<Likeness>& likenesses() const { return likenesses_; }
  [[nodiscard]] float chance_of(Mode mode) const { return chances_[mode]; }
  /// Nothing if the label can mean nothing here.
  [[nodiscard]] std::optional<Guess> guess_from(const Likeness& like) const;
  [[nodiscard]] std::optional<Heard> guess_from_gist(const Gist& gist) const;
  [[nodiscard]] const Heard& plain_question() const { return plain_question_; }
  [[nodiscard]] bool is_addressed() const { return addressee_ != nullptr; }

  /// Without the name of whoever is spoken to.
  [[nodiscard]] std::vector<std::string> words(const Grammar& grammar, bool masked, std::size_t begin = 0) const;

 private:
  void add_likenesses(std::vector<Likeness> of_a_part);
  /// Unless it is sure, a thing that is named and has no part in the command rules it out.
  [[nodiscard]] std::optional<Heard> as_intent(Intent intent, bool is_sure) const;
  [[nodiscard]] std::optional<Heard> as_yes_or_no(Intent intent) const;

  const Sentence& sentence_;
  const std::vector<SubjectMatch>& matches_;
  const std::vector<std::string>& cast_;
  const SubjectMatch* addressee_;
  Heard plain_question_;
  std::vector<Likeness> likenesses_;
  game::Per<Mode, float> chances_;
};

}  // namespace lantern::intents
