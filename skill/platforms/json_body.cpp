#include "skill/platforms/json_body.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/load/text_file.hpp"

namespace lantern::skill {
namespace {

constexpr int deepest = 32;

/// Counted before parsing, since copying or dumping a very deep value overflows the stack.
bool too_deep(std::string_view body) {
  int depth = 0;
  bool in_text = false;
  for (std::size_t at = 0; at < body.size() && depth <= deepest; ++at) {
    const char mark = body[at];
    if (in_text) {
      at += mark == '\\' ? 1 : 0;
      in_text = mark != '"';
    } else {
      in_text = mark == '"';
      depth += (mark == '{' || mark == '[' ? 1 : 0) - (mark == '}' || mark == ']' ? 1 : 0);
    }
  }
  return depth > deepest;
}

}  // namespace

HttpResponse error_response(int status, const std::string& cause) {
  return {.status = status, .body = dump({{"error", cause}})};
}

Json parse_body(std::string_view body) {
  if (body.size() > largest_body) {
    throw Rejection("the body is too large: the limit is 64 KB", 413);
  }
  if (!game::is_utf8(body)) {
    throw Rejection("the body is not valid UTF-8");
  }
  if (too_deep(body)) {
    throw Rejection("the JSON is nested too deeply: the depth limit is " + std::to_string(deepest));
  }
  Json json;
  try {
    json = Json::parse(body);
  } catch (const Json::parse_error& error) {
    // The library's own text quotes the body, which may hold a token.
    throw Rejection(body.empty() ? "the body is empty: send a JSON object"
                                 : "the body is not valid JSON, at byte " + std::to_string(error.byte));
  } catch (const Json::out_of_range&) {
    throw Rejection("the body is not valid JSON: a number is too large");
  }
  if (!json.is_object()) {
    throw Rejection("the body must be a JSON object");
  }
  return json;
}

std::string dump(const Json& json, int indent) { return json.dump(indent, ' ', false, Json::error_handler_t::replace); }

Member::Member(const Json* json, std::string path)
    : json_(json != nullptr && json->is_null() ? nullptr : json), path_(std::move(path)) {}

void Member::reject(const std::string& complaint) const { throw Rejection("\"" + path_ + "\" " + complaint); }

Member Member::operator[](const std::string& name) const {
  if (json_ != nullptr && !json_->is_object()) {
    reject("must be an object");
  }
  const bool present = json_ != nullptr && json_->contains(name);
  return {present ? &json_->at(name) : nullptr, path_.empty() ? name : path_ + "." + name};
}

std::string Member::text() const {
  if (json_ != nullptr && !json_->is_string()) {
    reject("must be a string");
  }
  return json_ == nullptr ? "" : json_->get<std::string>();
}

std::string Member::id() const {
  constexpr std::size_t longest = 512;
  std::string id = text();
  if (id.size() > longest) {
    reject("is too long: the limit is " + std::to_string(longest) + " bytes");
  }
  if (std::ranges::any_of(id, [](char byte) { return static_cast<unsigned char>(byte) < ' '; })) {
    reject("must not hold control characters");
  }
  return id;
}

std::vector<Member> Member::items() const {
  if (json_ != nullptr && !json_->is_array()) {
    reject("must be an array");
  }
  std::vector<Member> items;
  for (std::size_t index = 0; json_ != nullptr && index < json_->size(); ++index) {
    items.push_back({&json_->at(index), path_ + "[" + std::to_string(index) + "]"});
  }
  return items;
}

std::vector<std::string> Member::names() const {
  std::vector<std::string> names;
  if (json_ == nullptr) {
    return names;
  }
  if (!json_->is_object()) {
    reject("must be an object");
  }
  for (auto member = json_->begin(); member != json_->end(); ++member) {
    names.push_back(member.key());
  }
  return names;
}

std::optional<std::string> slot_text(const Json& value) {
  constexpr std::size_t longest = 300;
  if (!value.is_string()) {
    return value.is_number() ? std::optional(value.dump()) : std::nullopt;
  }
  std::string text = value.get_ref<const std::string&>().substr(0, longest);
  while (!game::is_utf8(text)) {
    text.pop_back();
  }
  return text;
}

}  // namespace lantern::skill
