#pragma once

#include "skill/turn/turn.hpp"

namespace lantern::skill {

/// Words are understood against who is present and what was asked. Intents are only tidied.
intents::Understanding understand(const Turn& turn);

/// Does what was asked, and leaves the turn's script and pending question ready to be spoken.
void respond(Turn& turn, const intents::Understanding& understood);

/// Everyone who could be named: the party, and the account's other heroes.
std::vector<std::string> names_around(const Turn& turn);

}  // namespace lantern::skill
