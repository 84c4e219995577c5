#include "intents/commands.hpp"

#include <iterator>

#include "game/core/lookup.hpp"
#include "intents/answers.hpp"
#include "intents/association.hpp"
#include "intents/clauses.hpp"
#include "intents/objects.hpp"
#include "intents/table_talk.hpp"

namespace lantern::intents {
namespace {

Understanding only(Intent intent) { return {{{intent}}}; }

/// Questions are answered once the commands have been played, so they go last.
Understanding finished(Chain chain) {
  const auto asides = std::ranges::stable_partition(chain, is_command, &Heard::intent);
  const bool all_fit =
      std::ranges::all_of(asides, [](const Heard& heard) { return can_follow_commands(heard.intent); });
  // A bag can hold more things than anybody would list.
  const bool about_gear = std::ranges::all_of(
      chain, [](const Heard& heard) { return heard.intent == Intent::sell || heard.intent == Intent::equip; });
  if (chain.size() > 1 && (!all_fit || asides.size() > 1 || (chain.size() > longest_chain && !about_gear))) {
    return only(Intent::unclear);
  }
  return {chain};
}

/// A question may still be one that the game answers, but neither it nor a memory does anything.
Understanding read_idle(const Sentence& sentence) {
  const auto& whole = sentence.whole;
  const auto only_looks = [](const Heard& heard) {
    return heard.intent == Intent::examine && !heard.slots.contains(Slot::thing);
  };
  if (whole && whole->sure() &&
      ((!is_weighty(whole->heard.intent) && whole->heard.intent != Intent::yes) || only_looks(whole->heard))) {
    return {{whole->heard}};
  }
  if (const auto inferred = intent_by_association(sentence.chart); inferred && !is_weighty(*inferred)) {
    return {{with_floating_values(sentence.chart, *inferred)}};
  }
  if (whole && whole->doubted && whole->plausible() && !sentence.is_qualified() && !sentence.has(Cue::unreal)) {
    return {.perhaps = whole->heard};
  }
  return sentence.is_foreign() || sentence.strangers(sentence.all()) > 2 ? Understanding{} : only(Intent::ask);
}

/// "Drink a potion. How is my health?" is a command all the same.
bool ends_in_a_question(const Chain& chain, const Sentence& sentence) {
  const WordSet before = sentence.before_question();
  return before != 0 && !sentence.supposes() && chain.size() > 1 && kind_of(chain.back().intent) == Kind::question &&
         (words_between(0, sentence.parts().back().begin) & ~before) == 0;
}

/// Something is denied or taken back, so only what stands is played, and only if all of it is clear.
Understanding read_qualified(const Sentence& sentence, const Clauses& clauses) {
  const WordSet standing = sentence.all() & ~clauses.denied & ~clauses.taken_back;
  Chain chain;
  for (const Heard& heard : clauses.chain) {
    for (const Heard& each : clauses.chain.size() == 1 ? for_each_object(heard, sentence, standing) : Chain{heard}) {
      std::ranges::move(honouring(clauses.denied, each, sentence), std::back_inserter(chain));
    }
  }
  if (chain.empty()) {
    const auto implied = implied_command(sentence);
    chain = implied ? Chain{*implied} : Chain{};
  }
  if (clauses.doubtful || game::contains(chain, Heard{Intent::unclear}) || drops_an_object(chain, sentence, standing)) {
    return only(Intent::unclear);
  }
  if (!chain.empty() && !sentence.is_foreign() &&
      !sentence.has(Cue::question, clauses.denied & ~sentence.parts().front().words())) {
    if (std::ranges::none_of(sentence.parts(), &Part::presumed)) {
      return finished(std::move(chain));
    }
    return chain.size() == 1 && is_costly(chain.front().intent) ? Understanding{.perhaps = chain.front()}
                                                                : only(Intent::unclear);
  }
  if (const auto& whole = sentence.whole;
      whole && whole->sure() && !is_weighty(whole->heard.intent) && whole->heard.intent != Intent::yes) {
    return {{whole->heard}};
  }
  if (sentence.is_foreign() || sentence.strangers(sentence.all()) > 2) {
    return {};
  }
  return only(sentence.objects(standing).empty() ? Intent::refrain : Intent::unclear);
}

/// What the place offers by name, unless the words plainly mean something else.
std::optional<Heard> read_at_hand(const Sentence& sentence, const Clauses& clauses) {
  const auto& whole = sentence.whole;
  const bool attacks = clauses.chain.size() == 1 && clauses.chain.front().intent == Intent::attack;
  auto option = chosen_at_hand(sentence, /*surely_for_us=*/attacks && !sentence.is_foreign());
  // "Right in the ribs" is no step, and nor is "I left the keys".
  if (option && option->intent == Intent::move &&
      (attacks || sentence.strangers(sentence.all()) + sentence.unrelated(sentence.all()) > 1)) {
    return std::nullopt;
  }
  if (!option || !whole || !whole->sure()) {
    return option;
  }
  Heard heard = whole->heard;
  if (heard.intent == option->intent) {
    option->slots.merge(heard.slots);
    return option;
  }
  const bool names_a_foe = std::ranges::any_of(sentence.values(Slot::target, sentence.all()), [&](const Span* named) {
    return game::contains(sentence.situation.foes, named->meaning->value);
  });
  const bool says_how = names_a_foe || !heard.slots.contains(Slot::target);
  const bool gives_way =
      option->slots.empty()
          ? is_command(heard.intent)
          : (heard.intent == Intent::attack && says_how) ||
                game::contains(std::array{Intent::yes, Intent::use, Intent::choose, Intent::repeat}, heard.intent);
  return gives_way || !whole->clean() ? option : std::nullopt;
}

/// Whether an attack that was told at length is a better account of the words than this.
bool yields_to_attack(const Candidate& whole, const Sentence& sentence) {
  const Intent intent = whole.heard.intent;
  const bool idle_reading = !is_command(intent) && !sentence.has(Cue::question) &&
                            !sentence.has_telling_word(whole.spelt & ~sentence.words_of(Cue::violence)) &&
                            !sentence.objects(sentence.all()).empty();
  if (kind_of(intent) == Kind::question && sentence.has(Cue::question, whole.spelt)) {
    return false;
  }
  WordSet around = 0;
  for (const Part& part : sentence.parts()) {
    around |= (part.words() & whole.spelt) != 0 ? part.words() : 0;
  }
  return intent != Intent::fight_on && intent != Intent::flank &&
         (!whole.clean() || idle_reading || is_colour(whole, sentence, around));
}

/// Nothing but a clear wish to leave ends a session.
bool is_stray_farewell(const Candidate& whole, const Sentence& sentence) {
  // Spanish "no espera un momento" may be either "no, wait" or "don't wait".
  const bool runs_on_from_a_no = std::ranges::any_of(sentence.cues(), [&](const CueMatch& match) {
    return match.cue == Cue::correction && !sentence.has_mark_after(match.begin, ",.!") &&
           !sentence.has_mark_after(match.end - 1, ",.!");
  });
  const bool in_passing = sentence.strangers(~whole.spelt) > 0 && std::popcount(whole.spelt & sentence.content()) < 2;
  const bool unclear = in_passing || (whole.guessed && whole.unexplained > 0);
  // "Stop that, Max, I'm playing."
  const bool to_somebody_else =
      sentence.parts().size() > 2 && (whole.spelt & sentence.parts().front().words()) != 0 &&
      sentence.strangers(sentence.all()) + sentence.unrelated(sentence.parts()[1].words()) > 0;
  const bool about_a_foe = !sentence.values(Slot::target, sentence.content() & ~whole.spelt).empty();
  return whole.heard.intent == Intent::stop &&
         (runs_on_from_a_no || about_a_foe || to_somebody_else || (unclear && !sentence.has(Cue::self)));
}

/// A costly command that may be a word of other talk, or an everyday word taken for one that sounds like it.
bool is_thin(const Candidate& whole, const Sentence& sentence) {
  constexpr int many_strangers = 3;
  const bool outnumbered = sentence.strangers(sentence.all()) >= many_strangers && !sentence.has(Cue::self) &&
                           sentence.values(Slot::target, sentence.all()).empty();
  const bool everyday = whole.guessed && (whole.spelt & sentence.content()) != 0 &&
                        (whole.spelt & sentence.content() & ~sentence.words_of(Cue::common)) == 0;
  const bool has_free_words = whole.heard.slots.contains(Slot::name) || whole.heard.slots.contains(Slot::code);
  if (whole.heard.intent == Intent::rename && whole.guessed && sentence.chart.size() > 4) {
    return true;
  }
  return is_costly(whole.heard.intent) && !has_free_words && (outnumbered || everyday);
}

Understanding checked(Chain chain, const Sentence& sentence, WordSet standing) {
  return drops_an_object(chain, sentence, standing) ? only(Intent::unclear) : finished(std::move(chain));
}

Understanding last_resort(const Sentence& sentence) {
  const auto& whole = sentence.whole;
  if (auto implied =
          sentence.situation.offered || !sentence.situation.foes.empty() ? implied_command(sentence) : std::nullopt) {
    return {{std::move(*implied)}};
  }
  if (auto guess = hinted_attack(sentence); guess && !(whole && whole->plausible())) {
    return {.perhaps = std::move(guess)};
  }
  if (const auto inferred = whole && whole->doubted ? std::nullopt : intent_by_association(sentence.chart)) {
    Heard heard = with_floating_values(sentence.chart, *inferred);
    const bool unsure = is_costly(*inferred) && (sentence.is_foreign() || sentence.strangers(sentence.all()) > 0);
    return unsure ? Understanding{.perhaps = std::move(heard)} : Understanding{{std::move(heard)}};
  }
  return whole && whole->plausible() ? Understanding{.perhaps = whole->heard} : Understanding{};
}

Understanding read_whole(const Sentence& sentence, bool told) {
  const auto& whole = sentence.whole;
  if (is_stray_farewell(*whole, sentence)) {
    return {};
  }
  Heard heard = whole->heard;
  if (heard.intent == Intent::attack) {
    aim(heard, sentence, sentence.all());
  }
  // In "wear the new helmet", the open slot has taken the wrong word.
  if (const auto items = distinct_values(sentence, Slot::item, sentence.all());
      items.size() == 1 && heard.slots.contains(Slot::item) && (words_in(*items.front()) & whole->spelt) == 0) {
    heard.slots[Slot::item] = items.front()->meaning->value;
  }
  // "Enough of this forest, take me to the city": the place that the verb itself is about.
  for (const Span* verb : sentence.verbs(sentence.all())) {
    if (verb->meaning->intent == heard.intent && verb->slots.contains(Slot::place) && sentence.parts().size() > 1 &&
        (words_in(*verb) & sentence.parts().front().words()) == 0) {
      heard.slots[Slot::place] = verb->slots.at(Slot::place);
    }
  }
  if (!told && is_thin(*whole, sentence)) {
    return {.perhaps = std::move(heard)};
  }
  // A phrase may spell out two things itself: "swap the axe for the sword".
  const bool one_phrase = !sentence.verbs(sentence.all()).empty() &&
                          (sentence.content() & ~words_in(*sentence.verbs(sentence.all()).front())) == 0;
  return checked(for_each_object(heard, sentence, sentence.all()), sentence, one_phrase ? 0 : sentence.all());
}

Understanding read_plain(const Sentence& sentence, const Clauses& clauses, bool told) {
  const auto& whole = sentence.whole;
  const bool is_clean = whole && whole->clean();
  const bool revised = clauses.taken_back != 0 && !clauses.chain.empty();
  const bool whole_is_better = sentence.is_one_phrase() || (is_clean && whole->score > clauses.score + 2 && !revised);
  if (!clauses.chain.empty() && clauses.doubtful && !is_clean) {
    return only(Intent::unclear);
  }
  if ((clauses.chain.size() > 1 || revised) && !whole_is_better && !sentence.is_foreign()) {
    return checked(clauses.chain, sentence, sentence.all() & ~clauses.taken_back);
  }
  if (auto option = read_at_hand(sentence, clauses)) {
    return {{std::move(*option)}};
  }
  // "Right, off we go."
  const bool mere_opening = whole && whole->heard.intent == Intent::move && sentence.parts().size() > 1 &&
                            clauses.chain.empty() && sentence.has(Cue::answer);
  // "That will do for today, take me home."
  const bool has_last_wish = whole && whole->heard.intent == Intent::stop && clauses.chain.size() == 1 &&
                             is_command(clauses.chain.front().intent);
  if (whole && whole->sure() && !mere_opening && !has_last_wish && !(told && yields_to_attack(*whole, sentence))) {
    return read_whole(sentence, told);
  }
  // "Stop, thief!" is one part of something else, and so is anything among many strange words.
  const Heard* lone = clauses.chain.size() == 1 && !sentence.is_foreign() ? &clauses.chain.front() : nullptr;
  const bool stands_out =
      lone != nullptr && lone->intent != Intent::stop &&
      sentence.strangers(sentence.all()) <= (sentence.has(Cue::self, sentence.parts().front().words()) ||
                                                     !is_costly(lone->intent) || lone->intent == Intent::rename
                                                 ? 1
                                                 : 0);
  if (told || stands_out) {
    return checked(for_each_object(clauses.chain.front(), sentence, sentence.all()), sentence, sentence.all());
  }
  return last_resort(sentence);
}

}  // namespace

Understanding read_commands(const Sentence& sentence) {
  Clauses clauses = read_clauses(sentence);
  Chain& chain = clauses.chain;
  // "How am I for health and potions" is one question, and no potion besides.
  if ((sentence.asking() & 1U) != 0 && chain.size() == 2 && kind_of(chain.front().intent) == Kind::question &&
      chain.back() == Heard{Intent::potion} &&
      std::popcount(sentence.parts().back().words() & sentence.content()) == 1) {
    return {{chain.front()}};
  }
  if (sentence.is_idle() && !ends_in_a_question(chain, sentence)) {
    return read_idle(sentence);
  }
  const auto count = [&](Intent intent) { return std::ranges::count(chain, intent, &Heard::intent); };
  // Beside another mending, "heal me" is no potion.
  const bool names_potion = std::ranges::any_of(sentence.verbs(sentence.all()), [&](const Span* verb) {
    return verb->meaning->intent == Intent::potion && sentence.has_telling_word(verb->spelt);
  });
  if (count(Intent::mend) > 0 && !names_potion) {
    std::ranges::replace(chain, Heard{Intent::potion}, Heard{Intent::mend, {{Slot::name, std::string(myself)}}});
  }
  // Naming a weapon is no attack in "buy an axe for the woodpile".
  const bool shops =
      sentence.whole && kind_of(sentence.whole->heard.intent) == Kind::trade && !sentence.has(Cue::violence);
  const auto told = shops ? std::nullopt : told_attack(sentence, clauses.loose);
  if (count(Intent::attack) == 1) {
    aim(*std::ranges::find(chain, Intent::attack, &Heard::intent), sentence, clauses.loose);
  } else if (told &&
             count(Intent::attack) + count(Intent::fight_on) + count(Intent::flank) + count(Intent::send) == 0) {
    chain.insert(chain.begin() + static_cast<std::ptrdiff_t>(std::min(clauses.attack_at, chain.size())), *told);
  }
  return sentence.is_qualified() ? read_qualified(sentence, clauses) : read_plain(sentence, clauses, told.has_value());
}

}  // namespace lantern::intents
