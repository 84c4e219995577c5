#include "skill/platforms/alexa/export/thinning.hpp"

#include <nlohmann/json.hpp>

#include "skill/platforms/alexa/names.hpp"

namespace lantern::skill::alexa {
namespace {

Json& entry_named(Json& list, const std::string& name) {
  return *std::ranges::find_if(list, [&](const Json& entry) { return entry.at("name") == name; });
}

bool erase_text(Json& list, const std::string& text) { return std::erase(list.get_ref<Json::array_t&>(), text) > 0; }

class Thinner {
 public:
  Thinner(Json& model, const std::set<std::string>& kept) : model_(model), kept_(kept) {}

  /// False if this sample cannot give way.
  bool give_way(const Sample& sample, const std::string& words) {
    if (drop_synonym(sample, words)) {
      return true;
    }
    return !kept_.contains(sample.text) && sample.intent != intent_name(intents::Intent::answer) &&
           erase_text(entry_named(model_.at("intents"), sample.intent).at("samples"), sample.text) &&
           dropped_.insert(sample.text).second;
  }

  [[nodiscard]] bool is_settled(const Clash& clash) const {
    return dropped_.contains(clash.first.text) || dropped_.contains(clash.second.text);
  }

  /// A slot that no sample uses must not be declared.
  void drop_unused_slots() {
    for (Json& intent : model_.at("intents")) {
      if (intent.contains("slots")) {
        const std::string samples = intent.at("samples").dump();
        std::erase_if(intent.at("slots").get_ref<Json::array_t&>(), [&](const Json& slot) {
          return samples.find("{" + slot.at("name").get<std::string>() + "}") == std::string::npos;
        });
      }
    }
  }

 private:
  /// This loses least: Alexa passes on words that a type does not list, and the listener still knows them.
  bool drop_synonym(const Sample& sample, const std::string& words) {
    const std::size_t open = sample.text.find('{');
    if (open == std::string::npos || open != sample.text.rfind('{')) {
      return false;
    }
    const std::size_t close = sample.text.find('}');
    const std::string value = words.substr(open, words.size() - open - (sample.text.size() - close - 1));
    const std::string type = entry_named(entry_named(model_.at("intents"), sample.intent).at("slots"),
                                         sample.text.substr(open + 1, close - open - 1))
                                 .at("type");
    Json& values = entry_named(model_.at("types"), type).at("values");
    const bool is_example = std::erase_if(values.get_ref<Json::array_t&>(), [&](const Json& each) {
                              return !each.contains("id") && each.at("name").at("value") == value;
                            }) > 0;
    const bool is_synonym = std::ranges::any_of(values, [&](Json& each) {
      Json& name = each.at("name");
      const bool erased = name.contains("synonyms") && erase_text(name.at("synonyms"), value);
      // Amazon refuses an empty list.
      if (erased && name.at("synonyms").empty()) {
        name.erase("synonyms");
      }
      return erased;
    });
    return is_example || is_synonym ? dropped_.insert(type + value).second : dropped_.contains(type + value);
  }

  Json& model_;
  const std::set<std::string>& kept_;
  std::set<std::string> dropped_;
};

}  // namespace

std::vector<Clash> settle_clashes(Json& model, const std::set<std::string>& kept, const intents::Listener& listener) {
  Thinner thinner(model, kept);
  std::vector<Clash> clashes;
  for (bool thinned = true; thinned;) {
    thinned = false;
    clashes = find_clashes(model);
    for (Clash clash : clashes) {
      const std::string meant = intent_name(listener.understand(clash.words, {}).chain.front().intent);
      if (clash.first.intent == meant || clash.second.intent == intent_name(intents::Intent::answer)) {
        std::swap(clash.first, clash.second);
      }
      thinned = thinner.is_settled(clash) || thinner.give_way(clash.first, clash.words) ||
                thinner.give_way(clash.second, clash.words) || thinned;
    }
  }
  thinner.drop_unused_slots();
  return clashes;
}

}  // namespace lantern::skill::alexa
