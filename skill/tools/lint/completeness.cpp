#include "skill/tools/lint/completeness.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/load/document.hpp"
#include "narration/catalog/line.hpp"
#include "narration/lint/examples.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::skill {
namespace {

using game::Severity;
using narration::ArbEntry;

/// ARB's own names for the types that it knows, and ours for the rest.
std::string arb_type(narration::Kind kind) {
  if (narration::carries<int>(kind)) {
    return "int";
  }
  return kind == narration::Kind::text ? "String" : std::string(game::name_of(kind));
}

void check_notes(const ArbEntry& entry, const narration::Signature& signature, const narration::Lexicon& lexicon,
                 game::Problems& problems) {
  if (entry.description.empty()) {
    problems.push_back(entry.problem("has no description", "add one under \"@" + entry.key + "\"", Severity::warning));
  }
  std::vector<std::string> declared;
  for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
    const std::string& name = declared.emplace_back(parameter->name);
    const auto note = entry.placeholders.find(name);
    if (note == entry.placeholders.end() || note->second.type != arb_type(parameter->kind)) {
      problems.push_back(entry.problem(
          "does not list its argument " + name,
          "give it a placeholder of type " + arb_type(parameter->kind) + ", with an example", Severity::warning));
      continue;
    }
    try {
      read_value(*parameter, note->second.example, lexicon);
    } catch (const std::invalid_argument& fault) {
      problems.push_back(entry.problem("has an example that cannot be used", fault.what(), Severity::warning));
    }
  }
  for (const auto& [name, note] : entry.placeholders) {
    if (!game::contains(declared, name)) {
      problems.push_back(entry.problem("lists the placeholder " + name + ", which the game never passes",
                                       game::suggest(name, declared)));
    }
  }
}

}  // namespace

std::string home_of(const std::string& key, const Locale& locale, const Edition& edition) {
  const auto& english = edition.locales.at("en").entries;
  for (const auto* entries : {&locale.entries, &english}) {
    if (const auto entry = std::ranges::find(*entries, key, &ArbEntry::key); entry != entries->end()) {
      return (locale.folder / std::filesystem::path(entry->path).filename()).string();
    }
  }
  const auto variant = std::ranges::find_if(english, [&](const ArbEntry& each) { return each.key.starts_with(key); });
  const auto has_prefix = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.starts_with(prefix); });
  };
  std::string usual = has_prefix({"zone_", "landmark_", "ambient_", "boss_"}) ? "places.arb" : "conversation.arb";
  if (has_prefix({"story_", "goal_"})) {
    usual = key.starts_with("story_") ? "story.arb" : "goals.arb";
  }
  for (const narration::Narrator* narrator : narration::narrators()) {
    if (game::contains(narrator->content_lines(edition.content), narration::Line{key})) {
      usual = narrator->content_file();
    }
  }
  return (locale.folder /
          (variant == english.end() ? std::filesystem::path(usual) : std::filesystem::path(variant->path).filename()))
      .string();
}

void check_nothing_missing(const Locale& locale, const Edition& edition, game::Problems& problems) {
  if (locale.regional()) {
    return;
  }
  const bool english = locale.tag == "en";
  const Severity severity = english ? Severity::error : Severity::warning;
  const narration::Signatures& signatures = *edition.signatures;
  // A file that could not be read, or a broken template, has been reported already.
  const bool unreadable = std::ranges::any_of(problems, [&](const game::Problem& problem) {
    return problem.key.empty() && problem.path.starts_with((locale.folder / "").string());
  });
  for (const std::string& key : unreadable ? std::vector<std::string>{} : signatures.keys()) {
    if (locale.catalog->own_messages().contains(key)) {
      continue;
    }
    const auto gives = [&](const ArbEntry& entry) {
      return !entry.text.empty() && entry.key.starts_with(key) && signatures.message_of(entry.key) == key &&
             !entry.key.ends_with("_brief");
    };
    if (std::ranges::none_of(locale.entries, gives)) {
      problems.push_back({.path = home_of(key, locale, edition),
                          .what = key + " is missing" + (english ? "" : ", so English will be spoken"),
                          .fix = english ? "add it" : "translate it",
                          .severity = severity,
                          .key = key});
    }
  }
  const narration::Lexicon& lexicon = locale.catalog->lexicon();
  for (const std::string& id : unreadable ? std::vector<std::string>{} : needed_nouns(edition.content)) {
    if (!lexicon.nouns.contains(id)) {
      problems.push_back({.path = (locale.folder / "nouns.json").string(),
                          .what = "the noun " + id + " is missing",
                          .fix = "add it",
                          .severity = severity,
                          .key = id});
    }
  }
  std::vector<std::string> untranslated;
  std::ranges::copy_if(edition.content.code_words, std::back_inserter(untranslated),
                       [&](const std::string& id) { return !english && !lexicon.code_words.contains(id); });
  if (!untranslated.empty()) {
    problems.push_back({.path = (locale.folder / "code_words.json").string(),
                        .what = "these code words are missing: " + game::joined(untranslated, ", "),
                        .fix = "translate them",
                        .severity = severity});
  }
}

void check_nothing_unused(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const narration::Signatures& signatures = *edition.signatures;
  for (const ArbEntry& entry : locale.entries) {
    if (const std::string key = signatures.message_of(entry.key); !signatures.find(key)) {
      problems.push_back(
          entry.problem("is unused: nothing asks for this message", game::suggest(key, signatures.keys())));
    } else if (entry.text.empty() && locale.tag == "en") {
      problems.push_back(entry.problem("is empty", "write it, or remove the key"));
    }
  }
  game::Problems reported_already;
  const std::vector<std::string> needed = needed_nouns(edition.content);
  for (const std::filesystem::path& file : narration::noun_files(locale.folder)) {
    const auto nouns = game::read_document(file, reported_already);
    for (const game::Node& noun : nouns ? nouns->root.children : std::vector<game::Node>{}) {
      if (!game::contains(needed, noun.key)) {
        problems.push_back({.path = nouns->path,
                            .line = noun.line,
                            .what = "the noun " + noun.key + " is unused: nothing in the assets has that id",
                            .fix = game::suggest(noun.key, needed),
                            .severity = Severity::warning,
                            .key = noun.key});
      }
    }
  }
}

void check_english_notes(const Edition& edition, game::Problems& problems) {
  const narration::Catalog& english = *edition.locales.at("en").catalog;
  for (const auto& [key, message] : english.own_messages()) {
    if (const ArbEntry& first = message.variants.front().source;
        first.key == key && !edition.signatures->is_declared(key)) {
      check_notes(first, message.signature, english.lexicon(), problems);
    }
  }
}

}  // namespace lantern::skill
