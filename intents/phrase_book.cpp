#include "intents/phrase_book.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "game/core/match.hpp"
#include "intents/numbers.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

std::uint64_t edge(PhraseBook::NodeId from, WordId word) {
  return (std::uint64_t{from} << 32U) | static_cast<std::uint32_t>(word);
}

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
  for (const auto& [key, node] : growing_edges_->table) {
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
  vocabulary_.seal();
  pack_edges();
}

std::optional<PhraseBook::NodeId> PhraseBook::after(NodeId from, WordId word) const {
  const auto end = edges_.begin() + first_edge_[from + 1];
  const auto found = std::lower_bound(edges_.begin() + first_edge_[from], end, std::pair(word, NodeId{0}));
  return found == end || found->first != word ? std::nullopt : std::optional(found->second);
}

void PhraseBook::pack_edges() {
  std::vector<std::pair<std::uint64_t, NodeId>> sorted(growing_edges_->table.begin(), growing_edges_->table.end());
  std::ranges::sort(sorted);
  first_edge_.resize(nodes_.size() + 1);
  edges_.reserve(sorted.size());
  for (const auto& [key, next] : sorted) {
    edges_.emplace_back(static_cast<WordId>(key & UINT32_MAX), next);
    ++first_edge_[(key >> 32U) + 1];
  }
  std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
  growing_edges_.reset();
  nodes_.shrink_to_fit();
}

PhraseBook::Node& PhraseBook::own_contents(NodeId id) {
  if (shared_[nodes_[id]]) {
    contents_.push_back(node(id));
    shared_.push_back(false);
    nodes_[id] = static_cast<std::uint32_t>(contents_.size() - 1);
  }
  return contents_[nodes_[id]];
}

PhraseBook::NodeId PhraseBook::follow(NodeId from, const Token& token) {
  const auto fresh = static_cast<NodeId>(nodes_.size());
  const NodeId next = game::match(
      token,
      [&](const std::string& word) {
        return growing_edges_->table.try_emplace(edge(from, vocabulary_.add(word)), fresh).first->second;
      },
      [&](const SlotUse& use) {
        auto& slots = own_contents(from).slots;
        const auto found = std::ranges::find(slots, use, &std::pair<SlotUse, NodeId>::first);
        return found == slots.end() ? slots.emplace_back(use, fresh).second : found->second;
      });
  nodes_.resize(std::max<std::size_t>(nodes_.size(), next + 1));
  return next;
}

PhraseBook::NodeId PhraseBook::insert(NodeId root, const std::string& phrase, const Meaning& meaning) {
  NodeId node = root;
  for (const Token& token : tokens_of(phrase).value_or(std::vector<Token>{})) {
    node = follow(node, token);
    if (const auto* word = std::get_if<std::string>(&token); word != nullptr && meaning.intent != Intent::unknown) {
      std::uint8_t& weight = vocabulary_[vocabulary_.add(*word)].used_by[meaning.intent];
      weight = std::max<std::uint8_t>(weight, meaning.role == Role::phrase ? 2 : 1);
    }
  }
  return node;
}

void PhraseBook::add_run(const std::string& words, const Meaning& meaning) {
  const NodeId node = insert(run_root, words, meaning);
  const bool known = std::ranges::any_of(this->node(node).meanings, [&](const Meaning& other) {
    return std::tie(other.role, other.intent, other.slot, other.value) ==
           std::tie(meaning.role, meaning.intent, meaning.slot, meaning.value);
  });
  if (node != run_root && !known) {
    own_contents(node).meanings.push_back(meaning);
  }
}

void PhraseBook::add_pattern(Intent intent, const Pattern& pattern, game::Problems& problems) {
  bool reported = false;
  const Meaning meaning{.role = Role::phrase, .intent = intent, .source = &pattern};
  const auto ending = static_cast<std::uint32_t>(contents_.size());
  contents_.push_back({.meanings = {meaning}});
  shared_.push_back(true);
  for (const std::string& phrase : pattern.phrases()) {
    const NodeId end = insert(phrase_root, phrase, meaning);
    if (nodes_[end] == 0) {
      nodes_[end] = ending;
    } else if (node(end).meanings.empty()) {
      own_contents(end).meanings.push_back(meaning);
    } else if (const Meaning& first = node(end).meanings.front(); first.intent != intent && !reported) {
      reported = true;
      problems.push_back({.path = pattern.path,
                          .line = pattern.line,
                          .what = game::in_quotes(phrase) + " is claimed by both " + std::string(name_of(intent)) +
                                  " and " + std::string(name_of(first.intent)) + " (line " +
                                  std::to_string(first.source->line) + ")",
                          .fix = "remove it from one of them",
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
