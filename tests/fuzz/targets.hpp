#pragma once

#include <map>
#include <string>
#include <string_view>

namespace lantern::test {

/// Feeds any bytes to one of our parsers, and then uses what it made. It crashes or throws if something is wrong.
using FuzzTarget = void (*)(std::string_view bytes);

const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace lantern::test
