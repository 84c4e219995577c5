#pragma once

#include <map>

#include "game/core/ids.hpp"
#include "game/model/condition.hpp"

namespace lantern::game {

struct Character {
  ThingId id;
  /// Answers what is asked of nobody, and remarks on the way.
  bool companion = false;
  /// They can be spoken to while any of these holds. With none, they stay where the story last met them.
  std::vector<Condition> present;
};

/// What can be talked to and about, from assets/talk.
struct Talk {
  /// Companions first.
  std::vector<Character> cast;
  /// Conditions that a message's key can name.
  std::map<std::string, Condition> cases;
  /// By subject: the kind of thing that it is, the places where it is found, and the step that reveals it.
  std::map<std::string, std::string> kinds;
  std::multimap<std::string, std::string> scenery;
  std::map<std::string, std::string> secrets;
};

}  // namespace lantern::game
