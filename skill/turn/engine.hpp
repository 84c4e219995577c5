#pragma once

#include <cstdint>
#include <optional>

#include "game/play/event.hpp"
#include "skill/account/request.hpp"
#include "skill/dialogue/reply.hpp"
#include "skill/edition/edition.hpp"
#include "skill/store/store.hpp"
#include "skill/turn/keyed_locks.hpp"

namespace lantern::skill {

struct EngineOptions {
  /// With a player's id, fixes a new game's dice.
  std::uint64_t seed = 0;
  /// Mixed into ids and codes. A public server draws one, so that knowing its seed predicts none.
  std::uint64_t secret = 0;
  /// A transcript is its own journal, and needs no other.
  bool keeps_journal = true;
  bool keeps_misheard_words = false;
};

struct Answer {
  Reply reply;
  /// Empty for a redelivery or an apology.
  game::Events events;
  /// How often the turn had to be run again because another commit came first.
  int conflicts = 0;
  bool tried_wrong_code = false;
};

/// The one way in which every front plays the game. Any number of threads may call it at once.
class Engine {
 public:
  Engine(Store& store, EngineOptions options) : store_(store), options_(options) {}

  /// The turn is on disk before this returns. If it cannot be, the reply is an apology and nothing has happened.
  Answer take_turn(const Edition& edition, const Request& request);

  [[nodiscard]] Store& store() const { return store_; }

 private:
  std::optional<Answer> attempt(const Edition& edition, const Request& request, KeyedLocks::Deadline deadline);

  Store& store_;
  EngineOptions options_;
  KeyedLocks locks_;
};

}  // namespace lantern::skill
