#pragma once

#include <optional>
#include <vector>

#include "game/rulesets/hunts/events.hpp"
#include "narration/catalog/line.hpp"
#include "narration/rulesets/hunts/messages.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration::hunts {

Script tell(const game::hunts::Event& event, const game::View& view);
std::vector<Line> facts(const std::string& id, const game::View& view);
std::optional<Script> answer(const game::hunts::Lodge& lodge, Query query, const game::View& view);
std::optional<Prompt> offer(const game::hunts::Lodge& lodge, const game::Order& order, const game::View& view);
std::vector<Line> cues_of(const game::hunts::Lodge& lodge, const game::View& view);

/// What would help with the speaker's next beat. Nothing outside a hunt.
std::optional<Key<>> hunting_tip(const game::View& view);

Nouns nouns_for(const std::map<game::hunts::Part, int>& parts);

Line hook_of(const game::hunts::Weapon& weapon);

// Its content has messages of its own.

inline Line line_for(const HuntId& hunt) { return {.key = "trail_" + hunt.text}; }

}  // namespace lantern::narration::hunts
