#pragma once

#include <optional>
#include <vector>

#include "game/model/state.hpp"
#include "game/play/event.hpp"
#include "narration/speech/script.hpp"

namespace lantern::narration {

class Catalog;

/// A turn's events, folded so that the speech stays the same length however many there were.
struct Tally {
  /// What a venue told of each order.
  std::vector<Script> orders;
  /// Whole sentences for events outside the fighting, in the order they happened.
  std::vector<Line> announcements;
  /// All that a chain has sold, which is told as one sale.
  game::world::Sold sales{};
  /// The announcement that gives a code, which must never wait for "more".
  std::optional<Line> code;
  /// A scene of the story, and what follows from it or from an arrival.
  std::vector<Line> scene;
  std::vector<Line> asides;
  bool arrived = false;

  std::vector<game::EffectKind> effects;
  int recovered = 0;
  int potions = 0;
  int healed_by_potions = 0;
  int taken = 0;
  int absorbed = 0;
  bool levelled = false;
  bool downed = false;
  std::optional<int> died_losing;

  void announce(Line said) {
    std::erase(announcements, said);
    announcements.push_back(std::move(said));
  }

  void remark(Line said) {
    std::erase(asides, said);
    asides.push_back(std::move(said));
  }
};

/// Hands the event to the narrator whose it is.
void tell_event(const game::RulesetEvent& event, Tally& tally, const game::View& after);

/// `after` is the game once the events have happened.
Tally tally_of(const game::Events& events, const game::View& after, const Catalog& catalog);

}  // namespace lantern::narration
