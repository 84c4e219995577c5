#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/core/curve.hpp"
#include "game/core/formula.hpp"
#include "game/load/field.hpp"
#include "game/model/stats.hpp"

namespace lantern::game {

// Kinds of value that several files have.

inline int count(ObjectReader& in, const std::string& key, int lowest = 0, int highest = 100) {
  return in.required(key).integer(lowest, highest);
}
inline Percent share(ObjectReader& in, const std::string& key) { return Percent{count(in, key)}; }
inline Percent factor(ObjectReader& in, const std::string& key) { return Percent{count(in, key, 0, 1000)}; }

inline Chance read_chance(const Field& field) { return Chance{field.integer(0, Chance::certain)}; }

template <class Enum>
std::optional<Enum> optional_choice(const Field& field) {
  return field ? std::optional(field.choice<Enum>()) : std::nullopt;
}

/// An object with some of an enum's names as its keys.
template <class Enum, class Read>
auto read_some(const Field& field, Read read) {
  std::map<Enum, decltype(read(field))> values;
  field.object([&](ObjectReader& in) {
    for (const Enum key : values_of<Enum>()) {
      if (const Field value = in.optional(std::string(name_of(key)))) {
        values.emplace(key, read(value));
      }
    }
  });
  return values;
}

/// An object with every one of an enum's names as a key.
template <class Enum, class Read>
auto read_each(const Field& field, Read read) {
  Per<Enum, decltype(read(field))> values;
  field.object([&](ObjectReader& in) {
    for (const Enum key : values_of<Enum>()) {
      values[key] = read(in.required(std::string(name_of(key))));
    }
  });
  return values;
}

/// Reads an object through a function of its record.
template <class Read>
auto read_object(const Field& field, Read read) {
  decltype(read(std::declval<ObjectReader&>())) value{};
  field.object([&](ObjectReader& in) { value = read(in); });
  return value;
}

/// Reads an object of at least one entry, each under its id, in the file's order.
template <class Entry, class Read>
void read_entries(const Field& field, std::vector<Entry>& entries, Read read) {
  for (const Field& member : field.members()) {
    entries.push_back(read_object(member, read));
    entries.back().id = {member.key()};
  }
  if (field && entries.empty()) {
    field.report("is empty", "add at least one");
  }
}

/// "2d6", "1d8+1" or "3d4-1". It may never roll less than 1.
Formula read_formula(const Field& field);

Properties read_properties(const Field& field);

/// An object of percentages by level, such as {"1": 100, "100": 1090}.
Curve read_curve(const Field& field);

}  // namespace lantern::game
