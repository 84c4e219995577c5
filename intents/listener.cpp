#include "intents/listener.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/model/loot.hpp"
#include "game/model/place.hpp"
#include "intents/association.hpp"
#include "intents/scoring.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

/// Nobody gives a command this long, and the limit bounds the work that one utterance can ask for.
constexpr std::size_t most_words = 32;
constexpr std::size_t most_bytes = 400;

/// The stretches between conjunctions.
std::vector<std::pair<std::size_t, std::size_t>> clauses_of(const Chart& chart) {
  std::vector<std::pair<std::size_t, std::size_t>> clauses{{0, 0}};
  for (std::size_t at = 0; at < chart.size();) {
    std::size_t after_conjunction = 0;
    for (const Span& span : chart.spans_from(at)) {
      after_conjunction =
          span.meaning->role == Role::conjunction ? std::max(after_conjunction, span.end) : after_conjunction;
    }
    if (after_conjunction > 0) {
      at = after_conjunction;
      clauses.emplace_back(at, at);
    } else {
      clauses.back().second = ++at;
    }
  }
  std::erase_if(clauses, [&](const auto& clause) {
    std::size_t at = clause.first;
    while (at < clause.second && chart.is_filler(at)) {
      ++at;
    }
    // "Right then, attack" opens with a filler, not with a step to the right.
    return at == clause.second || std::ranges::any_of(chart.spans_from(at), [&](const Span& span) {
             return span.meaning->role == Role::filler && span.end >= clause.second;
           });
  });
  return clauses;
}

/// "Raise my shield and block" says one thing twice; "go north and go east" says two.
bool restates(const Heard& first, const Heard& second) {
  return first.intent == second.intent && std::ranges::none_of(second.slots, [&](const auto& filled) {
           return first.slots.contains(filled.first) &&
                  (first.slot(filled.first) != filled.second || first.intent == Intent::move);
         });
}

/// Every clause must be clear by itself. A question among commands is passed over.
std::optional<Chain> chain_of(const Chart& chart, const std::optional<Candidate>& whole) {
  Chain chain;
  int score = 0;
  std::string last_words;
  const auto clauses = clauses_of(chart);
  for (const auto& [begin, end] : clauses) {
    auto clause = clauses.size() > 1 ? best_candidate(chart, begin, end) : std::nullopt;
    if (!clause || !clause->sure()) {
      return std::nullopt;
    }
    score += clause->score;
    const std::string words = chart.folded_words(begin, end);
    const bool said_again = !last_words.empty() && words.starts_with(last_words);
    if (clause->heard.intent == Intent::again && !chain.empty()) {
      chain.push_back(chain.back());
    } else if (!chain.empty() && !said_again && restates(chain.back(), clause->heard)) {
      chain.back().slots.merge(clause->heard.slots);
    } else if (is_command(clause->heard.intent)) {
      chain.push_back(std::move(clause->heard));
    }
    last_words = words;
  }
  const bool better_whole = whole && whole->sure() && whole->score > score + 2;
  return chain.empty() || chain.size() > longest_chain || better_whole ? std::nullopt : std::optional(chain);
}

/// Any few words will do for a name or a code, once the fillers around them are set aside.
std::optional<std::string> free_answer(const Chart& chart, Slot slot) {
  std::size_t begin = 0;
  std::size_t end = chart.size();
  while (end - begin > 1 && chart.is_filler(begin)) {
    ++begin;
  }
  while (end - begin > 1 && chart.is_filler(end - 1)) {
    --end;
  }
  if (slot == Slot::code) {
    return end - begin > 1 ? std::optional(chart.folded_words(begin, end)) : std::nullopt;
  }
  for (std::size_t at = 0; at < chart.size(); ++at) {
    if (chart.penalty(at, /*costly=*/true) < worth::unexplained) {
      return std::nullopt;
    }
  }
  const bool set_filler = std::ranges::any_of(chart.spans_from(begin), [&](const Span& span) {
    return span.meaning->role == Role::filler && span.end > begin + 1 && span.end >= end;
  });
  const bool mere_noise =
      set_filler || (chart.is_filler(begin) && (chart.size() > 1 || chart.written(begin, end).size() < 4));
  return end - begin <= 3 && !mere_noise ? std::optional(chart.written(begin, end)) : std::nullopt;
}

