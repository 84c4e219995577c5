#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "skill/http/client.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::test {

/// The reply to one turn at a server that the test has started, or null if none came.
skill::Json turn_at(const std::string& origin, const std::string& words, const std::string& player = "me",
                    const std::string& id = "");

/// A connection to our own server, for sending what no well-behaved client would.
class RawConnection {
 public:
  explicit RawConnection(const std::string& origin);
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;
  RawConnection(RawConnection&&) = delete;
  RawConnection& operator=(RawConnection&&) = delete;
  ~RawConnection();

  const RawConnection& send(const std::string& bytes) const;  // NOLINT(modernize-use-nodiscard)

  /// Reads until the server hangs up.
  [[nodiscard]] std::string reply() const;

 private:
  int socket_;
};

}  // namespace lantern::test
