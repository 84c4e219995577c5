#pragma once

#include "intents/gists.hpp"
#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// Reads talk of gear, gems and the shop. The gists say what is wanted, and the hero's kit says of which piece: "it",
/// "my old one", "the gem". Nothing unless the words are clearly about these.
std::optional<Understanding> read_kit_talk(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                           const Understanding& by_grammar, std::span<const Gist> gists);

}  // namespace lantern::intents
