#pragma once

#include "intents/by_example.hpp"
#include "intents/gists.hpp"

namespace lantern::intents {

// Which readings are never weighed: those that are beyond doubt, and those that would act against the words.

bool is_playable(const Heard& heard, const Situation& situation);

/// The words are one of the intent's phrases, exactly.
bool is_spelt_out(const Sentence& sentence, Intent intent);

/// It spends something, ends the session, or settles a question.
bool decides(Intent intent);

bool is_hard_to_undo(Intent intent);

/// Whether a "then" may follow another command. Given a certain gist, "that fits, then let's go" has none.
bool has_an_earlier_step(const Sentence& sentence, bool is_certain);

/// Whether the sentence's shape, and the game, allow such a guess in place of the grammar's `first`.
bool may_decide(const Sentence& sentence, const Heard& first, const Heard& guess);

/// Whether the grammar's reading is beyond doubt.
bool is_settled(const Sentence& sentence, const Understanding& read);

/// Whether it is short, all explained by the grammar, and like no examples that say otherwise.
bool is_plain(const Sentence& sentence, const Ruling& ruling);

/// Whether a move is so clearly the gist that an earlier denial, or a refusal, is no bar to it.
bool overrules_its_shape(const Sentence& sentence, const Heard& first, const Heard& heard, std::span<const Gist> gists);

/// Gists are not fitted to codes, parties, the venues' orders or talk to the speaker itself, and would only mislead.
bool is_beyond_gists(const Sentence& sentence, const Heard& heard, std::span<const Gist> gists);

/// Its verb and its object are both spelt out, and there is nothing else: "I want to drink a potion".
bool is_a_full_command(const Sentence& sentence);

/// Whether the gist is clearly something else: "I have a hideout" is short and clean, and no wish to go there.
bool is_gainsaid(const Heard& heard, std::span<const Gist> gists, const Situation& situation);

/// Likewise, of words in which the grammar has found several commands: "let's go in and have a bite".
bool is_no_chain(const Sentence& sentence, const Chain& chain, std::span<const Gist> gists);

}  // namespace lantern::intents
