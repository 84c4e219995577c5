#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/hunts/events.hpp"
#include "game/hunts/outlook.hpp"
#include "game/model/refusal.hpp"

namespace lantern::game::hunts {

// Hunts as the rest of the game sees them. game/play/venues.hpp says what most of these must do.

Events enter(Lodge& lodge, const Seat& seat);
Orders orders_for(const Lodge& lodge, const Vantage& vantage);
Check check(const Lodge& lodge, const Order& order, const Vantage& vantage);
Events resolve(Lodge& lodge, const Order& order, const Seat& seat);
Orders advise(const Lodge& lodge, const Vantage& vantage);
std::vector<EnemyKindId> foes_of(const Lodge& lodge, const Vantage& vantage);
std::string location_of(const Lodge& lodge, const Vantage& vantage);
std::vector<Subject> subjects_of(const Lodge& lodge, const Content& content);
void reconcile(Lodge& lodge, const Content& content);
std::optional<Vitals> vitals_of(const Lodge& lodge, const Vantage& vantage);

/// Takes the hero out of the hunt, if they are in one.
void leave(Lodge& lodge, const Seat& seat);

/// Notes that a reply has given the hero the cue for their next beat.
void heed_cues(Lodge& lodge, const HeroId& hero);

/// What the hero has yet to hear, if anything.
std::optional<TidingsArrived> collect_tidings(Lodge& lodge, const HeroId& hero);

/// The first ally who is down and has this name, or any name if it is empty. Null if there is none.
const Hunter* fallen_ally(const Lodge& lodge, const std::string& name, const Vantage& vantage);

inline constexpr std::string_view lodge_noun = "lodge";

inline std::string noun_for(Part part) { return "part_" + std::string(name_of(part)); }

}  // namespace lantern::game::hunts
