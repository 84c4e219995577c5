#pragma once

#include "game/model/content.hpp"
#include "narration/catalog/catalog.hpp"

namespace lantern::narration {

/// Every message that the shared code, the rulesets and this content can ask for.
Signatures signatures_for(const game::Content& content);

}  // namespace lantern::narration
