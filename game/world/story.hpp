#pragma once

#include <vector>

#include "game/core/dice.hpp"
#include "game/model/content.hpp"
#include "game/model/hero.hpp"
#include "game/world/events.hpp"

namespace lantern::game::world {

/// The step that one quest has come to.
struct Lead {
  const Quest* quest = nullptr;
  const QuestStep* step = nullptr;
};

/// One for each quest that has begun and is not finished, the main quest's first.
std::vector<Lead> leads_of(const Hero& hero, const Content& content);

bool has_keepsake_for(const QuestStep& step, const Journey& journey);

/// Marks the answer, if any, and the step unless that leaves it open. Moves their keepsakes and counters.
void mark_done(Hero& hero, const QuestStep& step, const StoryAnswer* answer, const Content& content);

/// Replaces the marks of each finished quest's steps with one for the quest.
void close_quests(Hero& hero, const Content& content);

/// Does a step's deed. One that has answers only puts its question.
Events play_scene(Hero& hero, const QuestStep& step, Dice& dice, const Content& content);
Events give_answer(Hero& hero, const QuestStep& step, const StoryAnswer& answer, Dice& dice, const Content& content);

}  // namespace lantern::game::world
