#pragma once

#include <utility>
#include <variant>

namespace lantern::game {

/// A value, or the reason that there is none. Stands in for `std::expected`, which C++20 lacks.
template <class Value, class Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : outcome_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : outcome_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return outcome_.index() == 0; }
  Value& operator*() { return std::get<0>(outcome_); }
  const Value& operator*() const { return std::get<0>(outcome_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  [[nodiscard]] const Error& error() const { return std::get<1>(outcome_); }

 private:
  std::variant<Value, Error> outcome_;
};

}  // namespace lantern::game
