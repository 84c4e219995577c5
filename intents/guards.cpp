#include "intents/guards.hpp"

#include "game/core/lookup.hpp"

namespace lantern::intents {
namespace {

constexpr std::size_t longest_plain = 5;

/// A command and its "don't", and nothing else.
bool is_a_bare_denial(const Sentence& sentence) {
  const WordSet command = sentence.whole && is_weighty(sentence.whole->heard.intent) ? sentence.whole->covered : 0;
  return command != 0 && sentence.asking() == 0 && !sentence.has(Cue::request, 1) &&
         std::popcount(sentence.content() & ~command & ~sentence.words_of(Cue::negation) &
                       ~sentence.words_of(Cue::self)) <= 1;
}

/// Sentences that differ by one small word can mean the opposite: "sell a potion", "sell me a potion".
bool reverses(const Heard& first, const Heard& guess, const Situation& situation) {
  const bool accepts = guess.intent == Intent::yes || (situation.offered && situation.offered->intent == guess.intent);
  return (first.intent == Intent::no && accepts) || (first.intent == Intent::sell && guess.intent != Intent::sell_junk);
}

bool awaits_a_detail(const Situation& situation) {
  return situation.awaited && !game::contains(std::array{Intent::choose, Intent::choose_class, Intent::rename},
                                              situation.awaited->heard.intent);
}

bool lacks_its_object(const Heard& heard) {
  return heard.slots.empty() &&
         game::contains(std::array{Intent::travel, Intent::buy, Intent::sell, Intent::talk, Intent::rename},
                        heard.intent);
}

/// The sentence ends in a denial, or one of its denials has something of the game in it.
bool may_deny_a_move(const Sentence& sentence) {
  return std::ranges::any_of(sentence.parts(), [&](const Part& part) {
    return part.presumed ||
           (part.denied && (&part == &sentence.parts().back() || !sentence.verbs(part.words()).empty() ||
                            !sentence.objects(part.words()).empty() || sentence.has(Cue::violence, part.words())));
  });
}

}  // namespace

bool is_playable(const Heard& heard, const Situation& situation) {
  if (!is_command(heard.intent)) {
    return heard.intent != Intent::yes || !situation.is_mid_fight;
  }
  return !situation.is_possible || situation.is_possible(heard);
}

bool is_spelt_out(const Sentence& sentence, Intent intent) {
  const auto& whole = sentence.whole;
  return whole && whole->heard.intent == intent && !whole->guessed &&
         (whole->spelt == sentence.all() || whole->heard.slots.contains(Slot::code));
}

bool decides(Intent intent) {
  return is_weighty(intent) || game::contains(std::array{Intent::yes, Intent::no, Intent::cancel}, intent);
}

bool is_hard_to_undo(Intent intent) {
  return kind_of(intent) == Kind::social ||
         game::contains(std::array{Intent::stop, Intent::sell, Intent::rename}, intent);
}

bool has_an_earlier_step(const Sentence& sentence, bool is_certain) {
  const WordSet joints = sentence.words_of(Cue::sequence);
  const WordSet before = words_between(0, static_cast<std::size_t>(std::bit_width(joints)));
  return sentence.joins_in_sequence() &&
         (!is_certain || !sentence.verbs(before).empty() || sentence.has(Cue::violence, before));
}

bool may_decide(const Sentence& sentence, const Heard& first, const Heard& guess) {
  const Intent intent = guess.intent;
  const bool is_several =
      first.intent == Intent::unclear || sentence.joins_in_sequence() || sentence.has(Cue::revision, ~WordSet{1});
  return !sentence.is_idle() && !is_several && !reverses(first, guess, sentence.situation) &&
         !lacks_its_object(guess) &&
         (intent == Intent::no || (!sentence.is_qualified() && !sentence.is_one_phrase())) &&
         is_playable(guess, sentence.situation);
}

// Words that a writer spelt out mean what the writer said, though "what else is there" may be about a question's
// answers.
bool is_settled(const Sentence& sentence, const Understanding& read) {
  const Intent intent = read.chain.front().intent;

  const bool may_be_about_answers =
      !sentence.situation.answers.empty() && (intent == Intent::look || intent == Intent::inventory);
  const bool asks_after_a_hero =
      intent == Intent::ask && read.chain.front().slots.contains(Slot::name) && std::popcount(sentence.content()) <= 3;
  return read.chain.size() > 1 || asks_after_a_hero ||
         (intent == Intent::refrain && is_a_bare_denial(sentence) && sentence.chart.size() <= longest_plain) ||
         (is_spelt_out(sentence, intent) && intent != Intent::ask && !may_be_about_answers);
}

bool is_plain(const Sentence& sentence, const Ruling& ruling) {
  const Intent intent = ruling.first.intent;
  const bool may_accept = sentence.situation.offered && intent != Intent::yes && sentence.has(Cue::plain_yes);
  // These would get nowhere, unless they stand for something else.
  const bool is_vague = intent == Intent::more || (intent == Intent::yes && !sentence.situation.offered) ||
                        (intent == Intent::move && ruling.first.slots.empty()) ||
                        (intent == Intent::stop && sentence.chart.size() > 3 && sentence.whole &&
                         std::has_single_bit(sentence.whole->spelt));
  const bool has_few_words =
      sentence.chart.size() <= longest_plain ||
      (is_command(intent) && sentence.content() == (sentence.content() & sentence.whole.value_or(Candidate{}).spelt));
  const bool is_short = !is_vague && has_few_words && ruling.is_clean && ruling.left_over == 0;
  const bool names_both = intent == Intent::unclear && sentence.has(Cue::alternative) && !sentence.is_idle();
  // Of talk with words from other uses of a speaker, next to nothing is for the game.
  if (sentence.is_foreign() && ruling.decided == Understanding{} && (sentence.echoes() & sentence.content()) == 0 &&
      (!ruling.names_a_subject || sentence.has(Cue::errand))) {
    return true;
  }
  // A hero's name or class, said to "which one", is in no example.
  if (awaits_a_detail(sentence.situation) && ruling.decided == ruling.read &&
      intent == sentence.situation.awaited.value().heard.intent) {
    return true;
  }

  // "A wizard", to the question of class.
  if (intent == Intent::choose_class && ruling.decided == ruling.read && sentence.chart.size() <= 2 &&
      sentence.asking() == 0) {
    return true;
  }
  // Half of "run zorbly" is unknown, so it is asked about.
  if (ruling.decided.perhaps && ruling.decided.perhaps != sentence.situation.offered && sentence.chart.size() <= 2 &&
      sentence.strangers(sentence.all()) > 0) {
    return true;
  }
  // "Open the oven", where there is none, can only be tried.
  if (intent == Intent::attempt) {
    return ruling.decided == ruling.read &&
           sentence.chart.size() <= (sentence.situation.foes.empty() ? longest_plain : 2) &&
           (sentence.echoes() & sentence.content()) == 0 &&
           ruling.first.slot(Slot::subject).ends_with(id_of(Aspect::unnamed));
  }
  const bool turns_down = intent == Intent::refrain && sentence.asking() == 0 && std::popcount(ruling.left_over) <= 2 &&
                          sentence.chart.size() <= longest_plain + 1 &&
                          !(sentence.verbs(sentence.all()).empty() && sentence.objects(sentence.all()).empty());
  return ruling.decided == ruling.read && !ruling.read.perhaps && intent != Intent::ask &&
         ((is_short && !may_accept) || names_both || turns_down);
}

bool is_a_full_command(const Sentence& sentence) {
  const auto& whole = sentence.whole;
  return whole && is_costly(whole->heard.intent) && !whole->guessed && (sentence.content() & ~whole->spelt) == 0 &&
         std::popcount(sentence.content()) > 1 && sentence.asking() == 0 && !sentence.is_idle() &&
         sentence.has_telling_word(sentence.all());
}

bool overrules_its_shape(const Sentence& sentence, const Heard& first, const Heard& heard,
                         std::span<const Gist> gists) {
  // "Don't hurt him, let's walk on" denies only the fight, and a walk strikes no blow.
  if (const auto& offer = sentence.situation.offered; heard.intent == Intent::explore && offer &&
                                                      offer->intent == Intent::attack && !gists.empty() &&
                                                      gists.front().label == open_gist::avoid) {
    return !sentence.is_idle();
  }
  constexpr float clear = 0.75F;
  const float chance = chance_of(gists_served(heard, sentence.situation), gists);
  const bool is_certain = chance > certain_gist;
  const bool is_only_thought = (sentence.asking() & 1U) != 0 || sentence.is_idle();
  // A gist cannot tell which answer is the one that is denied.
  if (heard.intent == Intent::choose && sentence.is_qualified()) {
    return false;
  }
  const bool is_several = sentence.has(Cue::exclusion) || sentence.has(Cue::alternative) ||
                          sentence.has(Cue::revision) || sentence.has(Cue::correction) ||
                          has_an_earlier_step(sentence, is_certain);
  return !is_hard_to_undo(heard.intent) && !sentence.is_foreign() && !is_only_thought && !is_several &&
         !sentence.is_one_phrase() && !may_deny_a_move(sentence) && !sentence.has(Cue::dismissal) &&
         !lacks_its_object(heard) && !reverses(first, heard, sentence.situation) && chance > clear;
}

bool is_beyond_gists(const Sentence& sentence, const Heard& heard, std::span<const Gist> gists) {
  const Situation& situation = sentence.situation;
  const GistLabels served = gists_served(heard, situation);
  if (is_command(heard.intent) && !is_playable(heard, situation) &&
      (!sentence.whole || sentence.whole->unexplained > 0)) {
    return false;
  }
  return awaits_a_detail(situation) || kind_of(heard.intent) == Kind::order ||
         std::ranges::none_of(gists, [&](const Gist& gist) { return served.contains(gist.label); });
}

bool is_gainsaid(const Heard& heard, std::span<const Gist> gists, const Situation& situation) {
  constexpr float unlikely = 0.1F;
  constexpr float likely = 0.5F;
  if (gists.empty() || game::contains(std::array{Intent::unclear, Intent::examine}, heard.intent) ||
      (situation.awaited && situation.awaited->heard.intent == heard.intent) || gists.front().chance < likely ||
      chance_of(gists_served(heard, situation), gists) > unlikely) {
    return false;
  }
  if (heard.slots.contains(Slot::thing) && is_command(heard.intent) && is_playable(heard, situation)) {
    return false;
  }
  if (heard.intent == Intent::attempt) {
    return is_a_move(gists.front().label) && gists.front().label != open_gist::deed;
  }
  // A command that names its object is never taken for another, or for an attempt.
  const Gist& likeliest = gists.front();
  return heard.slots.empty() || !decides(heard.intent) ||
         (is_a_move(likeliest.label) ? !is_playable(heard, situation) : likeliest.label != open_gist::attempt);
}

bool is_no_chain(const Sentence& sentence, const Chain& chain, std::span<const Gist> gists) {
  constexpr float unlikely = 0.1F;
  GistLabels served{std::string(open_gist::chain), std::string(open_gist::order)};
  for (const Heard& heard : chain) {
    served.merge(gists_served(heard, sentence.situation));
  }
  return chain.size() > 1 && !gists.empty() && !is_a_move(gists.front().label) &&
         sentence.unrelated(sentence.all()) > 0 && chance_of(served, gists) < unlikely;
}

}  // namespace lantern::intents
