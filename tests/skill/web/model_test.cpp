#include <unicode/unistr.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "intents/words.hpp"
#include "skill/platforms/alexa/export/interaction_model.hpp"
#include "skill/platforms/alexa/names.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

/// An exported model, with as much of Alexa's matching as a test needs.
class Model {
 public:
  explicit Model(const skill::Locale& locale)
      : json_(skill::alexa::interaction_model(locale, shipped().content).at("interactionModel").at("languageModel")) {
    for (const Json& type : json_.at("types")) {
      for (const Json& value : type.at("values")) {
        auto& spellings = values_[type.at("name")];
        spellings.push_back(value.at("name").at("value"));
        std::ranges::copy(value.at("name").value("synonyms", std::vector<std::string>{}),
                          std::back_inserter(spellings));
      }
    }
  }

  [[nodiscard]] const Json& intents() const { return json_.at("intents"); }

  [[nodiscard]] const std::vector<std::string>& values(const Json& intent, const std::string& slot) const {
    const Json& slots = intent.at("slots");
    return values_.at(
        std::ranges::find_if(slots, [&](const Json& each) { return each.at("name") == slot; })->at("type"));
  }

  /// With each slot's first value.
  [[nodiscard]] std::string filled(const Json& intent, std::string sample) const {
    for (std::size_t open = sample.find('{'); open != std::string::npos; open = sample.find('{')) {
      const std::size_t close = sample.find('}', open);
      sample.replace(open, close - open + 1, values(intent, sample.substr(open + 1, close - open - 1)).front());
    }
    return sample;
  }

  /// The request that Alexa would send for words that are exactly one of the samples.
  [[nodiscard]] std::optional<Json> request_for(const std::string& words) const {
    for (const Json& each : intents()) {
      for (const Json& sample : each.at("samples")) {
        std::map<std::string, std::string> slots;
        if (fits(each, sample.get_ref<const std::string&>(), words, slots)) {
          return intent(each.at("name"), slots);
        }
      }
    }
    return std::nullopt;
  }

 private:
  bool fits(const Json& each, std::string_view sample, std::string_view words,
            std::map<std::string, std::string>& slots) const {
    const std::size_t open = std::min(sample.find('{'), sample.size());
    if (open == sample.size() || !words.starts_with(sample.substr(0, open))) {
      return sample == words;
    }
    const std::string slot(sample.substr(open + 1, sample.find('}') - open - 1));
    return std::ranges::any_of(values(each, slot), [&](const std::string& value) {
      slots[slot] = value;
      return words.substr(open).starts_with(value) &&
             fits(each, sample.substr(sample.find('}') + 1), words.substr(open + value.size()), slots);
    });
  }

  Json json_;
  std::map<std::string, std::vector<std::string>> values_{{"AMAZON.SearchQuery", {"amber fox river"}}};
};

std::string lower(const std::string& words) {
  std::string bytes;
  return icu::UnicodeString::fromUTF8(words).toLower().toUTF8String(bytes);
}

}  // namespace

TEST_CASE("Every exported sample obeys Amazon's rules and reaches its own intent", "[platforms]") {
  for (const auto& [tag, locale] : shipped().locales) {
    if (locale.regional()) {
      continue;
    }
    const Model model(locale);
    const std::vector<std::string> names{locale.listener->grammar().sample_names.front()};
    std::set<std::string> seen;
    std::vector<std::string> astray;
    for (const Json& each : model.intents()) {
      const intents::Intent meant = skill::alexa::intent_named(each.at("name").get<std::string>());
      for (const std::string sample : each.at("samples")) {
        const bool legal = sample.find_first_of("0123456789,?!*()[]<>|\"") == std::string::npos &&
                           sample.find("}'") == std::string::npos && seen.insert(sample).second;
        const bool ours = meant != intents::Intent::unknown && meant != intents::Intent::answer;
        const intents::Intent reached =
            locale.listener->understand(model.filled(each, sample), {.names = names}).chain.front().intent;
        if (!legal || (ours && reached != meant)) {
          astray.push_back(tag + ": " + sample + " -> " + std::string(game::name_of(reached)));
        }
      }
    }
    INFO(game::joined(astray, "\n"));
    CHECK(astray.empty());
  }
}

TEST_CASE("No phrase of an exported model belongs to two intents, however its slots are filled", "[platforms]") {
  const Json clashing = Json::parse(R"({
    "types": [{"name": "Foe", "values": [{"name": {"value": "wolf", "synonyms": ["wolf rider"]}}]},
              {"name": "Who", "values": [{"name": {"value": "rider down"}}]}],
    "intents": [{"name": "A", "samples": ["cut {foe} down"], "slots": [{"name": "foe", "type": "Foe"}]},
                {"name": "B", "samples": ["cut {foe} {who}"],
                 "slots": [{"name": "foe", "type": "Foe"}, {"name": "who", "type": "Who"}]}]})");
  const auto clashes = skill::alexa::find_clashes(clashing);
  REQUIRE(clashes.size() == 1);
  CHECK(clashes.front().words == "cut wolf rider down");
  for (const auto& [tag, locale] : shipped().locales) {
    const Json model = skill::alexa::interaction_model(locale, shipped().content);
    CHECK(skill::alexa::find_clashes(model.at("interactionModel").at("languageModel")).empty());
  }
}

TEST_CASE("A question or an attempt reaches the listener whole, through the intent of its first word", "[platforms]") {
  Site site;
  const auto speech_for = [&](const std::string& name, const std::string& words) {
    const Model model(shipped().locale_for("en"));
    const Json& carrier =
        *std::ranges::find(model.intents(), name, [](const Json& each) { return each.at("name").get<std::string>(); });
    return card_text(site.alexa(intent(name, {{carrier.at("slots").at(0).at("name"), words}})));
  };
  CHECK(speech_for("WordsWhatIntent", "is a ranger").starts_with("Rangers shoot"));
  CHECK(speech_for("WordsWhyIntent", "is it so dark").starts_with("It is dark because"));
  CHECK(speech_for("WordsSingIntent", "a song").find("sing") != std::string::npos);
}

TEST_CASE("Every suggestion is a sample, and does the same by intent as by text", "[platforms]") {
  for (const auto& [tag, locale] : shipped().locales) {
    const Model model(locale);
    Site site;
    Table table(site.store);
    table.scope = "alexa-unsigned";
    table.locale = tag;
    std::set<std::string> tried;
    skill::Reply reply =
        table.engine.take_turn(shipped(), table.request("ana", skill::said({intents::Intent::launch}))).reply;
    for (int turn = 0; turn < 120; ++turn) {
      const auto before = site.store.contents();
      for (const std::string& suggestion : reply.suggestions) {
        if (!tried.insert(suggestion).second) {
          continue;
        }
        INFO(tag << ": " << suggestion);
        auto request = model.request_for(lower(suggestion));
        REQUIRE(request);
        (*request)["request"]["locale"] = tag;
        const std::string by_intent = card_text(site.alexa(*request));
        site.store.restore(before);
        CHECK(table.say("ana", suggestion).speech() == by_intent);
        site.store.restore(before);
      }
      reply = table.say("ana", reply.suggestions.front());
    }
    CHECK(tried.size() > 12);
  }
}

}  // namespace lantern::test
