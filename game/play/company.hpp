#pragma once

#include "game/model/state.hpp"

namespace lantern::game {

// Who and what of the story is about the speaker.

/// Whether they can be spoken to from where the hero stands.
bool is_present(const Character& character, const View& view);
std::vector<const Character*> cast_here(const View& view);

/// Where the story last met them, or is about to. Null if it has not come to them.
const QuestStep* last_seen(const ThingId& character, const View& view);

/// False for a secret that the story has yet to reveal.
bool is_known(const std::string& subject, const View& view);

/// The zones, venues or hideout where a landmark, a thing of the story or scenery is found. None for what is anywhere.
std::vector<std::string> homes_of(const std::string& subject, const View& view);

}  // namespace lantern::game
