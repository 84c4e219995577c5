#include <map>
#include <sstream>

#include "narration/catalog/ssml.hpp"
#include "skill/platforms/alexa/names.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

Json spoken_by(const std::string& person, Json request) {
  request["context"]["System"]["person"]["personId"] = person;
  return request;
}

std::string hero_in(const Json& response) {
  const std::string title = response.at("card").at("title");
  return title.substr(0, title.find(','));
}

Json match(const std::string& authority, const std::string& id, const std::string& name) {
  return {{"authority", authority},
          {"status", {{"code", "ER_SUCCESS_MATCH"}}},
          {"values", Json::array({{{"value", {{"id", id}, {"name", name}}}}})}};
}

void check_certifiable(const Json& response) {
  const std::string ssml = response.at("outputSpeech").at("ssml");
  INFO(ssml);
  REQUIRE(narration::check_ssml(ssml).empty());
  REQUIRE_FALSE(ssml.find("could not save") != std::string::npos);
  const bool open = !response.at("shouldEndSession").get<bool>();
  REQUIRE(narration::plain_text(ssml).ends_with('?') == open);
  REQUIRE(response.contains("reprompt") == open);
}

}  // namespace

TEST_CASE("A fight resumes in a new session, whether or not the old one ended", "[platforms]") {
  const Site site;
  site.alexa(intent("AttackIntent"));
  const std::string before = card_text(site.alexa(intent("StatusIntent")));
  Json ended = envelope("SessionEndedRequest");
  ended["request"]["reason"] = "EXCEEDED_MAX_REPROMPTS";
  CHECK(site.alexa(ended) == Json::object());

  CHECK_HAS(card_text(site.alexa(envelope("LaunchRequest", "ana", "s2"))), "you are fighting");
  CHECK(card_text(site.alexa(intent("StatusIntent", {}, "ana", "s2"))).substr(0, 60) == before.substr(0, 60));
}

TEST_CASE("A name is escaped once in speech and is plain on the card", "[platforms]") {
  const Site site;
  site.alexa(intent("RenameIntent", {{"name", "Tom & Jerry"}}));
  const Json response = site.alexa(intent("StatusIntent"));
  CHECK_HAS(response.at("outputSpeech").at("ssml").get<std::string>(), "You are Tom &amp; Jerry,");
  CHECK_HAS(card_text(response), "You are Tom & Jerry,");
  CHECK(card_text(site.alexa(intent("RenameIntent", {{"name", "{health} <b>"}}))).starts_with("{health} <b> it is."));
}

TEST_CASE("Certification's rules hold for every intent in every dialogue state", "[platforms]") {
  const Json name_ana = intent("RenameIntent", {{"name", "Ana"}});
  const std::map<std::string, std::vector<Json>> states{
      {"new", {}},
      {"at the hideout", {name_ana}},
      {"exploring", {intent("ExploreIntent")}},
      {"fighting", {intent("AttackIntent")}},
      {"asked a name", {intent("RenameIntent")}},
      {"asked a class", {intent("ChooseClassIntent")}},
      {"asked a place", {intent("TravelIntent")}},
      {"asked a direction", {intent("ExploreIntent"), intent("MoveIntent")}},
      {"asked a code", {intent("JoinPartyIntent")}},
      {"asked to confirm", {intent("TravelIntent", {{"place", "city"}})}},
      {"misheard twice", {intent("AMAZON.FallbackIntent"), intent("AMAZON.FallbackIntent")}},
      {"down", {}}};
  for (const auto& [state, path] : states) {
    Site site;
    for (const Json& step : path) {
      site.alexa(step);
    }
    if (state == "down") {
      Table table(site.store);
      table.scope = "alexa-unsigned";
      table.gather("ana", "bo");
      REQUIRE(table.fall("ana").state->downed);
    }
    const auto saved = site.store.contents();
    for (const intents::Intent each : game::values_of<intents::Intent>()) {
      std::map<std::string, std::string> odd;
      for (const intents::Slot slot : slots_of(each)) {
        odd[std::string(game::name_of(slot))] = "?";
      }
      for (const auto& slots : {std::map<std::string, std::string>{}, odd}) {
        INFO(state << ": " << game::name_of(each));
        site.store.restore(saved);
        const Json response = site.alexa(intent(skill::alexa::intent_name(each), slots));
        check_certifiable(response);
        const bool ends = response.at("shouldEndSession");
        REQUIRE((each != intents::Intent::stop || ends));
        REQUIRE((each != intents::Intent::help || !ends));
        REQUIRE((each != intents::Intent::cancel || ends != state.starts_with("asked")));
      }
    }
  }
}

