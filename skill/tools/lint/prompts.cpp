#include "skill/tools/lint/prompts.hpp"

#include <algorithm>
#include <iterator>

#include "intents/orders.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/moment.hpp"
#include "skill/dialogue/phrasing.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Situation;
using intents::Slot;

struct Asking {
  narration::Line prompt;
  std::vector<Heard> offers;
  Situation situation;
};

Asking asking(narration::Line prompt, std::vector<Heard> offers) {
  Situation situation{.names = {"Ana"}, .offered = offers.size() == 1 ? std::optional(offers.front()) : std::nullopt};
  return {std::move(prompt), std::move(offers), std::move(situation)};
}

Asking story_question(const game::QuestStep& step) {
  Asking question{narration::question_of(step.id)};
  question.situation.answers = story_answers(step.id.text, game::ids_of(step.answers));
  question.situation.listed = step.answers.size();
  question.situation.awaited = intents::Awaited{{Intent::choose}, Slot::choice};
  std::ranges::transform(question.situation.answers, std::back_inserter(question.offers), &intents::Option::heard);
  return question;
}

std::vector<Asking> offers_of(const game::Content& content) {
  std::vector<Asking> all{asking(narration::line("prompt_cue"), {{Intent::guard}, {Intent::dodge}}),
                          asking(narration::line("prompt_downed"), {{Intent::wait}, {Intent::return_to_hideout}})};
  for (auto [phrase, heard] : possible_suggestions(content)) {
    if (heard.intent == Intent::go_back) {
      heard.slots[Slot::place] = content.zones.front().id.text;
    }
    Heard named = heard;
    if (heard.intent == Intent::equip_best) {
      named.slots[Slot::item] = content.items.front().id.text;
    }
    const bool is_whole =
        !heard.slots.empty() || row_of(heard.intent).suggestion_with_noun.empty() || heard.intent == Intent::attack;
    const bool is_star =
        heard.intent != Intent::equip || find_id(content.abilities, game::AbilityId{heard.slot(Slot::item)}) != nullptr;
    if (auto prompt = is_whole && is_star && (heard.intent != Intent::attack || heard.slots.empty()) ? offer_for(named)
                                                                                                     : std::nullopt) {
      all.push_back(asking(std::move(*prompt), {heard}));
    }
  }
  for (const narration::Narrator* narrator : narration::narrators()) {
    for (const narration::Offer& offer : narrator->offers(content)) {
      std::vector<Heard> offers;
      std::ranges::transform(offer.orders, std::back_inserter(offers),
                             [](const game::Order& order) { return intents::heard_for(order); });
      all.push_back(asking(offer.prompt, std::move(offers)));
    }
  }
  return all;
}

class PromptChecker {
 public:
  PromptChecker(const Locale& locale, game::Problems& problems) : locale_(locale), problems_(problems) {}

  void check(Asking question) const {
    const auto own = locale_.catalog->own_messages().find(question.prompt.key);
    for (std::size_t variant = 0; own != locale_.catalog->own_messages().end() && variant < own->second.variants.size();
         ++variant) {
      question.situation.reply = locale_.catalog->phrase(question.prompt, variant);
      const std::size_t stop = question.situation.reply.rfind(". ");
      question.situation.prompt = question.situation.reply.substr(stop == std::string::npos ? 0 : stop + 2);
      if (const auto fault = fault_in(question)) {
        warn(own->second.variants[variant].source.problem(*fault,
                                                          "reword it, or add its words to the grammar's \"answers\""));
      }
    }
  }

  void check_phrasings(const Asking& question) const {
    const auto& phrasings = locale_.listener->grammar().cues.answers;
    const std::string path = (locale_.folder / "grammar").string();
    for (const intents::Option& option : question.situation.answers) {
      if (!phrasings.contains(option.key) && game::contains(std::array{"yes", "no"}, option.heard.slot(Slot::choice))) {
        continue;
      }
      if (!phrasings.contains(option.key)) {
        warn({.path = path,
              .what = "the answer " + option.key + " has no phrasings",
              .fix = "add some under \"answers\"",
              .key = option.key});
        continue;
      }
      for (const std::string& words : phrasings.at(option.key)) {
        if (understood(words, question) != option.heard) {
          warn({.path = path,
                .what = game::in_quotes(words) + " does not choose " + option.key,
                .fix = "reword it, or remove it",
                .key = option.key});
        }
      }
    }
  }

 private:
  void warn(game::Problem problem) const {
    problem.severity = game::Severity::warning;
    problems_.push_back(std::move(problem));
  }

  [[nodiscard]] Heard understood(const std::string& words, const Asking& question) const {
    const Heard heard = locale_.listener->understand(words, question.situation).chain.front();
    return heard.intent == Intent::yes ? question.situation.offered.value_or(heard) : heard;
  }

  /// The stretches between its marks and its "or", each as a list of its ever shorter endings.
  [[nodiscard]] std::vector<std::vector<std::string>> clauses_of(const std::string& prompt) const {
    std::vector<std::vector<std::string>> clauses(1);
    for (const intents::Word& word : intents::split_words(prompt)) {
      const std::string written = prompt.substr(word.begin, word.end - word.begin);
      const bool divides = locale_.listener->is_cue(intents::Cue::alternative, written);
      if (!divides) {
        for (std::string& ending : clauses.back()) {
          ending += " " + written;
        }
        clauses.back().push_back(written);
      }
      if (divides || prompt.find_first_of(",:", word.end) == word.end) {
        clauses.emplace_back();
      }
    }
    std::erase(clauses, std::vector<std::string>{});
    return clauses;
  }

  [[nodiscard]] std::optional<std::string> fault_in(const Asking& question) const {
    std::vector<Heard> named;
    for (const std::vector<std::string>& endings : clauses_of(question.situation.prompt)) {
      for (const std::string& words : endings) {
        const Heard heard = understood(words, question);
        const auto offer = std::ranges::find_if(question.offers, [&](const Heard& each) {
          return each.intent == heard.intent && (each.slots.empty() || each.slots == heard.slots);
        });
        if (offer != question.offers.end()) {
          named.push_back(*offer);
          break;
        }
        if (&words == &endings.front() && is_weighty(heard.intent)) {
          return "says " + game::in_quotes(words) + ", which said back is a " + std::string(name_of(heard.intent)) +
                 " command that it does not offer";
        }
      }
    }
    named.erase(std::ranges::unique(named).begin(), named.end());
    if (named == question.offers ||
        (question.situation.answers.empty() && std::ranges::is_permutation(named, question.offers))) {
      return std::nullopt;
    }
    return std::ranges::is_permutation(named, question.offers)
               ? "names its answers out of order, so that \"the first\" would be another"
               : "offers something in words that are not understood when said back";
  }

  const Locale& locale_;
  game::Problems& problems_;
};

}  // namespace

void check_prompts(const Locale& locale, const Edition& edition, game::Problems& problems) {
  const PromptChecker checker(locale, problems);
  for (const Asking& offer : offers_of(edition.content)) {
    checker.check(offer);
  }
  for (const game::Quest& quest : edition.content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      if (step.answers.empty()) {
        continue;
      }
      if (std::ranges::none_of(step.answers, &game::StoryAnswer::is_yes_or_no)) {
        checker.check(story_question(step));
      }
      if (!locale.regional()) {
        checker.check_phrasings(story_question(step));
      }
    }
  }
}

}  // namespace lantern::skill
