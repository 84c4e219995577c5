#pragma once

#include <boost/container/flat_map.hpp>

namespace lantern::game {

/// For small maps that every player or noun has one of: a third of the room, and one allocation to copy.
template <class Key, class Value>
using FlatMap = boost::container::flat_map<Key, Value>;

}  // namespace lantern::game
