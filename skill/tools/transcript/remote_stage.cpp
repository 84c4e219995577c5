#include <nlohmann/json.hpp>

#include "game/core/match.hpp"
#include "narration/catalog/ssml.hpp"
#include "skill/admin/throwaway.hpp"
#include "skill/http/client.hpp"
#include "skill/platforms/alexa/envelope.hpp"
#include "skill/system/clock.hpp"
#include "skill/system/digest.hpp"
#include "skill/tools/transcript/stage.hpp"
#include "skill/tools/transcript/state_fields.hpp"

namespace lantern::skill::transcript {
namespace {

[[noreturn]] void needs_own_world(const std::string& what) {
  throw Unplayable(what + " needs a world of its own, which --url cannot set up",
                   "run this file without --url, or reach the situation by turns");
}

class RemoteStage final : public Stage {
 public:
  RemoteStage(const Edition& edition, const std::string& url)
      : edition_(edition), origin_(url.substr(0, url.find('/', url.find("//") + 2))) {}

  void vet(const Action& action) const override {
    game::match(
        action, [](const Seed& /*fine*/) {}, [](const UseLocale& /*fine*/) {},
        [](const UseCode& /*step*/) { needs_own_world("@code"); },
        [](const Wait& /*step*/) { needs_own_world("@wait"); },
        [](const GivenHero& /*step*/) { needs_own_world("@given"); },
        [](const GivenEnemy& /*step*/) { needs_own_world("@given"); },
        [](const Gather& /*step*/) { needs_own_world("@party"); },
        [](const Restore& /*step*/) { needs_own_world("@snapshot"); },
        [](const SpokenTurn& turn) {
          const auto* understood = std::get_if<intents::Understanding>(&turn.phrasings.front());
          if (turn.phrasings.size() > 1) {
            needs_own_world("trying several phrasings");
          }
          if (understood != nullptr && (understood->chain.size() > 1 || understood->perhaps)) {
            throw Unplayable("no Alexa request holds a chain of intents or a guess", "write this turn as words");
          }
        });
  }

  void set_up(const Action& action) override {
    if (const auto* seed = std::get_if<Seed>(&action)) {
      seed_ = seed->value;
    } else if (const auto* locale = std::get_if<UseLocale>(&action)) {
      locale_ = locale->tag;
    }
  }

  Observed play(const std::string& speaker, const Said& said, bool /*keep*/) override {
    const Request request{.caller = {.account = throwaway_id(run_, {.seed = seed_, .name = speaker}), .session = run_},
                          .locale = locale_,
                          .id = run_ + "." + std::to_string(++turns_),
                          .now = wall_clock()};
    Json turn{{"player", request.caller.account}, {"locale", locale_}, {"request_id", request.id}};
    if (const auto* words = std::get_if<std::string>(&said)) {
      turn["text"] = *words;
      return read(post("/v1/turn", turn));
    }
    const Json alexa =
        post("/alexa", alexa::make_envelope(request, std::get<intents::Understanding>(said).chain.front()));
    // The same request id fetches that turn's receipt, which has the state and messages that Alexa is not sent.
    turn["intent"] = "repeat";
    Observed observed = read(post("/v1/turn", turn));
    observed.ssml = alexa.value("/response/outputSpeech/ssml"_json_pointer, "");
    observed.speech = narration::plain_text(observed.ssml);
    observed.reprompt = narration::plain_text(alexa.value("/response/reprompt/outputSpeech/ssml"_json_pointer, ""));
    observed.end_session = alexa.value("/response/shouldEndSession"_json_pointer, true);
    observed.alexa_bytes = dump(alexa).size();
    return observed;
  }

 private:
  [[nodiscard]] Json post(const std::string& path, const Json& body) const {
    const auto response =
        send_request(origin_, {.path = path, .headers = {{"Content-Type", "application/json"}}, .body = dump(body)});
    if (!response) {
      throw Unplayable("no reply came from " + origin_, "start a server with \"lantern serve\", and check --url");
    }
    Json json = Json::parse(response->body, nullptr, /*allow_exceptions=*/false);
    if (response->status != 200 || !json.is_object()) {
      const std::string cause = json.contains("error") ? " (" + dump(json.at("error")) + ")" : "";
      throw Unplayable(origin_ + path + " answered " + std::to_string(response->status) + cause,
                       "--url needs a Hollow Lantern server in local mode");
    }
    return json;
  }

  [[nodiscard]] Observed read(const Json& reply) const {
    const int rate = edition_.locale_for(locale_).catalog->lexicon().words_per_minute;
    return {.intent = reply.value("intent", ""),
            .speech = reply.value("speech", ""),
            .ssml = reply.value("ssml", ""),
            .reprompt = reply.value("reprompt", ""),
            .end_session = reply.value("end_session", false),
            .suggestions = reply.value("suggestions", std::vector<std::string>{}),
            .messages = reply.value("messages", std::vector<std::string>{}),
            .word_limit = reply.value("word_limit", 0),
            .reprompt_limit = narration::words_in(narration::reprompt_budget.most, rate),
            .state = [state = reply.value("state", Json())] { return flatten_state(state); }};
  }

  const Edition& edition_;
  std::string origin_;
  std::string run_ = hex(random64());
  std::uint64_t seed_ = default_seed;
  std::string locale_{default_locale};
  int turns_ = 0;
};

}  // namespace

std::unique_ptr<Stage> remote_stage(const Edition& edition, const std::string& url) {
  return std::make_unique<RemoteStage>(edition, url);
}

}  // namespace lantern::skill::transcript
