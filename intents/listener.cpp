#include "intents/listener.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/lookup.hpp"
#include "game/model/loot.hpp"
#include "game/model/place.hpp"
#include "intents/answers.hpp"
#include "intents/association.hpp"
#include "intents/by_example.hpp"
#include "intents/commands.hpp"
#include "intents/offers.hpp"
#include "intents/points.hpp"
#include "intents/purchases.hpp"
#include "intents/scoring.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

/// Nobody gives a command this long, and the limit bounds the work that one utterance can ask for.
constexpr std::size_t most_words = 48;
constexpr std::size_t most_bytes = 400;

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
  const bool clear_command = whole && whole->sure() && (!names_anew || kind_of(whole->heard.intent) != Kind::order) &&
                             (!names_anew || !whole->guessed || whole->score > worth::plain_word);
  const auto words = clear_command ? std::nullopt : free_answer(chart, awaited.slot);
  if (!words || (awaited.slot != Slot::name && awaited.slot != Slot::code && chart.size() > 2)) {
    return std::nullopt;
  }
  heard.slots[awaited.slot] = *words;
  return heard;
}

/// Whether a reading of all the words is something else than an answer, such as "help" or "tell me about the rogue".
bool sets_question_aside(const Sentence& sentence, const std::optional<Heard>& answer) {
  const auto& whole = sentence.whole;
  if (!whole || !whole->sure() || whole->unexplained > 0 || whole->guessed ||
      (whole->spelt & sentence.words_of(Cue::answer)) != 0) {
    return false;
  }
  // "The first one you said" asks for nothing to be said again.
  if (std::ranges::any_of(sentence.values(Slot::which, sentence.all()),
                          [&](const Span* span) { return (whole->spelt & ~words_in(*span)) == 0; })) {
    return false;
  }
  const bool names_it = answer && std::ranges::any_of(whole->heard.slots, [&](const auto& filled) {
                          return answer->slot(filled.first) == filled.second;
                        });
  const Intent intent = whole->heard.intent;
  return intent == Intent::examine || intent == Intent::stop || kind_of(intent) == Kind::question ||
         intent == Intent::repeat || intent == Intent::rename ||
         (names_it && intent != answer->intent && intent != Intent::equip && intent != Intent::buy &&
          intent != Intent::take);
}

std::optional<Heard> read_answer(const Sentence& sentence) {
  if (auto chosen = chosen_answer(sentence); chosen && !sets_question_aside(sentence, chosen)) {
    return chosen;
  }
  const auto& awaited = sentence.situation.awaited;
  if (!awaited || sentence.is_idle()) {
    return std::nullopt;
  }
  const bool wants_name = awaited->heard.intent == Intent::rename;
  if (wants_name && sentence.has(Cue::not_name) && !sentence.has(Cue::before_name)) {
    return Heard{};
  }
  const auto& whole = sentence.whole;
  const bool is_other = whole && whole->sure() && !whole->guessed &&
                        (whole->heard.intent != Intent::rename || !sentence.is_qualified()) &&
                        (whole->unexplained == 0 || whole->heard.intent == Intent::rename);
  if (const auto name = wants_name && !is_other ? given_name(sentence) : std::nullopt) {
    return Heard{Intent::rename, {{Slot::name, *name}}};
  }
  return sentence.is_qualified() ? std::nullopt : as_answer(sentence.chart, *awaited, whole);
}

/// "The second one, and then take me home."
Chain with_next_step(Heard answer, const Sentence& sentence) {
  Chain chain{std::move(answer)};
  if (sentence.parts().size() < 2 || sentence.parts().back().joint != Joint::conjunction || sentence.is_qualified()) {
    return chain;
  }
  const Part& last = sentence.parts().back();
  const auto next = best_candidate(sentence.chart, last.begin, last.end);
  if (next && next->clean() && !next->guessed && next->score > worth::plain_word && is_command(next->heard.intent) &&
      next->heard.intent != chain.front().intent && is_command(chain.front().intent) &&
      !sentence.has(Cue::answer, last.words())) {
    chain.push_back(next->heard);
  }
  return chain;
}

