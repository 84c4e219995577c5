#include "intents/listener.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "intents/anchors.hpp"
#include "intents/answers.hpp"
#include "intents/association.hpp"
#include "intents/by_grammar.hpp"
#include "intents/gist_features.hpp"
#include "intents/guards.hpp"
#include "intents/kit_talk.hpp"
#include "intents/offers.hpp"
#include "intents/points.hpp"
#include "intents/scoring.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

/// Nobody gives a command this long, and the limit bounds the work that one utterance can ask for.
constexpr std::size_t most_words = 48;
constexpr std::size_t most_bytes = 400;

WordSet unknown_words(const Sentence& sentence) {
  WordSet unknown = 0;
  for (std::size_t at = 0; at < sentence.chart.size(); ++at) {
    unknown |= sentence.strangers(words_between(at, at + 1)) > 0 ? words_between(at, at + 1) : 0;
  }
  return unknown;
}

std::vector<SubjectMatch> subjects_named(const Sentence& sentence, const SubjectIndex& subjects,
                                         const Grammar& grammar) {
  std::vector<SubjectMatch> matches = subjects.find(sentence.chart.words(), unknown_words(sentence));
  // "Madre mía" is about nobody's mother.
  std::erase_if(matches, [&](const SubjectMatch& match) {
    return game::contains(grammar.cast, match.id) && sentence.has(Cue::idiom, words_in(match));
  });
  return matches;
}

bool says_the_offer_back(const Sentence& sentence) {
  const Situation& situation = sentence.situation;
  const bool asks_about_it = sentence.has(Cue::question, 1) && (sentence.echoes() & 1U) == 0;
  return situation.offered && !asks_about_it && repeats_prompt(sentence) &&
         (!sentence.whole || sentence.whole->heard != *situation.offered || situation.confirms);
}

Readings only(Understanding understood) { return {.all = {{std::move(understood)}}}; }

Understanding narrowed(Understanding understood, std::span<const Gist> gists) {
  if (Heard& heard = understood.chain.front(); understood.chain.size() == 1) {
    if (auto fact = fact_sought(heard, gists)) {
      heard.slots[Slot::subject] = std::move(*fact);
    }
  }
  return understood;
}

/// "How much is the gem" is a phrase for the shop, and wants one price.
Understanding narrowed_to_piece(Understanding understood, const Heard& about_kit) {
  if (Heard& heard = understood.chain.front(); heard.intent == Intent::shop && about_kit.intent == Intent::ask) {
    heard.slots = about_kit.slots;
  }
  return understood;
}

/// Whether one of the first is a single word of one of the second, as "troll" is of "cave troll", or begins one, as
/// "croc" does.
bool shortens(const std::vector<std::string>& short_names, const std::vector<std::string>& full_names) {
  constexpr std::size_t shortest_nickname = 4;
  return std::ranges::any_of(full_names, [&](const std::string& full) {
    const std::vector<Word> words = split_words(full);
    return std::ranges::any_of(short_names, [&](const std::string& name) {
      const std::string begun = folded(name);
      return std::ranges::any_of(words, [&](const Word& word) {
        return begun.size() >= shortest_nickname ? word.folded.starts_with(begun) : word.folded == begun;
      });
    });
  });
}

}  // namespace

Listener::Listener(Grammar grammar, Experience experience, game::Problems& problems)
    : grammar_(std::move(grammar)),
      experience_(std::move(experience)),
      book_(std::make_unique<PhraseBook>(grammar_, problems)),
      cues_(grammar_.cues),
      subjects_(grammar_) {}

Listener::~Listener() = default;

const ExampleIndex& Listener::index_of(const Examples& examples, LazyIndex& lazy) const {
  std::call_once(lazy.made, [&] { lazy.index = std::make_unique<const ExampleIndex>(examples, grammar_.sounds); });
  return *lazy.index;
}

