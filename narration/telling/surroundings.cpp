#include "narration/telling/surroundings.hpp"

#include <algorithm>

#include "game/play/bearings.hpp"
#include "game/play/introductions.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/venues/venues.hpp"

namespace lantern::narration {
namespace {

using game::wilds::Enemy;
using game::wilds::Outlook;

void tell_nearest_landmark(Script& script, const Outlook& outlook) {
  const auto& landmarks = outlook.map().landmarks;
  const game::Square here = outlook.visitor.square;
  const auto nearest =
      std::ranges::min_element(landmarks, {}, [&](const game::Landmark& each) { return distance(here, each.square); });
  if (nearest == landmarks.end()) {
    return;
  }
  const auto direction = heading(here, nearest->square);
  script.important(direction ? line("look_landmark", noun(nearest->id.text), noun(name_of(*direction)))
                             : line_for(nearest->id));
}

}  // namespace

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

void tell_boss_in_sight(Script& script, const game::View& view) {
  const auto outlook = view.in_wilds();
  for (const Enemy* enemy : outlook ? outlook->enemies_in_sight() : std::vector<const Enemy*>{}) {
    // A boss's line belongs to its place in the story, and makes no sense where it is met again.
    const bool out_of_place = outlook->map().rift ||
                              (outlook->map().endgame && outlook->hero.journey.marks.contains(slain_mark(enemy->kind)));
    if (outlook->kind_of(*enemy).boss && !out_of_place) {
      script.important(entrance_of(enemy->kind));
      return;
    }
  }
}

Nouns enemies_fighting(const game::View& view) {
  Nouns fighting = narration::venue_foes(view);
  if (const auto outlook = view.in_wilds()) {
    for (const Enemy* enemy : outlook->enemies_in_sight()) {
      if (enemy->alert) {
        fighting.add(enemy->kind.text);
      }
    }
  }
  return fighting;
}

void tell_enemies_in_sight(Script& script, const game::View& view) {
  const auto outlook = view.in_wilds();
  std::vector<const Enemy*> unsaid = outlook ? outlook->enemies_in_sight() : std::vector<const Enemy*>{};
  while (!unsaid.empty()) {
    const Enemy& first = *unsaid.front();
    const auto direction = heading(outlook->visitor.square, first.square);
    Nouns group;
    std::erase_if(unsaid, [&](const Enemy* enemy) {
      const bool alike = heading(outlook->visitor.square, enemy->square) == direction && enemy->alert == first.alert;
      if (alike) {
        group.add(enemy->kind.text);
      }
      return alike;
    });
    if (!direction) {
      script.important(line("sighted_here", group));
    } else if (first.alert) {
      script.important(line("sighted_alert", group, noun(name_of(*direction))));
    } else {
      script.important(line("sighted_unaware", group, noun(name_of(*direction))));
    }
  }
}

std::optional<Line> cue(const game::View& view) {
  const auto outlook = view.in_wilds();
  const Enemy* threat = outlook ? outlook->threat() : nullptr;
  return threat == nullptr ? std::nullopt : std::optional(line("round_cue", noun(threat->kind.text)));
}

void tell_venues(Script& script, const game::Hero& hero) {
  if (const auto known = venues_known(hero); !known.empty()) {
    script.important(
        line("venues_open", nouns_of(known, [](game::Place venue) { return name_of(venue); }, known.size())));
  }
}

Script look(const game::View& view) {
  if (auto own = venue_answer(Query::look, view)) {
    return std::move(*own);
  }
  Script script;
  if (const auto outlook = view.in_wilds()) {
    script.essential(line("look_place", noun(outlook->zone.id.text)));
    if (outlook->enemies_in_sight().empty()) {
      script.important(line("look_quiet"));
    }
    tell_enemies_in_sight(script, view);
    tell_company(script, view);
    tell_nearest_landmark(script, *outlook);
  } else {
    script.essential(line("look_hideout"));
    tell_company(script, view);
    script.important(line("look_ways_out",
                          nouns_of(game::zones_in_reach(view), [](const game::ZoneId& zone) { return zone.text; })));
    tell_venues(script, view.hero());
  }
  if (const Nouns things = things_here(view, /*secrets=*/false); !things.items.empty()) {
    script.important(line("things_here", things));
  }
  return script;
}

Line welcome_back(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::Vitals vitals = vitals_here(view);
  if (!vitals.standing) {
    return line("welcome_back_downed", person(hero.person), noun(location_of(view)));
  }
  if (in_combat(view)) {
    return line("welcome_back_fighting", person(hero.person), enemies_fighting(view), vitals.health);
  }
  return line("welcome_back", person(hero.person), noun(location_of(view)), vitals.health);
}

}  // namespace lantern::narration
