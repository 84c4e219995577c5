#pragma once

#include <optional>

#include "skill/account/transaction.hpp"

namespace lantern::skill {

inline constexpr std::size_t party_code_words = 3;
inline constexpr std::size_t report_code_words = 3;
/// Longer, since it hands over a hero for good.
inline constexpr std::size_t move_code_words = 5;

std::string code_id(const game::Code& code);

/// A code that is not in use. Its words all differ, so it is never the stand-in that journals hold.
game::Code draw_code(Transaction& turn, std::size_t words);

/// Erases a code's record, unless it has expired and been drawn again for something else.
void withdraw_code(Workspace& records, const std::string& id, const std::string& target);

/// The first code word, repeated.
game::Code stand_in_code(const game::Content& content, std::size_t words);

/// The codes that the words could be: in the speaker's language first, then in each other.
std::vector<game::Code> codes_in(const std::string& words, const Locale& spoken_in, const Edition& edition);

/// Why a code led nowhere.
narration::Line wrong_code(Transaction& turn);

/// The id of the code among the words that has this length and is still good. None is, for a caller who has guessed too
/// often.
std::optional<std::string> find_code(Transaction& turn, const std::string& words, std::size_t length);

}  // namespace lantern::skill
