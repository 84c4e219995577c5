#include "intents/answers.hpp"

#include <iterator>
#include <ranges>

#include "game/core/lookup.hpp"
#include "intents/picker.hpp"

namespace lantern::intents {
namespace {

/// Some words that name an option, or say yes or no.
struct Mention {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t option = 0;
  bool is_noun = false;
  bool denied = false;
};

/// In order, without those that lie inside another's.
std::vector<Mention> outermost(std::vector<Mention> mentions) {
  std::ranges::stable_sort(mentions, {}, [](const Mention& mention) { return std::pair(mention.begin, ~mention.end); });
  std::vector<Mention> kept;
  for (const Mention& mention : mentions) {
    const bool is_twin =
        !kept.empty() && words_in(mention) == words_in(kept.back()) && mention.option != kept.back().option;
    if (kept.empty() || mention.end > kept.back().end || is_twin) {
      kept.push_back(mention);
    }
  }
  return kept;
}

std::vector<Mention> mentions_of(const std::vector<Option>& options, const Sentence& sentence) {
  std::vector<Mention> mentions;
  for (std::size_t index = 0; index < options.size(); ++index) {
    for (const CueMatch& match : sentence.cues()) {
      if (match.cue == Cue::answer && match.key == options[index].key) {
        mentions.push_back({match.begin, match.end, index});
      }
    }
    for (const auto& [slot, id] : options[index].nouns) {
      // "She" is in too many remarks to choose anybody, unless it is all that is said.
      const bool is_crowded = slot == Slot::pronoun && std::popcount(sentence.content()) > 1;
      for (const Span* span : sentence.values(slot, is_crowded ? 0 : sentence.all())) {
        if (slot == Slot::name ? folded(span->slots.at(slot)) == folded(id) : span->meaning->value == id) {
          mentions.insert(mentions.begin(), {span->begin, span->end, index, /*is_noun=*/true});
        }
      }
    }
  }
  return outermost(std::move(mentions));
}

/// "The second", "the last one", "number two". A plain number counts only where it can mean nothing else.
std::vector<Mention> positions_in(const Sentence& sentence, std::size_t listed) {
  std::vector<Mention> mentions;
  for (const Span* span : sentence.values(Slot::which, sentence.all())) {
    const auto position = position_among(span->meaning->value, listed);
    const bool numbered = span->begin > 0 && sentence.has(Cue::number, words_between(span->begin - 1, span->begin));
    const bool plain = span->meaning->floats || numbered || words_in(*span) == sentence.content();
    if (position && plain && !sentence.has(Cue::other, words_between(span->begin, span->begin + 1))) {
      mentions.push_back({span->begin, span->end, *position});
    }
  }
  return outermost(std::move(mentions));
}

/// False if a "not" stands between two of them, and could belong to either.
bool mark_denials(std::vector<Mention>& mentions, const Sentence& sentence) {
  const WordSet denials = sentence.words_of(Cue::negation) | sentence.words_of(Cue::exclusion);
  for (const Part& part : sentence.parts()) {
    const Mention* previous = nullptr;
    for (Mention& mention : mentions) {
      if (!part.denied || (words_in(mention) & part.words()) == 0) {
        continue;
      }
      const WordSet gap =
          previous == nullptr ? 0 : words_between(std::min(previous->end, mention.begin), mention.begin);
      const bool opened_by_denial = previous != nullptr && (denials & words_between(part.begin, previous->begin)) != 0;
      if (previous != nullptr && previous->option != mention.option &&
          !(opened_by_denial && (sentence.has(Cue::negation, gap) || sentence.has(Cue::alternative, gap)))) {
        return false;
      }
      mention.denied = true;
      previous = &mention;
    }
  }
  return true;
}

/// Talk to the room may name an option too, but among words that the game has never heard.
bool is_meant_for_us(const Mention& mention, const Sentence& sentence) {
  constexpr int longest_with_strangers = 9;
  constexpr std::size_t longest_aside = 5;
  const auto part =
      std::ranges::find_if(sentence.parts(), [&](const Part& each) { return (each.words() & words_in(mention)) != 0; });
  const WordSet around = part == sentence.parts().end() ? sentence.all() : part->words();
  const bool is_phrasing = mention.end - mention.begin > 1 && sentence.has(Cue::answer, words_in(mention));
  const bool leads_with_it = mention.is_noun && mention.begin <= 1 && sentence.chart.size() <= longest_aside &&
                             !sentence.situation.answers.empty();
  const int assurance = (sentence.has(Cue::self) ? 1 : 0) + (is_phrasing || leads_with_it ? 1 : 0);
  // One word is thin evidence: "a table for two", "the Power Rangers".
  const WordSet others = around & ~words_in(mention);
  const WordSet neighbours = (words_in(mention) << 1U | words_in(mention) >> 1U) & others;
  const bool in_compound = sentence.unrelated(neighbours) > 0 && sentence.chart.size() > 4 && assurance == 0;
  const bool in_passing =
      mention.end - mention.begin == 1 && (sentence.unrelated(others) > assurance + 1 || in_compound);
  // "The tall one must be lying, so the reeds" reasons in the question's own words.
  const bool concludes = mention.is_noun && mention.end == sentence.chart.size() &&
                         !sentence.situation.answers.empty() &&
                         std::popcount(sentence.echoes() & sentence.content()) > 1 &&
                         sentence.strangers(sentence.all()) <= 2 && sentence.asking() == 0;
  if (concludes && !sentence.is_foreign()) {
    return true;
  }
  return !sentence.is_foreign() && !in_passing && sentence.strangers(around) <= assurance &&
         sentence.strangers(sentence.all()) <= assurance + 1 &&
         (sentence.strangers(around) == 0 || std::popcount(around) <= longest_with_strangers);
}

/// Where the speaker's last word on the matter begins.
std::size_t final_say(const std::vector<Mention>& mentions, const Sentence& sentence) {
  std::size_t begin = 0;
  for (const Part& part : sentence.parts()) {
    const bool has_successor = !mentions.empty() && mentions.back().begin >= part.begin;
    if (part.joint == Joint::correction ||
        (has_successor && (part.joint == Joint::revision || part.joint == Joint::contrast) && !part.denied)) {
      begin = part.begin;
    }
  }
  return begin;
}

std::optional<std::size_t> choice_among(std::vector<Mention> mentions, std::size_t listed, const Sentence& sentence,
                                        bool for_us = false) {
  if (mentions.empty() || sentence.is_idle() || !mark_denials(mentions, sentence)) {
    return std::nullopt;
  }
  // "Cy sorry no Bo" may rule out either.
  if (mentions.back().denied && !mentions.front().denied &&
      sentence.has(Cue::revision, words_between(0, mentions.back().begin))) {
    return std::nullopt;
  }
  // In "I can't promise that, but I'll find her", either way round, the part that names the matter is the answer.
  const auto names_the_matter = [&](const Mention& mention) {
    return !mention.denied && !sentence.values(Slot::choice, words_in(mention)).empty();
  };
  if (sentence.parts().back().joint == Joint::contrast && std::ranges::any_of(mentions, names_the_matter) &&
      !sentence.has(Cue::revision, ~words_between(0, mentions.front().end))) {
    std::erase_if(mentions, [&](const Mention& mention) { return !mention.denied && !names_the_matter(mention); });
  }
  const std::size_t from = final_say(mentions, sentence);
  std::set<std::size_t> chosen;
  std::set<std::size_t> left;
  for (std::size_t option = 0; option < listed; ++option) {
    left.insert(option);
  }
  WordSet accounted = sentence.words_of(Cue::negation) | sentence.words_of(Cue::exclusion) |
                      sentence.words_of(Cue::alternative) | sentence.words_of(Cue::other);
  for (const Mention& mention : mentions) {
    accounted |= words_in(mention);
    if (mention.denied) {
      left.erase(mention.option);
    } else if (mention.begin >= from) {
      chosen.insert(mention.option);
    }
    for_us = for_us || is_meant_for_us(mention, sentence);
  }
  // "A little forgery never hurt anyone" rules nothing out, so there may be no other words.
  const bool by_elimination =
      std::ranges::all_of(mentions, &Mention::denied) && (sentence.content() & ~accounted) == 0 &&
      !sentence.has(Cue::self,
                    words_between(mentions.back().end, std::min(mentions.back().end + 1, sentence.chart.size())));
  const std::set<std::size_t>& meant = by_elimination ? left : chosen;
  return meant.size() == 1 && for_us ? std::optional(*meant.begin()) : std::nullopt;
}

/// As a mention's option.
constexpr std::size_t no = 0;
constexpr std::size_t yes = 1;

std::vector<Mention> yeses_and_noes(const Sentence& sentence) {
  std::vector<Mention> said;
  for (const CueMatch& match : sentence.cues()) {
    if (match.cue == Cue::answer && (match.key.ends_with("yes") || match.key.ends_with("no"))) {
      said.push_back({match.begin, match.end, match.key.ends_with("yes") ? yes : no});
    }
    if (match.cue == Cue::negation || match.cue == Cue::correction) {
      said.push_back({match.begin, match.end, no});
    }
  }
  for (const Span* phrase : sentence.phrases(sentence.all())) {
    if (const Intent intent = phrase->meaning->intent; intent == Intent::yes || intent == Intent::no) {
      said.push_back({phrase->begin, phrase->end, intent == Intent::yes ? yes : no});
    }
  }
  return outermost(std::move(said));
}

std::vector<std::string> folded_words(std::string_view text) {
  std::vector<std::string> words;
  std::ranges::transform(split_words(text), std::back_inserter(words), &Word::folded);
  return words;
}

std::vector<Mention> parts_of_names(const std::vector<Option>& options, const Sentence& sentence) {
  std::vector<Mention> mentions;
  for (std::size_t at = 0; at < sentence.chart.size(); ++at) {
    const auto has_it = std::bind_front(names_in_part, sentence.chart.words()[at].folded);
    if (!sentence.chart.is_filler(at) && std::ranges::count_if(options, has_it) == 1) {
      mentions.push_back({at, at + 1, static_cast<std::size_t>(std::ranges::find_if(options, has_it) - options.begin()),
                          /*is_noun=*/true});
    }
  }
  return mentions;
}

/// "That one", after the game has spoken of just one of the answers.
std::vector<Mention> pointings(const Sentence& sentence) {
  const Situation& situation = sentence.situation;
  const auto was_singled_out = [&](const Option& option) {
    return option.name.empty() ? std::ranges::count(std::views::values(option.nouns), situation.focus) > 0
                               : folded(situation.reply).find(folded(option.name)) != std::string::npos;
  };
  const auto points = std::ranges::find(sentence.cues(), Cue::that_one, &CueMatch::cue);
  if (points == sentence.cues().end() || std::ranges::count_if(situation.answers, was_singled_out) != 1) {
    return {};
  }
  const auto option = std::ranges::find_if(situation.answers, was_singled_out) - situation.answers.begin();
  return {{points->begin, points->end, static_cast<std::size_t>(option)}};
}

}  // namespace

std::optional<Heard> chosen_answer(const Sentence& sentence) {
  const Situation& situation = sentence.situation;
  std::vector<Mention> mentions = mentions_of(situation.answers, sentence);
  if (mentions.empty()) {
    mentions = positions_in(sentence, situation.listed);
  }
  if (mentions.empty()) {
    mentions = parts_of_names(situation.answers, sentence);
  }
  if (mentions.empty()) {
    mentions = pointings(sentence);
  }
  const auto chosen = choice_among(std::move(mentions), situation.listed, sentence);
  if (chosen) {
    return situation.answers[*chosen].heard;
  }
  // A writer may name answers "yes" and "no".
  const auto plain = yes_or_no(sentence);
  const auto named = std::ranges::find_if(situation.answers, [&](const Option& option) {
    return plain && option.heard.slot(Slot::choice) == name_of(*plain);
  });
  return named == situation.answers.end() ? std::nullopt : std::optional(named->heard);
}

std::optional<Heard> chosen_at_hand(const Sentence& sentence, bool surely_for_us) {
  const std::vector<Option>& options = sentence.situation.at_hand;
  const auto chosen = choice_among(mentions_of(options, sentence), 0, sentence, surely_for_us);
  if (!chosen) {
    return std::nullopt;
  }
  Heard heard = options[*chosen].heard;
  // "Felix, dinner!" calls to somebody in the room.
  if (heard.slots.contains(Slot::name) && sentence.parts().size() > 1 && !sentence.has(Cue::self)) {
    return std::nullopt;
  }
  for (const Span* foe : game::contains(slots_of(heard.intent), Slot::target)
                             ? sentence.values(Slot::target, sentence.all())
                             : std::vector<const Span*>{}) {
    if (game::contains(sentence.situation.foes, foe->meaning->value)) {
      heard.slots.emplace(Slot::target, foe->meaning->value);
    }
  }
  return heard;
}

std::optional<Intent> yes_or_no(const Sentence& sentence) {
  constexpr int most_strangers = 3;
  const std::vector<Mention> said = yeses_and_noes(sentence);
  if (said.empty() || sentence.is_idle() || sentence.is_foreign() ||
      sentence.strangers(sentence.all()) > most_strangers) {
    return std::nullopt;
  }
  // After a no, only a change of mind makes it yes: "no, thanks, that's fine" is still no.
  const auto last_no = std::ranges::find(said.rbegin(), said.rend(), no, &Mention::option);
  if (last_no != said.rend() &&
      (said.back().option == no || !sentence.has(Cue::revision, words_between(last_no->end, said.back().end)))) {
    return Intent::no;
  }
  const Mention& first = said.front();
  const WordSet before = words_between(0, first.begin);
  const int strangers = sentence.strangers(sentence.all());
  const bool opens = (before & sentence.content()) == 0 || first.end >= sentence.parts().front().end;
  const bool only_polite = sentence.has(Cue::request, words_in(said.back())) && sentence.unrelated(sentence.all()) > 0;
  const bool closes = said.back().end == sentence.chart.size() && !only_polite &&
                      (strangers == 0 || sentence.parts().back().begin == said.back().begin);
  // "Please" and "come on" open many a remark, where "yes" does not.
  const bool plain_yes = std::ranges::any_of(sentence.phrases(words_in(first)),
                                             [](const Span* phrase) { return phrase->meaning->intent == Intent::yes; });
  const bool stands_apart = sentence.parts().size() > 1 && sentence.strangers(sentence.parts().front().words()) == 0 &&
                            (strangers < 2 || plain_yes);
  const bool speaks_of_self =
      sentence.has(Cue::self, first.end - first.begin > 1 ? sentence.all() : ~words_in(first)) &&
      (!sentence.has(Cue::self, before) || sentence.has(Cue::answer, words_in(first)));
  // "Lovely morning" runs on into something else.
  const WordSet following = words_between(first.end, sentence.chart.size()) & sentence.content();
  const bool is_everyday =
      !plain_yes || (sentence.has(Cue::common, words_in(first)) && !sentence.has_telling_word(following));
  const bool runs_on =
      is_everyday && !speaks_of_self && sentence.parts().size() == 1 && sentence.unrelated(following & -following) > 0;
  const bool says_little_else =
      !runs_on && strangers <= (speaks_of_self ? 1 : 0) && sentence.unrelated(~words_in(first)) <= 1;
  return (opens || closes) && (stands_apart || says_little_else) ? std::optional(Intent::yes) : std::nullopt;
}

std::optional<std::string> given_name(const Sentence& sentence) {
  constexpr std::size_t most_name_words = 4;
  const Chart& chart = sentence.chart;
  std::size_t begin = 0;
  std::size_t end = chart.size();
  for (const Part& part : sentence.parts()) {
    begin = part.joint >= Joint::revision ? part.begin : begin;
    end = part.denied && part.begin > begin && &part == &sentence.parts().back() ? part.begin : end;
  }
  bool introduced = false;
  for (const CueMatch& match : sentence.cues()) {
    if (match.cue == Cue::before_name && match.end < end &&
        (!introduced || match.begin <= begin || sentence.has(Cue::negation))) {
      begin = std::max(begin, match.end);
      introduced = true;
    } else if (match.cue == Cue::after_name && match.begin > begin) {
      end = std::min(end, match.begin);
    }
  }
  while (end > begin + 1 && chart.is_filler(begin)) {
    ++begin;
  }
  while (end > begin + 1 && chart.is_filler(end - 1)) {
    --end;
  }
  const WordSet name = words_between(std::min(begin, end), end);
  const bool has_new_word = sentence.strangers(name) > 0 || introduced;
  const bool fit = (name & sentence.content()) != 0 && end - begin <= most_name_words && has_new_word &&
                   !sentence.is_idle() && !sentence.is_foreign() && !sentence.has(Cue::negation, name) &&
                   !sentence.has(Cue::self, name) && !sentence.has(Cue::not_name, name);
  return fit ? std::optional(chart.written(begin, end)) : std::nullopt;
}

bool repeats_prompt(const Sentence& sentence) {
  const std::vector<std::string> prompt = folded_words(sentence.situation.prompt);
  const std::vector<Word>& words = sentence.chart.words();
  if (sentence.content() == 0 || words.size() > prompt.size() || (words.size() == 1 && prompt.size() > 2)) {
    return false;
  }
  const std::string& whole = sentence.situation.prompt;
  return std::ranges::equal(words, std::span(prompt).last(words.size()), {}, &Word::folded) ||
         std::ranges::equal(words, folded_words(whole.substr(0, whole.find(','))), {}, &Word::folded);
}

bool is_echo(const std::vector<Word>& words, const Situation& situation) {
  const std::vector<std::string> reply = folded_words(situation.reply);
  std::size_t shared = 0;
  auto next = reply.begin();
  for (const Word& word : words) {
    if (const auto found = std::find(next, reply.end(), word.folded); found != reply.end()) {
      ++shared;
      next = found + 1;
    }
  }
  // Most of the reply and little else, and more than its question.
  return 5 * shared >= 4 * words.size() && 3 * shared >= 2 * reply.size() &&
         shared > split_words(situation.prompt).size();
}

}  // namespace lantern::intents
