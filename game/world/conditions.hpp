#pragma once

#include "game/model/content.hpp"
#include "game/model/hero.hpp"

namespace lantern::game::world {

/// What a condition can ask that the hero's own record does not tell.
struct Setting {
  /// The venue, or the zone and any landmark.
  std::vector<std::string> places;
  bool fighting = false;
  bool has_ally = false;
  /// The steps whose scenes were last heard, newest first, and the one whose question waits.
  std::vector<std::string> scenes;
  std::string asking;
};

/// A hero with no class stands for anybody, and passes every test but those of marks and keepsakes.
bool holds(const Condition& condition, const Hero& hero, const Content& content, const Setting& setting = {});

bool is_done(const Quest& quest, const QuestStep& step, const Hero& hero, const Content& content);

/// Null if there is none.
const QuestStep* step_named(const std::string& id, const Content& content);

/// How far into the main story a mark, step or quest comes: 1 for the first step, and 0 for what is in no quest.
int moment_of(const std::string& mark, const Content& content);
/// The earliest moment at which it can hold.
int moment_of(const Condition& condition, const Content& content);

/// What follows "_if_" in a message's key. Nothing if it names no case.
std::optional<Condition> case_named(const std::string& name, const Content& content,
                                    const std::vector<std::string>& places);

}  // namespace lantern::game::world
