#include "intents/readings.hpp"

#include <numeric>
#include <ranges>

#include "game/core/lookup.hpp"
#include "intents/guards.hpp"
#include "intents/sentence_evidence.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

/// What a label's examples are of.
enum class LabelKind : std::uint8_t { intent, verb, aspect, topic };
constexpr auto names(LabelKind /*tag*/) { return game::name_list("intent", "verb", "aspect", "topic"); }

LabelKind kind_of_label(std::string_view label) {
  if (label.starts_with(intent_prefix)) {
    return LabelKind::intent;
  }
  if (label.starts_with(verb_prefix)) {
    return LabelKind::verb;
  }
  return label.starts_with(aspect_prefix) ? LabelKind::aspect : LabelKind::topic;
}

class ReadingLister {
 public:
  ReadingLister(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Sources& sources,
                const Guesser& guesser, const Ruling& ruling, std::vector<Gist> gists)
      : sentence_(sentence),
        matches_(matches),
        sources_(sources),
        guesser_(guesser),
        ruling_(ruling),
        last_reply_(keywords_of(sentence.situation.reply, sources.grammar.sounds, sources.examples)),
        listed_{.all = {}, .gists = std::move(gists)} {
    for (const Word& word : sentence.chart.words()) {
      const std::string stem(sources.grammar.sounds.stem(word.folded));
      listed_.keywords.push_back({stem, sources.examples.worth_of(stem)});
    }
  }

  Readings list() && {
    add(ruling_.decided, "listener");
    add_by_grammar();
    add_by_examples();
    add_by_gists();
    add_by_precedents();
    add_expected_moves();
    add_answers();
    add_by_subjects();
    add_by_lines();
    add_by_last_reply();
    add_stock_answers();
    describe_words(listed_.shared, sentence_, listed_.keywords, guesser_);
    describe_subjects(listed_.shared, sentence_, matches_, sources_.grammar);
    describe_ruling(listed_.shared, ruling_);
    describe_moment(listed_.shared, sentence_.situation);
    describe_gists(listed_.shared, listed_.gists);
    return std::move(listed_);
  }

 private:
  Reading& add(Understanding understood, std::string_view source) {
    Reading& reading = listed_.all.emplace_back(Reading{std::move(understood)});
    reading.evidence.note_kind("from", source);
    const Heard& heard = reading.understood.chain.front();
    reading.evidence.note("slots", heard.slots.size());
    reading.serves = gists_served(heard, sentence_.situation);
    if (heard.intent != Intent::ask && heard.intent == ruling_.first.intent) {
      reading.explained = sentence_.content() & ~ruling_.left_over;
      reading.evidence.note("agrees_with_grammar", 1);
    }
    if (heard.intent != Intent::ask && heard.intent != Intent::attempt) {
      compare_with_label(reading, label_of(heard.intent));
    }
    return reading;
  }

  /// "Forget the lanes, we're going to the crags" is no yes to either, for whoever cannot tell which is meant.
  [[nodiscard]] bool drops_a_rival(const Heard& heard) const {
    std::set<std::string> named;
    for (const Span* object : sentence_.objects(sentence_.all())) {
      if (object->meaning->slot != Slot::which && !game::contains(sources_.grammar.cast, object->meaning->value)) {
        named.insert(object->meaning->value);
      }
    }
    return named.size() > std::max<std::size_t>(1, heard.slots.size()) && heard.intent != Intent::choose;
  }

  /// The guards against acting on a question or a denial are not for weighing.
  Reading* add_if_open(const Heard& heard, std::string_view source) {
    const bool is_mumbled = sentence_.content() == 0 && !sentence_.has(Cue::answer);
    if (is_mumbled && decides(heard.intent)) {
      return nullptr;
    }
    const bool is_barred = decides(heard.intent)
                               ? sentence_.is_foreign() || !may_decide(sentence_, ruling_.first, heard)
                               : is_command(heard.intent) && (sentence_.is_idle() || (sentence_.asking() & 1U) != 0);
    const bool is_open = !is_barred || overrules_its_shape(sentence_, ruling_.first, heard, listed_.gists);
    return is_open && !(decides(heard.intent) && drops_a_rival(heard)) ? &add({{heard}}, source) : nullptr;
  }

