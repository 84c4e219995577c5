#pragma once

namespace lantern::game {

/// Tells types apart with one comparison of pointers, where `std::type_index` would compare their names.
using TypeKey = const void*;

template <class Type>
inline constexpr char type_mark = 0;

template <class Type>
inline constexpr TypeKey type_key = &type_mark<Type>;

}  // namespace lantern::game
