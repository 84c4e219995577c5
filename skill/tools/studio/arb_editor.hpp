#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace lantern::skill::studio {

/// The key's text as the file has it now. Throws a `Rejection` if the file cannot be parsed.
std::optional<std::string> text_on_disk(const std::filesystem::path& file, const std::string& key);

/// Changes or adds one text, atomically, and leaves every other byte as it was. A new key follows
/// the last that starts with `message`, or else the file's last message.
void write_text(const std::filesystem::path& file, const std::string& key, const std::string& message,
                const std::string& text);

}  // namespace lantern::skill::studio
