#pragma once

#include <stdexcept>
#include <string>

#include "skill/save/records.hpp"

namespace lantern::skill {

/// Raise this when a change would mislead an older reader, and migrate the older formats in `decode`.
/// A new field with a fitting default needs neither.
inline constexpr int save_format = 2;

/// The bytes are damaged, or come from a newer version. They are left as they are.
class UnreadableSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// JSON, with stable names for every field and enum.
std::string encode(const Record& record);
Record decode(std::string_view bytes);

}  // namespace lantern::skill
