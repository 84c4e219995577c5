#include "skill/platforms/alexa/response.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "game/core/lookup.hpp"
#include "intents/words.hpp"
#include "skill/platforms/alexa/names.hpp"

namespace lantern::skill::alexa {
namespace {

using intents::Slot;

Json speech(std::string ssml) {
  Json json;
  json["type"] = "SSML";
  json["ssml"] = std::move(ssml);
  return json;
}

Json entity(std::string id, std::string words) {
  Json json;
  json["id"] = std::move(id);
  json["name"]["value"] = std::move(words);
  return json;
}

/// At most twelve heroes, twice, and the enemies in sight: well inside Amazon's hundred.
Json dynamic_entities(const Reply& reply, const Locale& locale) {
  Json heroes = Json::array();
  for (const std::string& name : reply.names) {
    // Markup or symbols in a value would have Alexa reject the whole reply.
    const bool speakable = name.find_first_of("<>{}[]&\"\\/|@#$%^*=+~`") == std::string::npos;
    heroes.push_back(entity("hero_" + std::to_string(heroes.size()), speakable ? name : intents::folded(name)));
  }
  Json enemies = Json::array();
  for (const std::string& kind :
       reply.state ? std::set(reply.state->enemies.begin(), reply.state->enemies.end()) : std::set<std::string>{}) {
    enemies.push_back(entity(kind, locale.catalog->lexicon().spellings(kind).front()));
  }
  Json directive;
  directive["type"] = "Dialog.UpdateDynamicEntities";
  directive["updateBehavior"] = "REPLACE";
  for (const auto& [slot, values] :
       {std::pair(Slot::name, &heroes), std::pair(Slot::answer, &heroes), std::pair(Slot::target, &enemies)}) {
    if (!values->empty()) {
      Json& type = directive["types"].emplace_back();
      type["name"] = type_name(slot);
      type["values"] = *values;
    }
  }
  return directive;
}

/// APL reads markup in text, and evaluates `${...}` even inside data.
std::string screen_text(const std::string& text) {
  std::string safe;
  for (const char letter : text) {
    const bool special = game::contains(std::string_view("<>&$"), letter);
    safe += special ? "&#" + std::to_string(static_cast<int>(letter)) + ";" : std::string(1, letter);
  }
  return safe;
}

Json screen(const Reply& reply, const Edition& edition) {
  Json data{{"caption", screen_text(reply.caption)},
            {"speech", screen_text(reply.speech())},
            {"suggestions", Json::array()},
            {"bars", Json::array()},
            {"map", Json::array()}};
  for (const std::string& suggestion : reply.suggestions) {
    data["suggestions"].push_back({{"label", screen_text(suggestion)}, {"say", intents::folded(suggestion)}});
  }
  if (const auto& state = reply.state) {
    const MemberSummary alone{state->hero, state->health, state->max_health};
    for (const MemberSummary& member : state->party.value_or(PartySummary{.members = {alone}}).members) {
      data["bars"].push_back({{"name", screen_text(member.name)},
                              {"health", member.health},
                              {"percent", game::divide_rounded(std::int64_t{100} * member.health, member.max_health)}});
    }
    for (const std::string& row : state->map) {
      Json squares = Json::array();
      std::ranges::transform(row, std::back_inserter(squares),
                             [](char mark) { return Json{{"mark", mark == '@' ? "H" : std::string(1, mark)}}; });
      data["map"].push_back({{"squares", squares}});
    }
  }
  return {{"type", "Alexa.Presentation.APL.RenderDocument"},
          {"token", "game"},
          {"document", Json::parse(edition.alexa_screen, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true)},
          {"datasources", {{"game", data}}}};
}

Json wrapped(Json response) {
  Json json;
  json["version"] = "1.0";
  json["response"] = std::move(response);
  return json;
}

}  // namespace

Json render(const Reply& reply, const Edition& edition, const Locale& locale, bool with_apl) {
  Json response;
  response["outputSpeech"] = speech(reply.ssml());
  response["shouldEndSession"] = reply.end_session;
  Json& card = response["card"];
  card["type"] = "Simple";
  card["title"] = reply.caption;
  card["content"] = reply.speech();
  if (reply.end_session) {
    return wrapped(std::move(response));
  }
  response["reprompt"]["outputSpeech"] = speech(narration::ssml_of(reply.reprompt, reply.pace));
  if (!reply.names.empty()) {
    response["directives"].push_back(dynamic_entities(reply, locale));
  }
  if (with_apl && !edition.alexa_screen.empty()) {
    response["directives"].push_back(screen(reply, edition));
  }
  return wrapped(std::move(response));
}

Json empty_response() { return wrapped(Json::object()); }

Json can_fulfil_response(const Envelope& envelope) {
  const auto* understood = std::get_if<intents::Understanding>(&envelope.request.said);
  const intents::Intent intent = understood == nullptr ? intents::Intent::unknown : understood->chain.front().intent;
  Json answer{{"canFulfill", intent == intents::Intent::unknown ? "NO" : "YES"}, {"slots", Json::object()}};
  for (const std::string& name : envelope.slot_names) {
    const auto slot = game::named<Slot>(name);
    const char* verdict = slot && game::contains(slots_of(intent), *slot) ? "YES" : "NO";
    answer["slots"][name] = {{"canUnderstand", verdict}, {"canFulfill", verdict}};
  }
  return wrapped({{"canFulfillIntent", answer}});
}

}  // namespace lantern::skill::alexa