/// A clear command outranks a free answer, so "stop" is never a name; a guess does not, so "Luke" is never "look".
std::optional<Heard> as_answer(const Chart& chart, const Awaited& awaited, const std::optional<Candidate>& whole) {
  Heard heard = awaited.heard;
  const bool names_anew = heard.intent == Intent::rename;
  if (auto bare = names_anew ? std::nullopt : as_bare_values(chart, heard.intent);
      bare && (!whole || whole->score <= bare->score + 1)) {
    bare->heard.slots.merge(heard.slots);
    return bare->heard;
  }
  const bool clear_command =
      whole && whole->sure() && (!names_anew || !whole->guessed || whole->score > worth::plain_word);
  const auto words = clear_command ? std::nullopt : free_answer(chart, awaited.slot);
  if (!words || (awaited.slot != Slot::name && awaited.slot != Slot::code && chart.size() > 2)) {
    return std::nullopt;
  }
  heard.slots[awaited.slot] = *words;
  return heard;
}

/// Gives a name its owner's spelling. A tie is left as heard, for the game to ask about.
void respell_name(Heard& heard, const Sounds& sounds, const std::vector<std::string>& names) {
  const auto said = heard.slots.find(Slot::name);
  if (said == heard.slots.end()) {
    return;
  }
  std::vector<std::vector<std::string>> candidates;
  std::ranges::transform(names, std::back_inserter(candidates),
                         [](const std::string& name) { return std::vector{name}; });
  const auto nearest = sounds.nearest(said->second, candidates);
  if (heard.intent != Intent::rename && nearest.size() == 1) {
    said->second = names[nearest.front()];
  } else if (said->second != myself && said->second != someone) {
    said->second = tidy_name(said->second);
  }
}

/// Whether one of the first is a single word of one of the second, as "troll" is of "cave troll".
bool shortens(const std::vector<std::string>& short_names, const std::vector<std::string>& full_names) {
  return std::ranges::any_of(full_names, [&](const std::string& full) {
    const std::vector<Word> words = split_words(full);
    return std::ranges::any_of(short_names, [&](const std::string& name) {
      return std::ranges::count(words, folded(name), &Word::folded) > 0;
    });
  });
}

}  // namespace

Listener::Listener(Grammar grammar, game::Problems& problems)
    : grammar_(std::move(grammar)), book_(std::make_unique<PhraseBook>(grammar_, problems)) {}

Listener::~Listener() = default;

Understanding Listener::understand(std::string_view utterance, const Situation& situation) const {
  std::vector<Word> words = split_words(utterance.size() <= most_bytes ? utterance : "");
  if (words.empty() || words.size() > most_words) {
    return {};
  }
  const Chart chart(*book_, grammar_.sounds, utterance, std::move(words), situation.names);
  const auto whole = best_candidate(chart, 0, chart.size());

  Understanding understanding;
  if (const auto chain = chain_of(chart, whole)) {
    understanding.chain = *chain;
  } else if (const auto answer = situation.awaited ? as_answer(chart, *situation.awaited, whole) : std::nullopt) {
    understanding.chain = {*answer};
  } else if (whole && whole->sure()) {
    understanding.chain = {whole->heard};
  } else if (const auto inferred = whole && whole->doubted ? std::nullopt : intent_by_association(chart)) {
    understanding.chain = {with_floating_values(chart, *inferred)};
  } else if (whole && whole->plausible()) {
    understanding.perhaps = whole->heard;
  }
  for (Heard& heard : understanding.chain) {
    respell_name(heard, grammar_.sounds, situation.names);
    if (heard.intent == Intent::travel && heard.slot(Slot::place) == game::hideout.text) {
      heard = {Intent::return_to_hideout};
    }
  }
  return understanding;
}

