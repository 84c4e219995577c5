#include "skill/http/webhook.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "narration/catalog/line.hpp"
#include "skill/admin/forget.hpp"
#include "skill/admin/keys.hpp"
#include "skill/admin/throwaway.hpp"
#include "skill/dialogue/compose.hpp"
#include "skill/http/locality.hpp"
#include "skill/http/pages.hpp"
#include "skill/platforms/alexa/response.hpp"
#include "skill/platforms/native.hpp"
#include "skill/platforms/ollama.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/log.hpp"

namespace lantern::skill {

namespace {

Reply unless_limited(std::optional<Reply> reply) {
  return reply ? std::move(*reply) : throw Rejection("too many turns for this player or key; slow down", 429);
}

}  // namespace

struct Webhook::Route {
  std::string method;
  std::string path;
  HttpResponse (Webhook::*handle)(const HttpRequest&) const;
};

const std::vector<Webhook::Route>& Webhook::routes() {
  static const std::vector<Route> all{
      {"POST", "/alexa", &Webhook::alexa},    {"POST", "/v1/turn", &Webhook::turn},
      {"POST", "/api/chat", &Webhook::chat},  {"GET", "/api/tags", &Webhook::tags},
      {"GET", "/healthz", &Webhook::health},  {"GET", "/", &Webhook::page},
      {"GET", "/metrics", &Webhook::metrics},
  };
  return all;
}

HttpResponse Webhook::operator()(const HttpRequest& request) const {
  HttpResponse response;
  try {
    response = route(request);
  } catch (const Rejection& rejection) {
    response = error_response(rejection.status(), rejection.what());
    if (response.status == 401) {
      response.headers["WWW-Authenticate"] = "Bearer";
    } else if (response.status == 429) {
      response.headers["Retry-After"] = "1";
    }
    // Only our own paths are logged: anything else that a caller sends may hold a secret.
    const bool ours = std::ranges::count(routes(), request.path, &Route::path) > 0;
    log(LogLevel::info, "rejected", {{"path", ours ? request.path : ""}, {"status", std::to_string(response.status)}});
  } catch (const StoreFailure& failure) {
    log(LogLevel::error, "store_failed", {{"path", request.path}, {"cause", failure.what()}});
    response = error_response(503, "the store is down; try again shortly");
  }
  metrics_.count_response(response.status);
  return response;
}

HttpResponse Webhook::route(const HttpRequest& request) const {
  if (!access_.is_public) {
    require_local(request, "start it with --public or --skill-id to serve others");
  }
  const auto found = std::ranges::find(routes(), request.path.starts_with("/web/") ? "/" : request.path, &Route::path);
  if (found == routes().end()) {
    throw Rejection("there is no such route", 404);
  }
  if (request.method != found->method) {
    HttpResponse response = error_response(405, found->path + " takes " + found->method);
    response.headers["Allow"] = found->method;
    return response;
  }
  return (this->*found->handle)(request);
}

std::string Webhook::key_of_caller(const HttpRequest& http) const {
  if (!access_.is_public) {
    return "local";
  }
  const std::string header = http.header("authorization");
  const bool bearer = header.starts_with("Bearer ") || header.starts_with("bearer ");
  const auto key = bearer ? authenticate(engine_.store(), header.substr(header.find(' ') + 1)) : std::nullopt;
  if (!key) {
    throw Rejection(R"(send a valid key as "Authorization: Bearer KEY"; "lantern keys add" makes one)", 401);
  }
  return *key;
}

std::optional<Reply> Webhook::play(const Edition& edition, Request& request, const std::string& scope,
                                   const std::string& key) const {
  request.caller.scope = scope;
  request.now = clock_();
  const std::string player = request.caller.account_id();
  if (!access_.is_public) {
    recognise_throwaway(request.caller);
  } else if (limits_.turns_of_player.take(player, request.now) &&
             (key.empty() || limits_.turns_of_key.take(key, request.now))) {
    request.may_try_codes = limits_.wrong_codes_of_player.has_room(player, request.now) &&
                            (key.empty() || limits_.wrong_codes_of_key.has_room(key, request.now));
  } else {
    metrics_.count_rate_limited();
    return std::nullopt;
  }
  const auto start = std::chrono::steady_clock::now();
  Answer answer = engine_.take_turn(edition, request);
  const auto took = std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
  if (access_.is_public && answer.tried_wrong_code) {
    limits_.wrong_codes_of_player.take(player, request.now);
    limits_.wrong_codes_of_key.take(key, request.now);
  }
  metrics_.count_turn(answer, took);
  log(LogLevel::info, "turn",
      {{"request_id", request.id.empty() ? "unnamed-" + hex(random64()) : request.id},
       {"route", scope},
       {"intent", name_of(answer.reply.intent)},
       {"microseconds", std::to_string(took.count())}});
  return std::move(answer.reply);
}

HttpResponse Webhook::alexa(const HttpRequest& http) const {
  if (access_.is_public && !access_.verifier) {
    throw Rejection("the Alexa route is off; start the server with --skill-id", 404);
  }
  const auto edition = edition_();
  alexa::Envelope envelope = alexa::parse_envelope(parse_body(http.body), *edition);
  if (access_.is_public) {
    access_.verifier->verify(http, envelope, clock_());
  }
  // Anybody can write an unsigned envelope, so none can reach a verified user's game.
  const std::string scope = access_.is_public ? "alexa" : "alexa-unsigned";
  Request& request = envelope.request;
  if (envelope.is_turn) {
    const Locale& locale = edition->locale_for(request.locale);
    std::optional<Reply> reply =
        request.caller.account.empty()
            ? closing_reply(*locale.catalog, narration::line("no_account"), OutcomeKind::refused)
            : play(*edition, request, scope, "");
    // Alexa would answer a 429 with an error voice of its own.
    if (!reply) {
      reply = closing_reply(*locale.catalog, narration::line("slow_down"), OutcomeKind::refused);
    }
    return {.body = dump(alexa::render(*reply, *edition, locale, envelope.shows_apl))};
  }
  if (!envelope.error.empty()) {
    log(LogLevel::warning, "alexa_reported_error", {{"request_id", request.id}, {"type", envelope.error}});
  }
  if (envelope.user_is_gone) {
    request.caller.scope = scope;
    forget(engine_.store(), request.caller.account_id(), edition->content);
  }
  return {.body = dump(envelope.type == "CanFulfillIntentRequest" ? alexa::can_fulfil_response(envelope)
                                                                  : alexa::empty_response())};
}

HttpResponse Webhook::turn(const HttpRequest& http) const {
  const std::string key = key_of_caller(http);
  Request request = native::parse_request(parse_body(http.body));
  return {.body = dump(native::render(unless_limited(play(*edition_(), request, "turn:" + key, key))))};
}

HttpResponse Webhook::chat(const HttpRequest& http) const {
  const std::string key = key_of_caller(http);
  const auto edition = edition_();
  const Json body = parse_body(http.body);
  Request request = ollama::parse_chat(body, *edition);
  request.caller.account = key;
  const Reply reply = unless_limited(play(*edition, request, "chat", key));
  const bool streams = !body.contains("stream") || body.at("stream") != false;
  return {.body = ollama::render(reply, request),
          .content_type = streams ? "application/x-ndjson" : HttpResponse{}.content_type};
}

HttpResponse Webhook::tags(const HttpRequest& http) const {
  static_cast<void>(key_of_caller(http));
  return {.body = dump(ollama::list_models(*edition_()))};
}

HttpResponse Webhook::metrics(const HttpRequest& http) const {
  static_cast<void>(key_of_caller(http));
  return {.body = metrics_.render(), .content_type = "text/plain; version=0.0.4; charset=utf-8"};
}

HttpResponse Webhook::page(const HttpRequest& http) const {
  const auto edition = edition_();
  const std::string file = http.path == "/" ? "play/index.html" : http.path.substr(std::string_view("/web/").size());
  return file == "words.json" ? page_words(*edition) : web_file(edition->folders.assets, file);
}

HttpResponse Webhook::health(const HttpRequest& /*http*/) const {
  engine_.store().check_health();
  return {.body = R"({"status":"ok"})"};
}

}  // namespace lantern::skill
