#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/model/order.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/rulesets/hunts/events.hpp"

namespace lantern::game::hunts {

// What ruleset.cpp hands on to. game/play/ruleset.hpp says what each must do.

Events enter(Lodge& lodge, const Edit& edit);
Orders orders_for(const Lodge& lodge, const View& view);
Check check(const Lodge& lodge, const Order& order, const View& view);
Events resolve(Lodge& lodge, const Order& order, const Edit& edit);
Orders advise(const Lodge& lodge, const View& view);
std::vector<EnemyKindId> foes_of(const Lodge& lodge, const View& view);
std::string location_of(const Lodge& lodge, const View& view);
std::vector<Subject> subjects_of(const Content& content);
void reconcile(Lodge& lodge, const Content& content);
std::optional<Vitals> vitals_of(const Lodge& lodge, const View& view);

/// Takes the hero out of the hunt, if they are in one.
void leave(Lodge& lodge, const Edit& edit);

/// Notes that a reply has given the hero the cue for their next beat.
void heed_cues(Lodge& lodge, const HeroId& hero);

/// What the hero has yet to hear, if anything.
std::optional<HuntNewsArrived> collect_news(Lodge& lodge, const HeroId& hero);

/// The first ally who is down and has this name, or any name if it is empty. Null if there is none.
const Hunter* fallen_ally(const Lodge& lodge, const std::string& name, const View& view);

inline constexpr std::string_view lodge_noun = "lodge";

inline std::string noun_for(Part part) { return "part_" + std::string(name_of(part)); }

}  // namespace lantern::game::hunts
