#include "narration/telling/narrator.hpp"

namespace lantern::narration {

#define RULESET(name)         \
  namespace name {            \
  const Narrator& narrator(); \
  }
#include "game/rulesets/all.hpp"
#undef RULESET

const std::vector<const Narrator*>& narrators() {
#define RULESET(name) &name::narrator(),
  static const std::vector<const Narrator*> all{
#include <vector>

#include "game/rulesets/all.hpp"
  };
#undef RULESET
  return all;
}

}  // namespace lantern::narration
