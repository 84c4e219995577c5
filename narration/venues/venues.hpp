#pragma once

#include <optional>
#include <vector>

#include "game/model/order.hpp"
#include "game/play/state.hpp"
#include "narration/speech/script.hpp"
#include "narration/venues/query.hpp"

namespace lantern::narration {

// Each venue overloads three functions: `tell` for its events, and `answer` and `offer` for its state.
// One that gives warnings also overloads `cues_of`.

/// Nothing, if the speaker is in no venue or theirs has no answer of its own.
std::optional<Script> venue_answer(Query query, const game::View& view);

struct Prompt {
  Line line;
  /// Whether "yes" gives the order.
  bool offers = true;
};

/// How to end a reply when this is the best advice. Nothing leaves it to the usual prompts.
std::optional<Prompt> venue_prompt(const game::Order& order, const game::View& view);

Nouns venue_foes(const game::View& view);

/// What is about to happen. Every reply repeats it, and none drops it.
std::vector<Line> venue_cues(const game::View& view);

}  // namespace lantern::narration
