#include "intents/by_example.hpp"

#include "game/core/lookup.hpp"
#include "intents/guards.hpp"

namespace lantern::intents {
namespace {

/// How like its examples a sentence is.
namespace alike {
constexpr float faintly = 0.2F;
constexpr float fairly = 0.3F;
constexpr float clearly = 0.42F;
constexpr float closely = 0.57F;
constexpr float word_for_word = 0.77F;
/// Two readings that are this near are a draw, which the grammar wins.
constexpr float margin = 0.08F;
}  // namespace alike

/// The chance of a mode at which it is taken as fact.
constexpr float all_but_certain = 0.95F;
constexpr float even_chance = 0.5F;

bool is_a_report(Intent intent) {
  return !is_command(intent) && !decides(intent) && intent != Intent::ask && intent != Intent::refrain;
}

/// The words that the grammar's reading says nothing about.
WordSet words_left_over(const Sentence& sentence, Intent intent) {
  WordSet used = sentence.whole && sentence.whole->heard.intent == intent ? sentence.whole->spelt : 0;
  for (const Span* object : sentence.objects(sentence.all())) {
    used |= is_command(intent) || game::contains(slots_of(intent), object->meaning->slot) ? words_in(*object) : 0;
  }
  for (const Cue cue : {Cue::answer, Cue::self, Cue::request}) {
    used |= sentence.words_of(cue);
  }
  return sentence.content() & ~used;
}

/// "What happened to the sun" names something that the combat log is not about.
bool has_its_own_subject(const Sentence& sentence, const std::vector<SubjectMatch>& matches, Intent intent) {
  if (!sentence.whole ||
      !game::contains(std::array{Intent::combat_log, Intent::explain, Intent::status, Intent::inventory}, intent)) {
    return false;
  }
  return std::ranges::any_of(matches, [&](const SubjectMatch& match) {
    const WordSet own = words_in(match);
    const bool is_a_foe = !sentence.values(Slot::target, own).empty();
    return match.is_particular() && !match.loose && (own & sentence.whole->spelt) == 0 &&
           (is_a_foe ? intent == Intent::status && !sentence.has(Cue::self)
                     : intent != Intent::status && (own & sentence.whole->covered) == 0);
  });
}

/// It opens or closes with a plain yes.
bool is_framed_by_yes(const Sentence& sentence) {
  return sentence.has(Cue::plain_yes, WordSet{1} | words_between(sentence.chart.size() - 1, sentence.chart.size()));
}

class Arbiter {
 public:
  Arbiter(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
          const Guesser& guesser, const Understanding& read)
      : sentence_(sentence),
        situation_(sentence.situation),
        guesser_(guesser),
        read_(read),
        first_(read.perhaps.value_or(read.chain.front())),
        left_over_(std::popcount(words_left_over(sentence, first_.intent))),
        names_a_subject_(std::ranges::any_of(matches, &SubjectMatch::is_particular)),
        names_a_verb_(std::ranges::any_of(matches, &SubjectMatch::is_verb)),
        has_own_subject_(has_its_own_subject(sentence, matches, first_.intent)),
        is_clean_(sentence.whole && sentence.whole->heard.intent == first_.intent && sentence.whole->clean() &&
                  !has_own_subject_) {
    // Where an intent has no examples, the grammar alone can speak for it.
    if (sentence.whole && sentence.whole->heard.intent == first_.intent && sentence.whole->sure() &&
        first_.intent != Intent::ask && first_.intent != Intent::refrain &&
        (first_.intent != Intent::examine || !is_a_question()) && !grammar.examples.contains(label_of(first_.intent)) &&
        is_possible(first_)) {
      own_ = alike::closely;
    }
    for (const Likeness& like : guesser.likenesses()) {
      if (like.score + greatest_bonus < std::max(best_.score - alike::margin, alike::faintly)) {
        break;
      }
      std::optional<Guess> guess = guesser.guess_from(like);
      // "Should I drink" is like the order to drink, and is no reason to.
      const bool only_wonders = read.perhaps && sentence.is_idle();
      own_ = std::max(own_, guess && agrees(guess->heard) && !only_wonders ? guess->score : 0);
      if (guess && guess->score > best_.score && is_open_to(*guess)) {
        best_ = std::move(*guess);
      }
    }
  }

  [[nodiscard]] Ruling rule() const {
    return {read_, first_, words_left_over(sentence_, first_.intent), is_clean_, names_a_subject_, decide()};
  }

