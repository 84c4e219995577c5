#include "skill/http/webhook.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "narration/catalog/line.hpp"
#include "skill/accounts/forget.hpp"
#include "skill/accounts/keys.hpp"
#include "skill/accounts/throwaway.hpp"
#include "skill/http/locality.hpp"
#include "skill/http/pages.hpp"
#include "skill/platforms/alexa/response.hpp"
#include "skill/platforms/native.hpp"
#include "skill/platforms/ollama.hpp"
#include "skill/system/log.hpp"
#include "skill/turn/compose.hpp"

namespace lantern::skill {

struct Webhook::Route {
  std::string method;
  std::string path;
  HttpResponse (Webhook::*handle)(const HttpRequest&) const;
};

const std::vector<Webhook::Route>& Webhook::routes() {
  static const std::vector<Route> all{
      {"POST", "/alexa", &Webhook::alexa},   {"POST", "/v1/turn", &Webhook::turn},
      {"POST", "/api/chat", &Webhook::chat}, {"GET", "/api/tags", &Webhook::tags},
      {"GET", "/healthz", &Webhook::health}, {"GET", "/", &Webhook::page},
  };
  return all;
}

std::vector<std::string> Webhook::post_paths() {
  std::vector<std::string> paths;
  for (const Route& route : routes()) {
    if (route.method == "POST") {
      paths.push_back(route.path);
    }
  }
  return paths;
}

HttpResponse Webhook::operator()(const HttpRequest& request) const {
  try {
    return route(request);
  } catch (const Rejection& rejection) {
    HttpResponse response = error_response(rejection.status(), rejection.what());
    if (response.status == 401) {
      response.headers["WWW-Authenticate"] = "Bearer";
    }
    return response;
  } catch (const StoreFailure& failure) {
    log(LogLevel::error, "store_failed", {{"path", request.path}, {"cause", failure.what()}});
    return error_response(503, "the store is down; try again shortly");
  }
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

Reply Webhook::play(const Edition& edition, Request& request, const std::string& scope) const {
  request.caller.scope = scope;
  request.now = clock_();
  if (!access_.is_public) {
    recognise_throwaway(request.caller);
  }
  return engine_.take_turn(edition, request).reply;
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
    const Reply reply = request.caller.account.empty() ? closing_reply(*locale.catalog, narration::line("no_account"))
                                                       : play(*edition, request, scope);
    return {.body = dump(alexa::render(reply, *edition, locale, envelope.shows_apl))};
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
  return {.body = dump(native::render(play(*edition_(), request, "turn:" + key)))};
}

HttpResponse Webhook::chat(const HttpRequest& http) const {
  const std::string key = key_of_caller(http);
  const auto edition = edition_();
  const Json body = parse_body(http.body);
  Request request = ollama::parse_chat(body, *edition);
  request.caller.account = key;
  const Reply reply = play(*edition, request, "chat");
  const bool streams = !body.contains("stream") || body.at("stream") != false;
  return {.body = ollama::render(reply, request),
          .content_type = streams ? "application/x-ndjson" : HttpResponse{}.content_type};
}

HttpResponse Webhook::tags(const HttpRequest& http) const {
  static_cast<void>(key_of_caller(http));
  return {.body = dump(ollama::list_models(*edition_()))};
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
