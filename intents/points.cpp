#include "intents/points.hpp"

#include <set>

#include "game/core/lookup.hpp"

namespace lantern::intents {
namespace {

/// Whether something before this word would change what follows it.
bool is_governed(const Sentence& sentence, std::size_t begin, bool by_turning) {
  constexpr std::size_t shortest_denied = 2;
  const WordSet before = words_between(0, begin);
  const WordSet denials = (sentence.words_of(Cue::negation) | sentence.words_of(Cue::exclusion)) & before &
                          ~words_between(0, start_after_declining(sentence));
  const auto is_costly_verb = [](const Span* verb) { return is_costly(verb->meaning->intent); };
  // What has been answered, ordered or spared is part of what is meant.
  if ((sentence.has(Cue::answer, before) && !sentence.situation.answers.empty()) ||
      sentence.has(Cue::dismissal, before) || sentence.has(Cue::beforehand) ||
      std::ranges::any_of(sentence.verbs(before), is_costly_verb) ||
      (!sentence.objects(before).empty() && (denials != 0 || !sentence.objects(~before & sentence.all()).empty()))) {
    return true;
  }
  if (!by_turning) {
    return denials != 0 || ((sentence.asking() | sentence.words_of(Cue::unreal) | sentence.words_of(Cue::condition) |
                             sentence.words_of(Cue::request)) &
                            before) != 0;
  }
  return (denials & ~words_between(0, begin - std::min(begin, shortest_denied))) != 0 ||
         sentence.has(Cue::unreal, before) || sentence.has(Cue::condition, before);
}

}  // namespace

std::size_t start_after_declining(const Sentence& sentence) {
  std::size_t begin = 0;
  for (const CueMatch& match : sentence.cues()) {
    const bool opens = (words_between(0, match.begin) & sentence.content()) == 0;
    begin = match.cue == Cue::declining && opens ? std::max(begin, match.end) : begin;
  }
  const WordSet rest = sentence.all() & ~words_between(0, begin);
  const auto is_inflected = [&](const Span* verb) { return verb->begin == begin && verb->guessed; };
  const bool stands_alone = std::popcount(rest) > 1 && !sentence.has(Cue::negation, rest) &&
                            !sentence.has(Cue::denied_thing, rest & -rest) &&
                            std::ranges::none_of(sentence.verbs(rest), is_inflected);
  return stands_alone ? begin : 0;
}

std::vector<std::size_t> starts_of_point(const Sentence& sentence) {
  constexpr std::size_t most_starts = 2;
  std::set<std::size_t, std::greater<>> starts;
  const auto consider = [&](std::size_t begin, bool is_free) {
    const WordSet before = words_between(0, begin);
    if (is_free && (before & sentence.content()) != 0 && (sentence.content() & ~before) != 0) {
      starts.insert(begin);
    }
  };
  for (const CueMatch& match : sentence.cues()) {
    const bool asks = game::contains(std::array{Cue::inquiry, Cue::request}, match.cue);
    if (asks || match.cue == Cue::turning || match.cue == Cue::restart) {
      consider(match.begin,
               match.cue == Cue::inquiry || !is_governed(sentence, match.begin, match.cue != Cue::restart));
    }
  }
  for (const Span* verb : sentence.verbs(sentence.all())) {
    consider(verb->begin, !is_governed(sentence, verb->begin, /*by_turning=*/false));
  }
  starts.erase(std::next(starts.begin(), static_cast<std::ptrdiff_t>(std::min(starts.size(), most_starts))),
               starts.end());
  if (const std::size_t begin = start_after_declining(sentence); begin > 0) {
    starts.insert(begin);
  }
  return {starts.begin(), starts.end()};
}

void add_point(Readings& whole, Readings point, std::size_t begin, const Situation& situation) {
  constexpr std::size_t most_readings = 4;
  const bool is_settled = point.all.size() == 1;
  std::ranges::stable_sort(std::span(point.all).subspan(1), std::greater(), [&](const Reading& reading) {
    return reading.evidence["guess"] + chance_of(reading.serves, point.gists) + reading.evidence["from=moment"];
  });
  point.all.resize(std::min(point.all.size(), most_readings));
  const WordSet before = words_between(0, begin);
  for (Reading& each : point.all) {
    const Intent intent = each.understood.chain.front().intent;
    if (intent == Intent::unknown || intent == Intent::stop) {
      continue;
    }
    Evidence evidence;
    evidence.note("point_is_listeners", &each == point.all.data());
    evidence.note("point_is_settled", is_settled);
    evidence.note("point_guess", each.evidence["guess"]);
    evidence.note("point_in_examples", each.evidence["words_in_examples"]);
    evidence.note("point_is_expected", each.evidence["from=moment"]);
    evidence.note("gist_of_point", chance_of(each.serves, point.gists));
    evidence.note("point_likeness", each.evidence["likeness"]);
    evidence.note("point_mode", each.evidence["own_mode"]);
    evidence.note("point_worth", worth_of(whole.keywords, ~before));
    evidence.note_kind("from", "point");
    GistLabels serves = gists_served(each.understood.chain.front(), situation);
    whole.all.push_back(
        {std::move(each.understood), evidence, is_settled ? ~before : each.explained << begin, std::move(serves)});
  }
}

}  // namespace lantern::intents
