#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/model/state.hpp"
#include "game/play/command.hpp"
#include "intents/listener.hpp"

namespace lantern::intents {

/// The command needs a value for this slot. The options, if any, are the ids that tie.
struct Lacking {
  Slot slot = Slot::name;
  std::vector<std::string> options;
};

/// The slot names nothing that is here.
struct Absent {
  Slot slot = Slot::name;
  std::string said;
};

template <class Value>
using Resolved = std::variant<Value, Lacking, Absent>;

/// What "it" means: the enemy last struck, whatever has been said since.
struct Focus {
  std::optional<game::EnemyKindId> enemy;

  bool operator==(const Focus&) const = default;
};

auto fields(auto io, Focus& v) { return io("it", v.enemy); }

/// Turns an intent for which `is_command` holds into a command about things that are really there.
/// Whether the command is allowed is for the game to say. An invitation comes back with no code yet.
Resolved<game::Command> resolve(const Heard& heard, const game::View& view, const Focus& focus,
                                const Listener& listener);

/// Picks one of these heroes by the sound of their name, then by class, then by order.
/// Those that `likely` accepts win a tie, and stand in for a missing name. The game's own offers
/// and questions pin the hero that they named, by putting that hero's id in `which`.
Resolved<game::HeroId> pick_hero(const Heard& heard, const std::vector<game::Hero>& heroes, const Listener& listener,
                                 const std::function<bool(const game::Hero&)>& likely);

}  // namespace lantern::intents
