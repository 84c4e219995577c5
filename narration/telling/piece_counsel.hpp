#pragma once

#include "game/model/state.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

// What can be asked about one piece of gear, or a gem. "The boots" may be worn, in the bag and for sale all at once, so
// each answer speaks of every pair that bears on it. Each gives nothing for a subject of another kind.

/// Which piece is meant, where the hero has one and the pedlar sells another.
enum class Whose : std::uint8_t { own, pedlars };

bool is_a_piece(const std::string& subject, const game::Content& content);
bool is_for_sale(const std::string& subject, const game::View& view);

/// Whether it is in use, and what has become of the one before it.
std::vector<Line> whereabouts_of_piece(const std::string& subject, const game::View& view);
/// Whether it beats what is worn, and what it has.
std::vector<Line> merits_of(const std::string& subject, Whose whose, const game::View& view);
/// Which of two to have. Nothing if neither is in the bag or for sale.
std::vector<Line> better_of(const std::array<std::string, 2>& subjects, Whose whose, const game::View& view);
/// What the pedlar asks for it, or why he does not.
std::vector<Line> price_of(const std::string& subject, const game::View& view);
/// With no subject, it is of some gem.
std::vector<Line> out_of_stock(const std::string& subject, const game::View& view);
/// What the pedlar would pay for it.
std::vector<Line> worth_of(const std::string& subject, const game::View& view);
std::vector<Line> worth_of_junk(const game::View& view);

}  // namespace lantern::narration
