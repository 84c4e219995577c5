#include <algorithm>
#include <cmath>
#include <map>

#include "narration/catalog/ssml.hpp"
#include "narration/lint/check_wordings.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {
namespace {

using game::Severity;

/// In words at the reference rate. A sentence leaves room for the question that follows it.
int most_words(Role role) {
  constexpr int question = reprompt_budget.most;
  switch (role) {
    case Role::round: return round_budget.most - question;
    case Role::prompt:
    case Role::reprompt: return question;
    case Role::closing: return long_budget.most - digest_budget.most;
    case Role::sentence:
    case Role::phrase: break;
  }
  return long_budget.most - digest_budget.most - question / 3;
}

/// One sentence from each of these is never dropped from a round, so their shortest forms must fit together.
const std::vector<std::vector<std::string>>& parts_of_a_round() {
  static const std::vector<std::vector<std::string>> parts{
      {"round_dealt", "round_missed", "round_countered", "round_counter_missed", "round_withered", "round_hindered"},
      {"round_slain", "round_slain_all"},
      {"round_taken", "round_taken_capped", "round_taken_plain", "round_unhurt", "round_health"},
      {"round_cue", "fight_won", "downed", "died"},
      {"level_up"},
      {"prompt_next", "prompt_cue", "prompt_hurt", "prompt_mend", "prompt_attack", "prompt_explore", "prompt_travel",
       "prompt_resurrect", "prompt_go_home", "prompt_downed", "ask_name", "prompt_deed", "prompt_equip_best",
       "prompt_light_star", "prompt_paragon", "prompt_sell_junk", "prompt_rift"}};
  return parts;
}

bool has_digit_before_full_stop(std::string_view ssml) {
  for (std::size_t at = ssml.find('.', 1); at != std::string_view::npos; at = ssml.find('.', at + 1)) {
    if (std::isdigit(static_cast<unsigned char>(ssml[at - 1])) != 0 && (at + 1 == ssml.size() || ssml[at + 1] == ' ')) {
      return true;
    }
  }
  return false;
}

class SpeechChecker {
 public:
  SpeechChecker(const Catalog& catalog, const Catalog& english, const std::map<std::string, std::string>& longest,
                game::Problems& problems)
      : catalog_(catalog), english_(english), longest_(longest), problems_(problems) {}

  void check_wording(const std::string& key, const Signature& signature, const Wording& wording) {
    const auto report = [&](const std::string& what, const std::string& fix, Severity severity = Severity::error) {
      problems_.push_back(wording.source.problem(what, fix, severity));
    };
    const std::vector<Branch> branches = worst_branches(key, wording);
    const auto any = [&](auto test) {
      return std::ranges::any_of(branches, [&](const Branch& branch) { return test(branch.ssml); });
    };
    if (const int words = words_in_longest(branches); words > allowed(most_words(signature.role))) {
      report("can run to " + std::to_string(words) + " words, over its budget of " +
                 std::to_string(allowed(most_words(signature.role))),
             "shorten it");
    }
    const bool should_ask = signature.role == Role::prompt || signature.role == Role::reprompt;
    if (should_ask && any([](const std::string& ssml) { return !plain_text(ssml).ends_with('?'); })) {
      report("leaves the microphone open, but does not end in a question", "end it with a question mark");
    }
    if (signature.role == Role::closing &&
        any([](const std::string& ssml) { return plain_text(ssml).find('?') != std::string::npos; })) {
      report("asks a question and then ends the session", "make it a statement");
    }
    if (any([](const std::string& ssml) { return ssml.find('#') != std::string::npos; })) {
      report("has a # outside a plural's own branches, which would be spoken", "name the argument instead");
    }
    if (catalog_.lexicon().full_stop_marks_ordinals && any(has_digit_before_full_stop)) {
      report("has a number just before a full stop, which a voice may read as an ordinal",
             "put a word after it, or wrap it in <say-as interpret-as=\"cardinal\">", Severity::warning);
    }
    for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
      const bool vital = parameter->name == "code" || (key == "cue_rake" && parameter->name == "side") ||
                         (signature.role == Role::round &&
                          (parameter->name == "damage" || (parameter->name == "health" && key != "died")));
      if (vital && std::ranges::none_of(wording.facets, [&](const Facet& facet) {
            return facet.argument == index && !facet.is_of_listener();
          })) {
        report("never says {" + std::string(parameter->name) + "}, which the player must hear", "add it",
               Severity::warning);
      }
    }
  }

  void check_round() {
    int total = 0;
    std::pair<int, const Wording*> wordiest{0, nullptr};
    for (const std::vector<std::string>& choices : parts_of_a_round()) {
      int longest = 0;
      for (const std::string& key : choices) {
        const Message* message = catalog_.find(key);
        for (const Wording* wording : message == nullptr ? std::vector<const Wording*>{} : wordings_of(*message)) {
          const int words =
              !message->brief || wording == &*message->brief ? words_in_longest(worst_branches(key, *wording)) : 0;
          longest = std::max(longest, words);
          wordiest =
              words > wordiest.first && catalog_.own_messages().contains(key) ? std::pair(words, wording) : wordiest;
        }
      }
      total += longest;
    }
    if (total > allowed(round_budget.most) && wordiest.second != nullptr) {
      problems_.push_back(wordiest.second->source.problem(
          "is the longest part of a round that can reach " + std::to_string(total) +
              " words at its briefest, over the budget of " + std::to_string(allowed(round_budget.most)),
          "shorten it or the round's other sentences, or give it a _brief form"));
    }
  }

 private:
  [[nodiscard]] int allowed(int reference_words) const {
    return words_in(reference_words, catalog_.lexicon().words_per_minute);
  }

  /// With the wordiest nouns, names of four words, and the one choice that a reprompt can shrink to.
  [[nodiscard]] std::vector<Branch> worst_branches(const std::string& key, const Wording& wording) const {
    WrittenValues values = example_values(english_, key);
    const Signature& signature = catalog_.find(key)->signature;
    for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
      std::string& value = values[std::string(parameter->name)];
      if (parameter->kind == Kind::noun && longest_.contains(value)) {
        value = longest_.at(value);
      } else if ((parameter->kind == Kind::person && value.find(',') == std::string::npos) ||
                 signature.role == Role::reprompt) {
        value = "A B C D";
      }
    }
    return branches_of(catalog_, key, wording, values);
  }

  /// Pauses count for the words that could have been said in them.
  [[nodiscard]] int words_in_longest(const std::vector<Branch>& branches) const {
    double seconds = 0;
    for (const Branch& branch : branches) {
      seconds = std::max(seconds, spoken_seconds(branch.ssml, catalog_.lexicon()));
    }
    return static_cast<int>(std::lround(std::min(seconds, 1e6) * catalog_.lexicon().words_per_minute / 60));
  }

  const Catalog& catalog_;
  const Catalog& english_;
  const std::map<std::string, std::string>& longest_;
  game::Problems& problems_;
};

}  // namespace

void check_speech(const Catalog& catalog, const Catalog& english, const std::map<std::string, std::string>& longest,
                  game::Problems& problems) {
  SpeechChecker checker(catalog, english, longest, problems);
  for (const auto& [key, message] : catalog.own_messages()) {
    for (const Wording* wording :
         message.signature.role == Role::phrase ? std::vector<const Wording*>{} : wordings_of(message)) {
      checker.check_wording(key, message.signature, *wording);
    }
  }
  checker.check_round();
}

}  // namespace lantern::narration
