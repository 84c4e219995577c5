#include "intents/anchors.hpp"

#include "game/core/lookup.hpp"
#include "intents/examples.hpp"
#include "intents/guards.hpp"

namespace lantern::intents {
namespace {

/// How many words a denial reaches over, in either direction.
constexpr std::size_t denial_reach = 3;

/// Intents that are said in one another's verbs.
bool is_akin(Intent said, Intent meant) {
  const auto both_in = [&](std::initializer_list<Intent> kin) {
    return game::contains(kin, said) && game::contains(kin, meant);
  };
  return said == meant || both_in({Intent::attack, Intent::fight_on, Intent::flank}) ||
         both_in({Intent::equip, Intent::equip_best}) || both_in({Intent::sell, Intent::sell_junk});
}

std::vector<WordSet> words_for(const Sentence& sentence, Intent intent) {
  std::vector<WordSet> found;
  for (const Span* verb : sentence.verbs(sentence.all())) {
    if (is_akin(verb->meaning->intent, intent) && !verb->guessed) {
      found.push_back(words_in(*verb));
    }
  }
  for (const CueMatch& match : sentence.cues()) {
    if (match.cue == Cue::violence && is_akin(Intent::attack, intent)) {
      found.push_back(words_in(match));
    }
  }
  return found;
}

/// The first of the foes in sight that is named and not spared.
std::optional<std::string> foe_singled_out(const Sentence& sentence) {
  for (const Span* foe : sentence.values(Slot::target, sentence.all())) {
    const WordSet just_before = words_between(foe->begin - std::min<std::size_t>(foe->begin, 2), foe->begin);
    if (game::contains(sentence.situation.foes, foe->meaning->value) && is_free(sentence, words_in(*foe)) &&
        !sentence.has(Cue::keeping, just_before)) {
      return foe->meaning->value;
    }
  }
  return std::nullopt;
}

/// Those that need no object.
std::optional<Intent> move_for(std::string_view gist, const Situation& now) {
  constexpr std::array in_a_fight{Intent::attack, Intent::fight_on, Intent::flank,
                                  Intent::guard,  Intent::dodge,    Intent::flee};
  if (const auto* move = std::ranges::find(in_a_fight, gist, label_of); move != in_a_fight.end() && !now.foes.empty()) {
    return *move;
  }
  const bool walks_on =
      gist == open_gist::avoid || (gist == label_of(Intent::explore) && now.offered == Heard{Intent::explore});
  return walks_on ? std::optional(Intent::explore) : std::nullopt;
}

/// With no verb to go by, the sentence must have done with whatever it denies, and must suppose nothing.
bool ends_freely(const Sentence& sentence) {
  const std::size_t last = sentence.chart.size() - 1;
  const WordSet denials = sentence.words_of(Cue::negation) | sentence.words_of(Cue::exclusion);
  const bool picks_a_foe = sentence.values(Slot::target, sentence.all()).size() > 1;
  return !sentence.is_idle() && sentence.asking() == 0 && !sentence.has(Cue::alternative) &&
         (picks_a_foe || denials == 0 ||
          (is_free(sentence, words_between(last, last + 1)) && std::popcount(denials) == 1));
}

}  // namespace

WordSet governing_words(const Sentence& sentence) {
  WordSet words = sentence.asking();
  for (const Cue cue : {Cue::negation, Cue::exclusion, Cue::dismissal, Cue::unreal, Cue::condition, Cue::inquiry}) {
    words |= sentence.words_of(cue);
  }
  return words;
}

bool is_free(const Sentence& sentence, WordSet words) {
  const auto begin = static_cast<std::size_t>(std::countr_zero(words));
  const auto end = static_cast<std::size_t>(std::bit_width(words));
  const WordSet governing = governing_words(sentence) & ~sentence.words_of(Cue::declining);
  const WordSet before = governing & words_between(0, begin);
  const WordSet since = words_between(static_cast<std::size_t>(std::bit_width(before)), begin);
  const bool turns = sentence.has(Cue::turning, since) || sentence.has(Cue::contrast, since);
  const bool is_supposed = (before & ~sentence.words_of(Cue::negation) & ~sentence.words_of(Cue::exclusion)) != 0;
  if ((governing & words) != 0 ||
      (before != 0 && !turns && (is_supposed || std::popcount(since) <= static_cast<int>(denial_reach)))) {
    return false;
  }
  // German denies at the end: "verkaufen will ich den nicht". A clause of its own begins with its subject.
  const WordSet after = words_between(end, sentence.chart.size());
  const WordSet denials = sentence.words_of(Cue::negation) & after;
  const auto first_denial = static_cast<std::size_t>(std::countr_zero(denials));
  const bool closes = first_denial + 1 == sentence.chart.size();
  const bool has_own_subject = denials != 0 && !closes &&
                               (sentence.has(Cue::self, words_between(first_denial - 1, first_denial)) ||
                                sentence.has(Cue::because, after & words_between(0, first_denial)));
  return !sentence.has(Cue::correction, after) && !sentence.has(Cue::revision, after) &&
         (denials == 0 || has_own_subject || first_denial > end + denial_reach);
}

bool has_anchor(const Sentence& sentence, Intent intent) {
  const std::vector<WordSet> said = words_for(sentence, intent);
  const auto stands = [&](WordSet words) { return is_free(sentence, words); };
  return !said.empty() && stands(said.back()) && stands(said.front()) && !sentence.has(Cue::alternative) &&
         !sentence.has_mark_after(sentence.chart.size() - 1, "?");
}

std::optional<Heard> anchored_move(const Sentence& sentence, std::span<const Gist> gists) {
  constexpr float sure = 0.8F;
  const Situation& now = sentence.situation;
  const auto move = gists.empty() || gists.front().chance < sure ? std::nullopt : move_for(gists.front().label, now);
  const bool renumbers = sentence.has(Cue::revision) && sentence.values(Slot::which, sentence.all()).size() > 1;
  if (!move || renumbers || sentence.has(Cue::errand) || has_an_earlier_step(sentence, /*is_certain=*/true)) {
    return std::nullopt;
  }
  const bool is_a_blow = is_akin(*move, Intent::attack);
  const auto foe = is_a_blow ? foe_singled_out(sentence) : std::nullopt;
  if (!foe && (sentence.is_foreign() || (is_a_blow && !sentence.values(Slot::target, sentence.all()).empty()))) {
    return std::nullopt;
  }
  const bool needs_no_verb =
      words_for(sentence, *move).empty() && gists.front().chance > certain_gist && ends_freely(sentence);
  Heard heard{*move};
  if (foe && *move != Intent::fight_on) {
    heard.slots[Slot::target] = *foe;
  }
  return (needs_no_verb || has_anchor(sentence, *move)) && is_playable(heard, now) ? std::optional(heard)
                                                                                   : std::nullopt;
}

std::optional<Heard> move_after_protest(const Sentence& sentence, std::span<const Gist> gists) {
  const std::vector<const Span*> verbs = sentence.verbs(sentence.all());
  if (gists.empty() || gists.front().label != label_of(Intent::undo) || verbs.empty()) {
    return std::nullopt;
  }
  const Span& last = *verbs.back();
  const Heard heard{last.meaning->intent, last.slots};
  const bool closes = (words_between(last.end, sentence.chart.size()) & sentence.content()) == 0;
  const bool follows_a_move = verbs.size() > 1 || !sentence.objects(words_between(0, last.begin)).empty();
  const WordSet just_before = words_between(last.begin - std::min(last.begin, denial_reach), last.begin);
  return closes && follows_a_move && !last.guessed && (governing_words(sentence) & just_before) == 0 &&
                 is_command(heard.intent) && !is_hard_to_undo(heard.intent) && is_playable(heard, sentence.situation)
             ? std::optional(heard)
             : std::nullopt;
}

}  // namespace lantern::intents
