#include "skill/platforms/native.hpp"

#include <nlohmann/json.hpp>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/load/problem.hpp"

namespace lantern::skill::native {
namespace {

/// A slot that the intent does not take is passed over, as Alexa's are.
intents::Heard parse_heard(const Member& body) {
  const std::string name = body["intent"].id();
  const auto intent = game::named<intents::Intent>(name);
  if (!intent) {
    body["intent"].reject("is not an intent; " + game::suggest(name, game::strings_of(names(intents::Intent{}))));
  }
  intents::Heard heard{.intent = *intent};
  for (const std::string& key : body["slots"].names()) {
    const Member value = body["slots"][key];
    const auto text = value ? slot_text(*value.json()) : "";
    if (!text) {
      value.reject("must be a string or a number");
    }
    if (const auto slot = game::named<intents::Slot>(key);
        slot && !text->empty() && game::contains(slots_of(*intent), *slot)) {
      heard.slots[*slot] = *text;
    }
  }
  return heard;
}

Json render_party(const PartySummary& party) {
  Json json{{"code", party.code ? Json(*party.code) : Json()}};
  for (const MemberSummary& member : party.members) {
    json["members"].push_back(member.name);
    json["health"].push_back(member.health);
    json["max_health"].push_back(member.max_health);
  }
  return json;
}

}  // namespace

Request parse_request(const Json& body) {
  const Member root(body);
  Request request{
      .caller = {.account = root["player"].id()}, .locale = root["locale"].id(), .id = root["request_id"].id()};
  if (request.caller.account.empty()) {
    root["player"].reject("is missing: give each player an id of their own");
  }
  if (static_cast<bool>(root["text"]) == static_cast<bool>(root["intent"])) {
    throw Rejection(R"(send either "text" or "intent", and not both)");
  }
  request.said = root["text"] ? Said(root["text"].text()) : said(parse_heard(root));
  return request;
}

Json render(const Reply& reply) {
  Json json{{"intent", name_of(reply.intent)},
            {"outcome", game::name_of(reply.outcome)},
            {"speech", reply.speech()},
            {"ssml", reply.ssml()},
            {"reprompt", narration::text_of(reply.reprompt)},
            {"end_session", reply.end_session},
            {"suggestions", reply.suggestions},
            {"caption", reply.caption},
            {"word_limit", reply.word_limit},
            {"messages", Json::array()}};
  json["state"] = render_state(reply.state);
  for (const narration::Spoken& sentence : reply.sentences) {
    json["messages"].push_back(sentence.message);
  }
  return json;
}

Json render_state(const std::optional<Summary>& state) {
  if (!state) {
    return nullptr;
  }
  Json json;
  json["hero"] = state->hero;
  json["class"] = state->hero_class;
  json["weapon"] = state->weapon;
  json["place"] = state->place.text;
  json["location"] = state->location;
  json["level"] = state->level;
  json["experience"] = state->experience;
  json["gold"] = state->gold;
  json["health"] = state->health;
  json["max_health"] = state->max_health;
  json["potions"] = state->potions;
  json["life"] = name_of(state->downed ? game::Life::downed : game::Life::alive);
  json["in_combat"] = state->in_combat;
  json["rounds"] = state->rounds;
  json["enemies"] = state->enemies;
  json["map"] = state->map;
  json["effects"] = state->effects;
  json["worn"] = state->worn;
  json["bag"] = state->bag;
  json["skills"] = state->skills;
  json["goal"] = state->goal.empty() ? Json() : Json(state->goal);
  json["warband"] = state->warband;
  json["tier"] = state->tier;
  json["party"] = state->party ? render_party(*state->party) : Json();
  return json;
}

Json render_heard(const intents::Heard& heard) {
  Json json{{"intent", name_of(heard.intent)}, {"slots", Json::object()}};
  for (const auto& [slot, value] : heard.slots) {
    json["slots"][std::string(name_of(slot))] = value;
  }
  return json;
}

}  // namespace lantern::skill::native
