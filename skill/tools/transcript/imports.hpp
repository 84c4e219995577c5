#pragma once

#include "skill/edition/edition.hpp"
#include "skill/tools/transcript/transcript.hpp"

namespace lantern::skill::transcript {

/// Captured Alexa requests, one a line, or an `ask dialog` replay file, as turns with no checks of their own.
Transcript import_transcript(const game::TextFile& file, const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill::transcript
