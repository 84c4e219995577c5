#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/model/condition.hpp"
#include "game/model/effects.hpp"
#include "game/model/gear.hpp"

namespace lantern::game {

enum class Deed : std::uint8_t { talk, examine, take, open, use, defeat, attempt };
constexpr auto names(Deed /*tag*/) { return name_list("talk", "examine", "take", "open", "use", "defeat", "attempt"); }

enum class QuestKind : std::uint8_t { side, main, secret };
constexpr auto names(QuestKind /*tag*/) { return name_list("side", "main", "secret"); }

struct Prize {
  std::optional<ThingId> keepsake;
  int gold = 0;
  int milestone = 0;
  std::optional<Rarity> loot;
  std::optional<AbilityId> gem;
  std::optional<EffectKind> effect;
  /// A counter that goes up by one.
  std::string counts;
};

struct StoryAnswer {
  ThingId id;
  bool wrong = false;
  /// Like a wrong one, it leaves the question open; but it can be given again.
  bool stays = false;
  Condition needs;
  int costs = 0;
  std::optional<ThingId> takes;
  /// An earlier step of the quest, from which it is played again.
  std::optional<StepId> back_to;
  Prize prize;

  [[nodiscard]] bool leaves_open() const { return wrong || stays; }
  [[nodiscard]] bool is_yes_or_no() const { return id.text == "yes" || id.text == "no"; }
};

struct Site {
  ZoneId zone;
  LandmarkId landmark;
};

struct QuestStep {
  StepId id;
  /// Nothing for the hideout.
  std::optional<Site> site;
  Deed deed = Deed::talk;
  /// For `defeat`, the boss; for `attempt`, the verb.
  ThingId thing;
  /// What an attempt may be made on.
  std::vector<std::string> objects;
  /// It is played as soon as it is reached, in the same scene.
  bool continues = false;
  /// The step that opens that scene, whose goal it shares; otherwise its own id.
  StepId scene;
  Condition needs;
  std::optional<ThingId> takes;
  Prize prize;
  std::vector<StoryAnswer> answers;
  /// Where it is written, for lint.
  int line = 1;

  [[nodiscard]] bool is_about_a_thing() const { return deed != Deed::defeat && deed != Deed::attempt; }
  [[nodiscard]] std::string mark_for(const ThingId& answer) const { return id.text + "." + answer.text; }
};

struct Quest {
  QuestId id;
  QuestKind kind = QuestKind::side;
  int act = 0;
  std::optional<QuestId> after;
  std::vector<QuestStep> steps;
  std::string path;
};

}  // namespace lantern::game