Readings Listener::read_sentence(const Sentence& sentence, Breadth breadth) const {
  if (sentence.has(Cue::phantom)) {
    return {};
  }
  if (says_the_offer_back(sentence)) {
    return only({{{Intent::yes}}});
  }
  const std::vector<SubjectMatch> matches = subjects_named(sentence, subjects_, grammar_);
  const Understanding read = read_by_grammar(sentence, matches, grammar_);
  std::vector<Gist> gists;
  if (breadth != Breadth::likeliest) {
    gists = experience_.gists.gists_of(gist_features(sentence, matches, grammar_));
  }
  // "How do I heal" is a phrase for help, and wants more than the usual hints.
  const bool asks_how = read.chain.front().intent == Intent::help && sentence.chart.size() > 2 && !gists.empty() &&
                        gists.front().label != label_of(Intent::help);
  const auto kit = read_kit_talk(sentence, matches, read, gists);
  if (is_settled(sentence, read) && !asks_how && !is_no_chain(sentence, read.chain, gists)) {
    return only(narrowed(kit ? narrowed_to_piece(read, kit->chain.front()) : read, gists));
  }
  if (kit) {
    return only(*kit);
  }
  if (auto bare = read_bare_question(sentence, matches, grammar_, read)) {
    return only(std::move(*bare));
  }
  const ExampleIndex& examples = index_of(grammar_.examples, examples_);
  const Guesser guesser(sentence, matches, grammar_, examples);
  const Ruling ruling = read_by_example(sentence, matches, grammar_, guesser, read);
  if (breadth == Breadth::likeliest) {
    return only(ruling.decided);
  }
  if (is_beyond_gists(sentence, ruling.decided.chain.front(), gists)) {
    gists.clear();
  }
  if (is_plain(sentence, ruling) && !asks_how &&
      (ruling.decided.perhaps || is_a_full_command(sentence) ||
       !is_gainsaid(ruling.decided.chain.front(), gists, sentence.situation))) {
    return only(narrowed(ruling.decided, gists));
  }
  const Precedents& precedents = experience_.precedents;
  const Sources sources{grammar_,   subjects_,
                        examples,   index_of(grammar_.lines, lines_),
                        precedents, index_of(precedents.sayings, sayings_)};
  return list_readings(sentence, matches, sources, guesser, ruling, std::move(gists));
}

Readings Listener::read(std::string_view written, const Situation& situation, Breadth breadth) const {
  const std::string utterance = without_captions(written.size() <= most_bytes ? written : "");
  std::vector<Word> words = split_words(utterance);
  if (words.empty() || words.size() > most_words || is_echo(words, situation)) {
    return {};
  }
  std::vector<CueMatch> cues = cues_.find(utterance, words);
  const Chart chart(*book_, grammar_.sounds, utterance, std::move(words), situation.names);
  const Sentence sentence(chart, utterance, std::move(cues), situation, grammar_.sounds);
  Readings readings = read_sentence(sentence, breadth);
  const Intent first = readings.all.front().understood.chain.front().intent;
  // "Is it my turn? Then I attack."
  if (const std::size_t asked = utterance.rfind('?');
      first == Intent::ask && asked != std::string::npos && !sentence.has(Cue::unreal) &&
      has_cue(Cue::self, std::string_view(utterance).substr(asked + 1))) {
    if (Understanding rest = understand(std::string_view(utterance).substr(asked + 1), situation);
        is_command(rest.chain.front().intent)) {
      return only(std::move(rest));
    }
  }
  const auto read_from = [&](std::size_t word) {
    return read(std::string_view(utterance).substr(chart.words()[word].begin), situation,
                breadth == Breadth::likeliest ? breadth : Breadth::rivals);
  };
  if (const std::size_t point = is_command(first) ? 0 : start_after_declining(sentence); point > 0) {
    if (Readings rest = read_from(point); is_command(rest.all.front().understood.chain.front().intent)) {
      return rest;
    }
  }
  if (breadth == Breadth::rivals_and_parts && readings.all.size() > 1 && !sentence.is_foreign()) {
    for (const std::size_t point : starts_of_point(sentence)) {
      add_point(readings, read_from(point), point, situation);
    }
  }
  if (breadth == Breadth::rivals_and_parts) {
    add_missing_move(readings, sentence);
    if (auto chain = missing_chain(readings, sentence)) {
      return only({std::move(*chain)});
    }
    if (auto meant = move_after_protest(sentence, readings.gists)) {
      return only({{std::move(*meant)}});
    }
  }
  for (Reading& reading : readings.all) {
    tidy(reading.understood.chain, sentence, grammar_.sounds);
    reading.understood = narrowed(std::move(reading.understood), readings.gists);
  }
  return readings;
}

