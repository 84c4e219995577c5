#include "skill/platforms/alexa/names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "intents/subjects.hpp"

namespace lantern::skill::alexa {
namespace {

using intents::Intent;
using BuiltIn = std::pair<std::string_view, Intent>;

/// An intent's first entry is its name.
constexpr auto built_ins = std::to_array<BuiltIn>({
    {"AMAZON.FallbackIntent", Intent::unknown},
    {"AMAZON.HelpIntent", Intent::help},
    {"AMAZON.RepeatIntent", Intent::repeat},
    {"AMAZON.MoreIntent", Intent::more},
    {"AMAZON.NextIntent", Intent::more},
    {"AMAZON.YesIntent", Intent::yes},
    {"AMAZON.NoIntent", Intent::no},
    {"AMAZON.StopIntent", Intent::stop},
    {"AMAZON.PauseIntent", Intent::stop},
    {"AMAZON.NavigateHomeIntent", Intent::stop},
    {"AMAZON.CancelIntent", Intent::cancel},
    {"AMAZON.ResumeIntent", Intent::launch},
});

std::string camel_case(std::string_view id) {
  std::string name;
  bool starting = true;
  for (const char letter : id) {
    if (letter != '_') {
      name += starting ? static_cast<char>(std::toupper(letter)) : letter;
    }
    starting = letter == '_';
  }
  return name;
}

}  // namespace

std::string intent_name(Intent intent) {
  const auto* built_in = std::ranges::find(built_ins, intent, &BuiltIn::second);
  return built_in != built_ins.end() ? std::string(built_in->first) : camel_case(name_of(intent)) + "Intent";
}

Intent intent_named(std::string_view name) {
  static const auto by_name = [] {
    std::map<std::string, Intent, std::less<>> all(built_ins.begin(), built_ins.end());
    for (const Intent intent : game::values_of<Intent>()) {
      all.emplace(intent_name(intent), intent);
    }
    return all;
  }();
  const auto found = by_name.find(name);
  return found == by_name.end() ? Intent::unknown : found->second;
}

std::vector<std::string> other_built_ins() {
  std::vector<std::string> others;
  for (const auto& [name, intent] : built_ins) {
    if (name != intent_name(intent)) {
      others.emplace_back(name);
    }
  }
  return others;
}

std::map<std::string, std::string> carrier_intents(const intents::Grammar& grammar) {
  std::map<std::string, std::string> by_name;
  const auto add = [&](const std::string& carrier) {
    std::string id = intents::folded(carrier);
    std::ranges::replace(id, ' ', '_');
    std::erase_if(id, [](char letter) { return letter != '_' && (letter < 'a' || letter > 'z'); });
    if (carrier.find('*') == std::string::npos) {
      by_name.emplace("Words" + camel_case(id) + "Intent", carrier);
    }
  };
  std::ranges::for_each(grammar.carriers, add);
  for (const auto& [id, phrases] : grammar.subjects) {
    if (id.starts_with(intents::verb_prefix) && !phrases.empty()) {
      add(phrases.front());
    }
  }
  return by_name;
}

std::string type_name(intents::Slot slot) { return camel_case(name_of(slot)) + "Type"; }

}  // namespace lantern::skill::alexa
