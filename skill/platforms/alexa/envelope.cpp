#include "skill/platforms/alexa/envelope.hpp"

#include <nlohmann/json.hpp>

#include "skill/platforms/alexa/names.hpp"
#include "skill/system/timestamps.hpp"

namespace lantern::skill::alexa {
namespace {

using intents::Intent;
using intents::Slot;

/// For the parts of a request that are never worth rejecting it for.
const Json& at(const Json& json, std::string_view key) {
  static const Json nothing;
  const auto found = json.find(key);
  return found == json.end() ? nothing : *found;
}

std::string text_at(const Json& json, std::string_view key) { return slot_text(at(json, key)).value_or(""); }

struct SlotValue {
  std::string heard;
  /// From entity resolution, where a dynamic match outranks a static one.
  std::string id;
  std::string name;
};

SlotValue read_slot(const Json& slot) {
  const Json& listed = at(at(slot, "slotValue"), "values");
  const Json& nested = listed.is_array() && !listed.empty() ? listed.front() : at(slot, "slotValue");
  const Json& simple = at(slot, "value").is_null() ? nested : slot;
  SlotValue value{.heard = text_at(simple, "value")};
  for (const Json& authority : at(at(simple, "resolutions"), "resolutionsPerAuthority")) {
    const Json& matches = at(authority, "values");
    const bool matched =
        text_at(at(authority, "status"), "code") == "ER_SUCCESS_MATCH" && matches.is_array() && !matches.empty();
    if (matched && (value.name.empty() || text_at(authority, "authority").find(".dynamic.") != std::string::npos)) {
      // Of several, only an exact one is trusted. Otherwise the words go on as heard, and a tie is asked about.
      const auto exact = std::ranges::find_if(matches, [&](const Json& match) {
        return intents::folded(text_at(at(match, "value"), "name")) == intents::folded(value.heard);
      });
      const Json& match = exact == matches.end() ? matches.front() : *exact;
      const bool trusted = exact != matches.end() || matches.size() == 1 || value.heard.empty();
      value.id = trusted ? text_at(at(match, "value"), "id") : "";
      value.name = trusted ? text_at(at(match, "value"), "name") : value.heard;
    }
  }
  return value;
}

/// An id is trusted only if this version knows it: the model on Amazon's side may be older or newer.
std::string choose(const SlotValue& value, Intent intent, Slot slot, const intents::Grammar& grammar) {
  if (intent == Intent::rename || slot == Slot::answer) {
    return value.heard.empty() ? value.name : value.heard;
  }
  const auto known = grammar.values.find(slot);
  if (known != grammar.values.end() && known->second.contains(value.id)) {
    return value.id;
  }
  return value.name.empty() ? value.heard : value.name;
}

template <class Names>
std::string joined_slots(const Json& slots, const Names& names, const std::string& separator) {
  std::vector<std::string> parts;
  for (const std::string_view name : names) {
    if (const SlotValue value = read_slot(at(slots, name)); !value.heard.empty() || !value.name.empty()) {
      parts.push_back(value.name.empty() ? value.heard : value.name);
    }
  }
  return game::joined(parts, separator);
}

Said read_intent(const Member& intent, const intents::Listener& listener) {
  const intents::Grammar& grammar = listener.grammar();
  const std::string name = intent["name"].text();
  const Json absent;
  const Json& slots = at(intent ? *intent.json() : absent, "slots");
  if (name == chain_intent) {
    return joined_slots(slots, chain_slots,
                        " " + (grammar.conjunctions.empty() ? "" : grammar.conjunctions.front()) + " ");
  }
  // Alexa does not send the carrier's own words.
  if (const auto carriers = name.starts_with("Words") ? carrier_intents(grammar) : std::map<std::string, std::string>{};
      carriers.contains(name)) {
    return carriers.at(name) + " " + read_slot(at(slots, carried_slot)).heard;
  }
  intents::Heard heard{.intent = intent_named(name)};
  const std::string code = joined_slots(slots, code_slots, " ");
  for (const Slot slot : slots_of(heard.intent)) {
    const std::string value = choose(read_slot(at(slots, name_of(slot))), heard.intent, slot, grammar);
    const std::string& filling = value.empty() && (slot == Slot::code || slot == Slot::answer) ? code : value;
    if (!filling.empty()) {
      heard.slots[slot] = filling;
    }
  }
  if (heard.intent == Intent::choose_class &&
      listener.has_cue(intents::Cue::feminine, read_slot(at(slots, name_of(Slot::hero_class))).heard)) {
    heard.slots[Slot::pronoun] = name_of(game::Pronoun::she);
  }
  return said(std::move(heard));
}

/// Our screens send the words of the suggestion that was touched.
Said read_touch(const Json& arguments) {
  return arguments.is_array() && !arguments.empty() ? slot_text(arguments.front()).value_or("") : "";
}

std::optional<game::Time> read_timestamp(const Json& timestamp) {
  if (timestamp.is_number_unsigned()) {
    return game::Time(std::chrono::seconds(timestamp.get<std::uint64_t>() / 1000));
  }
  return timestamp.is_string() ? parse_timestamp(timestamp.get<std::string>()) : std::nullopt;
}

}  // namespace

Envelope parse_envelope(const Json& body, const Edition& edition) {
  const Member root(body);
  const Member request = root["request"];
  const Member system = root["context"]["System"];
  // Field by field, since a context may lack what the session has.
  const auto id_of = [&](const std::string& owner, const std::string& field) {
    const std::string from_context = system[owner][field].id();
    return from_context.empty() ? root["session"][owner][field].id() : from_context;
  };
  Envelope envelope{.type = request["type"].id(), .application = id_of("application", "applicationId")};
  if (envelope.type.empty()) {
    request["type"].reject("is missing, so this is not an Alexa request");
  }
  const Json& fields = *request.json();
  envelope.timestamp = read_timestamp(at(fields, "timestamp"));
  envelope.request = {.caller = {.account = id_of("user", "userId"),
                                 .person = system["person"]["personId"].id(),
                                 .session = root["session"]["sessionId"].id()},
                      .said = said({Intent::launch}),
                      .locale = request["locale"].id(),
                      .id = request["requestId"].id()};
  envelope.shows_apl =
      at(at(at(at(body, "context"), "System"), "device"), "supportedInterfaces").contains("Alexa.Presentation.APL");
  envelope.error = text_at(at(fields, "error"), "type");
  envelope.user_is_gone = envelope.type == "AlexaSkillEvent.SkillDisabled" &&
                          text_at(at(fields, "body"), "userInformationPersistenceStatus") == "NOT_PERSISTED";

  const bool touched = envelope.type == "Alexa.Presentation.APL.UserEvent";
  envelope.is_turn = touched || envelope.type == "LaunchRequest" || envelope.type == "IntentRequest";
  if (touched) {
    envelope.request.said = read_touch(at(fields, "arguments"));
  } else if (envelope.type == "IntentRequest" || envelope.type == "CanFulfillIntentRequest") {
    envelope.request.said = read_intent(request["intent"], *edition.locale_for(envelope.request.locale).listener);
    const Json& slots = at(at(fields, "intent"), "slots");
    envelope.slot_names = slots.is_object() ? Member(slots).names() : std::vector<std::string>{};
  }
  return envelope;
}

Json make_envelope(const Request& request, const intents::Heard& heard) {
  const Json user{{"userId", request.caller.account}};
  const Json application{{"applicationId", "amzn1.ask.skill.local"}};
  Json inner{{"type", heard.intent == Intent::launch ? "LaunchRequest" : "IntentRequest"},
             {"requestId", request.id},
             {"timestamp", format_timestamp(request.now)},
             {"locale", request.locale}};
  if (heard.intent != Intent::launch) {
    inner["intent"] = {{"name", intent_name(heard.intent)}, {"confirmationStatus", "NONE"}, {"slots", Json::object()}};
    for (const auto& [slot, value] : heard.slots) {
      inner["intent"]["slots"][std::string(name_of(slot))] = {
          {"name", name_of(slot)}, {"value", value}, {"confirmationStatus", "NONE"}};
    }
  }
  Json envelope{{"version", "1.0"},
                {"session",
                 {{"new", heard.intent == Intent::launch},
                  {"sessionId", request.caller.session},
                  {"application", application},
                  {"user", user}}},
                {"context", {{"System", {{"application", application}, {"user", user}}}}},
                {"request", inner}};
  if (!request.caller.person.empty()) {
    envelope["context"]["System"]["person"] = {{"personId", request.caller.person}};
  }
  return envelope;
}

}  // namespace lantern::skill::alexa
