#include "skill/turn/summary.hpp"

#include <algorithm>

#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "game/world/story.hpp"

namespace lantern::skill {
namespace {

char mark_for(game::Square square, const game::wilds::Outlook& outlook) {
  const auto here = [&](const auto& thing) { return thing.square == square; };
  const auto enemy = std::ranges::find_if(outlook.zone.enemies, here);
  if (square == outlook.visitor.square) {
    return '@';
  }
  if (enemy != outlook.zone.enemies.end()) {
    return enemy->alert ? 'E' : 'e';
  }
  if (std::ranges::any_of(outlook.zone.visitors, here)) {
    return 'A';
  }
  if (std::ranges::any_of(outlook.map().landmarks, here)) {
    return 'L';
  }
  return outlook.map().holds(square) ? '.' : '#';
}

/// What the hero can see, north at the top.
std::vector<std::string> draw_map(const game::wilds::Outlook& outlook) {
  const int sight = outlook.sight();
  const game::Square centre = outlook.visitor.square;
  std::vector<std::string> rows;
  for (int y = centre.y + sight; y >= centre.y - sight; --y) {
    std::string& row = rows.emplace_back();
    for (int x = centre.x - sight; x <= centre.x + sight; ++x) {
      row += mark_for({x, y}, outlook);
    }
  }
  return rows;
}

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
  if (const auto leads = game::world::leads_of(hero.journey, view.content);
      !leads.empty() && leads.front().quest->kind == game::QuestKind::main) {
    summary.goal = leads.front().step->id.text;
  }
  if (const auto outlook = view.in_wilds()) {
    summary.tier = outlook->zone.tier;
    summary.map = draw_map(*outlook);
    for (const game::wilds::Enemy* enemy : outlook->enemies_in_sight()) {
      summary.enemies.push_back(enemy->kind.text);
    }
  }
  std::ranges::transform(venue_foes(view), std::back_inserter(summary.enemies), &game::EnemyKindId::text);
  if (view.party().gathered()) {
    summary.party = summarise_party(view, catalog);
  }
  return summary;
}

}  // namespace lantern::skill
