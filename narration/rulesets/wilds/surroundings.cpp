#include "narration/rulesets/wilds/surroundings.hpp"

#include "game/rulesets/wilds/fighter.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/surroundings.hpp"

namespace lantern::narration::wilds {
namespace {

void tell_nearest_landmark(Script& script, const ZoneView& around) {
  const auto& landmarks = around.map().landmarks;
  const game::Square here = around.visitor.square;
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

void tell_boss_in_sight(Script& script, const game::View& view) {
  const auto around = zone_view(view);
  for (const Enemy* enemy : around ? around->enemies_in_sight() : std::vector<const Enemy*>{}) {
    // A boss's line belongs to its place in the story, and makes no sense where it is met again.
    const bool out_of_place =
        around->map().rift || (around->map().endgame && around->hero.journey.marks.contains(slain_mark(enemy->kind)));
    if (around->kind_of(*enemy).boss && !out_of_place) {
      script.important(entrance_of(enemy->kind));
      return;
    }
  }
}

void tell_enemies_in_sight(Script& script, const game::View& view) {
  const auto around = zone_view(view);
  std::vector<const Enemy*> unsaid = around ? around->enemies_in_sight() : std::vector<const Enemy*>{};
  while (!unsaid.empty()) {
    const Enemy& first = *unsaid.front();
    const auto direction = heading(around->visitor.square, first.square);
    Nouns group;
    std::erase_if(unsaid, [&](const Enemy* enemy) {
      const bool alike = heading(around->visitor.square, enemy->square) == direction && enemy->alert == first.alert;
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
  const auto around = zone_view(view);
  const Enemy* threat = around ? around->threat() : nullptr;
  return threat == nullptr ? std::nullopt : std::optional(line("round_cue", noun(threat->kind.text)));
}

Script look_around(const game::View& view) {
  const ZoneView around = zone_view(view).value();
  Script script;
  script.essential(line("look_place", noun(around.zone.id.text)));
  if (around.enemies_in_sight().empty()) {
    script.important(line("look_quiet"));
  }
  tell_enemies_in_sight(script, view);
  tell_company(script, view);
  tell_nearest_landmark(script, around);
  tell_things_here(script, view);
  return script;
}

std::vector<Line> describe_enemy(const game::EnemyKind& kind, int level, int health) {
  std::vector<Line> lines{line("enemy_measure", noun(kind.id.text), level, health)};
  const auto tell = [&](Key<Nouns> key, const Nouns& nouns) {
    if (!nouns.items.empty()) {
      lines.push_back(line(key, nouns));
    }
  };
  if (kind.weapon.range > 1) {
    lines.push_back(line("enemy_ranged"));
  }
  const auto effect_of = [](const auto& entry) { return noun_for(entry.first); };
  tell("enemy_inflicts", nouns_of(kind.inflicts, effect_of));
  tell("enemy_rallies", nouns_of(kind.rallies, effect_of));
  Nouns resisted;
  Nouns feared;
  for (const game::DamageType type : game::values_of<game::DamageType>()) {
    if (const int resistance = kind.defence.resistances[type].value; resistance != 0) {
      (resistance > 0 ? resisted : feared).add(noun_for(type));
    }
  }
  tell("enemy_resists", resisted);
  tell("enemy_fears", feared);
  return lines;
}

}  // namespace lantern::narration::wilds
