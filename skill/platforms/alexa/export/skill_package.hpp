#pragma once

#include <filesystem>

#include "skill/edition/edition.hpp"

namespace lantern::skill::alexa {

/// Writes a folder that the ASK command line can deploy, and returns the locales in it.
std::vector<std::string> write_skill_package(const Edition& edition, const std::filesystem::path& folder,
                                             const std::string& endpoint, const std::string& certificate_type);

}  // namespace lantern::skill::alexa
