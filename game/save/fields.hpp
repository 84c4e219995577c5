#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

namespace lantern::game::save {

// A struct is saved through a `fields` function beside it, which serves both reading and writing:
//
//   auto fields(auto io, Square& v) { return io("x", v.x)("y", v.y); }
//
// Players' saves depend on the names, so none may change. A list that leaves a member out does not compile.

/// Counts the members that have been listed.
template <class Io, std::size_t Count = 0>
struct Fields {
  static constexpr std::size_t count = Count;
  using Next = Fields<Io, Count + 1>;

  Io& io;

  /// Left out of the save while it is zero, false or empty.
  Next operator()(std::string_view name, auto& member) const {
    io.field(name, member);
    return {io};
  }

  /// For a member whose default is not zero, false or empty.
  [[nodiscard]] Next always(std::string_view name, auto& member) const {
    io.always(name, member);
    return {io};
  }

  /// A member whose own fields are saved among these.
  [[nodiscard]] Next spliced(auto& member) const {
    list_fields(io, member);
    return {io};
  }

  /// Another part of the member just listed.
  [[nodiscard]] Fields also(std::string_view name, auto& part) const {
    io.field(name, part);
    return {io};
  }
};

/// Stands in for any member, in counting them.
template <std::size_t>
struct AnyMember {
  template <class Member>
  operator Member() const;
};

template <class Struct, std::size_t... Index>
constexpr bool takes_members(std::index_sequence<Index...> /*members*/) {
  return requires { Struct{AnyMember<Index>{}...}; };
}

template <class Struct, std::size_t Count>
concept HasMembers = takes_members<Struct>(std::make_index_sequence<Count>()) &&
                     !takes_members<Struct>(std::make_index_sequence<Count + 1>());

template <class Io, class Struct>
void list_fields(Io& io, Struct& value) {
  [[maybe_unused]] const auto listed = fields(Fields<Io>{io}, value);
  static_assert(HasMembers<Struct, decltype(listed)::count>, "every member must be in the struct's `fields`");
}

}  // namespace lantern::game::save
