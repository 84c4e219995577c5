#pragma once

#include <filesystem>
#include <string_view>

namespace lantern::skill {

/// Leaves the old file or the whole new one, never half of either. Keeps the old one's permissions.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// The folder that holds the shipped `assets` and `locales`: beside an installed program, or the checkout.
std::filesystem::path shipped_data();

}  // namespace lantern::skill
