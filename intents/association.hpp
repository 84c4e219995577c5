#pragma once

#include <optional>

#include "intents/chart.hpp"

namespace lantern::intents {

/// A last resort for words that fit no phrase but are nearly all ours: each votes for the intents whose
/// phrases and companions use it. An intent wins only by a clear margin.
std::optional<Intent> intent_by_association(const Chart& chart);

}  // namespace lantern::intents
