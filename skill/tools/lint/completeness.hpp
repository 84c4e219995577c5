#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// The file where a locale keeps a message, or should: the namesake of the one that English keeps it in.
std::string home_of(const std::string& key, const Locale& locale, const Edition& edition);

/// A missing message or noun is an error in English. Elsewhere it is a warning, so that it never blocks an English
/// edit.
void check_nothing_missing(const Locale& locale, const Edition& edition, game::Problems& problems);

void check_nothing_unused(const Locale& locale, const Edition& edition, game::Problems& problems);

/// English describes each message, and gives a type and an example for exactly the arguments that the code passes.
void check_english_notes(const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill
