#include "skill/http/pages.hpp"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "narration/catalog/messages.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill {

HttpResponse web_file(const std::filesystem::path& assets, const std::string& path) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"}};
  const bool plain = path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == std::string::npos &&
                     path.find("..") == std::string::npos && !path.starts_with('/');
  const auto type = types.find(std::filesystem::path(path).extension().string());
  std::ifstream file;
  if (plain && type != types.end()) {
    file.open(assets / "web" / path, std::ios::binary);
  }
  if (!file.is_open()) {
    throw Rejection("there is no such file", 404);
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return {.body = bytes.str(),
          .content_type = type->second,
          .headers = {{"Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Cache-Control", "no-cache"}}};
}

HttpResponse page_words(const Edition& edition) {
  Json languages = Json::array();
  for (const auto& [tag, locale] : edition.locales) {
    if (locale.regional()) {
      continue;
    }
    Json words;
    for (const narration::Signature& message : narration::shared_messages.rows()) {
      if (const std::string key(message.key); key == "title" || key.starts_with("page_")) {
        words[key] = locale.catalog->phrase({.key = key});
      }
    }
    languages.insert(tag == "en" ? languages.begin() : languages.end(),
                     Json{{"tag", tag}, {"name", locale.catalog->lexicon().name}, {"words", words}});
  }
  return {.body = dump({{"languages", languages}})};
}

}  // namespace lantern::skill
