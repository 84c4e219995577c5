#include "narration/lint/examples.hpp"

#include <unicode/plurrule.h>

#include <algorithm>
#include <charconv>
#include <mutex>
#include <optional>
#include <set>
#include <sstream>

#include "game/core/lookup.hpp"
#include "narration/catalog/line.hpp"
#include "narration/catalog/ssml.hpp"

namespace lantern::narration {
namespace {

using Part = Facet::Part;

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream >> std::ws, part, ',');) {
    parts.push_back(part);
  }
  return parts;
}

/// The number at the start of the text, which is then removed from it.
std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(rest - text.data()));
  return error == std::errc{} ? std::optional(number) : std::nullopt;
}

/// The values of one placeholder that between them take every branch.
std::vector<std::string> settings_for(const Placeholder& placeholder, const Facet& facet, const Lexicon& lexicon) {
  if (placeholder.type == Placeholder::Type::select) {
    if (facet.part == Part::gender) {
      return lexicon.genders;
    }
    return facet.part == Part::pronoun || facet.part == Part::listener_pronoun
               ? game::strings_of(names(game::Pronoun{}))
               : placeholder.options;
  }
  std::set<int> numbers;
  for (const auto& [category, sample] :
       plural_samples(lexicon.locale, placeholder.type == Placeholder::Type::ordinal)) {
    numbers.insert(sample);
  }
  for (const std::string& option : placeholder.options) {
    std::string_view digits = std::string_view(option).substr(1);
    // One past each exact value too, which covers an offset and whatever the exact one hides.
    if (const auto exact = option.starts_with('=') ? take_number(digits) : std::nullopt;
        exact && *exact < game::largest_amount) {
      numbers.insert({*exact, *exact + 1});
    }
  }
  const bool counts_things = facet.kind == Kind::noun || facet.kind == Kind::person;
  std::vector<std::string> settings;
  for (const int number : numbers) {
    if (!counts_things || (number >= 1 && number <= 30)) {
      settings.push_back(std::to_string(number));
    }
  }
  return settings;
}

void set_noun(Nouns& nouns, Part part, const std::string& setting, const Lexicon& lexicon) {
  nouns.items.resize(1);
  Counted& first = nouns.items.front();
  if (part == Part::count) {
    first.count = std::stoi(setting);
  } else if (part == Part::id && lexicon.nouns.contains(setting)) {
    first.noun = setting;
  } else if (part == Part::id) {
    // Stands for every noun that has no branch of its own.
    first.noun = lexicon.nouns.empty() ? first.noun : lexicon.nouns.begin()->first;
  } else if (const auto present = lexicon.nouns.find(first.noun);
             present == lexicon.nouns.end() || present->second.words.at("gender") != setting) {
    const auto other = std::ranges::find_if(
        lexicon.nouns, [&](const auto& entry) { return entry.second.words.at("gender") == setting; });
    first.noun = other == lexicon.nouns.end() ? first.noun : other->first;
  }
}

void set_facet(Branch& branch, const Facet& facet, const std::string& setting, const Lexicon& lexicon) {
  if (facet.part == Part::listener_pronoun) {
    branch.listener = game::named<game::Pronoun>(setting).value();
    return;
  }
  Value& value = branch.line.arguments.at(facet.argument);
  if (auto* nouns = std::get_if<Nouns>(&value)) {
    set_noun(*nouns, facet.part == Part::whole ? Part::id : facet.part, setting, lexicon);
  } else if (auto* people = std::get_if<People>(&value); people != nullptr && facet.part == Part::count) {
    people->items.resize(static_cast<std::size_t>(std::stoi(setting)), people->items.back());
  } else if (people != nullptr) {
    people->items.front().pronoun = game::named<game::Pronoun>(setting).value_or(game::Pronoun::they);
  } else if (facet.part == Part::any) {
    value = setting == "no" ? 0 : std::max(1, std::get<int>(value));
  } else if (facet.is_number()) {
    value = std::stoi(setting);
  } else if (std::holds_alternative<std::string>(value)) {
    value = setting;
  }
}

}  // namespace

Value read_value(const Parameter& parameter, const std::string& written, const Lexicon& lexicon) {
  const std::vector<std::string> parts = split_at_commas(written);
  const std::string name(parameter.name);
  if (parts.empty()) {
    throw std::invalid_argument(name + " is empty; give it a value");
  }
  if (carries<int>(parameter.kind)) {
    std::string_view rest = written;
    if (const auto number = take_number(rest); number && rest.empty() && *number >= 0) {
      return *number;
    }
    throw std::invalid_argument(name + " cannot be " + game::in_quotes(written) + "; use a whole number");
  }
  if (parameter.kind == Kind::person) {
    People people;
    std::ranges::transform(parts, std::back_inserter(people.items),
                           [](const std::string& part) { return game::Person{part}; });
    return people;
  }
  if (parameter.kind != Kind::noun) {
    return parameter.kind == Kind::choices ? Value(Choices{parts}) : Value(written);
  }
  Nouns nouns;
  for (std::string_view part : parts) {
    const int count = std::max(1, take_number(part).value_or(1));
    nouns.items.push_back({std::string(part.substr(part.starts_with(' ') ? 1 : 0)), count});
    if (!lexicon.nouns.contains(nouns.items.back().noun)) {
      std::vector<std::string> known;
      std::ranges::transform(lexicon.nouns, std::back_inserter(known), [](const auto& entry) { return entry.first; });
      throw std::invalid_argument(name + " names " + game::in_quotes(nouns.items.back().noun) +
                                  ", which is not a noun; " + game::suggest(nouns.items.back().noun, known));
    }
  }
  return nouns;
}

