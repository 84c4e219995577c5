#include "narration/speech/variants.hpp"

#include <algorithm>
#include <vector>

#include "game/core/dice.hpp"

namespace lantern::narration {
namespace {

constexpr std::size_t most_variants = 32;

std::uint32_t bit(std::size_t variant) { return 1U << variant; }

std::uint32_t whole_deck(std::size_t count) { return count >= most_variants ? UINT32_MAX : bit(count) - 1; }

}  // namespace

std::size_t Variants::next(const std::string& key, std::size_t count) const {
  const auto found = decks.find(key);
  if (found == decks.end()) {
    return 0;
  }
  const Deck& deck = found->second;
  std::vector<std::size_t> unheard;
  for (std::size_t variant = 0; variant < std::min(count, most_variants); ++variant) {
    if ((deck.heard & bit(variant)) == 0 && variant != deck.last) {
      unheard.push_back(variant);
    }
  }
  // Nothing is left only if variants have been removed since the deck was saved.
  if (unheard.empty()) {
    return (deck.last + 1) % std::min(count, most_variants);
  }
  return game::Dice::seeded(seed + (std::uint64_t{deck.shuffles} << most_variants) + deck.heard, key).one_of(unheard);
}

void Variants::mark_heard(const std::string& key, std::size_t variant, std::size_t count) {
  if (count < 2) {
    return;
  }
  Deck& deck = decks[key];
  deck.last = static_cast<std::uint32_t>(variant);
  deck.heard |= bit(variant);
  if ((deck.heard & whole_deck(count)) == whole_deck(count)) {
    deck.heard = 0;
    ++deck.shuffles;
  }
}

}  // namespace lantern::narration
