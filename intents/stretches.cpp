#include "intents/stretches.hpp"

#include "game/core/lookup.hpp"
#include "intents/anchors.hpp"
#include "intents/guards.hpp"
#include "intents/objects.hpp"

namespace lantern::intents {
namespace {

WordSet correcting_words(const Sentence& sentence) {
  return sentence.words_of(Cue::correction) | sentence.words_of(Cue::revision);
}

bool has_an_action(const Sentence& sentence, WordSet among) {
  return !sentence.verbs(among).empty() || sentence.has(Cue::violence, among);
}

/// Whether a phrase holds the words on both sides of this place, as "take me back" does in "don't take me | back".
bool is_inside_a_phrase(const Sentence& sentence, std::size_t at) {
  const WordSet both = words_between(at - 1, at + 1);
  const auto holds = [&](const auto& stretch) { return (words_in(stretch) & both) == both; };
  return std::ranges::any_of(sentence.cues(), holds) ||
         std::ranges::any_of(sentence.verbs(sentence.all()), [&](const Span* verb) { return holds(*verb); });
}

bool opens_with_an_answer(const Sentence& sentence, std::size_t begin) {
  return std::ranges::any_of(sentence.cues(), [&](const CueMatch& match) {
    return match.cue == Cue::answer && match.begin == begin &&
           match.end > begin + (sentence.chart.is_filler(begin) ? 2 : 1);
  });
}

bool starts_afresh(const Sentence& sentence, std::size_t begin) {
  const auto verbs = sentence.verbs(words_between(begin, sentence.chart.size()));
  return opens_with_an_answer(sentence, begin) ||
         (!verbs.empty() && !verbs.front()->guessed &&
          (words_between(begin, verbs.front()->begin) & sentence.content()) == 0);
}

/// Whether a denial or a supposing has plainly had its say by here: "I can't win here | take me home".
bool is_complete(const Sentence& sentence, WordSet governed, std::size_t end) {
  return (starts_afresh(sentence, end) || (!sentence.is_idle() && sentence.asking() == 0)) &&
         (sentence.unrelated(governed) > 0 || opens_with_an_answer(sentence, end) ||
          sentence.has(Cue::subject, words_between(end - 1, end)) || !sentence.objects(governed).empty() ||
          !sentence.verbs(governed).empty());
}

bool is_a_free_ending(const Sentence& sentence, std::size_t begin, bool is_certain) {
  const WordSet corrections = correcting_words(sentence);
  const WordSet governing = governing_words(sentence) & ~corrections;
  const WordSet ending = words_between(begin, sentence.chart.size());
  if (((governing | corrections) & ending) != 0) {
    return false;
  }
  if (governing <= corrections) {
    return true;
  }
  const WordSet governed = words_between(static_cast<std::size_t>(std::bit_width(governing)), begin);
  // "Don't hit the big wolf" leaves no order in "wolf".
  const bool has_its_verb = has_an_action(sentence, ending) ||
                            (!has_an_action(sentence, ~ending & sentence.all()) && !sentence.has(Cue::exclusion));
  // "Nothing here | so let's go."
  const WordSet turn = words_between(begin - 1, begin + 1);
  const bool turns = sentence.has(Cue::turning, turn) || sentence.has(Cue::sequence, turn);
  // German closes a clause with its denial: "das reicht nicht | ich trinke noch einen".
  const bool starts_anew = !sentence.is_idle() && sentence.has(Cue::self, words_between(begin, begin + 1)) &&
                           std::popcount(words_between(0, begin) & ~governing) > 1;
  // A memory is told in the very words of a command, so its gist proves nothing.
  const bool is_vouched_for = is_certain && (turns || (!sentence.is_idle() && (governed & sentence.content()) != 0));
  // A place is a command by itself, though here it is only where not to go: "no me lleves | al refugio".
  const bool is_its_object =
      std::popcount(governed) < 3 && !turns && !starts_anew && !sentence.values(Slot::place, ending).empty();
  // A supposing may well end in a noun that is a command by itself: "if I had | a shield".
  const bool is_a_last_word = sentence.supposes() && !turns && std::has_single_bit(ending & sentence.content()) &&
                              sentence.chart.is_filler(sentence.chart.size() - 2);
  return has_its_verb && !is_its_object && !is_a_last_word && !is_inside_a_phrase(sentence, begin) &&
         (is_vouched_for || (is_certain && starts_anew) ||
          ((governed & sentence.content()) != 0 && is_complete(sentence, governed, begin)));
}

/// Its halves depend on each other in some way that no stretch would keep.
bool is_tangled(const Sentence& sentence) {
  const bool wonders = sentence.has_mark_after(sentence.chart.size() - 1, "?") ||
                       (sentence.has(Cue::unreal, 1) && governing_words(sentence) > words_between(0, 3));
  const bool renumbers = correcting_words(sentence) != 0 && sentence.values(Slot::which, sentence.all()).size() > 1;
  const bool has_rivals =
      sentence.is_qualified() && std::ranges::any_of(std::array{Slot::count, Slot::hero_class}, [&](Slot slot) {
        return distinct_values(sentence, slot, sentence.content()).size() > 1;
      });
  return wonders || renumbers || has_rivals || sentence.is_foreign() || sentence.has(Cue::alternative) ||
         sentence.has(Cue::beforehand) || sentence.has(Cue::ahead_of, 1);
}

/// "Gloves off, helmet on" is more than either half.
bool leaves_out_gear(const Sentence& sentence, const Stretch& stretch) {
  return std::ranges::any_of(sentence.parts(), [&](const Part& part) {
    return sentence.parts().size() > 1 && !part.denied &&
           !sentence.values(Slot::item, part.words() & ~words_in(stretch)).empty();
  });
}

bool is_a_free_opening(const Sentence& sentence, std::size_t end, bool is_certain) {
  constexpr std::size_t shortest_aside = 4;
  const std::size_t size = sentence.chart.size();
  if ((governing_words(sentence) & words_between(0, end)) != 0 || correcting_words(sentence) != 0 ||
      sentence.has(Cue::exclusion) || sentence.has(Cue::contrast) || end + shortest_aside > size ||
      (sentence.is_qualified() && !sentence.values(Slot::target, sentence.all() & ~words_between(0, end)).empty())) {
    return false;
  }
  // German denies at the end: "angreifen will ich die nicht".
  const WordSet next = words_between(end, end + 1);
  return is_certain && !sentence.supposes()
             ? !sentence.has(Cue::negation, next | words_between(size - 2, size)) || sentence.has(Cue::self, next)
             : !sentence.has(Cue::condition) && (sentence.has(Cue::self, next) || sentence.has(Cue::subject, next));
}

/// A gist cannot tell which answer is denied or remembered. "He was only cold | let him go" is neither.
bool gives_its_verdict(const Sentence& sentence, const Stretch& stretch) {
  const WordSet governing = governing_words(sentence);
  const WordSet just_before = words_between(stretch.begin - std::min<std::size_t>(stretch.begin, 2), stretch.begin);
  return governing == 0 || (governing == sentence.words_of(Cue::unreal) && (governing & just_before) == 0 &&
                            !sentence.has(Cue::self, just_before) && opens_with_an_answer(sentence, stretch.begin));
}

}  // namespace

GistLabels missing_move(const Readings& readings, const Situation& situation) {
  constexpr float clear = 0.6F;
  if (readings.gists.empty() || !is_a_move(readings.gists.front().label)) {
    return {};
  }
  const std::string_view likeliest = readings.gists.front().label;
  const GistLabels accepting = situation.offered ? gists_served({Intent::yes}, situation) : GistLabels{};
  const GistLabels move = accepting.contains(likeliest) ? accepting : GistLabels{std::string(likeliest)};
  const bool is_made = std::ranges::any_of(readings.all, [&](const Reading& reading) {
    const Heard& heard = reading.understood.chain.front();
    return reading.serves.contains(likeliest) && decides(heard.intent) && is_playable(heard, situation);
  });
  return is_made || chance_of(move, readings.gists) < clear ? GistLabels{} : move;
}

std::vector<Stretch> free_stretches(const Sentence& sentence, bool is_certain) {
  std::vector<Stretch> stretches;
  // A "not" that opens the sentence may well reach to its end: "nicht auf den Wolf schießen".
  const bool opens_with_a_denial = sentence.has(Cue::negation, 1) && !sentence.has(Cue::declining, 1);
  if (is_tangled(sentence) || (opens_with_a_denial && !is_certain) || has_an_earlier_step(sentence, is_certain)) {
    return stretches;
  }
  for (std::size_t at = 1; at < sentence.chart.size(); ++at) {
    if (is_a_free_ending(sentence, at, is_certain)) {
      stretches.push_back({at, sentence.chart.size()});
    }
    if (is_a_free_opening(sentence, at, is_certain)) {
      stretches.push_back({0, at});
    }
  }
  std::erase_if(stretches, [&](const Stretch& stretch) { return leaves_out_gear(sentence, stretch); });
  return stretches;
}

void add_stretch(Readings& whole, Readings part, const Stretch& stretch, const GistLabels& move,
                 const Sentence& sentence) {
  const WordSet own = words_in(stretch);
  for (Reading& each : part.all) {
    const Heard& heard = each.understood.chain.front();
    GistLabels serves = gists_served(heard, sentence.situation);
    const bool may_be_rejected = heard.intent == Intent::choose && !gives_its_verdict(sentence, stretch);
    if (!decides(heard.intent) || is_hard_to_undo(heard.intent) || may_be_rejected ||
        std::ranges::find_first_of(serves, move) == serves.end()) {
      continue;
    }
    Evidence evidence;
    evidence.note_kind("from", "stretch");
    evidence.note("stretch_opens", stretch.begin == 0);
    evidence.note("stretch_is_settled", part.all.size() == 1);
    evidence.note("stretch_is_listeners", &each == part.all.data());
    evidence.note("stretch_has_action", has_an_action(sentence, own));
    evidence.note("rest_has_action", has_an_action(sentence, ~own & sentence.all()));
    evidence.note("rest_words", std::popcount(~own & sentence.content()));
    evidence.note("gist_of_point", part.gists.empty() ? 1 : chance_of(serves, part.gists));
    evidence.note("point_worth", worth_of(whole.keywords, own));
    whole.all.push_back({std::move(each.understood), evidence, own, std::move(serves)});
    return;
  }
}

}  // namespace lantern::intents
