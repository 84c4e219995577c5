#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/core/match.hpp"
#include "intents/references.hpp"

namespace lantern::intents {

/// Reads the slots of one intent against what is there to be named.
class Picker {
 public:
  Picker(const Heard& heard, const Listener& listener) : heard_(heard), listener_(listener) {}

  /// The id that the slot names, or else its words.
  [[nodiscard]] std::string value(Slot slot) const { return listener_.value_of(slot, heard_.slot(slot)); }

  [[nodiscard]] Resolved<std::string> pick(Slot slot, const std::vector<std::string>& ids) const {
    return pick(slot, ids, heard_.slot(slot));
  }
  [[nodiscard]] Resolved<std::string> pick(Slot slot, const std::vector<std::string>& ids,
                                           const std::string& said) const;

  /// Like `pick`, but "the second one" will do as well.
  [[nodiscard]] Resolved<std::string> pick_offered(Slot slot, const std::vector<std::string>& offered) const;

  /// The `count` slot: `otherwise` if it is empty, and a very large number for "all".
  [[nodiscard]] Resolved<int> count(int otherwise) const;

 private:
  const Heard& heard_;
  const Listener& listener_;
};

std::optional<int> number_in(const std::string& text);

/// Makes a command of a value that was found, and passes on why one was not.
template <class Value, class Make>
Resolved<game::Command> then(const Resolved<Value>& resolved, Make make) {
  return game::match(
      resolved, [&](const Value& value) { return Resolved<game::Command>(make(value)); },
      [](const Lacking& lacking) { return Resolved<game::Command>(lacking); },
      [](const Absent& absent) { return Resolved<game::Command>(absent); });
}

/// The index that a value of the `which` slot gives in a spoken list of this length, if it gives one.
std::optional<std::size_t> position_among(const std::string& which, std::size_t length);

}  // namespace lantern::intents
