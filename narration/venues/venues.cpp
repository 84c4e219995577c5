#include "narration/venues/venues.hpp"

#include "game/play/venues.hpp"
#include "narration/venues/arena.hpp"
#include "narration/venues/expedition.hpp"
#include "narration/venues/hunts.hpp"
#include "narration/venues/trials.hpp"

namespace lantern::narration {

std::vector<Line> venue_cues(const game::View& view) {
  const auto cues = [&](const auto& own) {
    if constexpr (requires { cues_of(own, view); }) {
      return cues_of(own, view);
    } else {
      return std::vector<Line>{};
    }
  };
  return is_venue(view.hero().place) ? with_venue(view, cues) : std::vector<Line>{};
}

std::optional<Script> venue_answer(Query query, const game::View& view) {
  if (!is_venue(view.hero().place)) {
    return std::nullopt;
  }
  return with_venue(view, [&](const auto& own) { return answer(own, query, view); });
}

std::optional<Prompt> venue_prompt(const game::Order& order, const game::View& view) {
  return with_venue(view, [&](const auto& own) { return offer(own, order, view); });
}

Nouns venue_foes(const game::View& view) {
  Nouns foes;
  for (const game::EnemyKindId& foe : game::venue_foes(view)) {
    foes.add(foe.text);
  }
  return foes;
}

}  // namespace lantern::narration
