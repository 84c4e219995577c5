#include "skill/platforms/alexa/export/interaction_model.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/core/lookup.hpp"
#include "intents/numbers.hpp"
#include "intents/words.hpp"
#include "narration/catalog/line.hpp"
#include "skill/account/codes.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/platforms/alexa/export/thinning.hpp"
#include "skill/platforms/alexa/names.hpp"

namespace lantern::skill::alexa {
namespace {

using intents::Intent;
using intents::Slot;
using Values = std::vector<std::pair<std::string, std::vector<std::string>>>;

/// Alexa generalises from samples, so a large pattern is thinned evenly rather than listed whole.
constexpr std::size_t samples_a_pattern = 60;

/// Lower case, with none of the marks that Amazon forbids. Empty if it has a digit, which must be spelt.
std::string speakable(const std::string& written) {
  if (written.find_first_of("0123456789") != std::string::npos) {
    return "";
  }
  icu::UnicodeString text = icu::UnicodeString::fromUTF8(written).toLower().findAndReplace(u"’", u"'");
  for (const char16_t mark : std::u16string_view(u"*,.?!¿¡:;\"")) {
    text.findAndReplace(icu::UnicodeString(mark), u"");
  }
  std::string bytes;
  return text.trim().toUTF8String(bytes);
}

std::string code_sample(std::size_t words) {
  std::vector<std::string> slots;
  slots.reserve(words);
  for (std::size_t index = 0; index < words; ++index) {
    slots.push_back("{" + std::string(code_slots.at(index)) + "}");
  }
  return game::joined(slots, " ");
}

class ModelBuilder {
 public:
  ModelBuilder(const Locale& locale, const game::Content& content)
      : locale_(locale), grammar_(locale.listener->grammar()) {
    for (const auto& [phrase, heard] : possible_suggestions(content)) {
      // Amazon requires the listing's example to be a sample, so it is kept like a suggestion.
      const intents::Heard to_first_zone{Intent::travel, {{intents::Slot::place, content.zones.front().id.text}}};
      suggested_[heard.intent].insert(
          with_slots(speakable(locale.catalog->phrase(phrase)),
                     phrase == narration::line("say_store_example") ? to_first_zone : heard));
    }
  }

  Json build() {
    Json intents = Json::array();
    for (const Intent intent : game::values_of<Intent>()) {
      if (intent != Intent::unclear && intent != Intent::attempt) {
        intents.push_back(intent_entry(intent_name(intent), samples_for(intent)));
      }
    }
    intents.push_back(intent_entry(std::string(chain_intent), chain_samples()));
    for (const auto& [name, carrier] : carrier_intents(grammar_)) {
      intents.push_back(intent_entry(name, {speakable(carrier) + " {" + std::string(carried_slot) + "}"}));
    }
    for (const std::string& name : other_built_ins()) {
      intents.push_back(intent_entry(name, {}));
    }
    Json types = Json::array({type_entry(std::string(chain_type), commands())});
    for (const Slot slot : game::values_of<Slot>()) {
      if (slot != Slot::subject && slot != Slot::verb) {
        types.push_back(type_entry(type_name(slot), slot == Slot::answer ? answers() : values_of(slot)));
      }
    }
    Json model{{"invocationName", grammar_.invocation}, {"intents", intents}, {"types", types}};
    std::set<std::string> kept;
    for (const auto& [intent, samples] : suggested_) {
      kept.insert(samples.begin(), samples.end());
    }
    clashes = settle_clashes(model, kept, *locale_.listener);
    return {{"interactionModel", {{"languageModel", model}}}};
  }

  std::vector<Clash> clashes;

