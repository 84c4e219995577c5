#pragma once

#include <stdexcept>
#include <string>

#include "skill/save/records.hpp"
#include "skill/store/record.hpp"
#include "skill/store/store.hpp"

namespace lantern::skill {

/// Raise this when a change would mislead an older reader, and migrate the older formats in `decode`.
/// A new field with a fitting default needs neither.
inline constexpr int save_format = 2;

/// Throws `UnreadableSave`.
Record decode(std::string_view bytes);

/// Whether the store holds anything but the marks that starting a server leaves.
bool has_games_or_keys(Store& store);

}  // namespace lantern::skill
