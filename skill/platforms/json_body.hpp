#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "skill/platforms/exchange.hpp"

namespace lantern::skill {

using Json = nlohmann::json;

/// Rejects anything but a JSON object of UTF-8 within the limits on size and depth.
Json parse_body(std::string_view body);

/// Never throws: bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& json, int indent = -1);

/// A place in a request body. Absent and null are alike; a value of the wrong type is rejected by its path.
class Member {
 public:
  explicit Member(const Json& root) : json_(&root) {}

  explicit operator bool() const { return json_ != nullptr; }
  [[nodiscard]] Member operator[](const std::string& name) const;
  /// Null if absent.
  [[nodiscard]] const Json* json() const { return json_; }

  /// Empty if absent.
  [[nodiscard]] std::string text() const;
  /// Text of at most 512 bytes with no control characters.
  [[nodiscard]] std::string id() const;
  [[nodiscard]] std::vector<Member> items() const;
  [[nodiscard]] std::vector<std::string> names() const;

  [[noreturn]] void reject(const std::string& complaint) const;

 private:
  Member(const Json* json, std::string path);

  const Json* json_;
  std::string path_;
};

/// A slot's text or number, cut to a length that nothing said aloud reaches. Nothing for other types.
std::optional<std::string> slot_text(const Json& value);

}  // namespace lantern::skill