TEST_CASE("Neither stop nor cancel is ever a name, whichever slot catches it", "[platforms]") {
  const Site site;
  site.alexa(intent("RenameIntent"));
  CHECK(hero_in(site.alexa(intent("AnswerIntent", {{"answer", "cancel"}}))) == "Wanderer");
  CHECK(site.alexa(intent("RenameIntent", {{"name", "stop"}})).at("shouldEndSession") == true);
  site.alexa(intent("RenameIntent"));
  CHECK(hero_in(site.alexa(intent("AnswerIntent", {{"answer", "mike the minion"}}))) == "Mike The Minion");
}

TEST_CASE("A slot is read from a dynamic match, then a static one, then the words", "[platforms]") {
  const Site site;
  const auto equip = [&](const Json& slot) {
    Json request = intent("EquipIntent");
    request["request"]["intent"]["slots"]["item"] = slot;
    return card_text(site.alexa(request));
  };
  const Json fixed = match("amzn1.er-authority.echo-sdk.x.ItemType", "sword", "sword");
  const Json dynamic = match("amzn1.er-authority.echo-sdk.dynamic.x.ItemType", "mace", "mace");
  const Json none{{"status", {{"code", "ER_SUCCESS_NO_MATCH"}}}};
  CHECK_HAS(equip({{"value", "club"}, {"resolutions", {{"resolutionsPerAuthority", {dynamic, fixed}}}}}), "the mace");
  CHECK_HAS(equip({{"value", "club"}, {"resolutions", {{"resolutionsPerAuthority", {none, fixed}}}}}), "the sword");
  CHECK_HAS(equip({{"value", "Cross Bow"}, {"resolutions", {{"resolutionsPerAuthority", Json::array({none})}}}}),
            "the crossbow");
  CHECK_HAS(equip({{"slotValue", {{"type", "List"}, {"values", Json::array({{{"value", "wand"}}})}}}}), "the wand");
  CHECK(equip(Json::array({1, 2})).ends_with('?'));
}

TEST_CASE("Chains, party codes and touches all reach the game", "[platforms]") {
  const Site site;
  CHECK_HAS(card_text(site.alexa(intent("ChainIntent", {{"first", "go to the forest path"}, {"second", "attack"}}))),
            "Your axe");

  const std::string speech = card_text(site.alexa(intent("StartPartyIntent")));
  std::istringstream words(speech.substr(std::string_view("Your party code is ").size()));
  std::map<std::string, std::string> code;
  words >> code["code_one"] >> code["code_two"] >> code["code_three"];
  site.alexa(intent("JoinPartyIntent", {}, "bo"));
  CHECK_HAS(card_text(site.alexa(intent("AnswerIntent", code, "bo"))), "You join the party");

  Json touch = envelope("Alexa.Presentation.APL.UserEvent");
  touch["request"]["arguments"] = {"combat log"};
  CHECK_HAS(card_text(site.alexa(touch)), "Last round");
}

