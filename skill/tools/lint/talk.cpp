#include "skill/tools/lint/talk.hpp"

#include "game/world/conditions.hpp"
#include "intents/words.hpp"
#include "narration/lint/check_wordings.hpp"
#include "skill/edition/vocabulary.hpp"

namespace lantern::skill {
namespace {

using game::world::moment_of;
using narration::WorldKey;

/// Two answers to one question, of which a hero can give only one.
bool can_never_hold(const game::Condition& condition, const game::Content& content) {
  std::set<std::string> answered;
  return std::ranges::any_of(condition, [&](const game::Test& test) {
    const std::size_t dot = test.id.find('.');
    const game::QuestStep* step =
        dot == std::string::npos ? nullptr : game::world::step_named(test.id.substr(0, dot), content);
    const game::StoryAnswer* answer =
        step == nullptr ? nullptr : find_id(step->answers, game::ThingId{test.id.substr(dot + 1)});
    return test.wanted && answer != nullptr && !answer->leaves_open() && !answer->back_to &&
           !answered.insert(step->id.text).second;
  });
}

std::string spaced(const std::string& text) {
  std::string words = " ";
  std::ranges::for_each(intents::split_words(text), [&](const intents::Word& word) { words += word.folded + " "; });
  return words;
}

class TalkChecker {
 public:
  TalkChecker(const Locale& locale, const Edition& edition, game::Problems& problems)
      : locale_(locale), edition_(edition), content_(edition.content), problems_(problems) {}

  void check_nouns() const {
    for (const std::string& id : needed_nouns(content_)) {
      const std::string key = WorldKey{WorldKey::Kind::about, "", id}.text();
      if (!edition_.signatures->find(key) && !edition_.signatures->cases.contains(key) &&
          !game::named<game::Direction>(id)) {
        warn("about_rules.arb", key, "the noun " + id + " has no answer, if a player asks about it", "add " + key);
      }
    }
  }

  void check_words() const {
    const auto has_own = [&](const std::string& key) {
      return std::ranges::count(locale_.vocabulary, key, &narration::ArbEntry::key) > 0;
    };
    for (const narration::ArbEntry& entry : edition_.locales.at("en").vocabulary) {
      if (entry.key.starts_with(words_prefix) && !has_own(entry.key)) {
        warn(std::filesystem::path(entry.path).filename().string(), entry.key,
             entry.key + " is missing, so its topics cannot be reached", "translate it");
      }
    }
  }

  void check_steps() const {
    for (const game::Quest& quest : content_.quests) {
      for (const game::QuestStep& step : quest.steps) {
        std::vector<std::string> unknown = step.objects;
        std::erase_if(unknown, [&](const std::string& id) { return edition_.world_ids.subjects.contains(id); });
        if (step.deed == game::Deed::attempt && !edition_.world_ids.verbs.contains(step.thing.text)) {
          unknown.push_back(std::string(intents::verb_prefix) + step.thing.text);
        }
        for (const std::string& id : unknown) {
          problems_.push_back({.path = quest.path,
                               .line = step.line,
                               .what = step.id.text + " is unreachable: no words mean " + id,
                               .fix = "add " + std::string(words_prefix) + id,
                               .key = step.id.text});
        }
      }
    }
  }

  void check_messages() const {
    for (const auto& [key, message] : locale_.catalog->own_messages()) {
      const std::string base = key.substr(0, key.find(narration::case_joint));
      const auto world_key =
          edition_.signatures->is_declared(key) ? read_world_key(base, edition_.world_ids, content_) : std::nullopt;
      const game::Condition when = condition_of(key, base);
      if (can_never_hold(when, content_)) {
        problems_.push_back(message.variants.front().source.problem(
            "cannot be reached: no hero gives both of those answers", "keep one"));
      }
      for (const narration::Wording* wording :
           world_key ? narration::wordings_of(message) : std::vector<const narration::Wording*>{}) {
        check_secrets(wording->source, std::max(moment_of(when, content_), first_heard(*world_key)));
      }
    }
  }

 private:
  void warn(const std::string& file, const std::string& key, std::string what, std::string fix) const {
    problems_.push_back({.path = (locale_.folder / file).string(),
                         .what = std::move(what),
                         .fix = std::move(fix),
                         .severity = game::Severity::warning,
                         .key = key});
  }

  [[nodiscard]] game::Condition condition_of(const std::string& key, const std::string& base) const {
    const auto cases = edition_.signatures->cases.find(base);
    return key == base || cases == edition_.signatures->cases.end()
               ? game::Condition{}
               : std::ranges::find(cases->second, key, &narration::Case::key)->when;
  }

  [[nodiscard]] int revealed(const std::string& subject) const {
    return content_.talk.secrets.contains(subject) ? moment_of(content_.talk.secrets.at(subject), content_) : 0;
  }

  /// The earliest moment of the story at which the game could say it.
  [[nodiscard]] int first_heard(const WorldKey& key) const {
    if (key.kind == WorldKey::Kind::past || key.kind == WorldKey::Kind::clue) {
      return moment_of(game::world::case_named(key.subject, content_, {}).value_or(game::Condition{}), content_);
    }
    if (key.kind == WorldKey::Kind::about || key.kind == WorldKey::Kind::attempt) {
      return revealed(key.subject);
    }
    std::optional<int> met;
    for (const game::Quest& quest : content_.quests) {
      for (const game::QuestStep& step : quest.steps) {
        if (step.thing.text == key.owner && step.is_about_a_thing()) {
          met = std::min(met.value_or(std::numeric_limits<int>::max()), moment_of(step.id.text, content_));
        }
      }
    }
    return std::max(met.value_or(0), revealed(key.owner));
  }

  /// A secret is known by its noun, or else by the first of its words.
  void check_secrets(const narration::ArbEntry& entry, int moment) const {
    const std::string text = spaced(entry.text);
    const narration::Lexicon& lexicon = locale_.catalog->lexicon();
    const auto& subjects = locale_.listener->grammar().subjects;
    for (const auto& [secret, step] : content_.talk.secrets) {
      if (!subjects.contains(secret) || subjects.at(secret).empty()) {
        continue;
      }
      const std::string name =
          lexicon.nouns.contains(secret) ? lexicon.nouns.at(secret).words.at("one") : subjects.at(secret).front();
      const bool is_named = find_id(content_.talk.cast, game::ThingId{secret}) != nullptr
                                ? entry.text.find(name) != std::string::npos
                                : text.find(spaced(name)) != std::string::npos;
      if (is_named && revealed(secret) > moment) {
        problems_.push_back(entry.problem("speaks of " + game::in_quotes(name) + ", and can be heard before " + step,
                                          "reword it, or end its key in _if_" + step, game::Severity::warning));
      }
    }
  }

  const Locale& locale_;
  const Edition& edition_;
  const game::Content& content_;
  game::Problems& problems_;
};

}  // namespace

void check_talk(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const TalkChecker checker(locale, edition, problems);
  if (locale.tag == "en") {
    checker.check_nouns();
    checker.check_steps();
  } else if (!locale.regional()) {
    checker.check_words();
  }
  checker.check_messages();
}

}  // namespace lantern::skill
