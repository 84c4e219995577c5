#pragma once

#include "intents/examples.hpp"
#include "intents/sentence.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {

/// Reads a sentence as the examples that it is most like, where that is surer than what the grammar made of it.
Understanding read_by_example(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                              const Grammar& grammar, const std::function<const ExampleIndex&()>& examples,
                              const Understanding& read);

}  // namespace lantern::intents
