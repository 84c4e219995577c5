#pragma once

#include "intents/piece_mentions.hpp"

namespace lantern::intents {

/// The commands that words of equipping, unequipping, selling or buying come to, by what the hero has. In "swap my
/// wand for the staff", only the staff can go on. Empty if the pieces are unclear, or the move is denied.
Chain kit_orders(Intent intent, const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                 const Pieces& at_hand);

}  // namespace lantern::intents
