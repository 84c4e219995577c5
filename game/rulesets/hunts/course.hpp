#pragma once

#include "game/model/content.hpp"
#include "game/model/order.hpp"
#include "game/model/party.hpp"
#include "game/rulesets/hunts/events.hpp"

namespace lantern::game::hunts {

/// A hunt from its first hunter to its ending: who is in it, its waves, and its pay.
struct Course {
  Lodge& lodge;
  Party& party;
  const Content& content;
  Events& events;

  /// Begins this hunt if none is under way. There must be room.
  void join(const HeroId& hero, const Hunt& hunt) const;

  /// They must have no deed in the open beat. A hunt that its last hunter leaves is over.
  void part_with(const HeroId& hero) const;

  /// Once its last beast is dead: brings on the next wave, or wins the hunt.
  void finish_wave() const;

  /// Loses the hunt if nobody in it is standing.
  void check_for_loss() const;

  void call_off_if_abandoned(Time now) const;

  void tell_all(const auto& tell) const {
    for (const Hunter& hunter : lodge.chase->hunters) {
      tell(lodge.trophies[hunter.id].news, hunter);
    }
  }

 private:
  void loose_wave() const;
  void pay(const Hunter& hunter, const Hunt& hunt) const;
};

}  // namespace lantern::game::hunts