TEST_CASE("What is present is sent as dynamic entities, and only a screen gets APL", "[platforms]") {
  const Site site;
  const Json directives = site.alexa(intent("AttackIntent")).at("directives");
  REQUIRE(directives.size() == 1);
  CHECK_HAS(directives.dump(), R"({"name":"TargetType","values":[{"id":"wolf","name":{"value":"wolf"}}]})");

  Json request = intent("RenameIntent", {{"name", "${x} <b>"}});
  request["context"]["System"]["device"]["supportedInterfaces"]["Alexa.Presentation.APL"] = Json::object();
  const Json data = site.alexa(request).at("directives").at(1).at("datasources").at("game");
  CHECK(data.at("bars").at(0).at("name") == "&#36;{x} &#60;b&#62;");
  CHECK(data.at("map").size() == 5);
  CHECK_FALSE(data.at("suggestions").empty());
}

TEST_CASE("A recognised voice is offered its own hero once, and identity never changes mid-session", "[platforms]") {
  const Site site;
  site.alexa(spoken_by("mum", intent("RenameIntent", {{"name", "Ana"}})));
  CHECK(hero_in(site.alexa(spoken_by("kid", intent("StatusIntent")))) == "Ana");

  CHECK_HAS(card_text(site.alexa(spoken_by("kid", envelope("LaunchRequest", "ana", "s2")))), "your own hero?");
  site.alexa(spoken_by("kid", intent("AMAZON.YesIntent", {}, "ana", "s2")));
  site.alexa(intent("AnswerIntent", {{"answer", "Bo"}}, "ana", "s2"));
  CHECK(hero_in(site.alexa(envelope("LaunchRequest", "ana", "s3"))) == "Bo");
  CHECK(hero_in(site.alexa(intent("StatusIntent"))) == "Ana");
  CHECK(hero_in(site.alexa(spoken_by("kid", envelope("LaunchRequest", "ana", "s4")))) == "Bo");
  CHECK(hero_in(site.alexa(spoken_by("mum", envelope("LaunchRequest", "ana", "s5")))) == "Ana");

  CHECK_HAS(card_text(site.alexa(spoken_by("guest", envelope("LaunchRequest", "ana", "s6")))), "your own hero?");
  site.alexa(intent("AMAZON.NoIntent", {}, "ana", "s6"));
  CHECK_LACKS(card_text(site.alexa(spoken_by("guest", envelope("LaunchRequest", "ana", "s7")))), "your own hero?");
}

TEST_CASE("A player's data is erased only when Amazon says that it is not kept", "[platforms]") {
  Site site;
  site.alexa(intent("AttackIntent"));
  Json disabled = envelope("AlexaSkillEvent.SkillDisabled");
  disabled["request"]["body"]["userInformationPersistenceStatus"] = "PERSISTED";
  site.alexa(disabled);
  CHECK_FALSE(site.store.contents().empty());
  disabled["request"]["body"]["userInformationPersistenceStatus"] = "NOT_PERSISTED";
  CHECK(site.alexa(disabled) == Json::object());
  CHECK(site.store.contents().empty());
}

TEST_CASE("Odd but honest envelopes get a sensible reply and change nothing", "[platforms]") {
  Site site;
  CHECK(site.alexa(envelope("Some.FutureRequest")) == Json::object());
  Json asking = intent("AttackIntent", {{"target", "wolf"}});
  asking["request"]["type"] = "CanFulfillIntentRequest";
  CHECK(site.alexa(asking).at("canFulfillIntent").at("canFulfill") == "YES");
  check_certifiable(site.alexa({{"context", nullptr}, {"request", {{"type", "LaunchRequest"}, {"locale", nullptr}}}}));
  CHECK(site.store.contents().empty());
  check_certifiable(site.alexa(envelope("IntentRequest")));
}

TEST_CASE("After 500 rounds a response is still small, and echoes no state", "[platforms]") {
  Site site;
  Table table(site.store);
  table.scope = "alexa-unsigned";
  for (skill::Reply reply = table.say("ana", "attack"); reply.state->rounds < 500;) {
    reply = table.say("ana", reply.suggestions.front());
  }
  const std::string body = site.post("/alexa", intent("StatusIntent").dump()).body;
  CHECK(body.size() < 2000);
  CHECK_LACKS(body, "sessionAttributes");
}

}  // namespace lantern::test
