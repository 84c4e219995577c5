#include "intents/sentence_evidence.hpp"

#include "game/core/lookup.hpp"

namespace lantern::intents {

void describe_words(Evidence& shared, const Sentence& sentence, std::span<const Keyword> keywords,
                    const Guesser& guesser) {
  shared.note("words", sentence.chart.size());
  shared.note("worth", worth_of(keywords));
  shared.note("strangers", sentence.strangers(sentence.all()));
  shared.note("unrelated", sentence.unrelated(sentence.all()));
  shared.note("echoes", worth_of(keywords, sentence.echoes() & sentence.content()));
  shared.note("is_idle", sentence.is_idle());
  shared.note("asks", sentence.asking() != 0);
  shared.note("is_qualified", sentence.is_qualified());
  shared.note("is_foreign", sentence.is_foreign());
  shared.note("is_addressed", guesser.is_addressed());
  shared.note("verbs", sentence.verbs(sentence.all()).size());
  shared.note("opens_with_stranger", sentence.strangers(sentence.content() & -sentence.content()));
  for (const CueMatch& match : sentence.cues()) {
    shared.note_kind("cue", name_of(match.cue));
  }
  for (const Mode mode : game::values_of<Mode>()) {
    shared.note(std::string("sounds_like_").append(name_of(mode)), guesser.chance_of(mode));
  }
}

void describe_subjects(Evidence& shared, const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                       const Grammar& grammar) {
  WordSet named = 0;
  int nouns = 0;
  for (const SubjectMatch& match : matches) {
    const bool is_noun = grammar.nouns.contains(match.id);
    nouns += is_noun && (named & words_in(match)) == 0 ? 1 : 0;
    named |= is_noun || match.is_aspect() ? words_in(match) : 0;
    shared.note(match.id, match.is_aspect());
    shared.note("opens_with_attempt", match.is_verb() && (words_between(0, match.begin) & sentence.content()) == 0);
    shared.note("names_a_foe", game::contains(sentence.situation.foes, match.id));
  }
  shared.note("nouns", nouns);
  shared.note("words_unnamed", std::popcount(sentence.content() & ~named));
  shared.note("subjects", std::ranges::count_if(matches, &SubjectMatch::is_particular));
}

void describe_ruling(Evidence& shared, const Ruling& ruling) {
  shared.note_kind("grammar", name_of(ruling.first.intent));
  shared.note("grammar_is_clean", ruling.is_clean);
  shared.note("grammar_leaves", std::popcount(ruling.left_over));
}

void describe_moment(Evidence& shared, const Situation& situation) {
  shared.note("is_mid_fight", situation.is_mid_fight);
  shared.note("foes", situation.foes.size());
  shared.note("answers", situation.answers.size());
  shared.note("has_offer", situation.offered.has_value());
  shared.note("confirms", situation.confirms);
  shared.note("is_shopping", !situation.wares.empty());
}

}  // namespace lantern::intents
