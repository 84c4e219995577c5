#include "skill/dialogue/summary.hpp"

#include <algorithm>
#include <iterator>

#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/world/story.hpp"

namespace lantern::skill {
namespace {

PartySummary summarise_party(const game::View& view, const narration::Catalog& catalog) {
  PartySummary party;
  if (const auto code = view.party().code_at(view.facts.now)) {
    party.code = catalog.say_code(*code);
  }
  for (const game::Hero& member : view.party().heroes) {
    const game::Facts theirs{.speaker = member.id};
    const game::Vitals vitals = game::vitals_here({view.state, theirs, view.content});
    party.members.push_back({.name = member.person.name, .health = vitals.health, .max_health = vitals.full});
  }
  return party;
}

}  // namespace

Summary summarise(const game::View& view, const narration::Catalog& catalog) {
  const game::Hero& hero = view.hero();
  const game::Vitals vitals = vitals_here(view);
  Summary summary{.hero = hero.person.name,
                  .hero_class = hero.hero_class.text,
                  .weapon = weapon_of(hero, view.content).id.text,
                  .place = hero.place,
                  .location = location_of(view),
                  .level = hero.level,
                  .experience = hero.experience,
                  .gold = hero.gold,
                  .health = vitals.health,
                  .max_health = vitals.full,
                  .potions = hero.supplies.potions,
                  .downed = !vitals.standing,
                  .in_combat = in_combat(view),
                  .rounds = hero.rounds,
                  .bag = static_cast<int>(hero.kit.bag.size()),
                  .warband = hero.allegiance.level};
  for (const game::Effect& effect : hero.effects) {
    summary.effects.emplace_back(name_of(effect.id));
  }
  std::ranges::transform(hero.kit.worn, std::back_inserter(summary.worn),
                         [](const game::Gear& gear) { return gear.item.text; });
  std::ranges::transform(hero.kit.skills, std::back_inserter(summary.skills), &game::AbilityId::text);
  if (const auto leads = game::world::leads_of(hero, view.content);
      !leads.empty() && leads.front().quest->kind == game::QuestKind::main) {
    summary.goal = leads.front().step->id.text;
  }
  if (const auto where = whereabouts(view)) {
    summary.tier = where->tier;
    summary.map = game::overworld().draw_map(view);
    for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
      summary.enemies.push_back(enemy.kind.text);
    }
  } else {
    std::ranges::transform(foes_here(view), std::back_inserter(summary.enemies), &game::EnemyKindId::text);
  }
  if (view.party().gathered()) {
    summary.party = summarise_party(view, catalog);
  }
  return summary;
}

}  // namespace lantern::skill