 private:
  [[nodiscard]] Understanding decide() const {
    if (is_other_talk()) {
      return {};
    }
    if (read_.perhaps && own_ == best_.score && is_sure_enough({first_, Mode::order, own_})) {
      return {{first_}};
    }
    if (accepts_in_passing()) {
      return {{{Intent::yes}}};
    }
    const bool is_outdone = best_.score >= needed_to_overrule() && best_.score >= own_ + alike::margin;
    if (is_outdone && !decides(best_.heard.intent)) {
      return {{best_.heard}};
    }
    if (is_outdone && is_sure_enough(best_)) {
      return {{best_.heard}};
    }
    if (is_outdone && first_.intent == Intent::unknown && is_costly(best_.heard.intent)) {
      return {.perhaps = best_.heard};
    }
    return (is_only_talk() && own_ < alike::fairly) ||
                   (has_own_subject_ && first_.intent != Intent::inventory && own_ < alike::closely)
               ? Understanding{{guesser_.plain_question()}}
               : read_;
  }

  [[nodiscard]] bool sounds_like(Mode mode) const { return guesser_.chance_of(mode) >= all_but_certain; }
  [[nodiscard]] bool is_a_question() const { return sentence_.is_idle() || (sentence_.asking() & 1U) != 0; }
  [[nodiscard]] bool is_possible(const Heard& heard) const {
    // With no game to ask, only the words can tell.
    return is_playable(heard, situation_) &&
           (situation_.is_possible || !is_command(heard.intent) || heard == first_ || sounds_like(Mode::order));
  }

  /// "Oh, somebody is here, yes."
  [[nodiscard]] bool accepts_in_passing() const {
    const bool is_unsure = game::contains(std::array{Intent::unknown, Intent::ask, Intent::attempt}, first_.intent);
    return situation_.offered && !situation_.confirms && is_unsure && is_framed_by_yes(sentence_) &&
           !sentence_.is_qualified() && !is_a_question() && !sentence_.is_foreign() && !guesser_.is_addressed() &&
           guesser_.chance_of(Mode::noise) < 1 - all_but_certain;
  }

  [[nodiscard]] bool is_an_answer() const {
    const auto among = [&](const std::vector<Option>& options) {
      return std::ranges::count(options, first_, &Option::heard) > 0;
    };
    return (situation_.awaited && first_.intent == situation_.awaited->heard.intent) || among(situation_.answers) ||
           among(situation_.at_hand);
  }

  [[nodiscard]] bool agrees(const Heard& heard) const {
    if (heard.intent == Intent::attempt) {
      const std::string verb = heard.slot(Slot::verb);
      return first_.intent == Intent::attempt ? first_.slot(Slot::verb) == verb : name_of(first_.intent) == verb;
    }
    if (heard.intent == Intent::ask) {
      const std::string subjects = heard.slot(Slot::subject);
      return (first_.intent == Intent::explain && is_clean_ && subjects.ends_with(id_of(Aspect::elaborate))) ||
             (first_.intent == Intent::examine && names_a_subject_ && subjects.ends_with(id_of(Aspect::meaning)));
    }
    const Intent offered = situation_.offered ? situation_.offered->intent : Intent::unknown;
    const auto accepts = [&](Intent one, Intent other) { return one == Intent::yes && other == offered; };
    const bool both_equip = heard.intent == Intent::equip_best && first_.intent == Intent::equip && is_possible(first_);
    return heard.intent == first_.intent || both_equip || accepts(heard.intent, first_.intent) ||
           accepts(first_.intent, heard.intent);
  }