  void compare_with_label(Reading& reading, std::string_view label) const {
    Evidence& evidence = reading.evidence;
    evidence.note_kind("label", name_of(kind_of_label(label)));
    evidence.note("own_mode", guesser_.chance_of(mode_of(label)));
    if (const auto like = std::ranges::find(guesser_.likenesses(), label, &Likeness::label);
        like != guesser_.likenesses().end()) {
      evidence.note("likeness", like->score);
      evidence.note("nearest_example", like->nearest);
    }
    const auto in_examples = [&](std::span<const Keyword> keywords) {
      WordSet found = 0;
      for (std::size_t at = 0; at < keywords.size(); ++at) {
        found |= sources_.examples.has_stem(label, keywords[at].stem) ? words_between(at, at + 1) : 0;
      }
      return found;
    };
    const WordSet own = in_examples(listed_.keywords);
    evidence.note("words_in_examples", worth_of(listed_.keywords, own) / worth_of(listed_.keywords));
    evidence.note("last_reply_in_examples", worth_of(last_reply_, in_examples(last_reply_)));
    reading.explained |= own;
    for (const SubjectMatch& match : matches_) {
      evidence.note("label_is_named", match.id == label);
      const bool is_an_object = match.is_particular() && kind_of_label(label) != LabelKind::topic;
      reading.explained |= match.id == label || is_an_object ? words_in(match) : 0;
    }
  }

  void add_by_grammar() {
    if (ruling_.read != ruling_.decided) {
      add(ruling_.read, "grammar");
    }
    if (const auto& perhaps = ruling_.decided.perhaps) {
      if (!sentence_.is_idle() && !sentence_.is_qualified() && !sentence_.is_foreign() &&
          !sentence_.has(Cue::revision) &&
          chance_of(gists_served(*perhaps, sentence_.situation), listed_.gists) > 0.9F) {
        add({{*perhaps}}, "perhaps");
      } else {
        add_if_open(*perhaps, "perhaps");
      }
    }
    if (const auto& whole = sentence_.whole; whole && whole->heard.intent != Intent::ask) {
      if (Reading* reading = add_if_open(whole->heard, "phrase")) {
        reading->explained |= whole->covered;
        reading->evidence.note("phrase_score", whole->score);
      }
    }
  }

  [[nodiscard]] bool is_likeliest(std::string_view gist) const {
    return !listed_.gists.empty() && listed_.gists.front().label == gist;
  }

  /// Players find endless ways to say the obvious: "polish them off", "up we go then".
  void add_expected_moves() {
    const Situation& situation = sentence_.situation;
    // A question is a fine way to begin a conversation.
    if (situation.offered && situation.offered->intent == Intent::talk && is_likeliest(label_of(Intent::talk)) &&
        ruling_.first.intent != Intent::no && ruling_.first.intent != Intent::refrain &&
        !sentence_.parts().back().denied) {
      add({{{Intent::yes}}}, "gist");
    }
    if (sentence_.has(Cue::question, 1)) {
      return;
    }
    Reading* accepts = situation.offered ? add_if_open({Intent::yes}, "offer") : nullptr;
    if (situation.offered && accepts == nullptr && opens_with_a_firm_yes()) {
      accepts = &add({{{Intent::yes}}}, "firm_yes");
    }
    if (accepts != nullptr) {
      compare_with_label(*accepts, label_of(situation.offered->intent));
      for (const auto& [slot, id] : situation.offered->slots) {
        note_naming(*accepts, id);
      }
    }
    const Intent likeliest = situation.foes.empty() ? Intent::explore : Intent::attack;
    if (const auto guess = guesser_.guess_from({label_of(likeliest)})) {
      add_if_open(guess->heard, "moment");
    }
    const auto person = std::ranges::find_if(matches_, [&](const SubjectMatch& match) {
      return game::contains(sources_.grammar.cast, match.id) && !guesser_.is_addressed();
    });
    if (person != matches_.end()) {
      if (Reading* seeks = add_if_open({Intent::travel, {{Slot::place, std::string(person->id)}}}, "person")) {
        note_naming(*seeks, person->id);
      }
    }
  }

