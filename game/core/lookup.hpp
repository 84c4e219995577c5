#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace lantern::game {

template <class Range, class Value>
constexpr bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// The element with this `id`, or null.
template <class Range, class Key>
constexpr auto* find_id(Range& range, const Key& id) {
  const auto found = std::ranges::find_if(range, [&](const auto& each) { return each.id == id; });
  return found == std::end(range) ? nullptr : std::addressof(*found);
}

/// For ids that loading has already vouched for.
template <class Range, class Key>
constexpr auto& with_id(Range& range, const Key& id) {
  auto* found = find_id(range, id);
  if (found == nullptr) {
    throw std::out_of_range("an id refers to nothing");
  }
  return *found;
}

}  // namespace lantern::game
