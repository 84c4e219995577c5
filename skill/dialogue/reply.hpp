#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "game/model/place.hpp"
#include "intents/intent.hpp"
#include "narration/speech/voice.hpp"
#include "skill/dialogue/outcome.hpp"

namespace lantern::skill {

struct MemberSummary {
  std::string name;
  int health = 0;
  int max_health = 0;

  bool operator==(const MemberSummary&) const = default;
};

auto fields(auto io, MemberSummary& v) { return io("name", v.name)("health", v.health)("max_health", v.max_health); }

struct PartySummary {
  /// In the listener's language. Nothing once it has expired.
  std::optional<std::string> code;
  std::vector<MemberSummary> members;

  bool operator==(const PartySummary&) const = default;
};

auto fields(auto io, PartySummary& v) { return io("code", v.code)("members", v.members); }

/// The game as a screen or a test sees it. docs/serving.md explains each field.
struct Summary {
  std::string hero;
  std::string hero_class;
  std::string weapon;
  game::Place place = game::hideout;
  std::string location;
  int level = 0;
  int experience = 0;
  int gold = 0;
  int health = 0;
  int max_health = 0;
  int potions = 0;
  bool downed = false;
  bool in_combat = false;
  int rounds = 0;
  std::vector<std::string> enemies;
  std::vector<std::string> map;
  std::optional<PartySummary> party;
  std::vector<std::string> effects;
  std::vector<std::string> worn;
  int bag = 0;
  std::vector<std::string> skills;
  std::string goal;
  int warband = 0;
  int tier = 0;

  bool operator==(const Summary&) const = default;
};

auto fields(auto io, Summary& v) {
  return io("hero", v.hero)("class", v.hero_class)("weapon", v.weapon)("place", v.place)("location", v.location)(
      "level", v.level)("experience", v.experience)("gold", v.gold)("health", v.health)("max_health", v.max_health)(
      "potions", v.potions)("downed", v.downed)("in_combat", v.in_combat)("rounds", v.rounds)("enemies", v.enemies)(
      "map", v.map)("party", v.party)("effects", v.effects)("worn", v.worn)("bag", v.bag)("skills", v.skills)(
      "goal", v.goal)("warband", v.warband)("tier", v.tier);
}

/// A turn's answer, ready for any platform. It is saved whole as the turn's receipt.
struct Reply {
  static constexpr std::string_view kind = "receipt";

  intents::Intent intent = intents::Intent::unknown;
  OutcomeKind outcome = OutcomeKind::answered;
  std::vector<narration::Spoken> sentences;
  std::vector<narration::Spoken> reprompt;
  int pace = 0;
  bool end_session = false;
  std::vector<std::string> suggestions;
  /// The most words that this kind of reply may have, in its language.
  int word_limit = 0;
  /// A line for the top of a screen.
  std::string caption;
  /// Every hero who could be named next.
  std::vector<std::string> names;
  std::optional<Summary> state;

  [[nodiscard]] std::string speech() const { return narration::text_of(sentences); }
  [[nodiscard]] std::string ssml() const { return narration::ssml_of(sentences, pace); }

  bool operator==(const Reply&) const = default;
};

auto fields(auto io, Reply& v) {
  return io("intent", v.intent)("sentences", v.sentences)("reprompt", v.reprompt)("pace", v.pace)(
      "end_session", v.end_session)("suggestions", v.suggestions)("word_limit", v.word_limit)("caption", v.caption)(
      "names", v.names)("state", v.state)("outcome", v.outcome);
}

}  // namespace lantern::skill
