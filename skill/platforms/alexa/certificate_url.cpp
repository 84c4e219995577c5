#include "skill/platforms/alexa/certificate_url.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace lantern::skill::alexa {

std::optional<std::string> trusted_certificate_url(std::string_view url) {
  constexpr std::size_t longest = 256;
  const std::string origin = "https://s3.amazonaws.com";
  const std::size_t slash = url.find('/', std::string_view("https://").size());
  if (url.size() > longest || slash == std::string_view::npos) {
    return std::nullopt;
  }
  std::string given(url.substr(0, slash));
  std::ranges::transform(given, given.begin(),
                         [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });

  // No escapes, queries or backslashes: the server must read the path exactly as we do.
  const std::string_view written = url.substr(slash);
  const bool plain =
      written.find("//") == std::string_view::npos && std::ranges::all_of(written, [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '/' || letter == '.' || letter == '-' || letter == '_';
      });
  const std::string path = std::filesystem::path(written).lexically_normal().string();
  const bool trusted = (given == origin || given == origin + ":443") && plain && path.starts_with("/echo.api/");
  return trusted ? std::optional(origin + path) : std::nullopt;
}

}  // namespace lantern::skill::alexa
