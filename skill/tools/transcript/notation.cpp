#include "skill/tools/transcript/notation.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/core/match.hpp"
#include "game/tools/given_reader.hpp"
#include "intents/words.hpp"

namespace lantern::skill::transcript {
namespace {

using intents::Heard;
using intents::Intent;

constexpr auto look_alikes = std::to_array<std::pair<std::string_view, char>>({{"‘", '\''},
                                                                               {"’", '\''},
                                                                               {"‚", '\''},
                                                                               {"“", '"'},
                                                                               {"”", '"'},
                                                                               {"„", '"'},
                                                                               {"\u00A0", ' '},
                                                                               {"\u202F", ' '},
                                                                               {"\t", ' '},
                                                                               {"\n", ' '}});

std::string escaped(const std::string& text, std::string_view marks) {
  std::string safe;
  for (const char letter : text) {
    safe.append(game::contains(marks, letter) ? "\\" : "").push_back(letter);
  }
  return safe;
}

Heard read_heard(const std::vector<std::string>& arguments) {
  if (arguments.empty()) {
    throw Unplayable("an intent is missing", "write @intent NAME slot=value");
  }
  const std::string name = require_known(arguments.front(), game::strings_of(names(Intent{})), "an intent");
  Heard heard{.intent = game::named<Intent>(name).value()};
  std::vector<std::string> slots;
  std::ranges::transform(slots_of(heard.intent), std::back_inserter(slots),
                         [](intents::Slot slot) { return std::string(name_of(slot)); });
  for (const auto& [slot, value] : read_fields(arguments, 1, slots, "a slot of " + name)) {
    heard.slots[game::named<intents::Slot>(slot).value()] = value;
  }
  return heard;
}

Said read_said(const std::string& text) {
  if (text.empty()) {
    throw Unplayable("this turn says nothing", "write the words after \">\", and on both sides of any bar");
  }
  if (!text.starts_with('@')) {
    std::string words;
    for (std::size_t at = 0; at < text.size(); ++at) {
      words += text[text[at] == '\\' && at + 1 < text.size() ? ++at : at];
    }
    return words;
  }
  const std::vector<std::string> arguments = split_arguments(text);
  if (require_known(arguments.front(), {"@intent", "@perhaps"}, "a kind of turn") == "@perhaps") {
    return intents::Understanding{.perhaps = read_heard({arguments.begin() + 1, arguments.end()})};
  }
  intents::Chain chain;
  for (auto from = arguments.begin(); from != arguments.end();) {
    const auto plus = std::find(from + 1, arguments.end(), "+");
    chain.push_back(read_heard({from + 1, plus}));
    from = plus;
  }
  if (chain.size() > 1 && !std::ranges::all_of(chain, [&](const Heard& heard) {
        return is_command(heard.intent) || (&heard == &chain.back() && can_follow_commands(heard.intent));
      })) {
    throw Unplayable("only commands to the game can be chained, with at most one question after them",
                     "give the question a turn of its own");
  }
  return intents::Understanding{.chain = chain};
}

std::string write_heard(const Heard& heard) {
  std::string text(name_of(heard.intent));
  for (const auto& [slot, given] : heard.slots) {
    const std::string value = straighten(given);
    const bool bare = !value.empty() && value.find_first_of(" \"\\|") == std::string::npos;
    text += " " + std::string(name_of(slot)) + "=" + (bare ? value : '"' + escaped(value, "\"\\|") + '"');
  }
  return text;
}

}  // namespace

std::string straighten(std::string_view text) {
  std::string straight;
  while (!text.empty()) {
    const bool plain = text.front() > '\n';
    const auto* swap =
        plain ? look_alikes.end()
              : std::ranges::find_if(look_alikes, [&](const auto& pair) { return text.starts_with(pair.first); });
    const char letter = swap == look_alikes.end() ? text.front() : swap->second;
    text.remove_prefix(swap == look_alikes.end() ? 1 : swap->first.size());
    if (letter != ' ' || (!straight.empty() && straight.back() != ' ')) {
      straight += letter;
    }
  }
  return straight.substr(0, straight.find_last_not_of(' ') + 1);
}

std::vector<std::string> split_arguments(std::string_view text) {
  std::vector<std::string> arguments(1);
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      quoted = !quoted;
    } else if (text[at] == ' ' && !quoted) {
      arguments.emplace_back();
    } else {
      arguments.back() += text[text[at] == '\\' && at + 1 < text.size() ? ++at : at];
    }
  }
  if (quoted) {
    throw Unplayable("a quotation mark is never closed", "add the closing one");
  }
  std::erase(arguments, "");
  return arguments;
}

Fields read_fields(const std::vector<std::string>& arguments, std::size_t from, const std::vector<std::string>& known,
                   const std::string& what) {
  Fields fields;
  for (std::size_t index = from; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw Unplayable(game::in_quotes(argument) + " is not a field and its value",
                       R"(write field=value with no spaces, or field="several words")");
    }
    if (!fields.emplace(require_known(argument.substr(0, equals), known, what), argument.substr(equals + 1)).second) {
      throw Unplayable(game::in_quotes(argument.substr(0, equals)) + " is given twice", "keep one");
    }
  }
  return fields;
}

std::vector<Said> read_phrasings(std::string_view text) {
  std::vector<Said> phrasings;
  std::size_t from = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || text[at] == '|') {
      phrasings.push_back(read_said(straighten(text.substr(from, at - from))));
      from = at + 1;
    } else if (text[at] == '\\' && at + 1 < text.size()) {
      ++at;
    }
  }
  return phrasings;
}

std::string write_said(const Said& said) {
  return game::match(
      said, [](const std::string& words) { return escaped(straighten(words), "\\|@"); },
      [](const intents::Understanding& understood) {
        std::vector<std::string> parts;
        std::ranges::transform(understood.chain, std::back_inserter(parts), write_heard);
        return understood.perhaps ? "@perhaps " + write_heard(*understood.perhaps)
                                  : "@intent " + game::joined(parts, " + ");
      });
}

std::string write_turn(const std::string& speaker, const Said& said, const std::string& speech) {
  return speaker + "> " + write_said(said) + "\n  " + write_speech(speech) + "\n";
}

std::string write_speech(const std::string& speech) {
  const bool looks_like_more = speech.find_first_of("@#\\") == 0 || speech.find('>') < speech.find(' ');
  return looks_like_more ? "\\" + speech : speech;
}

std::string speaker_label(const std::string& name) {
  std::string label;
  for (const intents::Word& word : intents::split_words(name)) {
    label += name.substr(word.begin, word.end - word.begin);
  }
  return label.empty() ? "Player" : straighten(label);
}

}  // namespace lantern::skill::transcript