 private:
  std::vector<std::string> samples_for(Intent intent) {
    if (intent == Intent::answer) {
      return {"{answer}", code_sample(party_code_words), code_sample(move_code_words)};
    }
    std::vector<std::string> samples;
    // What the game tells players to say is always a sample, word for word.
    std::ranges::copy_if(suggested_[intent], std::back_inserter(samples),
                         [&](const std::string& sample) { return !sample.empty() && used_.insert(sample).second; });
    const auto patterns = grammar_.patterns.find(intent);
    for (const intents::Pattern& pattern :
         patterns == grammar_.patterns.end() ? std::vector<intents::Pattern>{} : patterns->second) {
      const std::vector<std::string> phrases = pattern.phrases();
      const std::size_t count = phrases.size();
      for (std::size_t index = 0; index < count; ++index) {
        std::string sample = speakable(phrases[index]);
        if (index * samples_a_pattern % count >= samples_a_pattern) {
          continue;
        }
        if (const std::size_t code = sample.find("{code}"); code != std::string::npos) {
          // Once as free words, and once a word to a slot, where the closed list helps the recogniser.
          if (used_.insert(sample).second) {
            samples.push_back(sample);
          }
          sample.replace(code, std::string_view("{code}").size(),
                         code_sample(intent == Intent::claim_hero ? move_code_words : party_code_words));
        }
        const bool names_the_skill = sample.find(grammar_.invocation) != std::string::npos;
        // These go to the listener as words, since what they mean depends on the moment.
        const bool goes_on = intent == Intent::more && locale_.listener->is_cue(intents::Cue::going_on, sample);
        if (!sample.empty() && !names_the_skill && !goes_on && used_.insert(sample).second) {
          samples.push_back(sample);
        }
      }
    }
    return samples;
  }

  /// Puts each slot in place of the longest spelling of its value. Empty if the words hold none.
  [[nodiscard]] std::string with_slots(std::string words, const intents::Heard& heard) {
    for (const auto& [slot, id] : heard.slots) {
      auto known = slot_values_.find(slot);
      known = known != slot_values_.end() ? known : slot_values_.emplace(slot, values_of(slot)).first;
      const auto value = std::ranges::find(known->second, id, &Values::value_type::first);
      std::string longest;
      for (const std::string& spelling : value != known->second.end() ? value->second : std::vector{id}) {
        const std::string said = speakable(spelling);
        longest = said.size() > longest.size() && (" " + words + " ").find(" " + said + " ") != std::string::npos
                      ? said
                      : longest;
      }
      if (longest.empty()) {
        return "";
      }
      words.replace((" " + words + " ").find(" " + longest + " "), longest.size(),
                    "{" + std::string(name_of(slot)) + "}");
    }
    return words;
  }

  [[nodiscard]] std::vector<std::string> chain_samples() const {
    std::vector<std::string> samples;
    samples.reserve(grammar_.conjunctions.size());
    for (const std::string& conjunction : grammar_.conjunctions) {
      samples.push_back("{" + std::string(chain_slots[0]) + "} " + speakable(conjunction) + " {" +
                        std::string(chain_slots[1]) + "}");
    }
    return samples;
  }

  /// Declares just the slots that the samples use.
  static Json intent_entry(const std::string& name, const std::vector<std::string>& samples) {
    Json entry{{"name", name}, {"samples", samples}};
    const auto declare = [&](std::string_view slot, const std::string& type) {
      const std::string written = "{" + std::string(slot) + "}";
      if (std::ranges::any_of(samples,
                              [&](const std::string& sample) { return sample.find(written) != std::string::npos; })) {
        entry["slots"].push_back({{"name", slot}, {"type", type}});
      }
    };
    std::ranges::for_each(game::values_of<Slot>(), [&](Slot slot) {
      declare(name_of(slot), slot == Slot::code ? "AMAZON.SearchQuery" : type_name(slot));
    });
    declare(carried_slot, "AMAZON.SearchQuery");
    std::ranges::for_each(code_slots, [&](std::string_view slot) { declare(slot, type_name(Slot::code)); });
    std::ranges::for_each(chain_slots, [&](std::string_view slot) { declare(slot, std::string(chain_type)); });
    return entry;
  }

  static Json type_entry(const std::string& name, const Values& values) {
    Json entry{{"name", name}, {"values", Json::array()}};
    std::set<std::string> said;
    for (const auto& [id, spellings] : values) {
      std::vector<std::string> fresh;
      for (const std::string& spelling : spellings) {
        if (const std::string words = speakable(spelling); !words.empty() && said.insert(words).second) {
          fresh.push_back(words);
        }
      }
      if (fresh.empty()) {
        continue;
      }
      Json& value = entry["values"].emplace_back(Json{{"name", {{"value", fresh.front()}}}});
      if (!id.empty()) {
        value["id"] = id;
      }
      if (fresh.size() > 1) {
        value["name"]["synonyms"] = std::vector(fresh.begin() + 1, fresh.end());
      }
    }
    return entry;
  }

