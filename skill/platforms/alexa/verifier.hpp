#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <optional>

#include "skill/platforms/alexa/envelope.hpp"
#include "skill/platforms/alexa/signer.hpp"

namespace lantern::skill::alexa {

/// The body of a 200 reply, or nothing.
using Fetcher = std::function<std::optional<std::string>(const std::string& url)>;

/// Proves that a request came from Amazon, just now, for this skill.
class Verifier {
 public:
  static constexpr std::size_t most_cached = 16;

  Verifier(std::string skill_id, TrustedRoots roots, Fetcher fetch)
      : skill_id_(std::move(skill_id)), roots_(std::move(roots)), fetch_(std::move(fetch)) {}

  /// Throws a `Rejection` that names the check which failed.
  void verify(const HttpRequest& request, const Envelope& envelope, game::Time now);

 private:
  Signer signer_at(const std::string& url, game::Time now);

  std::string skill_id_;
  TrustedRoots roots_;
  Fetcher fetch_;
  std::mutex mutex_;
  /// Most recently used first. Only chains that passed are kept, so strangers cannot flush it.
  std::list<std::pair<std::string, Signer>> cache_;
};

}  // namespace lantern::skill::alexa
