#pragma once

#include <cstdint>
#include <string>

#include "game/core/flat_map.hpp"

namespace lantern::narration {

/// Deals each message's variants like a deck: all are heard before any returns, and none twice running.
/// It has a seed of its own, so adding a variant never changes a roll of the game's dice.
struct Variants {
  struct Deck {
    /// A bit for each variant heard since the last shuffle.
    std::uint32_t heard = 0;
    std::uint32_t last = 0;
    std::uint32_t shuffles = 0;

    bool operator==(const Deck&) const = default;
  };

  std::uint64_t seed = 0;
  game::FlatMap<std::string, Deck> decks;

  /// The variant to say next. A message is first heard in its first variant, so that one can introduce.
  [[nodiscard]] std::size_t next(const std::string& key, std::size_t count) const;
  void mark_heard(const std::string& key, std::size_t variant, std::size_t count);

  bool operator==(const Variants&) const = default;
};

auto fields(auto io, Variants& v) { return io("variant_seed", v.seed)("variants", v.decks); }

auto fields(auto io, Variants::Deck& v) { return io("heard", v.heard)("last", v.last)("shuffles", v.shuffles); }

}  // namespace lantern::narration
