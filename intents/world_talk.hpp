#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// Whether the words turn to a character with something of their own, and so answer no question: "Tansy, why the
/// stones?"
bool turns_to_somebody(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar);

/// Makes `ask` or `attempt` of words that are about the world, where they were no answer and no clear command.
Understanding read_as_world_talk(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                 const Grammar& grammar, Understanding read);

/// The value of a `subject` slot.
std::string ranked_subjects(const Sentence& sentence, std::vector<SubjectMatch> matches);

}  // namespace lantern::intents