  [[nodiscard]] Values values_of(Slot slot) const {
    // Counts go as far as the deepest rift.
    const int largest_number = slot == Slot::count ? 20 : 5;
    intents::SlotValues by_id;
    for (const intents::NumberWord& number : slot == Slot::count || slot == Slot::which
                                                 ? intents::number_words(grammar_.language)
                                                 : std::vector<intents::NumberWord>{}) {
      if (number.value <= largest_number && (slot == Slot::which || !number.ordinal)) {
        by_id[std::to_string(number.value)].push_back(number.words);
      }
    }
    for (const auto& [id, spellings] :
         grammar_.values.contains(slot) ? grammar_.values.at(slot) : intents::SlotValues{}) {
      std::ranges::copy(spellings, std::back_inserter(by_id[id]));
    }
    Values values;
    for (const std::string& name : slot == Slot::name ? hero_names() : std::vector<std::string>{}) {
      values.push_back({"", {name}});
    }
    values.insert(values.end(), by_id.begin(), by_id.end());
    for (const std::string& stranger :
         grammar_.strangers.contains(slot) ? grammar_.strangers.at(slot) : std::vector<std::string>{}) {
      values.push_back({"", {stranger}});
    }
    return values;
  }

  [[nodiscard]] std::vector<std::string> hero_names() const {
    std::vector<std::string> names = grammar_.sample_names;
    for (const narration::Line& line : {narration::line("default_name"), narration::line("suggested_name")}) {
      const narration::Message* message = locale_.catalog->find(line.key);
      for (std::size_t variant = 0; message != nullptr && variant < message->variants.size(); ++variant) {
        names.push_back(locale_.catalog->phrase(line, variant));
      }
    }
    return names;
  }

  /// What can be said by itself in answer to a question, unless some intent already has those words.
  [[nodiscard]] Values answers() const {
    Values values;
    const auto add = [&](const std::string& words) {
      if (!used_.contains(speakable(words))) {
        values.push_back({"", {words}});
      }
    };
    std::ranges::for_each(hero_names(), add);
    for (const Slot slot : {Slot::hero_class, Slot::item, Slot::target, Slot::pronoun, Slot::count, Slot::which,
                            Slot::choice, Slot::stat, Slot::modifier, Slot::difficulty}) {
      for (const auto& [id, spellings] : values_of(slot)) {
        std::ranges::for_each(id.empty() ? std::vector<std::string>{} : spellings, add);
        if (slot == Slot::hero_class) {
          add(locale_.catalog->phrase(narration::line("say_the_class", narration::noun(id))));
        }
      }
    }
    const auto add_cue = [&](const std::string& phrase) {
      if (phrase.find('*') == std::string::npos) {
        add(phrase);
      }
    };
    std::ranges::for_each(grammar_.cues.by_cue[intents::Cue::going_on], add_cue);
    for (const auto& [key, phrasings] : grammar_.cues.answers) {
      std::ranges::for_each(phrasings, add_cue);
    }
    // A verb by itself, and a word of manners.
    for (const auto& [id, phrases] : grammar_.subjects) {
      if (id.starts_with(intents::verb_prefix) || id == "thanks" || id == "greeting") {
        std::ranges::for_each(std::span(phrases).first(std::min<std::size_t>(phrases.size(), 3)), add_cue);
      }
    }
    for (const int position : {1, 2}) {
      add(locale_.catalog->phrase(narration::line("say_the_position", position)));
    }
    return values;
  }

  /// Examples for each half of a chain. Alexa passes on other words as well.
  [[nodiscard]] Values commands() const {
    Values values;
    const auto add = [&](const intents::Heard& heard) {
      if (const auto phrase = phrase_for(heard)) {
        values.push_back({"", {locale_.catalog->phrase(*phrase)}});
      }
    };
    for (const Intent intent : game::values_of<Intent>()) {
      add({intent});
    }
    for (const auto& [intent, slot] :
         {std::pair(Intent::attack, Slot::target), std::pair(Intent::move, Slot::direction),
          std::pair(Intent::travel, Slot::place)}) {
      for (const auto& [id, spellings] : grammar_.values.at(slot)) {
        add({intent, {{slot, id}}});
      }
    }
    return values;
  }

  const Locale& locale_;
  const intents::Grammar& grammar_;
  std::map<Slot, Values> slot_values_;
  std::map<Intent, std::set<std::string>> suggested_;
  std::set<std::string> used_;
};

}  // namespace

Json interaction_model(const Locale& locale, const game::Content& content) {
  return ModelBuilder(locale, content).build();
}

std::vector<Clash> unsettled_clashes(const Locale& locale, const game::Content& content) {
  ModelBuilder builder(locale, content);
  builder.build();
  return builder.clashes;
}

}  // namespace lantern::skill::alexa
