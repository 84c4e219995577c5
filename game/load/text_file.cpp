#include "game/load/text_file.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

namespace lantern::game {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

const char* converter_for(Encoding encoding) {
  switch (encoding) {
    case Encoding::utf16_little_endian: return "UTF-16LE";
    case Encoding::utf16_big_endian: return "UTF-16BE";
    case Encoding::windows_1252: return "windows-1252";
    case Encoding::utf8: break;
  }
  return "UTF-8";
}

/// Our files all open with an ASCII character, so a zero byte there betrays UTF-16 with no mark.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0')) {
    return Encoding::utf16_little_endian;
  }
  if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == '\0')) {
    return Encoding::utf16_big_endian;
  }
  return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

TextFile decode_text(std::string path, std::string_view bytes) {
  TextFile file{.path = std::move(path), .style = {.encoding = encoding_of(bytes)}};
  icu::UnicodeString text(bytes.data(), static_cast<int32_t>(bytes.size()), converter_for(file.style.encoding));
  if (text.indexOf(u'\r') >= 0) {
    file.style.line_ending = text.indexOf(u'\n') >= 0 ? "\r\n" : "\r";
    text.findAndReplace(u"\r\n", u"\n").findAndReplace(u"\r", u"\n");
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::Normalizer2::getNFCInstance(status)->normalize(text, status).toUTF8String(file.text);
  if (file.text.starts_with(utf8_mark)) {
    file.style.byte_order_mark = true;
    file.text.erase(0, utf8_mark.size());
  }
  return file;
}

std::string encode_text(const TextFile& file) {
  auto text = icu::UnicodeString::fromUTF8(std::string(file.style.byte_order_mark ? utf8_mark : "") + file.text);
  text.findAndReplace(u"\n", icu::UnicodeString::fromUTF8(file.style.line_ending));
  // A legacy encoding may lack the new text's letters, so it is the one style that is not kept.
  const char* converter =
      converter_for(file.style.encoding == Encoding::windows_1252 ? Encoding::utf8 : file.style.encoding);
  std::string bytes(static_cast<std::size_t>(text.extract(0, text.length(), nullptr, 0U, converter)), '\0');
  text.extract(0, text.length(), bytes.data(), static_cast<uint32_t>(bytes.size()), converter);
  return bytes;
}

std::optional<TextFile> read_text_file(const std::filesystem::path& path, Problems& problems) {
  std::error_code error;
  const std::ifstream stream(path, std::ios::binary);
  if (!stream || std::filesystem::is_directory(path, error)) {
    problems.push_back(
        {.path = path.string(), .what = "cannot be read", .fix = "check that the file exists and is readable"});
    return std::nullopt;
  }
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return decode_text(path.string(), bytes.view());
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == extension && !entry.path().filename().string().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace lantern::game
