#include "intents/phrase_book.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "game/core/match.hpp"
#include "intents/numbers.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

std::uint64_t edge(PhraseBook::NodeId from, WordId word) { return (from << 32U) | static_cast<std::uint32_t>(word); }

}  // namespace

PhraseBook::PhraseBook(const Grammar& grammar, game::Problems& problems) {
  for (const auto& [intent, patterns] : grammar.patterns) {
    for (const Pattern& pattern : patterns) {
      add_pattern(intent, pattern, problems);
    }
  }
  add_values(grammar);
  // Only words that give an utterance its meaning are worth guessing at, so these come later.
  std::set<WordId> meaningful;
  for (const auto& [key, node] : edges_) {
    meaningful.insert(static_cast<WordId>(key & UINT32_MAX));
  }
  for (const auto& [intent, companions] : grammar.companions) {
    for (const std::string& words : companions) {
      add_run(words, {.role = Role::companion, .intent = intent});
    }
  }
  classify_words(grammar);
  for (const WordId word : meaningful) {
    if (!vocabulary_[word].filler) {
      vocabulary_.allow_guesses(word, grammar.sounds);
    }
  }
}

std::optional<PhraseBook::NodeId> PhraseBook::after(NodeId from, WordId word) const {
  const auto found = edges_.find(edge(from, word));
  return found == edges_.end() ? std::nullopt : std::optional(found->second);
}

PhraseBook::NodeId PhraseBook::follow(NodeId from, const Token& token) {
  const NodeId fresh = nodes_.size();
  const NodeId next = game::match(
      token,
      [&](const std::string& word) {
        return edges_.try_emplace(edge(from, vocabulary_.add(word)), fresh).first->second;
      },
      [&](const SlotUse& use) {
        auto& slots = nodes_[from].slots;
        const auto found = std::ranges::find(slots, use, &std::pair<SlotUse, NodeId>::first);
        return found == slots.end() ? slots.emplace_back(use, fresh).second : found->second;
      });
  nodes_.resize(std::max(nodes_.size(), next + 1));
  return next;
}

PhraseBook::NodeId PhraseBook::insert(NodeId root, const std::string& phrase, const Meaning& meaning) {
  NodeId node = root;
  for (const Token& token : tokens_of(phrase).value_or(std::vector<Token>{})) {
    node = follow(node, token);
    if (const auto* word = std::get_if<std::string>(&token); word != nullptr && meaning.intent != Intent::unknown) {
      int& weight = vocabulary_[vocabulary_.add(*word)].used_by[meaning.intent];
      weight = std::max(weight, meaning.role == Role::phrase ? 2 : 1);
    }
  }
  return node;
}

void PhraseBook::add_run(const std::string& words, const Meaning& meaning) {
  const NodeId node = insert(run_root, words, meaning);
  const bool known = std::ranges::any_of(nodes_[node].meanings, [&](const Meaning& other) {
    return std::tie(other.role, other.intent, other.slot, other.value) ==
           std::tie(meaning.role, meaning.intent, meaning.slot, meaning.value);
  });
  if (node != run_root && !known) {
    nodes_[node].meanings.push_back(meaning);
  }
}

void PhraseBook::add_pattern(Intent intent, const Pattern& pattern, game::Problems& problems) {
  bool reported = false;
  for (const std::string& phrase : pattern.phrases) {
    const Meaning meaning{.role = Role::phrase, .intent = intent, .source = &pattern};
    const NodeId node = insert(phrase_root, phrase, meaning);
    std::vector<Meaning>& meanings = nodes_[node].meanings;
    if (meanings.empty()) {
      meanings.push_back(meaning);
    } else if (const Meaning& first = meanings.front(); first.intent != intent && !std::exchange(reported, true)) {
      problems.push_back({.path = pattern.path,
                          .line = pattern.line,
                          .what = game::in_quotes(phrase) + " is claimed by both " + std::string(name_of(intent)) +
                                  " and " + std::string(name_of(first.intent)) + " (line " +
                                  std::to_string(first.source->line) + ")",
                          .mend = "remove it from one of them",
                          .key = std::string(name_of(intent))});
    }
  }
}

void PhraseBook::add_values(const Grammar& grammar) {
  for (const auto& [slot, values] : grammar.values) {
    for (const auto& [id, spellings] : values) {
      for (const std::string& words : spellings) {
        add_run(words, {.role = Role::value, .slot = slot, .value = id});
      }
    }
  }
  for (const auto& [slot, strangers] : grammar.strangers) {
    for (const std::string& words : strangers) {
      add_run(words, {.role = Role::value, .slot = slot, .value = words});
    }
  }
  for (const NumberWord& number : number_words(grammar.language)) {
    const std::string value = std::to_string(number.value);
    add_run(number.words, {.role = Role::value, .slot = Slot::which, .value = value, .floats = number.ordinal});
    if (!number.ordinal) {
      add_run(number.words, {.role = Role::value, .slot = Slot::count, .value = value});
    }
  }
}

void PhraseBook::classify_words(const Grammar& grammar) {
  const auto mark = [&](const std::vector<std::string>& phrases, bool Vocabulary::Entry::* flag) {
    for (const std::string& phrase : phrases) {
      if (const std::vector<Word> words = split_words(phrase); words.size() == 1) {
        vocabulary_[vocabulary_.add(words.front().folded)].*flag = true;
      }
    }
  };
  mark(grammar.fillers, &Vocabulary::Entry::filler);
  mark(grammar.telling, &Vocabulary::Entry::telling);
  mark(grammar.elsewhere, &Vocabulary::Entry::foreign);
  mark(grammar.doubts, &Vocabulary::Entry::doubting);
  for (const auto& [role, phrases] :
       {std::pair(Role::filler, &grammar.fillers), std::pair(Role::conjunction, &grammar.conjunctions),
        std::pair(Role::foreign, &grammar.elsewhere), std::pair(Role::doubt, &grammar.doubts)}) {
    for (const std::string& words : *phrases) {
      add_run(words, {.role = role});
    }
  }
  // A word that is known is not guessed at, so "Bo" is never taken for a bow.
  for (const std::string& name : grammar.sample_names) {
    vocabulary_[vocabulary_.add(folded(name))].is_name = true;
  }
  for (const auto& [meant, mishearings] : grammar.mishearings) {
    for (const std::string& heard : mishearings) {
      vocabulary_.add_mishearing(folded(heard), vocabulary_.add(folded(meant)));
    }
  }
}

}  // namespace lantern::intents
