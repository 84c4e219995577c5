#pragma once

#include <set>

#include "intents/evidence.hpp"
#include "intents/gist_model.hpp"
#include "intents/situation.hpp"

namespace lantern::intents {

/// The gists that are neither an intent's label nor an aspect's.
namespace open_gist {
/// To walk on past enemies.
inline constexpr std::string_view avoid = "avoid";
/// To do the story's next thing with an object.
inline constexpr std::string_view deed = "deed";
/// Any command of a venue's own.
inline constexpr std::string_view order = "order";
inline constexpr std::string_view rest = "rest";
inline constexpr std::string_view chain = "chain";
inline constexpr std::string_view attempt = "attempt";
inline constexpr std::string_view rule = "rule";
inline constexpr std::string_view story = "story";
inline constexpr std::string_view chat = "chat";
inline constexpr std::string_view taunt = "taunt";
}  // namespace open_gist

/// The topic that answers a wish to rest.
inline constexpr std::string_view resting_topic = "rule_resting";

/// A move with this chance was meant in 99 of 100 ordinary sentences that hold a denial or a supposing.
inline constexpr float certain_gist = 0.95F;

using GistLabels = std::set<std::string, std::less<>>;

/// The gists of those who would be content with this.
GistLabels gists_served(const Heard& heard, const Situation& situation);

/// Whether the gist is a wish for something to be played, or a yes.
bool is_a_move(std::string_view gist);

/// The one fact that a request for a whole report is clearly after: "how many potions have I got".
std::optional<std::string> fact_sought(const Heard& heard, std::span<const Gist> gists);

/// Of any of them.
float chance_of(const GistLabels& labels, std::span<const Gist> gists);

/// Notes how likely each broad kind of gist is.
void describe_gists(Evidence& evidence, std::span<const Gist> gists);

}  // namespace lantern::intents