  /// "Yes, get him while he's not looking" denies nothing that is on offer.
  [[nodiscard]] bool opens_with_a_firm_yes() const {
    const WordSet denials = sentence_.words_of(Cue::negation);
    const WordSet denied = ~(denials ^ (denials - 1));
    // "Of course, that's why I bought it" remembers something, and still accepts.
    const bool is_sure = chance_of(gists_served({Intent::yes}, sentence_.situation), listed_.gists) > 0.8F;
    const auto takes_back = [&](Cue cue) {
      return sentence_.has(cue) && ((cue != Cue::unreal && cue != Cue::condition) || !is_sure);
    };
    return sentence_.has(Cue::plain_yes, 1) && (!sentence_.is_foreign() || is_sure) && !sentence_.situation.confirms &&
           (denials & 2U) == 0 && sentence_.objects(denied).empty() && sentence_.verbs(denied).empty() &&
           std::ranges::none_of(std::array{Cue::contrast, Cue::exclusion, Cue::correction, Cue::revision,
                                           Cue::beforehand, Cue::unreal, Cue::condition},
                                takes_back);
  }

  void add_answers() {
    const Situation& situation = sentence_.situation;
    for (const Option& option : situation.answers) {
      const auto is_its_phrasing = [&](const CueMatch& match) {
        return match.cue == Cue::answer && match.key == option.key;
      };
      const bool was_listed = static_cast<std::size_t>(&option - situation.answers.data()) < situation.listed;
      const bool is_in_focus = std::ranges::count(std::views::values(option.nouns), situation.focus) > 0;
      Reading* reading = was_listed || is_in_focus ? add_if_open(option.heard, "answer") : nullptr;
      if (reading == nullptr) {
        continue;
      }
      reading->evidence.note("has_phrasing", std::ranges::any_of(sentence_.cues(), is_its_phrasing));
      reading->evidence.note("is_in_focus", is_in_focus);
      for (const auto& [slot, id] : option.nouns) {
        note_naming(*reading, id);
      }
    }
  }

  void note_naming(Reading& reading, std::string_view id) const {
    for (const SubjectMatch& match : matches_) {
      reading.evidence.note("object_is_named", match.id == id);
      reading.explained |= match.id == id ? words_in(match) : 0;
    }
  }

  void add_by_examples() {
    game::Per<LabelKind, int> room{{3, 1, 2, 5}};
    std::vector<std::string_view> seen;
    for (const Likeness& like : guesser_.likenesses()) {
      const LabelKind kind = kind_of_label(like.label);
      const auto guess = room[kind] > 0 && !game::contains(seen, like.label) ? guesser_.guess_from(like) : std::nullopt;
      seen.push_back(like.label);
      if (Reading* reading = guess ? add_if_open(guess->heard, "examples") : nullptr) {
        --room[kind];
        compare_with_label(*reading, like.label);
        reading->evidence.note("guess", guess->score);
        if (kind == LabelKind::aspect) {
          reading->evidence.note_kind("aspect", like.label.substr(aspect_prefix.size()));
        }
      }
    }
  }

  void add_by_gists() {
    constexpr std::size_t most = 3;
    constexpr float faintest = 0.04F;
    for (const Gist& gist : std::views::take(listed_.gists, most)) {
      const auto heard = gist.chance > faintest ? guesser_.guess_from_gist(gist) : std::nullopt;
      if (Reading* reading = heard ? add_if_open(*heard, "gist") : nullptr;
          reading != nullptr && heard->intent == Intent::ask) {
        compare_with_label(*reading, gist.label);
      }
    }
  }

  /// "Are they poisonous" was once said of spiders, and is now said of toads.
  [[nodiscard]] bool is_another_thing(std::string_view label) const {
    const Situation& now = sentence_.situation;
    return sources_.grammar.nouns.contains(label) && std::ranges::count(matches_, label, &SubjectMatch::id) == 0 &&
           std::ranges::count(now.foes, label) == 0 && now.focus != label;
  }

  void add_by_precedents() {
    constexpr std::size_t most_recalled = 16;
    constexpr std::size_t most_followed = 4;
    constexpr float faintest = 0.3F;
    std::vector<std::string> words;
    std::ranges::transform(sentence_.chart.words(), std::back_inserter(words), &Word::folded);
    const std::vector<Likeness> alike = sources_.sayings.nearest(words, words);
    for (const Likeness& like : std::views::take(alike, most_recalled)) {
      const Precedent& precedent = sources_.precedents.judged.find(like.label)->second;
      listed_.recollections.push_back({&precedent, std::midpoint(like.score, like.nearest)});
    }
    // Waiting has no guard, since it is mostly free, but in some places it costs a turn.
    std::set<std::string_view> labels;
    for (const auto& [precedent, likeness] : std::views::take(listed_.recollections, most_followed)) {
      std::ranges::copy_if(precedent->labels(), std::inserter(labels, labels.end()),
                           [near = likeness > faintest](std::string_view label) {
                             return near && label != label_of(Intent::unknown) && label != label_of(Intent::wait);
                           });
    }
    for (const std::string_view label : labels) {
      const auto guess = is_another_thing(label) ? std::nullopt : guesser_.guess_from({label});
      if (Reading* reading = guess ? add_if_open(guess->heard, "precedent") : nullptr) {
        compare_with_label(*reading, label);
      }
    }
  }

