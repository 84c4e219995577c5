#pragma once

#include "intents/intent.hpp"

namespace lantern::intents {

/// An intent with its slots: what words and platform envelopes both become. A slot holds an id
/// where the words named something known, and otherwise the words themselves.
struct Heard {
  Intent intent = Intent::unknown;
  std::map<Slot, std::string> slots;

  /// Empty when unfilled.
  [[nodiscard]] std::string slot(Slot wanted) const {
    const auto found = slots.find(wanted);
    return found == slots.end() ? "" : found->second;
  }

  bool operator==(const Heard&) const = default;
};

auto fields(auto io, Heard& v) { return io("intent", v.intent)("slots", v.slots); }

/// One utterance may hold several commands: "drink a potion and attack".
using Chain = std::vector<Heard>;

inline constexpr std::size_t longest_chain = 4;

/// One such intent may end a chain: "attack, then tell me my health".
constexpr bool can_follow_commands(Intent intent) {
  return kind_of(intent) == Kind::question || intent == Intent::stop;
}

/// Acting on it by mistake costs something, or ends the session.
constexpr bool is_weighty(Intent intent) { return is_costly(intent) || intent == Intent::stop; }

}  // namespace lantern::intents
