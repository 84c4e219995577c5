#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "skill/http/webhook.hpp"
#include "skill/system/timestamps.hpp"
#include "tests/support/table.hpp"

namespace lantern::test {

using skill::Json;

/// The routes with no sockets, on a stopped clock.
class Site {
 public:
  explicit Site(skill::Access access = {})
      : webhook(engine, shipped_pointer, std::move(access), [this] { return now; }) {}

  [[nodiscard]] skill::HttpResponse post(const std::string& path, const std::string& body,
                                         std::map<std::string, std::string> headers = {}) const {
    headers.emplace("host", "localhost:8080");
    return webhook({.path = path, .headers = headers, .body = body});
  }

  [[nodiscard]] skill::HttpResponse get(const std::string& path) const {
    return webhook({.method = "GET", .path = path, .headers = {{"host", "localhost"}}});
  }

  /// The inner `response`.
  // NOLINTNEXTLINE(modernize-use-nodiscard): many turns are played only for their effect
  Json alexa(const Json& envelope) const { return Json::parse(post("/alexa", envelope.dump()).body).at("response"); }

  skill::MemoryStore store;
  skill::Engine engine{store, {.seed = 7}};
  game::Time now = noon;
  skill::Webhook webhook;
};

/// Each has a request id of its own.
inline Json envelope(const std::string& type, const std::string& user = "ana", const std::string& session = "s1") {
  static int sent = 0;
  return {{"version", "1.0"},
          {"session",
           {{"sessionId", session}, {"user", {{"userId", user}}}, {"application", {{"applicationId", "our-skill"}}}}},
          {"request",
           {{"type", type},
            {"requestId", "r" + std::to_string(++sent)},
            {"timestamp", skill::format_timestamp(noon)},
            {"locale", "en-US"}}}};
}

inline Json intent(const std::string& name, const std::map<std::string, std::string>& slots = {},
                   const std::string& user = "ana", const std::string& session = "s1") {
  Json json = envelope("IntentRequest", user, session);
  json["request"]["intent"]["name"] = name;
  for (const auto& [slot, value] : slots) {
    json["request"]["intent"]["slots"][slot] = {{"name", slot}, {"value", value}};
  }
  return json;
}

inline std::string card_text(const Json& response) { return response.at("card").at("content"); }

}  // namespace lantern::test
