#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Words, or what a platform has already made of them.
using Said = std::variant<std::string, intents::Understanding>;

inline Said said(intents::Heard heard) { return intents::Understanding{.chain = {std::move(heard)}}; }

/// Words are understood against who is present and what was asked. Intents are only tidied.
intents::Understanding understand(const Conversation& talk, const Said& said, const std::vector<std::string>& names);

intents::Readings readings_of(const Conversation& talk, const std::string& words,
                              const std::vector<std::string>& names);

/// Everyone who could be named: the party, the account's `other_heroes`, and those whom the place has.
std::vector<std::string> names_around(const Conversation& talk, const std::vector<game::Hero>& other_heroes);

/// What was understood, with "yes" and "again" replaced by what they stand for.
struct Meaning {
  intents::Understanding understood;
  /// The player has said yes to so many of its first commands.
  std::size_t confirmed = 0;
};

/// Forgets whatever was kept in words, if the player has changed language.
void follow_language(Dialogue& dialogue, const std::string& locale);

Meaning interpret(const intents::Understanding& understood, const Dialogue& dialogue);

}  // namespace lantern::skill
