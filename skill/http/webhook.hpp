#pragma once

#include <functional>

#include "skill/dialogue/reply.hpp"
#include "skill/http/metrics.hpp"
#include "skill/http/rate_limits.hpp"
#include "skill/platforms/alexa/verifier.hpp"
#include "skill/system/clock.hpp"
#include "skill/turn/engine.hpp"

namespace lantern::skill {

using EditionSource = std::function<std::shared_ptr<const Edition>()>;

struct Access {
  /// Public mode wants a signature or a key for everything; local mode trusts loopback and nothing else.
  bool is_public = false;
  /// Without one, a public server has no Alexa route.
  std::shared_ptr<alexa::Verifier> verifier;
};

/// The routes. Each turns its platform's request into a turn, and the reply into its platform's response.
class Webhook {
 public:
  Webhook(Engine& engine, EditionSource edition, Access access, Clock clock = wall_clock)
      : engine_(engine), edition_(std::move(edition)), access_(std::move(access)), clock_(std::move(clock)) {}

  HttpResponse operator()(const HttpRequest& request) const;

 private:
  struct Route;
  static const std::vector<Route>& routes();

  [[nodiscard]] HttpResponse route(const HttpRequest& request) const;
  [[nodiscard]] HttpResponse alexa(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse turn(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse chat(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse tags(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse health(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse metrics(const HttpRequest& http) const;
  [[nodiscard]] HttpResponse page(const HttpRequest& http) const;

  /// The id of the request's key in public mode, and "local" otherwise.
  [[nodiscard]] std::string key_of_caller(const HttpRequest& http) const;
  /// Nothing if a rate limit refuses the turn. Alexa's requests have no key.
  [[nodiscard]] std::optional<Reply> play(const Edition& edition, Request& request, const std::string& scope,
                                          const std::string& key) const;

  Engine& engine_;
  EditionSource edition_;
  Access access_;
  Clock clock_;
  mutable RateLimits limits_;
  mutable Metrics metrics_;
};

}  // namespace lantern::skill