Heard Listener::read_as(Intent intent, std::string_view utterance) const {
  return with_floating_values(Chart(*book_, grammar_.sounds, utterance, split_words(utterance), {}), intent);
}

Intent Listener::intent_of_phrase(std::string_view words) const {
  std::optional<PhraseBook::NodeId> node = PhraseBook::phrase_root;
  for (const Word& word : split_words(words)) {
    const auto known = book_->vocabulary().find(word.folded);
    node = node && known ? book_->after(*node, *known) : std::nullopt;
  }
  return node && !book_->node(*node).meanings.empty() ? book_->node(*node).meanings.front().intent : Intent::unknown;
}

std::string Listener::value_of(Slot slot, const std::string& said) const {
  const auto values = grammar_.values.find(slot);
  if (said.empty() || said.size() > most_bytes || (values != grammar_.values.end() && values->second.contains(said))) {
    return said;
  }
  const Chart chart(*book_, grammar_.sounds, said, split_words(said), {});
  const Span* best = nullptr;
  for (std::size_t at = 0; at < chart.size() && (at == 0 || chart.is_filler(at - 1)); ++at) {
    for (const Span& span : chart.spans_from(at)) {
      const bool fits = span.meaning->role == Role::value && span.meaning->slot == slot && span.end == chart.size();
      best = fits && (best == nullptr || span.score > best->score) ? &span : best;
    }
  }
  return best == nullptr ? said : best->meaning->value;
}

std::vector<std::string> Listener::identify(Slot slot, const std::string& said,
                                            const std::vector<std::string>& ids) const {
  const auto values = grammar_.values.find(slot);
  const std::string value = value_of(slot, said);
  if (game::contains(ids, value)) {
    return {value};
  }
  if (values == grammar_.values.end()) {
    return {};
  }
  std::vector<std::vector<std::string>> spellings;
  spellings.reserve(ids.size());
  for (const std::string& id : ids) {
    spellings.push_back(values->second.contains(id) ? values->second.at(id) : std::vector<std::string>{});
  }
  const bool known = values->second.contains(value);
  std::vector<std::string> nearest;
  for (std::size_t index = 0; slot == Slot::target && index < ids.size(); ++index) {
    if (shortens(known ? values->second.at(value) : std::vector{said}, spellings[index])) {
      nearest.push_back(ids[index]);
    }
  }
  // A known thing that is not among them is simply absent: a rat is not a misheard bat.
  if (known || !nearest.empty()) {
    return nearest;
  }
  for (const std::size_t index : grammar_.sounds.nearest(said, spellings)) {
    nearest.push_back(ids[index]);
  }
  return nearest;
}

std::optional<std::vector<std::string>> Listener::code_in(const std::string& said) const {
  const auto values = grammar_.values.find(Slot::code);
  std::vector<Word> words = split_words(said);
  if (values == grammar_.values.end() || words.size() > most_words) {
    return std::nullopt;
  }
  std::vector<std::string> ids;
  std::ranges::transform(values->second, std::back_inserter(ids), [](const auto& entry) { return entry.first; });
  const Chart chart(*book_, grammar_.sounds, said, std::move(words), {});
  std::vector<std::string> code;
  for (std::size_t at = 0; at < chart.size(); ++at) {
    const auto& spans = chart.spans_from(at);
    const auto known = std::ranges::find_if(
        spans, [](const Span& span) { return span.meaning->role == Role::value && span.meaning->slot == Slot::code; });
    if (known != spans.end()) {
      code.push_back(known->meaning->value);
      at = known->end - 1;
    } else if (!chart.is_filler(at)) {
      const auto nearest = identify(Slot::code, chart.folded_words(at, at + 1), ids);
      if (nearest.size() != 1) {
        return std::nullopt;
      }
      code.push_back(nearest.front());
    }
  }
  return code;
}

}  // namespace lantern::intents
