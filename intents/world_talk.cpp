#include "intents/world_talk.hpp"

#include "game/core/lookup.hpp"
#include "intents/adventure_references.hpp"

namespace lantern::intents {
namespace {

Heard with_subjects(Heard heard, const Sentence& sentence, const std::vector<SubjectMatch>& matches, WordSet used) {
  std::vector<SubjectMatch> rest = matches;
  std::erase_if(rest, [&](const SubjectMatch& match) { return (words_in(match) & ~used) == 0; });
  if (std::string subjects = ranked_subjects(sentence, std::move(rest)); !subjects.empty()) {
    heard.slots[Slot::subject] = std::move(subjects);
  }
  return heard;
}

const Span* named_hero(const Sentence& sentence) {
  const auto names = sentence.values(Slot::name, sentence.content());
  const auto found = std::ranges::find_if(names, [](const Span* span) { return span->meaning->value.empty(); });
  return found == names.end() ? nullptr : *found;
}

class WorldReader {
 public:
  WorldReader(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
              const Understanding& read)
      : sentence_(sentence), matches_(matches), grammar_(grammar), read_(read), intent_(read.chain.front().intent) {}

  [[nodiscard]] std::optional<Heard> read() const {
    const SubjectMatch* addressee = find_addressee(sentence_, matches_, grammar_);
    const WordSet address = addressee == nullptr ? 0 : words_in(*addressee);
    const SubjectMatch* verb = asks(address) ? nullptr : find_verb();
    if (speaks_to_a_foe()) {
      return as_attempt(sentence_, matches_, "try_talk");
    }
    if (asks(address) ? is_open_question(address) : addressee != nullptr && is_speech(address)) {
      return as_question(sentence_, matches_, addressee);
    }
    // "Hit the lights" is for the speaker, though a light is one of our subjects.
    if (verb != nullptr && verb->id == "try_hit" && sentence_.is_foreign()) {
      return std::nullopt;
    }
    if (verb != nullptr && (is_attempt(*verb) || (verb->begin == 0 && is_speech(address)))) {
      return as_attempt(sentence_, matches_, verb->id);
    }
    return is_speech(address) ? std::optional(as_question(sentence_, matches_, addressee)) : std::nullopt;
  }

  [[nodiscard]] bool turns_to_somebody() const {
    constexpr std::size_t longest_answer = 4;
    const SubjectMatch* addressee = find_addressee(sentence_, matches_, grammar_);
    const WordSet address = addressee == nullptr ? 0 : words_in(*addressee);
    const bool opens_at_length = (address & 1U) != 0 && sentence_.chart.size() > longest_answer &&
                                 !sentence_.has(Cue::self) && !sentence_.has(Cue::answer, address) &&
                                 !sentence_.has_mark_after(addressee->end - 1, ",");
    return address != 0 && (asks(address) || opens_at_length);
  }

 private:
  /// "Hello goblins, we want no trouble."
  [[nodiscard]] bool speaks_to_a_foe() const {
    return !sentence_.has(Cue::violence) && !is_weighty(intent_) &&
           std::ranges::any_of(sentence_.values(Slot::target, sentence_.all()), [&](const Span* foe) {
             return foe->begin == 1 && game::contains(sentence_.situation.foes, foe->meaning->value) &&
                    (sentence_.has(Cue::greeting, 1) || sentence_.has(Cue::address, 1));
           });
  }

  [[nodiscard]] bool asks(WordSet address) const {
    const WordSet asking = sentence_.asking();
    const WordSet lead_in = address | sentence_.words_of(Cue::address) | ~sentence_.content();
    const WordSet before =
        words_between(0, static_cast<std::size_t>(std::countr_zero(asking | WordSet{1} << sentence_.chart.size())));
    const bool opens =
        asking != 0 && (before & ~lead_in) == 0 &&
        ((address & before) != 0 || (!sentence_.has(Cue::self, before) && !sentence_.has(Cue::subject, before)));
    return opens || sentence_.is_idle();
  }

  [[nodiscard]] bool any_match(auto test) const { return std::ranges::any_of(matches_, test); }

