#include <algorithm>
#include <charconv>
#include <functional>
#include <map>
#include <pugixml.hpp>

#include "game/core/lookup.hpp"
#include "game/load/problem.hpp"
#include "narration/catalog/ssml.hpp"

namespace lantern::narration {
namespace {

struct AttributeRule {
  std::vector<std::string> keywords;
  /// Describes the values that `also` accepts.
  std::string or_else;
  std::function<bool(std::string_view)> also;
  bool required = false;
};

using TagRule = std::map<std::string, AttributeRule>;

bool measures(std::string_view value, std::string_view unit, double lowest, double highest) {
  value.remove_prefix(value.starts_with('+') ? 1 : 0);
  double number = 0;
  const char* end = std::to_address(value.end());
  const auto [rest, error] = std::from_chars(std::to_address(value.begin()), end, number);
  return error == std::errc{} && std::string_view(rest, end) == unit && number >= lowest && number <= highest;
}

/// The tags that every Alexa locale supports and that suit a game.
const std::map<std::string, TagRule>& tag_rules() {
  const auto anything = [](std::string_view value) { return !value.empty(); };
  static const std::map<std::string, TagRule> rules{
      {"p", {}},
      {"s", {}},
      {"break",
       {{"time",
         {{},
          "up to 10s, such as 300ms",
          [](auto time) { return measures(time, "ms", 0, 10'000) || measures(time, "s", 0, 10); }}},
        {"strength", {{"none", "x-weak", "weak", "medium", "strong", "x-strong"}}}}},
      {"emphasis", {{"level", {{"strong", "moderate", "reduced"}}}}},
      {"prosody",
       {{"rate",
         {{"x-slow", "slow", "medium", "fast", "x-fast"},
          "20% or more",
          [](auto rate) { return measures(rate, "%", 20, 400); }}},
        {"pitch",
         {{"x-low", "low", "medium", "high", "x-high"},
          "-33.3% to +50%",
          [](auto pitch) { return measures(pitch, "%", -33.3, 50); }}},
        {"volume", {{"silent", "x-soft", "soft", "medium", "loud", "x-loud"}}}}},
      {"amazon:effect", {{"name", {.keywords = {"whispered"}, .required = true}}}},
      {"say-as",
       {{"interpret-as",
         {.keywords = {"characters", "spell-out", "cardinal", "ordinal", "number", "digits", "interjection"},
          .required = true}}}},
      {"sub", {{"alias", {{}, "the words to say", anything, true}}}},
      {"phoneme",
       {{"alphabet", {.keywords = {"ipa", "x-sampa"}, .required = true}},
        {"ph", {{}, "a pronunciation", anything, true}}}},
      {"audio",
       {{"src",
         {{},
          "an https address of an MP3, or a soundbank address",
          [](auto source) {
            return source.starts_with("soundbank://") ||
                   (source.starts_with("https://") && source.find(".mp3") != std::string_view::npos);
          },
          true}}}},
  };
  return rules;
}

template <class Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  std::ranges::transform(map, std::back_inserter(keys), [](const auto& entry) { return entry.first; });
  return keys;
}

void check_attributes(const pugi::xml_node& element, const TagRule& rules, std::vector<SsmlFault>& faults) {
  const std::string tag = "<" + std::string(element.name()) + ">";
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    const auto rule = rules.find(attribute.name());
    if (rule == rules.end()) {
      faults.push_back({"gives " + tag + " the attribute " + game::in_quotes(attribute.name()),
                        game::suggest(attribute.name(), keys_of(rules))});
    } else if (!game::contains(rule->second.keywords, attribute.value()) &&
               !(rule->second.also && rule->second.also(attribute.value()))) {
      std::vector<std::string> allowed = rule->second.keywords;
      if (rule->second.also) {
        allowed.push_back(rule->second.or_else);
      }
      faults.push_back({"gives " + tag + " the " + rule->first + " " + game::in_quotes(attribute.value()),
                        "use " + game::joined(allowed, ", ")});
    }
  }
  for (const auto& [name, rule] : rules) {
    if (rule.required && !element.attribute(name.c_str())) {
      faults.push_back({"has " + tag + " with no " + name, "add it"});
    }
  }
}

void check_children(const pugi::xml_node& parent, int depth, int& sounds, std::vector<SsmlFault>& faults) {
  constexpr int deepest = 16;
  if (depth > deepest) {
    faults.push_back({"nests its tags too deeply", "close some of them"});
    return;
  }
  for (const pugi::xml_node& child : parent.children()) {
    if (child.type() != pugi::node_element) {
      continue;
    }
    const auto rule = tag_rules().find(child.name());
    if (rule == tag_rules().end()) {
      faults.push_back({"uses <" + std::string(child.name()) + ">, which is not a supported tag",
                        game::suggest(child.name(), keys_of(tag_rules()))});
    } else {
      sounds += rule->first == "audio" ? 1 : 0;
      check_attributes(child, rule->second, faults);
    }
    check_children(child, depth + 1, sounds, faults);
  }
}

}  // namespace

std::vector<SsmlFault> check_ssml(std::string_view ssml) {
  constexpr int most_sounds = 5;
  constexpr std::size_t most_characters = 8000;
  const std::string whole =
      ssml.starts_with("<speak>") ? std::string(ssml) : "<speak>" + std::string(ssml) + "</speak>";
  // pugixml forgives a bare ampersand, and Alexa does not.
  if (escape_strays(whole) != whole) {
    return {{"has a bare &, < or >", "write &amp;, &lt; or &gt;"}};
  }
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_string(whole.c_str()); !parsed) {
    return {{"is not well-formed SSML (" + std::string(parsed.description()) + ")",
             "close every tag, as in <break time=\"300ms\"/>, and quote every attribute"}};
  }
  std::vector<SsmlFault> faults;
  int sounds = 0;
  check_children(document.first_child(), 0, sounds, faults);
  if (sounds > most_sounds) {
    faults.push_back({"has " + std::to_string(sounds) + " <audio> tags",
                      "Alexa plays at most " + std::to_string(most_sounds) + " in a reply"});
  }
  if (whole.size() > most_characters) {
    faults.push_back({"is " + std::to_string(whole.size()) + " characters long",
                      "Alexa speaks at most " + std::to_string(most_characters)});
  }
  return faults;
}

}  // namespace lantern::narration
