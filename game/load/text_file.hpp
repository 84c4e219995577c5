#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/load/problem.hpp"

namespace lantern::game {

enum class Encoding : std::uint8_t { utf8, utf16_little_endian, utf16_big_endian, windows_1252 };

/// How a file was saved, so that it can be written back the same way.
struct TextStyle {
  Encoding encoding = Encoding::utf8;
  bool byte_order_mark = false;
  std::string line_ending = "\n";
};

/// A file as UTF-8 with composed accents and plain line feeds, however its editor saved it.
struct TextFile {
  std::string path;
  std::string text;
  TextStyle style;
};

bool is_utf8(std::string_view bytes);

TextFile decode_text(std::string path, std::string_view bytes);
std::string encode_text(const TextFile& file);

std::optional<TextFile> read_text_file(const std::filesystem::path& path, Problems& problems);

/// The files in one folder with this extension, in order of name. Editors' hidden files are left out.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace lantern::game