Understanding Listener::understand(std::string_view written, const Situation& situation) const {
  return read(written, situation, Breadth::likeliest).all.front().understood;
}

Readings Listener::readings_of(std::string_view written, const Situation& situation) const {
  return read(written, situation, Breadth::rivals_and_parts);
}

std::vector<std::string> Listener::features_of(std::string_view utterance, const Situation& situation) const {
  std::vector<Word> words = split_words(utterance);
  words.resize(std::min(words.size(), most_words));
  std::vector<CueMatch> cues = cues_.find(utterance, words);
  const Chart chart(*book_, grammar_.sounds, utterance, std::move(words), situation.names);
  const Sentence sentence(chart, utterance, std::move(cues), situation, grammar_.sounds);
  return gist_features(sentence, subjects_named(sentence, subjects_, grammar_), grammar_);
}

std::vector<Keyword> Listener::keywords_of(std::string_view text) const {
  return intents::keywords_of(text, grammar_.sounds, index_of(grammar_.examples, examples_));
}

Heard Listener::read_as(Intent intent, std::string_view utterance) const {
  std::vector<Word> words = split_words(utterance);
  words.resize(std::min(words.size(), most_words));
  std::vector<CueMatch> cues = cues_.find(utterance, words);
  const Chart chart(*book_, grammar_.sounds, utterance, std::move(words), {});
  const Situation anywhere;
  const Sentence sentence(chart, utterance, std::move(cues), anywhere, grammar_.sounds);
  Heard heard{intent};
  for (const Part& part : sentence.parts()) {
    if (const auto named = sentence.values(slots_of(intent).front(), part.denied ? 0 : part.words()); !named.empty()) {
      heard.slots = named.front()->slots;
    }
  }
  return heard;
}

std::string Listener::subjects_of(std::string_view said) const {
  if (grammar_.subjects.contains(std::string(said))) {
    return std::string(said);
  }
  std::vector<Word> words = split_words(said.substr(0, most_bytes));
  words.resize(std::min(words.size(), most_words));
  const Chart chart(*book_, grammar_.sounds, said, std::move(words), {});
  const Situation anywhere;
  const Sentence sentence(chart, said, {}, anywhere, grammar_.sounds);
  return ranked_subjects(sentence, subjects_.find(chart.words(), unknown_words(sentence)));
}

bool Listener::is_cue(Cue cue, std::string_view words) const {
  const std::vector<Word> split = split_words(words.substr(0, most_bytes));
  const auto is_filler = [&](const Word& word) {
    const auto known = book_->vocabulary().find(word.folded);
    return known && book_->vocabulary()[*known].filler;
  };
  return std::ranges::any_of(cues_.find(words, split), [&](const CueMatch& match) {
    return match.cue == cue && std::ranges::all_of(std::span(split).first(match.begin), is_filler) &&
           std::ranges::all_of(std::span(split).subspan(match.end), is_filler);
  });
}

bool Listener::has_cue(Cue cue, std::string_view words) const {
  return std::ranges::count(cues_.find(words, split_words(words.substr(0, most_bytes))), cue, &CueMatch::cue) > 0;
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
  std::vector<Word> words = split_words(said);
  if (words.size() > most_words) {
    return said;
  }
  const Chart chart(*book_, grammar_.sounds, said, std::move(words), {});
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
