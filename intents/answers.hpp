#pragma once

#include "intents/sentence.hpp"

namespace lantern::intents {

// Words read against what the game has just said.

/// The answer that the words choose: by name, in their own words, by position, or by ruling out the rest.
std::optional<Heard> chosen_answer(const Sentence& sentence);

/// One of the things at hand, named in words that fit no phrase.
std::optional<Heard> chosen_at_hand(const Sentence& sentence, bool surely_for_us);

/// `yes` or `no`, where something has been offered.
std::optional<Intent> yes_or_no(const Sentence& sentence);

/// The words of a name, without those around it.
std::optional<std::string> given_name(const Sentence& sentence);

/// Whether the words are the question's own: all, those before its comma, or its last few.
bool repeats_prompt(const Sentence& sentence);

/// Whether the speaker has heard itself.
bool is_echo(const std::vector<Word>& words, const Situation& situation);

}  // namespace lantern::intents
