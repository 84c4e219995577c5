#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace lantern::game {

/// An enum joins in by declaring `names(Enum)` beside itself, returning this list in the order of its
/// values. The names are the ids that assets, saves and locales use, so they never change.
template <class... Names>
constexpr auto name_list(Names... each) {
  return std::array<std::string_view, sizeof...(Names)>{each...};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names(Enum{}).at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr auto values_of() {
  std::array<Enum, names(Enum{}).size()> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values.at(index) = static_cast<Enum>(index);
  }
  return values;
}

/// One value for each member of an enum.
template <class Enum, class Value>
struct Per {
  std::array<Value, names(Enum{}).size()> values{};

  constexpr Value& operator[](Enum key) { return values.at(static_cast<std::size_t>(key)); }
  constexpr const Value& operator[](Enum key) const { return values.at(static_cast<std::size_t>(key)); }

  bool operator==(const Per&) const = default;
};

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  for (const Enum value : values_of<Enum>()) {
    if (name_of(value) == name) {
      return value;
    }
  }
  return std::nullopt;
}

}  // namespace lantern::game
