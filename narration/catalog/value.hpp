#pragma once

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/model/news.hpp"

namespace lantern::narration {

using game::name_of;

struct Counted {
  std::string noun;
  int count = 1;

  bool operator==(const Counted&) const = default;
};

auto fields(auto io, Counted& v) { return io("noun", v.noun).always("count", v.count); }

/// Nouns by id: "two wolves and a goblin", or with `either`, "the wolf or the goblin".
struct Nouns {
  std::vector<Counted> items;
  bool either = false;

  /// Counts one more of this noun.
  void add(const std::string& noun) {
    const auto found = std::ranges::find(items, noun, &Counted::noun);
    if (found == items.end()) {
      items.push_back({noun});
    } else {
      ++found->count;
    }
  }

  [[nodiscard]] int total() const {
    int sum = 0;
    for (const Counted& item : items) {
      sum += item.count;
    }
    return sum;
  }

  bool operator==(const Nouns&) const = default;
};

auto fields(auto io, Nouns& v) { return io("items", v.items)("either", v.either); }

inline Nouns noun(std::string_view id) { return {.items = {{std::string(id)}}}; }

/// Each once, and no more than a listener can hold.
template <class Range, class IdOf>
Nouns nouns_of(const Range& things, IdOf id_of, std::size_t most = 3) {
  Nouns nouns;
  for (const auto& thing : things) {
    const auto& named = id_of(thing);
    const std::string_view id = named;
    if (nouns.items.size() < most && std::ranges::count(nouns.items, id, &Counted::noun) == 0) {
      nouns.add(std::string(id));
    }
  }
  return nouns;
}

struct People {
  std::vector<game::Person> items;
  bool either = false;

  bool operator==(const People&) const = default;
};

auto fields(auto io, People& v) { return io("items", v.items)("either", v.either); }

inline People person(const game::Person& who) { return {.items = {who}}; }

/// Things to say, already in words: "attack, dodge, or flee".
struct Choices {
  std::vector<std::string> items;

  bool operator==(const Choices&) const = default;
};

auto fields(auto io, Choices& v) { return io("items", v.items); }

using Value = std::variant<int, std::string, Choices, Nouns, People>;

/// As they are saved.
constexpr auto alternative_names(const Value& /*tag*/) {
  return game::name_list("number", "text", "choices", "nouns", "people");
}

/// A message with its arguments, not yet in any language.
struct Line {
  std::string key;
  std::vector<Value> arguments;

  bool operator==(const Line&) const = default;
};

auto fields(auto io, Line& v) { return io("key", v.key)("arguments", v.arguments); }

}  // namespace lantern::narration
