#include "intents/anchors.hpp"

#include "game/core/lookup.hpp"
#include "intents/examples.hpp"
#include "intents/guards.hpp"

namespace lantern::intents {
namespace {

/// How many words a denial reaches over, in either direction.
constexpr std::size_t denial_reach = 3;
constexpr float beyond_doubt = 0.97F;
/// What it takes beside a word from another use of the speaker.
constexpr float beyond_any_doubt = 0.995F;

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

std::optional<Intent> move_for(std::string_view gist, const Situation& now) {
  constexpr std::array in_a_fight{Intent::attack, Intent::fight_on, Intent::flank,
                                  Intent::guard,  Intent::dodge,    Intent::flee};
  if (const auto* move = std::ranges::find(in_a_fight, gist, label_of); move != in_a_fight.end() && !now.foes.empty()) {
    return *move;
  }
  if (gist == label_of(Intent::potion)) {
    return Intent::potion;
  }
  if (gist == label_of(Intent::travel)) {
    return Intent::travel;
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

/// Nothing if a foe or a place is named, and is not the one that is wanted.
std::optional<Heard> with_its_object(Intent move, const Sentence& sentence) {
  if (move == Intent::travel) {
    const auto places = sentence.values(Slot::place, sentence.all());
    const bool is_clear = places.size() == 1 && is_free(sentence, words_in(*places.front()));
    return is_clear ? std::optional(Heard{move, {{Slot::place, places.front()->meaning->value}}}) : std::nullopt;
  }
  if (!is_akin(move, Intent::attack) || sentence.values(Slot::target, sentence.all()).empty()) {
    return Heard{move};
  }
  const auto foe = foe_singled_out(sentence);
  if (!foe) {
    return std::nullopt;
  }
  return move == Intent::fight_on ? Heard{move} : Heard{move, {{Slot::target, *foe}}};
}

/// "I'm not dodging after last time guard", to the question of which.
bool ends_in_a_defence(const Sentence& sentence, Intent move) {
  const std::size_t last = sentence.chart.size() - 1;
  const std::vector<WordSet> said = words_for(sentence, move);
  return game::contains(sentence.situation.messages, "prompt_cue") &&
         (move == Intent::guard || move == Intent::dodge) && said == std::vector{words_between(last, last + 1)} &&
         (sentence.asking() & 1U) == 0 &&
         !sentence.has(Cue::negation, words_between(last - std::min(last, denial_reach), last));
}

/// "He was only cold let him go", "será la de cobre no": one answer is named, and nothing just before it takes it back.
std::optional<Heard> sole_answer(const Sentence& sentence) {
  std::optional<Heard> answer;
  WordSet words = 0;
  for (const Option& option : sentence.situation.answers) {
    WordSet own = 0;
    for (const CueMatch& match : sentence.cues()) {
      own |= match.cue == Cue::answer && match.key == option.key ? words_in(match) : 0;
    }
    for (const Span* named : sentence.values(Slot::choice, sentence.all())) {
      own |= named->meaning->value == option.heard.slot(Slot::choice) ? words_in(*named) : 0;
    }
    if (own != 0 && words != 0) {
      return std::nullopt;
    }
    answer = own != 0 ? option.heard : answer;
    words |= own;
  }
  const auto begin = static_cast<std::size_t>(std::countr_zero(words));
  const WordSet last = words_between(sentence.chart.size() - 1, sentence.chart.size());
  const WordSet tag = sentence.has(Cue::guess) ? last : 0;
  const WordSet near = words == 0 ? 0 : words_between(begin - std::min<std::size_t>(begin, 2), begin);
  const bool is_plain = !sentence.has(Cue::negation, ~tag & ~words) && !sentence.has(Cue::exclusion) &&
                        (governing_words(sentence) & near & ~sentence.words_of(Cue::guess)) == 0 &&
                        !sentence.has(Cue::question, 1) && !sentence.has(Cue::inquiry);
  return is_plain ? answer : std::nullopt;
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
  // "No llévame" can only be "no, take me".
  const WordSet plain_noes = sentence.words_of(Cue::declining) | (sentence.words_of(Cue::bidding) >> 1U);
  const WordSet governing = governing_words(sentence) & ~plain_noes;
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
  if (gists.empty() || gists.front().chance < sure || sentence.has(Cue::errand)) {
    return std::nullopt;
  }
  const Gist& gist = gists.front();
  if (gist.label == label_of(Intent::choose)) {
    return gist.chance > (sentence.is_foreign() ? beyond_any_doubt : beyond_doubt) ? sole_answer(sentence)
                                                                                   : std::nullopt;
  }
  const auto move = move_for(gist.label, sentence.situation);
  const bool renumbers = sentence.has(Cue::revision) && sentence.values(Slot::which, sentence.all()).size() > 1;
  const auto heard = move && !renumbers && !has_an_earlier_step(sentence, /*is_certain=*/true)
                         ? with_its_object(*move, sentence)
                         : std::nullopt;
  if (!heard || !is_playable(*heard, sentence.situation)) {
    return std::nullopt;
  }
  const bool is_of_the_game =
      heard->slots.contains(Slot::target) || (heard->slots.contains(Slot::place) && gist.chance > beyond_any_doubt);
  const bool needs_no_verb = words_for(sentence, *move).empty() && gist.chance > certain_gist && ends_freely(sentence);
  const bool is_wanted = needs_no_verb || has_anchor(sentence, *move) ||
                         (gist.chance > beyond_doubt && ends_in_a_defence(sentence, *move));
  return is_wanted && (is_of_the_game || !sentence.is_foreign()) ? heard : std::nullopt;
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
