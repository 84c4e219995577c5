#pragma once

#include <string>
#include <vector>

#include "skill/dialogue/understand.hpp"
#include "skill/tools/transcript/transcript.hpp"

// How words, intents and values are written in a transcript, in both directions.
// The readers throw `Unplayable`.

namespace lantern::skill::transcript {

/// Straight quotes and single spaces, with none at either end: what a word processor changes is no difference.
std::string straighten(std::string_view text);

/// Splits at spaces, except inside double quotes.
std::vector<std::string> split_arguments(std::string_view text);

/// Reads `key=value` arguments whose keys must be among `known`, where `what` names their kind.
Fields read_fields(const std::vector<std::string>& arguments, std::size_t from, const std::vector<std::string>& known,
                   const std::string& what);

/// What follows `Name>`: one or more phrasings with bars between them.
std::vector<Said> read_phrasings(std::string_view text);
std::string write_said(const Said& said);

/// A turn's lines, ending in a line feed.
std::string write_turn(const std::string& speaker, const Said& said, const std::string& speech);
/// An indented line's text that means exactly this speech.
std::string write_speech(const std::string& speech);

/// The letters and digits of a name: always safe before `>`.
std::string speaker_label(const std::string& name);

}  // namespace lantern::skill::transcript
