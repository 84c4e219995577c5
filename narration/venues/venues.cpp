#include "narration/venues/venues.hpp"

#include "game/play/venues.hpp"
#include "narration/venues/arena.hpp"
#include "narration/venues/expedition.hpp"

namespace lantern::narration {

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
