#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/model/effects.hpp"
#include "game/model/gear.hpp"

namespace lantern::game {

enum class Deed : std::uint8_t { talk, examine, take, open, use, defeat };
constexpr auto names(Deed /*tag*/) { return name_list("talk", "examine", "take", "open", "use", "defeat"); }

enum class QuestKind : std::uint8_t { side, main, secret };
constexpr auto names(QuestKind /*tag*/) { return name_list("side", "main", "secret"); }

struct Prize {
  std::optional<ThingId> keepsake;
  int gold = 0;
  int milestone = 0;
  std::optional<Rarity> loot;
  std::optional<AbilityId> gem;
  std::optional<EffectKind> effect;
};

struct StoryAnswer {
  ThingId id;
  bool wrong = false;
  Prize prize;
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
  /// For `defeat`, the boss.
  ThingId thing;
  std::vector<std::string> only_if;
  std::vector<std::string> unless;
  std::optional<ThingId> takes;
  Prize prize;
  std::vector<StoryAnswer> answers;
  /// Where it is written, for lint.
  int line = 1;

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
