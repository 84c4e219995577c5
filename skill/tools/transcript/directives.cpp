#include "skill/tools/transcript/directives.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <map>

#include "game/core/lookup.hpp"
#include "intents/nouns.hpp"
#include "skill/save/codec.hpp"
#include "skill/tools/transcript/given.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/state_fields.hpp"

namespace lantern::skill::transcript {
namespace {

const std::vector<std::string>& directive_names() {
  static const std::vector<std::string> names{"@seed", "@locale",  "@given",    "@party",
                                              "@wait", "@include", "@snapshot", "@code"};
  return names;
}

const std::vector<std::string>& check_names() {
  static const std::vector<std::string> names{"@says", "@never", "@message", "@state", "@intent", "@suggests", "@ends"};
  return names;
}

std::pair<std::string, std::string> name_and_rest(const std::string& text) {
  const std::size_t space = std::min(text.find(' '), text.size());
  std::pair parts(text.substr(0, space), straighten(text.substr(space)));
  if (parts.second.empty() != (parts.first == "@ends") &&
      (game::contains(directive_names(), parts.first) || game::contains(check_names(), parts.first))) {
    throw parts.second.empty() ? Unplayable(parts.first + " needs something after it", "see docs/transcripts.md")
                               : Unplayable("@ends takes nothing after it", "remove the rest");
  }
  return parts;
}

Seed read_seed(const std::string& text) {
  Seed seed;
  const char* end = text.data() + text.size();
  if (const auto [stop, error] = std::from_chars(text.data(), end, seed.value); error != std::errc{} || stop != end) {
    throw Unplayable("the seed cannot be " + game::in_quotes(text), "use a whole number from 0 up");
  }
  return seed;
}

Wait read_wait(const std::string& text) {
  const std::map<char, int> seconds_in{{'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86'400}};
  Wait wait;
  for (const std::string& part : split_arguments(text)) {
    const auto unit = seconds_in.find(part.back());
    if (unit == seconds_in.end()) {
      throw Unplayable(game::in_quotes(part) + " is not a length of time", "write 30s, 5m, 2h or 7d");
    }
    constexpr int ten_years = 3650 * 86'400;
    wait.time += std::chrono::seconds(
        read_number(part.substr(0, part.size() - 1), 0, ten_years / unit->second, "the time") * unit->second);
  }
  return wait;
}

UseLocale read_locale(const std::string& tag, const Edition& edition) {
  std::vector<std::string> known{edition.pseudo.tag};
  for (const auto& [name, locale] : edition.locales) {
    known.push_back(name);
    std::ranges::copy_if(
        locale.catalog->lexicon().alexa_locales, std::back_inserter(known),
        [&](const std::string& each) { return !edition.locales.contains(each) && !game::contains(known, each); });
  }
  return {require_known(tag, known, "a locale")};
}

Restore read_snapshot(const std::string& raw) {
  const std::string json = raw.substr(std::min(raw.find('{'), raw.size()));
  std::string cause = "it is some other record";
  for (const std::string& attempt : {json, straighten(json)}) {
    try {
      Record record = decode(attempt);
      if (auto* snapshot = std::get_if<Snapshot>(&record)) {
        return {std::make_shared<const Snapshot>(std::move(*snapshot))};
      }
    } catch (const UnreadableSave& unreadable) {
      cause = unreadable.what();
    }
  }
  throw Unplayable("the snapshot cannot be read (" + cause + ")", "export it again, and keep it on one line");
}

}  // namespace

Action read_directive(const std::string& text, const std::string& raw, const Edition& edition) {
  const auto [name, rest] = name_and_rest(text);
  if (game::contains(check_names(), name)) {
    throw Unplayable(name + " checks a turn, and is not indented", "indent it under the turn");
  }
  require_known(name, directive_names(), "a directive");
  if (name == "@seed") {
    return read_seed(rest);
  }
  if (name == "@locale") {
    return read_locale(rest, edition);
  }
  if (name == "@wait") {
    return read_wait(rest);
  }
  if (name == "@snapshot") {
    return read_snapshot(raw);
  }
  if (name == "@code") {
    return UseCode{require_known(rest, edition.content.code_words, "a code word")};
  }
  if (name == "@party") {
    return Gather{split_arguments(rest)};
  }
  return read_given(split_arguments(rest), edition.content);
}

void check_slot_ids(const SpokenTurn& turn, const Edition& edition) {
  const auto check = [&](intents::Slot slot, const std::string& value) {
    std::vector<std::string> ids = intents::nouns_by_slot(edition.content)[slot];
    std::ranges::copy(slot == intents::Slot::name ? std::vector<std::string>{} : intents::value_ids(slot),
                      std::back_inserter(ids));
    const bool nearly = value.size() > 3 && std::ranges::any_of(ids, [&](const std::string& id) {
                          return game::edit_distance(value, id) == 1;
                        });
    const bool a_word = std::ranges::any_of(edition.locales, [&](const auto& locale) {
      const auto& values = locale.second.listener->grammar().values;
      return values.contains(slot) && std::ranges::any_of(values.at(slot), [&](const auto& known) {
               return game::contains(known.second, value);
             });
    });
    if (nearly && !a_word) {
      require_known(value, ids, "a value of " + std::string(name_of(slot)));
    }
  };
  for (const Said& phrasing : turn.phrasings) {
    const auto* understood = std::get_if<intents::Understanding>(&phrasing);
    for (const intents::Heard& heard : understood == nullptr ? intents::Chain{} : understood->chain) {
      for (const auto& [slot, value] : heard.slots) {
        check(slot, value);
      }
    }
  }
}

std::vector<Check> read_checks(const std::string& text, const Edition& edition,
                               const narration::Signatures& signatures) {
  const auto [name, rest] = name_and_rest(text);
  if (game::contains(directive_names(), name)) {
    throw Unplayable(name + " is a directive, and is indented", "remove the indent");
  }
  require_known(name, check_names(), "a check");
  if (name == "@says" || name == "@never") {
    return {{.test = Says{.pattern = Pattern(rest), .never = name == "@never"}}};
  }
  if (name == "@intent") {
    return {{.test = UnderstoodAs{game::named<intents::Intent>(
                                      require_known(rest, game::strings_of(names(intents::Intent{})), "an intent"))
                                      .value()}}};
  }
  if (name == "@suggests") {
    return {{.test = Suggests{rest}}};
  }
  if (name == "@ends") {
    return {{.test = Ends{}}};
  }
  std::vector<Check> checks;
  for (const std::string& argument : split_arguments(rest)) {
    if (name == "@state") {
      checks.push_back({.test = read_state_check(argument, edition)});
    } else {
      checks.push_back(
          {.test = HasMessage{signatures.find(argument) ? argument
                                                        : require_known(argument, signatures.keys(), "a message")}});
    }
  }
  return checks;
}

}  // namespace lantern::skill::transcript
