#pragma once

#include <map>
#include <stdexcept>
#include <string>

namespace lantern::skill {

inline constexpr std::size_t largest_body = std::size_t{64} * 1024;

struct HttpRequest {
  std::string method = "POST";
  std::string path;
  /// By lower-case name.
  std::map<std::string, std::string> headers;
  std::string body;
  std::map<std::string, std::string> query;

  [[nodiscard]] std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string content_type = "application/json; charset=utf-8";
  std::map<std::string, std::string> headers;
};

/// Becomes a reply of `{"error": ...}`. The cause is for the caller to read.
class Rejection : public std::runtime_error {
 public:
  explicit Rejection(const std::string& cause, int status = 400) : std::runtime_error(cause), status_(status) {}

  [[nodiscard]] int status() const { return status_; }

 private:
  int status_;
};

HttpResponse error_response(int status, const std::string& cause);

}  // namespace lantern::skill
