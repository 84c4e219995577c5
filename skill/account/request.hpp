#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "game/core/time.hpp"
#include "skill/dialogue/understand.hpp"

namespace lantern::skill {

/// What fixes a new game's dice.
struct DiceSeed {
  std::uint64_t seed = 0;
  std::string name;
};

struct Caller {
  /// The route, and the key if any. The same account id in another scope is somebody else.
  std::string scope;
  std::string account;
  /// A voice that the platform recognised.
  std::string person;
  /// The platform's session, if it has them.
  std::string session;
  /// Stands in for the server's seed and the account id, so that a transcript rolls the same dice anywhere.
  std::optional<DiceSeed> dice_seed;

  /// Ids hold no control characters, so the tab cannot be forged.
  [[nodiscard]] std::string account_id() const { return account + "\t" + scope; }
};

struct Request {
  Caller caller;
  Said said;
  std::string locale;
  /// Empty if the request cannot be told from a redelivery of itself.
  std::string id;
  game::Time now;
  /// In a transcript, makes every code that is issued this word, repeated.
  std::string code_word;
  /// False once the caller has tried too many wrong codes.
  bool may_try_codes = true;
};

}  // namespace lantern::skill
