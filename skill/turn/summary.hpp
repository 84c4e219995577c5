#pragma once

#include "game/play/state.hpp"
#include "narration/catalog/catalog.hpp"
#include "skill/save/reply.hpp"

namespace lantern::skill {

Summary summarise(const game::View& view, const narration::Catalog& catalog);

}  // namespace lantern::skill
