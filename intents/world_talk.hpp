#pragma once

#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// "Wick, why…", "ask Wick…", "…, Wick". Null if nobody is spoken to.
const SubjectMatch* find_addressee(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                   const Grammar& grammar);

/// An `ask` about whatever the words name.
Heard as_question(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const SubjectMatch* addressee);

/// An `attempt` on whatever the words name. The verb is an id, such as "try_climb".
Heard as_attempt(const Sentence& sentence, const std::vector<SubjectMatch>& matches, std::string_view verb);

/// Whether the words turn to a character with something of their own, and so answer no question: "Tansy, why the
/// stones?"
bool turns_to_somebody(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar);

/// Makes `ask` or `attempt` of words that are about the world, where they were no answer and no clear command.
Understanding read_as_world_talk(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                 const Grammar& grammar, Understanding read);

/// The value of a `subject` slot.
std::string ranked_subjects(const Sentence& sentence, std::vector<SubjectMatch> matches);

/// "Where is the old mill": one noun, what is asked of it, and nothing else. Nothing for any other sentence.
std::optional<Understanding> read_bare_question(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                                const Grammar& grammar, const Understanding& read);

}  // namespace lantern::intents
