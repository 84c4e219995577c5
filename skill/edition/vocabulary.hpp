#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

inline constexpr std::string_view words_prefix = "words_";

/// Moves the `words_` and `noun_` entries out of the messages.
void set_vocabulary_apart(Locale& locale);

std::vector<narration::ArbEntry> noun_entries(const Locale& locale);

narration::WorldIds world_ids_of(const narration::Lexicon& english, const std::vector<narration::ArbEntry>& vocabulary);

/// Gives a grammar the locale's nouns, and its words for subjects and answers.
void teach_vocabulary(intents::Grammar& grammar, const Locale& locale, const game::Content& content,
                      game::Problems& problems);

}  // namespace lantern::skill
