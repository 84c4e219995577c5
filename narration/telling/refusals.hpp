#pragma once

#include "game/model/refusal.hpp"
#include "narration/catalog/value.hpp"

namespace lantern::narration {

Line line_for(const game::Refusal& refusal);

}  // namespace lantern::narration
