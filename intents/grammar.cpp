#include "intents/grammar.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/load/field.hpp"
#include "intents/pattern.hpp"
#include "intents/subjects.hpp"
#include "intents/words.hpp"

namespace lantern::intents {
namespace {

using game::Field;
using game::ObjectReader;

template <class Enum>
std::optional<Enum> key_as(const Field& member, const std::string& what) {
  const auto value = game::named<Enum>(member.key());
  if (!value) {
    member.report("is not " + what, game::suggest(member.key(), game::strings_of(names(Enum{}))));
  }
  return value;
}

/// What is wrong with a phrase's slots, if anything.
std::optional<PatternError> check_slots(const std::string& phrase, std::span<const Slot> allowed) {
  // Most phrases plainly have words and no slots, and there are tens of thousands of them.
  if (phrase.find_first_of("{}") == std::string::npos && phrase.find_first_of("aeiou") != std::string::npos) {
    return std::nullopt;
  }
  std::vector<std::string> choices;
  std::ranges::transform(allowed, std::back_inserter(choices),
                         [](Slot slot) { return "{" + std::string(name_of(slot)) + "}"; });
  PatternError wrong_slot{"has a slot that it cannot take, in " + game::in_quotes(phrase),
                          choices.empty() ? "remove it" : "use " + game::joined(choices, " or ")};
  const auto tokens = tokens_of(phrase);
  if (!tokens) {
    return wrong_slot;
  }
  if (tokens->empty()) {
    return PatternError{"can stand for no words at all", "make one part of it compulsory"};
  }
  std::vector<Slot> unused(allowed.begin(), allowed.end());
  for (const Token& token : *tokens) {
    if (const auto* use = std::get_if<SlotUse>(&token); use != nullptr && std::erase(unused, use->slot) == 0) {
      return game::contains(allowed, use->slot)
                 ? PatternError{"has a slot twice, in " + game::in_quotes(phrase), "keep one"}
                 : wrong_slot;
    }
  }
  return std::nullopt;
}

class GrammarReader {
 public:
  explicit GrammarReader(Grammar& grammar) : grammar_(grammar) {}

  void read(ObjectReader& in) {
    for (const Field& list : in.optional("lists").members()) {
      add(lists_[list.key()], list);
    }
    for (const Field& intent : in.optional("intents").members()) {
      read_intent(intent);
    }
    for (const Field& slot : in.optional("slots").members()) {
      read_slot(slot);
    }
    for (const Field& word : in.optional("mishearings").members()) {
      add(grammar_.mishearings[word.key()], word);
    }
    for (const Field& list : in.optional("cues").members()) {
      if (const auto cue = key_as<Cue>(list, "a cue")) {
        add(grammar_.cues.by_cue[*cue], list);
      }
    }
    for (const Field& list : in.optional("answers").members()) {
      add(grammar_.cues.answers[list.key()], list);
    }
    for (const Field& list : in.optional("questions").members()) {
      if (key_as<Aspect>(list, "a kind of question")) {
        add_examples(std::string(aspect_prefix) + list.key(), list);
      }
    }
    add(grammar_.carriers, in.optional("carriers"));
    grammar_.verbs_come_last = in.optional("verbs_come_last").flag() || grammar_.verbs_come_last;
    add(grammar_.fillers, in.optional("fillers"));
    add(grammar_.conjunctions, in.optional("conjunctions"));
    add(grammar_.telling, in.optional("telling"));
    add(grammar_.doubts, in.optional("doubts"));
    add(grammar_.elsewhere, in.optional("elsewhere"));
    add(grammar_.sample_names, in.optional("sample_names"));
    in.optional("sounds").object([&](ObjectReader& sounds) { read_sounds(sounds); });
    if (const Field invocation = in.optional("invocation")) {
      grammar_.invocation = invocation.text();
    }
  }

 private:
  std::vector<std::string> expand(const Field& pattern, std::span<const Slot> slots = {}) {
    auto phrases = expand_pattern(pattern.text(), lists_);
    std::optional<PatternError> error = phrases ? std::nullopt : std::optional(phrases.error());
    for (std::size_t index = 0; !error && index < phrases->size(); ++index) {
      error = check_slots((*phrases)[index], slots);
    }
    if (error) {
      pattern.report(error->what, error->fix);
      return {};
    }
    return std::move(*phrases);
  }

