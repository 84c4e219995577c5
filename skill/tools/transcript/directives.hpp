#pragma once

#include "skill/edition/edition.hpp"
#include "skill/tools/transcript/transcript.hpp"

// The lines that begin with "@". Each function throws `Unplayable`.

namespace lantern::skill::transcript {

/// `raw` is the line before straightening, which a snapshot's JSON needs.
Action read_directive(const std::string& text, const std::string& raw, const Edition& edition);

/// A slot may name something that is not there, but one that is nearly an id is a misspelling.
void check_slot_ids(const SpokenTurn& turn, const Edition& edition);

/// One line may hold several: `@state life=alive health=35`.
std::vector<Check> read_checks(const std::string& text, const Edition& edition,
                               const narration::Signatures& signatures);

}  // namespace lantern::skill::transcript
