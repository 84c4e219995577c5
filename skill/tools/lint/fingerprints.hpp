#pragma once

#include "skill/edition/edition.hpp"

// Each locale's fingerprints.json remembers the English that its messages were translated from, and
// the grammar that Alexa's model was last made from. It is a file apart because translation tools drop notes.

namespace lantern::skill {

inline std::filesystem::path fingerprints_file(const Locale& locale) { return locale.folder / "fingerprints.json"; }

void check_fingerprints(const Locale& locale, const Edition& edition, game::Problems& problems);

/// Records every translation and Alexa model as up to date.
void accept_fingerprints(const Edition& edition);

/// Records one message's translation as up to date.
void accept_translation(const Locale& locale, const Edition& edition, const std::string& key);

}  // namespace lantern::skill
