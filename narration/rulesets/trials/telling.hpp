#pragma once

#include <optional>
#include <vector>

#include "game/rulesets/trials/events.hpp"
#include "narration/rulesets/trials/messages.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration::trials {

Script tell(const game::trials::Event& event, const game::View& view);
std::vector<Line> facts(const std::string& id, const game::View& view);
std::optional<Script> answer(const game::trials::Progress& progress, Query query, const game::View& view);
std::optional<Prompt> offer(const game::trials::Progress& progress, const game::Order& order, const game::View& view);
std::vector<Line> cues_of(const game::trials::Progress& progress, const game::View& view);

/// What is offered beside the tactics.
inline constexpr std::string_view plain_attack_noun = "just_attack";
inline constexpr std::string_view plain_guard_noun = "just_guard";

/// Those of one side who still stand, other than the hero.
Nouns standing_of(const std::vector<game::trials::Fighter>& side);

// Its content has messages of its own.

inline Line omen_of(const MoveId& move) { return {.key = "omen_" + move.text}; }
inline Line line_for(const TrialId& trial) { return {.key = "scene_" + trial.text}; }
inline Line line_for(const TacticId& tactic) { return {.key = "tactic_" + tactic.text}; }
inline Line hint_for(const TrialId& trial) { return {.key = "advice_" + trial.text}; }
inline Line line_for(const FeatId& feat) { return {.key = "feat_" + feat.text}; }

}  // namespace lantern::narration::trials
