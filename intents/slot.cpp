#include "intents/slot.hpp"

#include "game/core/grid.hpp"
#include "game/load/problem.hpp"
#include "game/model/news.hpp"

namespace lantern::intents {

std::vector<std::string> value_ids(Slot slot) {
  switch (slot) {
    case Slot::which:
      return {"it",   "nearest", "weakest", "strongest", "last", "left", "right", "middle", "north",
              "east", "south",   "west",    "1",         "2",    "3",    "4",     "5"};
    case Slot::count: return {"all", "1", "2", "3"};
    case Slot::name: return {std::string(myself), std::string(someone)};
    case Slot::pronoun: return game::strings_of(names(game::Pronoun{}));
    case Slot::direction: {
      auto ids = game::strings_of(names(game::Direction{}));
      ids.insert(ids.end(), relative_directions.begin(), relative_directions.end());
      return ids;
    }
    default: return {};
  }
}

}  // namespace lantern::intents