  void add(std::vector<std::string>& phrases, const Field& patterns) {
    for (const Field& pattern : patterns.items()) {
      std::ranges::move(expand(pattern), std::back_inserter(phrases));
    }
  }

  void add_examples(const std::string& label, const Field& examples) {
    for (const Field& example : examples.items()) {
      grammar_.examples[label].append(example.text()) += example_joint;
    }
  }

  void read_intent(const Field& entry) {
    if (const auto intent = key_as<Intent>(entry, "an intent")) {
      entry.object([&](ObjectReader& in) {
        for (const Field& pattern : in.optional("phrases").items()) {
          std::string packed;
          for (std::string& phrase : expand(pattern, slots_of(*intent))) {
            std::ranges::replace(phrase, '\n', ' ');
            packed.append(phrase) += '\n';
          }
          packed.shrink_to_fit();
          grammar_.patterns[*intent].push_back({pattern.path(), pattern.line(), std::move(packed)});
        }
        add(grammar_.companions[*intent], in.optional("companions"));
        add_examples(std::string(intent_prefix) + entry.key(), in.optional("examples"));
      });
    }
  }

  void read_slot(const Field& entry) {
    if (const auto slot = key_as<Slot>(entry, "a slot")) {
      entry.object([&](ObjectReader& in) {
        for (const Field& value : in.optional("values").members()) {
          if (const auto known = value_ids(*slot); !game::contains(known, value.key())) {
            value.report("is not a value that the game knows",
                         known.empty() ? "give it as an alias in nouns.json" : game::suggest(value.key(), known));
          }
          add(grammar_.values[*slot][value.key()], value);
        }
        add(grammar_.strangers[*slot], in.optional("strangers"));
      });
    }
  }

  void read_sounds(ObjectReader& in) {
    Sounds& sounds = grammar_.sounds;
    for (const Field& written : in.optional("rules").members()) {
      const SoundRule rule = SoundRule::parse(written.key(), written.text());
      if (rule.spelling.empty()) {
        written.report("has no letters to match", "write the spelling before any bracket");
      } else {
        sounds.rules.push_back(rule);
      }
    }
    sounds.vowels += in.optional("vowels").text();
    add(sounds.alike, in.optional("alike"));
    add(sounds.endings, in.optional("endings"));
  }

  Grammar& grammar_;
  PhraseLists lists_;
};

}  // namespace

std::vector<std::string> Pattern::phrases() const {
  std::vector<std::string> all;
  for (std::size_t at = 0; at < packed.size(); at += all.back().size() + 1) {
    all.push_back(packed.substr(at, packed.find('\n', at) - at));
  }
  return all;
}

std::optional<std::vector<Token>> tokens_of(std::string_view phrase) {
  std::vector<Token> tokens;
  while (!phrase.empty()) {
    const std::size_t open = std::min(phrase.find_first_of("{}"), phrase.size());
    for (Word& word : split_words(phrase.substr(0, open))) {
      tokens.emplace_back(std::move(word.folded));
    }
    phrase.remove_prefix(open);
    if (phrase.empty()) {
      break;
    }
    const std::size_t close = phrase.find('}');
    if (close == 0 || close == std::string_view::npos) {
      return std::nullopt;
    }
    const bool starred = phrase[close - 1] == '*';
    const auto slot = game::named<Slot>(phrase.substr(1, close - (starred ? 2 : 1)));
    if (!slot) {
      return std::nullopt;
    }
    tokens.emplace_back(SlotUse{.slot = *slot, .open = starred});
    phrase.remove_prefix(close + 1);
  }
  return tokens;
}

Grammar load_grammar(const std::string& language, const std::vector<std::filesystem::path>& files,
                     game::Problems& problems) {
  Grammar grammar{.language = language};
  GrammarReader reader(grammar);
  for (const auto& path : files) {
    if (const auto document = game::read_document(path, problems)) {
      Field(*document, problems).object([&](ObjectReader& in) { reader.read(in); });
    }
  }
  return grammar;
}

}  // namespace lantern::intents
