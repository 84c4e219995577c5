#pragma once

#include <cstdint>
#include <vector>

#include "game/model/content.hpp"

namespace lantern::game::world {

struct StoryFault {
  enum class Kind : std::uint8_t { dead_end, unreachable };

  Kind kind = Kind::dead_end;
  const Quest* quest = nullptr;
  const QuestStep* step = nullptr;
};

/// Plays every path through the story, with the live rules: once taking the main quest first, and once last.
std::vector<StoryFault> find_story_faults(const Content& content);

}  // namespace lantern::game::world
