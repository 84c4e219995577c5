#pragma once

#include <filesystem>

#include "skill/edition/edition.hpp"
#include "skill/tools/transcript/transcript.hpp"

namespace lantern::skill::transcript {

/// Checks every directive, field and id against the edition, and reports all that are wrong.
Transcript parse_transcript(const game::TextFile& file, const Edition& edition, game::Problems& problems);

/// Also reads captured Alexa requests (.jsonl) and `ask dialog` replay files (.json).
Transcript read_transcript(const std::filesystem::path& path, const Edition& edition, game::Problems& problems);

}  // namespace lantern::skill::transcript