WordSet unknown_words(const Sentence& sentence) {
  WordSet unknown = 0;
  for (std::size_t at = 0; at < sentence.chart.size(); ++at) {
    unknown |= sentence.strangers(words_between(at, at + 1)) > 0 ? words_between(at, at + 1) : 0;
  }
  return unknown;
}

Understanding read_by_grammar(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                              const Grammar& grammar) {
  // "Search the bodies" is nobody's name.
  const bool tries_something =
      sentence.situation.awaited && sentence.situation.awaited->slot == Slot::name && sentence.chart.size() > 2 &&
      !sentence.has(Cue::before_name) &&
      std::ranges::any_of(matches, [](const SubjectMatch& match) { return match.is_verb() && match.begin == 0; });
  if (auto answer =
          tries_something || turns_to_somebody(sentence, matches, grammar) ? std::nullopt : read_answer(sentence)) {
    return {with_next_step(std::move(*answer), sentence)};
  }
  if (Chain purchases = read_purchases(sentence, matches); !purchases.empty()) {
    return {std::move(purchases)};
  }
  Understanding commands = read_commands(sentence);
  return read_as_world_talk(
      sentence, matches, grammar,
      sentence.situation.offered ? read_against_offer(sentence, std::move(commands)) : std::move(commands));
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
  return situation.offered && repeats_prompt(sentence) &&
         (!sentence.whole || sentence.whole->heard != *situation.offered || situation.confirms);
}

Readings only(Understanding understood) { return {.all = {{std::move(understood)}}}; }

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

/// "Hit him while he's down" names no foe called "while he's".
bool aims_at_stray_words(const Sentence& sentence) {
  const auto pointers = sentence.values(Slot::which, sentence.all());
  return !pointers.empty() && pointers.front()->end + 1 < sentence.chart.size() && !sentence.situation.foes.empty() &&
         !sentence.is_qualified() && sentence.values(Slot::target, sentence.all()).empty() &&
         sentence.strangers(words_between(pointers.front()->end, pointers.front()->end + 1)) == 0;
}

void tidy(Chain& chain, const Sentence& sentence, const Sounds& sounds) {
  for (Heard& heard : chain) {
    if (heard.intent == Intent::choose_class && sentence.has(Cue::feminine)) {
      heard.slots[Slot::pronoun] = name_of(game::Pronoun::she);
    }
    if (heard.intent == Intent::attack && aims_at_stray_words(sentence)) {
      heard.slots.erase(Slot::target);
    }
    respell_name(heard, sounds, sentence.situation.names);
    if (heard.intent == Intent::travel && heard.slot(Slot::place) == game::hideout.text) {
      heard = {Intent::return_to_hideout};
    }
  }
  // "Leave here and go home" is one journey.
  const auto both_go_home = [](const Heard& first, const Heard& second) {
    return first == second && first.intent == Intent::return_to_hideout;
  };
  chain.erase(std::ranges::unique(chain, both_go_home).begin(), chain.end());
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
    : grammar_(std::move(grammar)),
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
  if (is_settled(sentence, read)) {
    return only(read);
  }
  if (auto bare = read_bare_question(sentence, matches, grammar_, read)) {
    return only(std::move(*bare));
  }
  const ExampleIndex& examples = index_of(grammar_.examples, examples_);
  const Guesser guesser(sentence, matches, grammar_, examples);
  const Ruling ruling = read_by_example(sentence, matches, grammar_, guesser, read);
  return breadth == Breadth::likeliest || is_plain(sentence, ruling)
             ? only(ruling.decided)
             : list_readings(sentence, matches, {grammar_, subjects_, examples, index_of(grammar_.lines, lines_)},
                             guesser, ruling);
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
      add_point(readings, read_from(point), point);
    }
  }
  for (Reading& reading : readings.all) {
    tidy(reading.understood.chain, sentence, grammar_.sounds);
  }
  return readings;
}

Understanding Listener::understand(std::string_view written, const Situation& situation) const {
  return read(written, situation, Breadth::likeliest).all.front().understood;
}

Readings Listener::readings_of(std::string_view written, const Situation& situation) const {
  return read(written, situation, Breadth::rivals_and_parts);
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