  /// Whether the sentence's shape, and the game, allow it at all.
  [[nodiscard]] bool is_open_to(const Guess& guess) const {
    const Intent intent = guess.heard.intent;
    const std::string subjects = guess.heard.slot(Slot::subject);
    if (first_.intent == Intent::repeat && intent == Intent::ask && sentence_.has(Cue::once_more)) {
      return subjects.ends_with(id_of(Aspect::text)) && names_a_subject_ && guess.score >= alike::closely;
    }
    // A report that was clearly asked for is given, though some kind of question would cover it too.
    if (is_clean_ && is_a_report(first_.intent) && !agrees(guess.heard) && !decides(intent)) {
      const bool is_about_a_foe =
          first_.intent == Intent::status && subjects.ends_with(id_of(Aspect::health)) && !sentence_.has(Cue::self);
      const bool asks_why = first_.intent == Intent::explain && subjects.ends_with(id_of(Aspect::purpose));
      const bool is_about_the_question = !situation_.answers.empty() && subjects.ends_with(id_of(Aspect::options)) &&
                                         first_.intent != Intent::repeat && first_.intent != Intent::more;
      const bool is_for_a_companion = guesser_.is_addressed() && subjects.ends_with(id_of(Aspect::topic));
      return asks_why || is_about_the_question || is_for_a_companion ||
             (left_over_ > 0 && (subjects.ends_with(id_of(Aspect::topic)) || is_about_a_foe));
    }
    if (decides(intent)) {
      return may_decide(sentence_, first_, guess.heard) && is_possible(guess.heard);
    }
    if (intent == Intent::attempt) {
      const bool only_asks = is_a_question() && !sentence_.has(Cue::request) && guess.score < alike::word_for_word;
      const bool is_commanded = is_weighty(first_.intent) && is_clean_ && left_over_ == 0 &&
                                (is_possible(first_) || first_.intent != Intent::light);
      return !only_asks && !is_commanded &&
             (!sentence_.is_qualified() || (!is_weighty(first_.intent) && !names_a_verb_));
    }
    // "What's the weather" has the shape of one of our questions, and nothing else.
    return !sentence_.is_foreign() || first_.intent != Intent::unknown || intent != Intent::ask ||
           subjects.ends_with(id_of(Aspect::topic));
  }

  [[nodiscard]] bool is_other_talk() const {
    if (is_clean_ && first_.intent != Intent::yes) {
      return false;
    }
    const int unrelated = sentence_.unrelated(sentence_.all());
    const int odd_words = guesser_.chance_of(Mode::noise) > even_chance ? std::max(unrelated, left_over_)
                                                                        : std::min(unrelated, left_over_);
    if (odd_words <= (is_an_answer() ? 1 : 0) || first_.intent == Intent::rename ||
        own_ >= std::max(alike::fairly, best_.score - alike::margin)) {
      return false;
    }
    if (!is_weighty(first_.intent) && first_.intent != Intent::yes) {
      return best_.mode == Mode::noise && best_.score >= alike::clearly;
    }
    const bool is_unanchored =
        odd_words > 1 && !is_an_answer() && !sentence_.has(Cue::answer) && !sentence_.has(Cue::violence);
    return (best_.mode == Mode::noise && best_.score >= alike::fairly) || (sounds_like(Mode::noise) && is_unanchored);
  }

  /// The grammar has made something of a word or two, in a question or a remark.
  [[nodiscard]] bool is_only_talk() const {
    const Intent intent = first_.intent;
    if (!sounds_like(Mode::talk) || sentence_.is_foreign() || is_an_answer()) {
      return false;
    }
    const bool has_a_verb = !sentence_.verbs(sentence_.all()).empty() || sentence_.has(Cue::violence);
    switch (intent) {
      case Intent::unknown: return sentence_.chart.size() > 3 && sentence_.strangers(sentence_.all()) <= 2;
      case Intent::refrain:
      case Intent::unclear: return left_over_ > 2 && !has_a_verb;
      case Intent::yes:
      case Intent::no: return left_over_ > 2 && !sentence_.has(Cue::answer) && sentence_.parts().size() == 1;
      case Intent::examine:
      case Intent::rename: return false;
      default: break;
    }
    if (read_.perhaps) {
      return left_over_ > 0 && (!has_a_verb || is_a_question());
    }
    return is_weighty(intent) && left_over_ > 1 && !is_possible(first_) && !sentence_.is_qualified();
  }

  /// The surer the grammar is, the more it takes.
  [[nodiscard]] float needed_to_overrule() const {
    const Intent intent = first_.intent;
    if (is_only_talk() || (intent == Intent::ask && !names_a_subject_) ||
        (intent == Intent::unknown && is_another_blow(best_))) {
      return alike::faintly;
    }
    if (intent == Intent::unknown) {
      return sentence_.is_foreign() ? alike::closely : alike::fairly;
    }
    if (intent == Intent::ask || (intent == Intent::examine && is_a_question())) {
      return alike::fairly;
    }
    if (intent == Intent::refrain || intent == Intent::unclear) {
      return sentence_.verbs(sentence_.all()).empty() ? alike::clearly : alike::closely;
    }
    if (read_.perhaps) {
      return alike::clearly;
    }
    if (decides(intent) && (is_an_answer() || is_possible(first_))) {
      return needed_against_a_decision();
    }
    if (left_over_ == 0) {
      return alike::closely;
    }
    return is_clean_ || left_over_ == 1 ? alike::clearly : alike::fairly;
  }

