#include "skill/platforms/ollama.hpp"

#include <nlohmann/json.hpp>
#include <optional>

#include "skill/system/timestamps.hpp"

namespace lantern::skill::ollama {
namespace {

std::string model_for(const std::string& language) { return "lantern-" + language; }

std::string language_of(const std::string& model, const Edition& edition) {
  std::vector<std::string> models;
  for (const auto& [tag, locale] : edition.locales) {
    if (locale.regional()) {
      continue;
    }
    if (model == models.emplace_back(model_for(tag)) || model == models.back() + ":latest") {
      return tag;
    }
  }
  throw Rejection("\"model\" is not one of " + game::joined(models, ", "), model.empty() ? 400 : 404);
}

}  // namespace

Json list_models(const Edition& edition) {
  Json models = Json::array();
  for (const auto& [tag, locale] : edition.locales) {
    if (!locale.regional()) {
      models.push_back(
          {{"name", model_for(tag)}, {"model", model_for(tag)}, {"size", 0}, {"digest", edition.fingerprint}});
    }
  }
  return {{"models", models}};
}

Request parse_chat(const Json& body, const Edition& edition) {
  const Member root(body);
  std::optional<std::string> words;
  for (const Member& message : root["messages"].items()) {
    if (message["role"].text() == "user") {
      words = message["content"].text();
    }
  }
  if (!words) {
    root["messages"].reject("must hold a message with the role \"user\"");
  }
  return {.said = *words, .locale = language_of(root["model"].text(), edition)};
}

std::string render(const Reply& reply, const Request& request) {
  return dump({{"model", model_for(request.locale)},
               {"created_at", format_timestamp(request.now)},
               {"message", {{"role", "assistant"}, {"content", reply.speech()}}},
               {"done", true},
               {"done_reason", "stop"}}) +
         "\n";
}

}  // namespace lantern::skill::ollama