  /// The words that the grammar's reading explains, or that its intent is often said with.
  [[nodiscard]] WordSet accounted() const {
    const auto& whole = sentence_.whole;
    WordSet words = whole && whole->heard.intent == intent_ ? whole->covered : 0;
    const bool is_vague = game::contains(std::array{Intent::repeat, Intent::launch, Intent::yes, Intent::no}, intent_);
    for (std::size_t at = 0; at < sentence_.chart.size(); ++at) {
      const WordSet word = words_between(at, at + 1);
      const bool is_a_foe = !sentence_.values(Slot::target, word).empty() && !is_vague;
      words |= sentence_.chart.traits(at).used_by.contains(intent_) || is_a_foe ? word : 0;
    }
    return words | ~sentence_.content();
  }

  /// Whether the grammar's reading leaves out something that the words are about.
  [[nodiscard]] bool has_stray_subject() const {
    constexpr int strong = 2 * worth::plain_word;
    const auto& whole = sentence_.whole;
    const WordSet stray =
        whole && whole->heard.intent == intent_ && whole->score >= strong && whole->unexplained <= 1 ? 0 : ~accounted();
    return any_match([&](const SubjectMatch& match) {
      return match.is_particular() && !match.loose && (words_in(match) & stray) != 0;
    });
  }

  [[nodiscard]] bool is_exact() const {
    const auto& whole = sentence_.whole;
    return whole && whole->heard.intent == intent_ && !whole->guessed && whole->spelt == sentence_.all();
  }

  [[nodiscard]] bool is_open_question(WordSet address) const {
    const auto& whole = sentence_.whole;
    if (intent_ == Intent::unknown) {
      const bool is_ours = !sentence_.is_foreign() || address != 0 || !sentence_.situation.answers.empty() ||
                           any_match(&SubjectMatch::is_particular);
      return is_ours && !sentence_.has(Cue::errand) && (!whole || !whole->doubted || !read_.perhaps);
    }
    if (intent_ == Intent::ask || intent_ == Intent::examine) {
      return true;
    }
    if (is_exact() || read_.chain.size() > 1) {
      return false;
    }
    if (is_weighty(intent_)) {
      return address != 0 || (intent_ == Intent::choose_class && !sentence_.has(Cue::request) &&
                              any_match(&SubjectMatch::is_particular));
    }
    const bool about_a_hero =
        named_hero(sentence_) != nullptr && (intent_ == Intent::status || intent_ == Intent::look);
    const bool defines = any_match([](const SubjectMatch& match) {
                           return match.id == "asks_meaning" && match.end - match.begin > 1;
                         }) &&
                         !sentence_.has(Cue::self) && !sentence_.objects(sentence_.all()).empty() &&
                         (intent_ == Intent::inventory || intent_ == Intent::status);
    // "Why" by itself asks about a blow only when nothing else is said.
    const bool is_strained =
        whole && whole->heard.intent == intent_ && ~accounted() != 0 &&
        ((intent_ == Intent::explain && (whole->covered & ~whole->spelt & sentence_.content()) == 0) ||
         (intent_ == Intent::repeat && whole->score < worth::plain_word) || intent_ == Intent::no);
    return (address != 0 && intent_ != Intent::hint && intent_ != Intent::shop) || about_a_hero || defines ||
           is_strained || intent_ == Intent::refrain || has_stray_subject();
  }

  /// Each word that might be for some other use of the speaker is one of our subjects.
  [[nodiscard]] bool is_all_ours() const {
    WordSet ours = 0;
    for (const SubjectMatch& match : matches_) {
      ours |= match.is_particular() ? words_in(match) : 0;
    }
    return (sentence_.foreign_words() & ~ours) == 0 && !sentence_.has(Cue::errand) && sentence_.unrelated(~ours) <= 1;
  }