  [[nodiscard]] float needed_against_a_decision() const {
    const Intent intent = first_.intent;
    const bool asks_leave = sentence_.has(Cue::request, 1) && !sentence_.has(Cue::restart, 1) && !is_an_answer() &&
                            !sentence_.has(Cue::answer);
    if (is_a_question() || (asks_leave && left_over_ > 0)) {
      return left_over_ > 0 ? alike::clearly : alike::closely;
    }
    const bool opens_with_its_verb =
        !sentence_.verbs(sentence_.all()).empty() &&
        (words_between(0, sentence_.verbs(sentence_.all()).front()->begin) & sentence_.content()) == 0;
    if (is_command(intent) && !is_an_answer() && !sentence_.is_qualified() &&
        (guesser_.is_addressed() || (sounds_like(Mode::talk) && !opens_with_its_verb))) {
      return alike::closely;
    }
    // A yes, a no or a goodbye that leaves words over may be only the start of something else.
    if (!is_command(intent) && intent != Intent::cancel && left_over_ > 0) {
      const int usual_padding = intent == Intent::no ? 2 : 1;
      return intent == Intent::stop || left_over_ > usual_padding ? alike::clearly : alike::closely;
    }
    if (is_an_answer() || sentence_.is_qualified() || left_over_ == 0) {
      return std::numeric_limits<float>::max();
    }
    return sentence_.has(Cue::answer) || sentence_.has(Cue::violence) ? alike::word_for_word : alike::closely;
  }

  /// "And the last one too."
  [[nodiscard]] bool is_another_blow(const Guess& guess) const {
    return situation_.is_mid_fight && guess.heard.intent == Intent::attack &&
           (!guess.heard.slots.empty() || sentence_.has(Cue::once_more)) &&
           guesser_.chance_of(Mode::order) > even_chance && sentence_.strangers(sentence_.all()) <= 1;
  }

  /// Whatever costs something must be clear, or else is asked about.
  [[nodiscard]] bool is_sure_enough(const Guess& guess) const {
    if (sentence_.is_foreign() || sentence_.is_idle() ||
        (sentence_.is_qualified() && guess.heard.intent != Intent::no)) {
      return false;
    }
    if (is_another_blow(guess) && first_.intent != Intent::repeat && (read_.perhaps || !is_weighty(first_.intent))) {
      return true;
    }
    const bool is_contested =
        (decides(first_.intent) && !read_.perhaps && is_possible(first_)) || first_.intent == Intent::repeat;
    const bool is_routine = game::contains(
        std::array{Intent::attack, Intent::explore, Intent::travel, Intent::yes, Intent::no}, guess.heard.intent);

    if (is_contested || guess.heard.intent == Intent::stop) {
      return guess.score >= alike::closely;
    }
    const int odd_words = guess.heard.intent == Intent::attack ? sentence_.strangers(sentence_.all())
                                                               : sentence_.unrelated(sentence_.all());
    if (sounds_like(Mode::order) && is_routine && odd_words <= 1) {
      return guess.score >= alike::fairly;
    }
    const bool may_be_an_order = (is_routine || first_.intent != Intent::ask) &&
                                 guesser_.chance_of(Mode::order) > even_chance &&
                                 sentence_.unrelated(sentence_.all()) <= 1;
    return guess.score >= (may_be_an_order ? alike::clearly : alike::word_for_word);
  }

  const Sentence& sentence_;
  const Situation& situation_;
  const Guesser& guesser_;
  const Understanding& read_;
  /// The grammar's reading, however unsure.
  Heard first_;
  int left_over_;
  bool names_a_subject_;
  bool names_a_verb_;
  bool has_own_subject_;
  bool is_clean_;
  Guess best_;
  /// The score of the best guess that agrees with the grammar.
  float own_ = 0;
};

}  // namespace

Ruling read_by_example(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
                       const Guesser& guesser, const Understanding& read) {
  Ruling ruling = Arbiter(sentence, matches, grammar, guesser, read).rule();
  // "I have a question" stays one, though examples may tell what is asked.
  if (is_spelt_out(sentence, Intent::ask) && ruling.decided.chain.front().intent != Intent::ask) {
    ruling.decided = read;
  }
  return ruling;
}

}  // namespace lantern::intents
