#pragma once

#include "game/model/state.hpp"
#include "narration/catalog/catalog.hpp"
#include "skill/dialogue/reply.hpp"

namespace lantern::skill {

Summary summarise(const game::View& view, const narration::Catalog& catalog);

}  // namespace lantern::skill