  /// Something said to the world that asks nothing: "thank you, Wick", "I don't remember you".
  [[nodiscard]] bool is_speech(WordSet address) const {
    WordSet about = 0;
    for (const SubjectMatch& match : matches_) {
      about |= match.is_particular() ? words_in(match) & ~address : 0;
    }
    if (read_.chain.size() > 1 || is_exact()) {
      return false;
    }
    if (intent_ == Intent::talk) {
      return (about & ~sentence_.whole.value_or(Candidate{}).covered) != 0 ||
             (address != 0 && sentence_.unrelated(~address & ~sentence_.whole.value_or(Candidate{}).spelt) > 0);
    }
    const bool is_lost = intent_ == Intent::unknown || intent_ == Intent::refrain || intent_ == Intent::ask;
    const bool in_conversation =
        !sentence_.situation.answers.empty() && sentence_.has(Cue::you) && !sentence_.is_foreign();
    if (in_conversation && intent_ == Intent::unknown && any_match(&SubjectMatch::is_particular)) {
      return true;
    }
    if (address != 0) {
      return is_lost ||
             (sentence_.has(Cue::greeting, address >> 1U) &&
              game::contains(std::array{Intent::stop, Intent::yes, Intent::no}, intent_) &&
              !sentence_.has(Cue::plain_yes)) ||
             (!is_weighty(intent_) && about != 0 && intent_ != Intent::yes);
    }
    const bool is_strained = !is_weighty(intent_) && !sentence_.whole.value_or(Candidate{}).clean() &&
                             intent_ != Intent::yes && intent_ != Intent::unclear && has_stray_subject();
    const bool denies_a_command =
        sentence_.is_qualified() && (!sentence_.verbs(sentence_.all()).empty() || sentence_.has(Cue::answer) ||
                                     !sentence_.objects(sentence_.all()).empty());
    return about != 0 && (is_lost || is_strained) && !read_.perhaps && !denies_a_command &&
           (!sentence_.is_foreign() || is_all_ours()) && sentence_.strangers(~about) == 0 &&
           sentence_.unrelated(~about) <= 2;
  }

  /// It opens the sentence or, as German has it, closes it.
  [[nodiscard]] const SubjectMatch* find_verb() const {
    const WordSet lead_in = sentence_.words_of(Cue::self) | sentence_.words_of(Cue::request) |
                            sentence_.words_of(Cue::restart) | sentence_.words_of(Cue::idiom) | ~sentence_.content();
    const SubjectMatch* opening = nullptr;
    const SubjectMatch* closing = nullptr;
    for (const SubjectMatch& match : matches_) {
      const auto outdoes = [&](const SubjectMatch* other) {
        return other == nullptr || (words_in(match) & words_in(*other)) == words_in(*other);
      };
      if (match.is_verb() && (words_between(0, match.begin) & ~lead_in) == 0 &&
          (outdoes(opening) || (words_in(*opening) & ~lead_in) == 0)) {
        opening = &match;
      } else if (match.is_verb() && (words_between(match.end, sentence_.chart.size()) & sentence_.content()) == 0 &&
                 outdoes(closing)) {
        closing = &match;
      }
    }
    return opening != nullptr || !grammar_.verbs_come_last ? opening : closing;
  }

  [[nodiscard]] bool is_attempt(const SubjectMatch& verb) const {
    constexpr std::size_t longest_with_foreign_words = 6;
    const auto& whole = sentence_.whole;
    const bool for_the_speaker =
        sentence_.is_foreign() && !is_all_ours() &&
        (sentence_.has(Cue::errand) || sentence_.has(Cue::self) || sentence_.chart.size() > longest_with_foreign_words);
    if (sentence_.is_qualified() || for_the_speaker) {
      return false;
    }
    const bool verb_is_read = whole && (words_in(verb) & ~whole->covered) == 0;
    if (intent_ == Intent::unknown) {
      // A command that only just fell short is still worth asking about.
      const bool nearly = read_.perhaps && !deed_of(read_.perhaps->intent) &&
                          ((verb_is_read && !names_something_else()) || sentence_.has(Cue::violence));
      return !nearly;
    }
    if (is_exact() || read_.chain.size() > 1 || intent_ == Intent::unclear || sentence_.has(Cue::answer) ||
        read_.chain.front().slots.contains(Slot::code) || (intent_ == Intent::attack && sentence_.has(Cue::violence))) {
      return false;
    }
    if (intent_ == Intent::travel && !verb_is_read && verb.begin == 0 && !whole.value_or(Candidate{}).clean()) {
      return true;
    }
    const bool only_sounds_like_it =
        whole && whole->heard.intent == intent_ && whole->guessed && !verb_is_read && is_costly(intent_);
    const bool is_idle_reading =
        game::contains(std::array{Intent::repeat, Intent::launch, Intent::wait, Intent::move, Intent::mend}, intent_) &&
        (words_in(verb) & ~accounted()) != 0;
    return only_sounds_like_it || is_idle_reading ||
           (names_something_else() && (!is_command(intent_) || !verb_is_read || !whole->clean()));
  }

  [[nodiscard]] bool names_something_else() const {
    const WordSet stray = intent_ == Intent::unknown
                              ? sentence_.content() & ~sentence_.whole.value_or(Candidate{}).covered
                              : ~accounted();
    return any_match([&](const SubjectMatch& match) {
      return (match.is_particular() || match.is_kind()) && !match.loose && (words_in(match) & stray) != 0;
    });
  }

