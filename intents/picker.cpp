#include "intents/picker.hpp"

#include <charconv>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "intents/words.hpp"

namespace lantern::intents {

std::optional<int> number_in(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (text.empty() || stop != end || number < 0) {
    return std::nullopt;
  }
  return error == std::errc{} ? number : game::largest_amount;
}

Resolved<std::string> Picker::pick(Slot slot, const std::vector<std::string>& ids, const std::string& said) const {
  if (split_words(said).empty()) {
    return Lacking{slot};
  }
  std::vector<std::string> matches = listener_.identify(slot, said, ids);
  if (matches.empty()) {
    return Absent{slot, listener_.value_of(slot, said)};
  }
  return matches.size() == 1 ? Resolved<std::string>(matches.front()) : Lacking{slot, std::move(matches)};
}

Resolved<std::string> Picker::pick_offered(Slot slot, const std::vector<std::string>& offered) const {
  if (const auto position = position_among(value(Slot::which), offered.size()); position && heard_.slot(slot).empty()) {
    return offered[*position];
  }
  return pick(slot, offered);
}

Resolved<int> Picker::count(int otherwise) const {
  const std::string said = value(Slot::count);
  const auto number = said == "all" ? game::largest_amount : number_in(said);
  if (!said.empty() && number.value_or(0) == 0) {
    return Lacking{Slot::count};
  }
  return number.value_or(otherwise);
}

std::optional<std::size_t> position_among(const std::string& which, std::size_t length) {
  const std::map<std::string, std::size_t> named{
      {"left", 1}, {"middle", length == 3 ? 2 : 0}, {"right", length}, {"last", length}};
  const auto position =
      named.contains(which) ? named.at(which) : static_cast<std::size_t>(number_in(which).value_or(0));
  return position >= 1 && position <= length ? std::optional(position - 1) : std::nullopt;
}

}  // namespace lantern::intents