WrittenValues example_values(const Catalog& english, const std::string& key) {
  WrittenValues values;
  if (const Message* message = english.find(key)) {
    for (const auto& [name, note] : message->variants.front().source.placeholders) {
      values[name] = note.example;
    }
  }
  return values;
}

std::vector<Branch> branches_of(const Catalog& catalog, const std::string& key, const Wording& wording,
                                const WrittenValues& values, const WrittenValues& fixed) {
  constexpr std::size_t most_branches = 400;
  const Lexicon& lexicon = catalog.lexicon();
  const Signature& signature = catalog.find(key)->signature;
  std::vector<Branch> branches{{.line = {.key = key}}};
  for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
    const std::string name(parameter->name);
    try {
      branches.front().line.arguments.push_back(
          read_value(*parameter, (fixed.contains(name) ? fixed : values).at(name), lexicon));
    } catch (const std::logic_error&) {
      // A missing or wrong example is reported by itself, and should not hide the message's other faults.
      branches.front().line.arguments.push_back(read_value(
          *parameter, parameter->kind == Kind::noun && !lexicon.nouns.empty() ? lexicon.nouns.begin()->first : "2",
          lexicon));
    }
  }
  std::map<std::string, std::vector<std::string>> settings;
  for (const Placeholder& placeholder : wording.text.placeholders()) {
    const Facet& facet = *std::ranges::find(wording.facets, placeholder.name, &Facet::name);
    const bool pinned =
        !facet.is_of_listener() && fixed.contains(std::string(signature.parameter(facet.argument).value().name));
    if (placeholder.type != Placeholder::Type::plain && placeholder.type != Placeholder::Type::formatted && !pinned) {
      auto& known = settings[facet.name];
      std::ranges::copy_if(settings_for(placeholder, facet, lexicon), std::back_inserter(known),
                           [&](const std::string& setting) { return !game::contains(known, setting); });
    }
  }
  for (const auto& [name, choices] : settings) {
    std::vector<Branch> wider;
    for (std::size_t index = 0; index < std::min(branches.size() * choices.size(), most_branches); ++index) {
      Branch& branch = wider.emplace_back(branches[index / choices.size()]);
      branch.label += (branch.label.empty() ? "" : ", ") + name + "=" + choices[index % choices.size()];
      set_facet(branch, *std::ranges::find(wording.facets, name, &Facet::name), choices[index % choices.size()],
                lexicon);
    }
    branches = wider.empty() ? std::move(branches) : std::move(wider);
  }
  std::set<std::string> said;
  for (Branch& branch : branches) {
    branch.ssml = catalog.render(branch.line, wording, {branch.listener});
  }
  std::erase_if(branches, [&](const Branch& branch) { return !said.insert(branch.ssml).second; });
  return branches;
}

double spoken_seconds(std::string_view ssml, const Lexicon& lexicon) {
  constexpr std::string_view pause = "time=\"";
  double seconds = 60.0 * count_words(plain_text(ssml)) / lexicon.words_per_minute;
  for (std::size_t at = ssml.find(pause); at != std::string_view::npos; at = ssml.find(pause, at + 1)) {
    double length = 0;
    const auto [unit, error] = std::from_chars(ssml.data() + at + pause.size(), ssml.data() + ssml.size(), length);
    seconds += std::string_view(unit, ssml.data() + ssml.size()).starts_with("ms") ? length / 1000 : length;
  }
  return seconds;
}

std::map<std::string, int> plural_samples(const std::string& locale, bool ordinal) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, bool>, std::map<std::string, int>> known;
  const std::scoped_lock lock(mutex);
  std::map<std::string, int>& samples = known[{locale, ordinal}];
  if (samples.empty()) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
        icu::Locale(locale.c_str()), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
    // "other" is sampled from 3 up, where an example reads naturally.
    for (const int number : {1, 3, 2, 4, 5, 6, 7, 8, 10, 11, 20, 21, 100, 0, 1'000'000}) {
      std::string category;
      samples.emplace(rules->select(number).toUTF8String(category), number);
    }
  }
  return samples;
}

}  // namespace lantern::narration
