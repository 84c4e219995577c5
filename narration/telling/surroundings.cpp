#include "narration/telling/surroundings.hpp"

#include <algorithm>

#include "game/play/bearings.hpp"
#include "game/play/introductions.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration {

void tell_company(Script& script, const game::View& view) {
  People standing;
  People fallen;
  for (const game::Hero& ally : view.party().heroes) {
    const game::Facts theirs{.speaker = ally.id};
    if (ally.id != view.facts.speaker && game::location_of({view.state, theirs, view.content}) == location_of(view)) {
      (ally.life == game::Life::downed ? fallen : standing).items.push_back(ally.person);
    }
  }
  if (!fallen.items.empty()) {
    script.important(line("look_fallen", fallen));
  }
  if (!standing.items.empty()) {
    script.important(line("look_allies", standing));
  }
}

Nouns things_here(const game::View& view, bool secrets) {
  auto leads = game::leads_around(view);
  std::erase_if(leads, [&](const game::world::Lead& lead) {
    return lead.step->deed == game::Deed::defeat || distance_to(*lead.step, view) > 0 ||
           (!secrets && lead.quest->kind == game::QuestKind::secret);
  });
  return nouns_of(leads, [](const game::world::Lead& lead) { return lead.step->thing.text; });
}

void tell_things_here(Script& script, const game::View& view) {
  if (const Nouns things = things_here(view, /*secrets=*/false); !things.items.empty()) {
    script.important(line("things_here", things));
  }
}

void tell_venues(Script& script, const game::Hero& hero) {
  if (const auto known = venues_known(hero); !known.empty()) {
    script.important(
        line("venues_open", nouns_of(known, [](const game::Place& venue) { return venue.text; }, known.size())));
  }
}

Script look(const game::View& view) {
  if (auto own = narrator_here(view).answer(Query::look, view)) {
    return std::move(*own);
  }
  Script script;
  script.essential(line("look_hideout"));
  tell_company(script, view);
  script.important(
      line("look_ways_out", nouns_of(game::zones_in_reach(view), [](const game::ZoneId& zone) { return zone.text; })));
  tell_venues(script, view.hero());
  tell_things_here(script, view);
  return script;
}

Line welcome_back(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::Vitals vitals = vitals_here(view);
  if (!vitals.standing) {
    return line("welcome_back_downed", person(hero.person), noun(location_of(view)));
  }
  if (in_combat(view)) {
    return line("welcome_back_fighting", person(hero.person), foe_nouns(view), vitals.health);
  }
  return line("welcome_back", person(hero.person), noun(location_of(view)), vitals.health);
}

}  // namespace lantern::narration
