#pragma once

#include "skill/dialogue/understand.hpp"

namespace lantern::skill {

struct Response {
  game::State state;
  Dialogue dialogue;
  Outcome outcome;
};

/// Does what was meant. It is pure: the same arguments always give the same response.
Response respond(const Context& context, game::State state, Dialogue dialogue, const Meaning& meant);

}  // namespace lantern::skill
