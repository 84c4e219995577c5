#include "skill/edition/vocabulary.hpp"

#include "game/core/lookup.hpp"
#include "intents/nouns.hpp"
#include "intents/pattern.hpp"

namespace lantern::skill {
namespace {

using intents::Slot;
using narration::ArbEntry;

void teach_nouns(intents::Grammar& grammar, const narration::Lexicon& lexicon, const game::Content& content) {
  const auto teach = [&](Slot slot, const std::string& id, const std::vector<std::string>& spellings) {
    auto& known = grammar.values[slot][id];
    std::ranges::copy_if(spellings, std::back_inserter(known),
                         [&](const std::string& words) { return std::ranges::count(known, words) == 0; });
  };
  for (const auto& [slot, ids] : intents::nouns_by_slot(content)) {
    for (const std::string& id : ids) {
      teach(slot, id, lexicon.spellings(id));
    }
  }
  for (const std::string& id : content.code_words) {
    teach(Slot::code, id, {lexicon.code_word(id)});
  }
}

/// The key under which the grammar's `answers` would have it, if the id is STEP_ANSWER.
std::optional<std::string> answer_key(const std::string& id, const game::Content& content) {
  for (const game::Quest& quest : content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      for (const game::StoryAnswer& answer : step.answers) {
        if (id == step.id.text + "_" + answer.id.text) {
          return step.mark_for(answer.id);
        }
      }
    }
  }
  return std::nullopt;
}

/// Empty unless the entry gives words or examples.
std::string taught_id(const ArbEntry& entry) {
  const bool teaches = entry.key.starts_with(words_prefix) || entry.key.starts_with(examples_prefix);
  return teaches ? entry.key.substr(entry.key.find('_') + 1) : "";
}

}  // namespace

void set_vocabulary_apart(Locale& locale) {
  const auto apart = std::ranges::stable_partition(locale.entries, [](const ArbEntry& entry) {
    return taught_id(entry).empty() && !entry.key.starts_with(narration::noun_prefix);
  });
  std::ranges::copy_if(apart, std::back_inserter(locale.vocabulary),
                       [](const ArbEntry& entry) { return !entry.text.empty(); });
  locale.entries.erase(apart.begin(), apart.end());
}

std::vector<ArbEntry> noun_entries(const Locale& locale) {
  std::vector<ArbEntry> nouns = locale.vocabulary;
  std::erase_if(nouns, [](const ArbEntry& entry) { return !entry.key.starts_with(narration::noun_prefix); });
  return nouns;
}

narration::WorldIds world_ids_of(const narration::Lexicon& english, const std::vector<ArbEntry>& vocabulary) {
  namespace own = narration::own_subject;
  narration::WorldIds ids{.subjects = {std::string(narration::any_person), std::string(narration::any_foe),
                                       std::string(narration::any_gear), std::string(narration::any_absent), own::gist,
                                       own::wording, own::purpose, own::consequence, own::advice,
                                       intents::stock_subject::reason, intents::stock_subject::remark}};
  for (const auto& [id, noun] : english.nouns) {
    ids.subjects.insert(id);
  }
  for (const ArbEntry& entry : vocabulary) {
    const std::string id = taught_id(entry);
    if (id.starts_with(intents::verb_prefix)) {
      ids.verbs.insert(id.substr(intents::verb_prefix.size()));
    } else if (!id.empty()) {
      ids.subjects.insert(id);
    }
  }
  return ids;
}

intents::Examples lines_by_subject(const Locale& locale, const Edition& edition) {
  intents::Examples lines;
  using enum narration::WorldKey::Kind;
  for (const ArbEntry& entry : locale.entries) {
    const std::string base = entry.key.substr(0, entry.key.find(narration::case_joint));
    const auto key = narration::read_world_key(base, edition.world_ids, edition.content);
    if (key && (key->kind == about || key->kind == talk) && !key->subject.empty()) {
      lines[key->subject].append(entry.text) += intents::example_joint;
    }
  }
  return lines;
}

void teach_vocabulary(intents::Grammar& grammar, const Locale& locale, const game::Content& content,
                      game::Problems& problems) {
  const narration::Lexicon& lexicon = locale.catalog->lexicon();
  teach_nouns(grammar, lexicon, content);
  const auto add = [](std::vector<std::string>& known, const std::vector<std::string>& phrases) {
    std::ranges::copy_if(phrases, std::back_inserter(known),
                         [&](const std::string& words) { return !game::contains(known, words); });
  };
  grammar.cast = game::ids_of(content.talk.cast);
  for (const auto& [id, noun] : lexicon.nouns) {
    if (!game::named<game::Direction>(id)) {
      add(grammar.subjects[id], lexicon.spellings(id));
      grammar.nouns.insert(id);
    }
  }
  for (const ArbEntry& entry : locale.vocabulary) {
    const std::string id = taught_id(entry);
    if (entry.key.starts_with(examples_prefix)) {
      grammar.examples[id].append(entry.text) += intents::example_joint;
    }
    if (!entry.key.starts_with(words_prefix)) {
      continue;
    }
    const auto phrases = intents::expand_pattern(entry.text, {});
    if (!phrases) {
      problems.push_back(entry.problem(phrases.error().what, phrases.error().fix));
    } else if (const auto answer = answer_key(id, content)) {
      add(grammar.cues.answers[*answer], *phrases);
    } else {
      add(grammar.subjects[id], *phrases);
    }
  }
}

}  // namespace lantern::skill
