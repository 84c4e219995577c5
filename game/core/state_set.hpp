#pragma once

#include <algorithm>
#include <any>
#include <forward_list>

#include "game/core/type_key.hpp"

namespace lantern::game {

/// At most one changing value of each type. One that is absent counts as its default.
class StateSet {
 public:
  template <class Value>
  [[nodiscard]] const Value* find() const {
    const auto found = std::ranges::find(entries_, type_key<Value>, &Entry::type);
    return found == entries_.end() ? nullptr : std::any_cast<Value>(&found->value);
  }

  template <class Value>
  [[nodiscard]] Value* find() {
    const auto found = std::ranges::find(entries_, type_key<Value>, &Entry::type);
    return found == entries_.end() ? nullptr : std::any_cast<Value>(&found->value);
  }

  template <class Value>
  [[nodiscard]] const Value& get() const {
    static const Value fresh{};
    const auto* found = find<Value>();
    return found == nullptr ? fresh : *found;
  }

  template <class Value>
  Value& edit() {
    if (find<Value>() == nullptr) {
      entries_.push_front({type_key<Value>, Value{}, [](const StateSet& one, const StateSet& other) {
                             return one.get<Value>() == other.get<Value>();
                           }});
    }
    return *find<Value>();
  }

  bool operator==(const StateSet& other) const {
    const auto agrees = [&](const Entry& entry) { return entry.same_in(*this, other); };
    const auto agrees_if_missed = [&](const Entry& entry) {
      return std::ranges::count(entries_, entry.type, &Entry::type) > 0 || agrees(entry);
    };
    return std::ranges::all_of(entries_, agrees) && std::ranges::all_of(other.entries_, agrees_if_missed);
  }

 private:
  struct Entry {
    TypeKey type;
    std::any value;
    bool (*same_in)(const StateSet&, const StateSet&);
  };

  /// A list, so that adding a value moves none of the others.
  std::forward_list<Entry> entries_;
};

}  // namespace lantern::game
