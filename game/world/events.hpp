#pragma once

#include <variant>
#include <vector>

#include "game/model/events.hpp"
#include "game/model/party.hpp"

namespace lantern::game::world {

struct CameHome {};
/// The hero hears of a venue for the first time.
struct Introduced {
  Place venue;
};

/// The rest of a chain was dropped, since the hero must hear a cue first.
struct ChainCut {};
/// The rest of a chain was dropped, since what came before has made it impossible.
struct ChainBroken {};

struct ReachedAlly {
  Person ally;
};
struct Renamed {};
struct PronounChosen {};
struct ClassChosen {
  /// The hero keeps the same share of a different full health.
  int health_change = 0;
};
struct ModifiersSet {};

struct ScenePlayed {
  StepId step;
};

struct Answered {
  StepId step;
  ThingId answer;
};

struct Paid {
  int gold = 0;
};

struct Received {
  Find find;
};
struct Invited {
  Code code;
};
struct Joined {
  Person leader;
};
struct Left {};
struct Removed {
  Person member;
};

using Event =
    std::variant<CameHome, Introduced, ChainCut, ChainBroken, ReachedAlly, Renamed, PronounChosen, ClassChosen, Invited,
                 Joined, Left, Removed, ModifiersSet, ScenePlayed, Answered, Paid, Received>;
using Events = EventsOf<Event>;

struct Equipped {
  std::vector<ItemId> items;
  /// The first is a weapon that the class favours.
  bool favoured = false;
};

struct TakenOff {
  ItemId item;
};

struct GemSet {
  AbilityId gem;
  std::optional<AbilityId> in_place_of;
};

struct GemRemoved {
  AbilityId gem;
};

struct StarLit {
  AbilityId star;
};

struct ParagonSpent {
  Stat stat = Stat::critical_damage;
  int points = 0;
};

struct Sold {
  int pieces = 0;
  int gold = 0;
};

struct Bought {
  Find find;
  int gold = 0;
};

struct PotionsBought {
  int count = 0;
  int gold = 0;
};

using KitEvent =
    std::variant<Equipped, TakenOff, GemSet, GemRemoved, StarLit, ParagonSpent, Sold, Bought, PotionsBought>;

}  // namespace lantern::game::world