  Reading& add_question(const std::string& subjects, std::string_view source) {
    Heard heard = guesser_.plain_question();
    heard.slots[Slot::subject] = subjects;
    return add({{std::move(heard)}}, source);
  }

  void add_by_subjects() {
    constexpr int most_subjects = 2;
    add({{guesser_.plain_question()}}, "keywords");
    int added = 0;
    for (const auto& group : subjects_in(ranked_subjects(sentence_, matches_))) {
      const auto match = std::ranges::find(matches_, group.front(), &SubjectMatch::id);
      if (match->is_particular() && added++ < most_subjects) {
        Reading& reading = add_question(game::joined(group, "|") + " " + id_of(Aspect::meaning), "subject");
        reading.explained |= words_in(*match);
        reading.evidence.note("subject_worth", worth_of(listed_.keywords, words_in(*match)));
        reading.evidence.note("subject_is_loose", match->loose);
      }
    }
    if (const auto verb = std::ranges::find_if(matches_, &SubjectMatch::is_verb); verb != matches_.end()) {
      Reading& reading = add({{as_attempt(sentence_, matches_, verb->id)}}, "verb");
      compare_with_label(reading, verb->id);
      reading.evidence.note("words_before_verb", verb->begin);
    }
  }

  void add_by_lines() {
    int room = 2;
    const std::vector<std::string> words = guesser_.words(sources_.grammar, /*masked=*/false);
    for (const Likeness& like : sources_.lines.nearest(words, words)) {
      if (const auto guess = room > 0 ? guesser_.guess_from(like) : std::nullopt) {
        --room;
        Reading& reading = add({{guess->heard}}, "lines");
        compare_with_label(reading, like.label);
        reading.evidence.note("line_likeness", like.score);
      }
    }
  }

  /// "What do they do" is about something that has just been said.
  void add_by_last_reply() {
    if (std::ranges::any_of(matches_,
                            [&](const SubjectMatch& match) { return sources_.grammar.nouns.contains(match.id); })) {
      return;
    }
    std::vector<Word> words = split_words(sentence_.situation.reply);
    words.resize(std::min(words.size(), most_keywords));
    std::vector<std::string_view> said;
    for (const SubjectMatch& match : sources_.subjects.find(words, 0)) {
      if (sources_.grammar.nouns.contains(match.id) && !game::contains(sources_.grammar.cast, match.id) &&
          !match.loose && !game::contains(said, match.id)) {
        said.push_back(match.id);
      }
    }
    if (!said.empty()) {
      add_question(std::string(said.front()) + " " + id_of(Aspect::meaning), "last_reply")
          .evidence.note("things_just_said", said.size());
    }
  }

  void add_stock_answers() {
    const std::string topic = id_of(Aspect::topic);
    add_question(topic, "evasion");
    if (sentence_.has(Cue::reason)) {
      add_question(stock_subject::reason + (" " + topic), stock_subject::reason);
    } else if (!sentence_.is_idle()) {
      add_question(stock_subject::remark + (" " + topic), stock_subject::remark);
    }
    // An answer to talk in the room does less harm than deafness to a question or an attempt.
    if (const Intent ruled = ruling_.decided.chain.front().intent; ruled != Intent::ask && ruled != Intent::attempt) {
      add({}, "noise");
    }
  }

  const Sentence& sentence_;
  const std::vector<SubjectMatch>& matches_;
  const Sources& sources_;
  const Guesser& guesser_;
  const Ruling& ruling_;
  std::vector<Keyword> last_reply_;
  Readings listed_;
};

}  // namespace

Readings list_readings(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Sources& sources,
                       const Guesser& guesser, const Ruling& ruling, std::vector<Gist> gists) {
  return ReadingLister(sentence, matches, sources, guesser, ruling, std::move(gists)).list();
}

}  // namespace lantern::intents
