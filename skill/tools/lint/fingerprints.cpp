#include "skill/tools/lint/fingerprints.hpp"

#include <nlohmann/json.hpp>

#include "game/load/text_file.hpp"
#include "narration/lint/check_wordings.hpp"
#include "skill/platforms/alexa/names.hpp"
#include "skill/platforms/json_body.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/files.hpp"

namespace lantern::skill {
namespace {

constexpr std::size_t digits = 8;

/// A file that is missing or damaged remembers nothing, and everything is then reported as unconfirmed.
Json read_fingerprints(const Locale& locale) {
  game::Problems unread;
  const Json json =
      Json::parse(game::read_text_file(fingerprints_file(locale), unread).value_or(game::TextFile{}).text, nullptr,
                  /*allow_exceptions=*/false);
  return json.is_object() && json.value("english", Json::object()).is_object() ? json : Json::object();
}

std::string english_fingerprint(const Edition& edition, const std::string& key) {
  const narration::Message* message = edition.locales.at("en").catalog->find(key);
  if (message == nullptr) {
    return "";
  }
  std::vector<std::string> texts;
  for (const narration::Wording* wording : narration::wordings_of(*message)) {
    texts.push_back(wording->source.text);
  }
  return sha256_hex({game::joined(texts, "\n")}).substr(0, digits);
}

/// Of the parts of a grammar that an interaction model is made from.
std::string model_fingerprint(const intents::Grammar& grammar) {
  std::string all =
      grammar.invocation + game::joined(grammar.conjunctions, "|") + game::joined(grammar.sample_names, "|");
  for (const auto& [intent, patterns] : grammar.patterns) {
    for (const intents::Pattern& pattern : patterns) {
      all.append("\n").append(name_of(intent)).append(game::joined(pattern.phrases(), "|"));
    }
  }
  for (const auto& [slot, values] : grammar.values) {
    for (const auto& [id, spellings] : values) {
      all.append("\n").append(id).append(game::joined(spellings, "|"));
    }
  }
  for (const auto& [key, phrasings] : grammar.cues.answers) {
    all.append("\n").append(game::joined(phrasings, "|"));
  }
  for (const auto& [name, carrier] : alexa::carrier_intents(grammar)) {
    all.append("\n").append(carrier);
  }
  for (const auto& [slot, strangers] : grammar.strangers) {
    all.append("\n").append(game::joined(strangers, "|"));
  }
  return sha256_hex({all}).substr(0, digits);
}

bool has_model(const Locale& locale) { return !locale.regional() && !locale.catalog->lexicon().alexa_locales.empty(); }

void write_fingerprints(const Locale& locale, const Json& json) {
  if (json != read_fingerprints(locale)) {
    write_atomically(fingerprints_file(locale), dump(json, 2) + "\n");
  }
}

}  // namespace

void check_fingerprints(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const Json known = read_fingerprints(locale);
  const Json english = known.value("english", Json::object());
  for (const auto& [key, message] : locale.catalog->own_messages()) {
    if (locale.tag != "en" && english.value(key, Json()) != english_fingerprint(edition, key)) {
      problems.push_back(message.variants.front().source.problem(
          english.contains(key) ? "is outdated: the English has changed since it was translated"
                                : "has not been confirmed against the English",
          "check it, then save it in the studio or run \"lantern lint --accept\"", game::Severity::warning));
    }
  }
  if (has_model(locale) && known.value("alexa_model", Json()) != model_fingerprint(locale.listener->grammar())) {
    problems.push_back({.path = fingerprints_file(locale).string(),
                        .what = "the grammar or nouns have changed, so Alexa's model must be uploaded again",
                        .fix = R"(run "lantern export alexa" and deploy it, then "lantern lint --accept")",
                        .severity = game::Severity::warning,
                        .key = "alexa_model"});
  }
}

void accept_fingerprints(const Edition& edition) {
  for (const auto& [tag, locale] : edition.locales) {
    Json json = Json::object();
    if (has_model(locale)) {
      json["alexa_model"] = model_fingerprint(locale.listener->grammar());
    }
    for (const auto& [key, message] : locale.catalog->own_messages()) {
      if (tag != "en") {
        json["english"][key] = english_fingerprint(edition, key);
      }
    }
    write_fingerprints(locale, json);
  }
}

void accept_translation(const Locale& locale, const Edition& edition, const std::string& key) {
  if (locale.tag != "en") {
    Json json = read_fingerprints(locale);
    json["english"][key] = english_fingerprint(edition, key);
    write_fingerprints(locale, json);
  }
}

}  // namespace lantern::skill
