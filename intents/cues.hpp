#pragma once

#include <map>
#include <unordered_map>

#include "game/core/enum_names.hpp"
#include "intents/words.hpp"

namespace lantern::intents {

/// Words that give a sentence its shape. docs/listening.md explains each.
enum class Cue : std::uint8_t {
  /// "don't": denies its part of the sentence.
  negation,
  /// "except", "instead of": denies what follows.
  exclusion,
  /// "forget": denies the thing that it stands before.
  dismissal,
  /// "not yet": turns down what was offered, and denies nothing after it.
  declining,
  /// "more", "need": makes a "no" before it a denial after all.
  denied_thing,
  /// "but": ends a denial.
  contrast,
  /// "I'll": ends a denial that has already named something.
  restart,
  /// "so", "oh well": what follows is a thought of its own.
  turning,
  /// "no, wait": takes back what came before.
  correction,
  /// "actually": takes it back only if something takes its place.
  revision,
  /// "or".
  alternative,
  /// "the other one", once the rest are ruled out.
  other,
  /// "then": what stands before it is a command too.
  sequence,
  /// "but first": its part is played before the others.
  beforehand,
  /// Opens a question.
  question,
  /// "why is": opens one wherever it stands, as in "ugh why is it so dark".
  inquiry,
  /// "why": asks for one.
  reason,
  /// "this": before a question's first word, it makes a statement.
  subject,
  /// "if", "yesterday": makes its sentence a supposing or a memory.
  unreal,
  /// Opens a supposing only if a whole clause follows, as "si" does.
  condition,
  /// "can I": a command, though it is put as a question.
  request,
  /// "that one": chooses the answer that the game has just spoken of.
  that_one,
  /// "is it": an answer, though it is put as a question.
  guess,
  /// "why not": holds one of the above, and means none of it.
  idiom,
  /// "I": the speaker is telling what they do.
  self,
  /// "I turn to my left": colour beside an attack, and no command of its own.
  flourish,
  /// Words that suggest an attack without being a phrase for one.
  violence,
  weapon,
  /// "until they are dead".
  to_the_end,
  everything,
  /// "junk": what is meant is less than everything.
  junk,
  /// "llévame": a form that no denial can govern.
  bidding,
  /// "while": opens a clause whose denial is its own.
  because,
  /// "the gem", "my weapon", "the armor": a piece, by its sort.
  some_gem,
  some_weapon,
  some_armor,
  /// "the old one".
  that_piece,
  /// "old": the piece that was in use before.
  former,
  /// "too": beside what is on offer.
  as_well,
  /// "keep the": the piece that follows stays where it is.
  keeping,
  /// Words that are no sign of talk meant for somebody else.
  common,
  /// "ask", "tell": whoever is named next is being spoken to.
  address,
  /// "you": a name that closes the sentence is who it is for.
  you,
  /// "thanks": so is a name that follows it.
  greeting,
  /// "about": unless this stands before it.
  concerning,
  /// "play", "book": opens a request to the speaker itself, unless every other word is the game's.
  errand,
  /// What recognisers invent in silence.
  phantom,
  /// "go on": more if more was offered, and otherwise yes.
  going_on,
  /// "one more time": after a blow, another; and otherwise the words again.
  once_more,
  /// "Let's go": with nothing on offer, the obvious move.
  setting_off,
  /// "Look for", of somebody to whom the story is leading.
  seeking,
  /// "Before we go": opens a clause whose command is played last.
  ahead_of,
  /// "The same as last time."
  as_before,
  /// "Heal me up", which says nothing of how.
  healing,
  /// "I'll have": in a shop, a purchase.
  ordering,
  /// "yes": accepts an offer from either end of a remark.
  plain_yes,
  /// "out of here": where there is nothing to flee from, the way home.
  leaving,
  /// "number", before "two".
  number,
  /// "they call me".
  before_name,
  /// "is fine".
  after_name,
  not_name,
  /// The name of a class, as a woman says it.
  feminine,
  /// One way of naming an option or of saying yes or no. It counts only while that is on offer.
  answer,
};
constexpr auto names(Cue /*tag*/) {
  return game::name_list(
      "negation", "exclusion", "dismissal", "declining", "denied_thing", "contrast", "restart", "turning", "correction",
      "revision", "alternative", "other", "sequence", "beforehand", "question", "inquiry", "reason", "subject",
      "unreal", "condition", "request", "that_one", "guess", "idiom", "self", "flourish", "violence", "weapon",
      "to_the_end", "everything", "junk", "bidding", "because", "some_gem", "some_weapon", "some_armor", "that_piece",
      "former", "as_well", "keeping", "common", "address", "you", "greeting", "concerning", "errand", "phantom",
      "going_on", "once_more", "setting_off", "seeking", "ahead_of", "as_before", "healing", "ordering", "plain_yes",
      "leaving", "number", "before_name", "after_name", "not_name", "feminine", "answer");
}

/// As a grammar gives them. A word ending in * may go on; one ending in ! must be written with its accent.
struct CuePhrases {
  game::Per<Cue, std::vector<std::string>> by_cue;
  /// By the key of what they name.
  std::map<std::string, std::vector<std::string>> answers;
};

struct CueMatch {
  Cue cue = Cue::common;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// For an answer.
  std::string_view key;
};

/// Finds cues as they are spelt. It is apart from the phrase book, so that a cue never makes a stray word look known.
class CueBook {
 public:
  explicit CueBook(const CuePhrases& phrases);

  /// In order of their first words. The keys live as long as the phrases do.
  [[nodiscard]] std::vector<CueMatch> find(std::string_view utterance, const std::vector<Word>& words) const;

 private:
  struct Spelling {
    std::string folded;
    bool may_go_on = false;
    bool accented = false;
    /// "We're" is not "were".
    bool without_apostrophe = false;
    /// "Sí" is not "si".
    bool without_accent = false;
  };

  struct Entry {
    Cue cue;
    std::string_view key;
    std::vector<Spelling> words;
  };

  void add(Cue cue, std::string_view key, std::string_view phrase);

  /// By the first letters of the first word.
  std::unordered_map<std::string, std::vector<Entry>> entries_;
};

}  // namespace lantern::intents
