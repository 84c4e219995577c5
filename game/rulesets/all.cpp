#include "game/play/ruleset.hpp"

namespace lantern::game {

#define RULESET(name)       \
  namespace name {          \
  const Ruleset& ruleset(); \
  }
#include "game/rulesets/all.hpp"
#undef RULESET

const std::vector<const Ruleset*>& rulesets() {
#define RULESET(name) &name::ruleset(),
  static const std::vector<const Ruleset*> all{
#include "game/rulesets/all.hpp"
  };
#undef RULESET
  return all;
}

}  // namespace lantern::game
