#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

inline constexpr std::string_view words_prefix = "words_";
inline constexpr std::string_view examples_prefix = "examples_";

/// Moves the `words_`, `examples_` and `noun_` entries out of the messages.
void set_vocabulary_apart(Locale& locale);

std::vector<narration::ArbEntry> noun_entries(const Locale& locale);

narration::WorldIds world_ids_of(const narration::Lexicon& english, const std::vector<narration::ArbEntry>& vocabulary);

/// Gives a grammar the locale's nouns, its words for subjects and answers, and its examples.
void teach_vocabulary(intents::Grammar& grammar, const Locale& locale, const game::Content& content,
                      game::Problems& problems);

/// Lets a question find an answer by that answer's own words.
intents::Examples lines_by_subject(const Locale& locale, const Edition& edition);

}  // namespace lantern::skill