  const Sentence& sentence_;
  const std::vector<SubjectMatch>& matches_;
  const Grammar& grammar_;
  const Understanding& read_;
  Intent intent_;
};

}  // namespace

const SubjectMatch* find_addressee(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                   const Grammar& grammar) {
  const SubjectMatch* found = nullptr;
  for (const SubjectMatch& match : matches) {
    const WordSet before = words_between(0, match.begin);
    const bool opens =
        (before & sentence.content() & ~sentence.words_of(Cue::address)) == 0 && (before & sentence.asking()) == 0 &&
        (sentence.has(Cue::address, before) || match.begin == 0 || sentence.has_mark_after(match.end - 1, ","));
    const WordSet previous = match.begin == 0 ? 0 : words_between(match.begin - 1, match.begin);
    const bool is_an_object =
        sentence.has(Cue::concerning, previous) || (sentence.asking() & previous) != 0 ||
        std::ranges::any_of(matches,
                            [&](const SubjectMatch& other) { return other.is_verb() && other.end == match.begin; }) ||
        std::ranges::count(sentence.verbs(sentence.all()), match.begin, &Span::end) > 0 ||
        (sentence.content() & before) == 0;
    const bool closes = match.end == sentence.chart.size() && match.begin > 0 &&
                        (sentence.has_mark_after(match.begin - 1, ",") ||
                         (sentence.has(Cue::you) && !sentence.has(Cue::concerning, previous)) ||
                         (!is_an_object && !sentence.has(Cue::question) && sentence.chart.size() > 2 &&
                          (sentence.content() & previous) != 0));
    const bool is_greeted = sentence.has(Cue::greeting, previous);
    if ((opens || closes || is_greeted) && game::contains(grammar.cast, match.id) &&
        (found == nullptr || (match.begin == found->begin && match.end > found->end))) {
      found = &match;
    }
  }
  return found;
}

Heard as_question(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const SubjectMatch* addressee) {
  Heard heard{Intent::ask};
  if (addressee != nullptr) {
    heard.slots[Slot::thing] = addressee->id;
  }
  if (const Span* hero = named_hero(sentence)) {
    heard.slots[Slot::name] = hero->slots.at(Slot::name);
  }
  return with_subjects(std::move(heard), sentence, matches, addressee == nullptr ? 0 : words_in(*addressee));
}

Heard as_attempt(const Sentence& sentence, const std::vector<SubjectMatch>& matches, std::string_view verb) {
  WordSet verb_words = 0;
  WordSet known = 0;
  for (const SubjectMatch& match : matches) {
    verb_words |= match.id == verb ? words_in(match) : 0;
    known |= words_in(match);
  }
  Heard heard = with_subjects({Intent::attempt, {{Slot::verb, std::string(verb.substr(verb_prefix.size()))}}}, sentence,
                              matches, verb_words);
  if (sentence.unrelated(~known) > 0) {
    std::string& subjects = heard.slots[Slot::subject];
    subjects.append(subjects.empty() ? "" : " ").append(id_of(Aspect::unnamed));
  }
  return heard;
}

bool turns_to_somebody(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar) {
  return WorldReader(sentence, matches, grammar, {}).turns_to_somebody();
}

Understanding read_as_world_talk(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                 const Grammar& grammar, Understanding read) {
  auto heard = WorldReader(sentence, matches, grammar, read).read();
  // "What is a wolf" has always been an examining, and the two are answered alike.
  const Heard& first = read.chain.front();
  const bool only_examines =
      heard && first.intent == Intent::examine && heard->intent == Intent::ask && !heard->slots.contains(Slot::thing);
  if (only_examines && sentence.whole && sentence.whole->clean() && !first.slots.contains(Slot::thing)) {
    read.chain.front().slots.merge(heard->slots);
    return read;
  }
  // These may turn out to be about one thing, which only the game can tell.
  const bool may_be_about_one =
      game::contains(std::array{Intent::look, Intent::explain, Intent::compare, Intent::status}, first.intent);
  const bool has_a_point = std::ranges::any_of(matches, [&](const SubjectMatch& match) {
    return match.id == "asks_ways" || match.id == "asks_ailing" ||
           (!sentence.has(Cue::self) && !match.is_verb() &&
            (!match.is_aspect() || !sentence.whole || !sentence.whole->clean()));
  });
  // At the oak, "climb the oak" is no journey.
  if (const auto climbs = std::ranges::find_if(
          matches, [](const SubjectMatch& match) { return match.id == "try_climb" || match.id == "try_enter"; });
      !heard && first.intent == Intent::travel && climbs != matches.end()) {
    read.chain.front().slots[Slot::verb] = climbs->id.substr(verb_prefix.size());
  }
  if (!heard && may_be_about_one && read.chain.size() == 1 && has_a_point &&
      (sentence.asking() != 0 || std::ranges::count(matches, "asks_ailing", &SubjectMatch::id) > 0)) {
    if (std::string subjects = ranked_subjects(sentence, matches); !subjects.empty()) {
      read.chain.front().slots[Slot::subject] = std::move(subjects);
    }
  }
  return heard ? Understanding{{std::move(*heard)}} : read;
}

std::optional<Understanding> read_bare_question(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                                const Grammar& grammar, const Understanding& read) {
  const Intent intent = read.chain.front().intent;
  if (intent != Intent::ask && intent != Intent::examine) {
    return std::nullopt;
  }
  WordSet nouns = 0;
  WordSet defining = 0;
  WordSet asked = 0;
  for (const SubjectMatch& match : matches) {
    const auto is_its_id = [&](Aspect aspect) { return match.id == id_of(aspect); };
    constexpr std::array of_a_noun{Aspect::place, Aspect::distance, Aspect::health, Aspect::weakness};
    nouns |= grammar.nouns.contains(match.id) ? words_in(match) : 0;
    defining |= is_its_id(Aspect::meaning) ? words_in(match) : 0;
    asked |= std::ranges::any_of(of_a_noun, is_its_id) ? words_in(match) : 0;
  }
  const WordSet frame = defining | asked;
  const auto is_all_that_is_named = [&](const SubjectMatch& match) { return words_in(match) == (nouns & ~frame); };
  if ((frame & 1U) == 0 ||
      (sentence.content() & ~(frame | nouns | sentence.asking() | sentence.words_of(Cue::inquiry))) != 0 ||
      sentence.has(Cue::you) || sentence.has(Cue::self, ~frame) ||
      std::ranges::none_of(matches, is_all_that_is_named)) {
    return std::nullopt;
  }
  return intent == Intent::ask || asked == 0 ? read : Understanding{{as_question(sentence, matches, nullptr)}};
}

std::string ranked_subjects(const Sentence& sentence, std::vector<SubjectMatch> matches) {
  constexpr std::size_t most_groups = 7;
  std::erase_if(matches, std::mem_fn(&SubjectMatch::is_verb));
  const auto weight = [&](const SubjectMatch& match) {
    const WordSet own = words_in(match);
    const int words = 2 * std::popcount(own) + 3 * std::popcount(own & sentence.content());
    const int just_said = (own & sentence.content() & sentence.echoes()) != 0 ? 1 : 0;
    const int named = sentence.objects(own).empty() ? 0 : 2;
    return words + just_said + named - (match.loose ? 2 : 0) - (match.is_particular() ? 0 : 4);
  };
  std::ranges::stable_sort(matches, std::greater(), weight);
  // "Lantern" says little once "hollow lantern" has matched.
  const std::vector<SubjectMatch> all = matches;
  std::ranges::stable_partition(matches, [&](const SubjectMatch& match) {
    return std::ranges::none_of(all, [&](const SubjectMatch& other) {
      return other.is_particular() && words_in(other) != words_in(match) && (words_in(match) & ~words_in(other)) == 0;
    });
  });
  std::vector<std::pair<WordSet, std::string>> groups;
  std::vector<std::string_view> listed;
  for (const SubjectMatch& match : matches) {
    const auto same = std::ranges::find(groups, words_in(match), &std::pair<WordSet, std::string>::first);
    if (game::contains(listed, match.id)) {
      continue;
    }
    listed.push_back(match.id);
    if (same != groups.end()) {
      same->second.append("|").append(match.id);
    } else if (groups.size() < most_groups || match.is_aspect()) {
      groups.emplace_back(words_in(match), match.id);
    }
  }
  std::string slot;
  for (const auto& [words, ids] : groups) {
    slot += (slot.empty() ? "" : " ") + ids;
  }
  return slot;
}

}  // namespace lantern::intents
