#include "narration/telling/foe_counsel.hpp"

#include <numeric>

#include "game/model/sheet.hpp"
#include "game/play/overworld.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/counsel.hpp"
#include "narration/telling/facts.hpp"

namespace lantern::narration {
namespace {

/// The nearest.
std::optional<game::Sighting> sighting_of(const std::string& kind, const game::View& view) {
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    if (kind.empty() || enemy.kind.text == kind) {
      return enemy;
    }
  }
  return std::nullopt;
}

/// A boss counts for a few levels more than it has.
int level_faced(const std::string& subject, const game::View& view) {
  const auto weighed = [&](const game::EnemyKindId& kind, int level) {
    return level + (with_id(view.content.enemies, kind).boss ? 3 : 0);
  };
  int level = 0;
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    level = std::max(level, subject.empty() || subject == enemy.kind.text ? weighed(enemy.kind, enemy.level) : 0);
  }
  if (level > 0) {
    return level;
  }
  if (const auto* kind = find_id(view.content.enemies, game::EnemyKindId{subject})) {
    return weighed(kind->id, kind->level);
  }
  const game::QuestStep* step = next_task(view);
  const game::Zone* zone = find_id(view.content.zones, game::ZoneId{subject});
  zone = zone != nullptr || step == nullptr || !step->site ? zone : find_id(view.content.zones, step->site->zone);
  return zone == nullptr ? view.hero().level : zone->level;
}

std::optional<game::EffectKind> effect_meant(const std::string& id, const game::Hero& hero) {
  for (const game::EffectKind effect : game::values_of<game::EffectKind>()) {
    if (noun_for(effect) == id) {
      return effect;
    }
  }
  return id.empty() && !hero.effects.empty() ? std::optional(hero.effects.back().id) : std::nullopt;
}

}  // namespace

std::vector<Line> odds_against(const std::string& subject, const game::View& view) {
  constexpr int telling_gap = 2;
  const int gap = level_faced(subject, view) - view.hero().level;
  const char* verdict = gap > 0 ? "hard" : "easy";
  verdict = std::abs(gap) <= telling_gap ? "even" : verdict;
  std::vector<Line> lines{line("fact_odds", std::string(is_hurt(view) ? "hurt" : verdict))};
  if (const auto foe = sighting_of(subject, view); foe && with_id(view.content.enemies, foe->kind).boss) {
    lines.insert(lines.begin(), line("fact_boss", noun(foe->kind.text)));
  }
  return lines;
}

Line health_of_foes(const std::string& kind, const game::View& view) {
  Nouns foes;
  std::vector<int> healths;
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    if (enemy.kind.text == kind) {
      foes.add(kind);
      healths.push_back(enemy.health);
    }
  }
  return healths.size() < 2
             ? facts_about(kind, view).front()
             : line("fact_foes", foes, std::accumulate(healths.begin(), healths.end(), 0), std::ranges::min(healths));
}

std::optional<Line> blows_left(const std::string& kind, const game::View& view) {
  constexpr int most_counted = 12;
  const auto foe = sighting_of(kind, view);
  const auto& last = view.hero().memory.dealt;
  if (!foe || !last || last->foe != foe->kind || last->damage() <= 0 || is_venue(view.hero().place)) {
    return std::nullopt;
  }
  const int blows = (foe->health + last->damage() - 1) / last->damage();
  return blows > most_counted ? std::nullopt : std::optional(line("fact_blows_left", blows));
}

std::vector<Line> threat_of(const std::string& kind, const game::View& view) {
  const auto foe = sighting_of(kind, view);
  if (!foe) {
    return {};
  }
  const game::EnemyKind& nature = with_id(view.content.enemies, foe->kind);
  const Nouns effects = nouns_of(nature.inflicts, [](const auto& entry) { return noun_for(entry.first); });
  std::vector<Line> lines{line("fact_threat", noun(foe->kind.text), foe->damage, nature.weapon.range)};
  for (const game::DamageType type : game::values_of<game::DamageType>()) {
    if (type != game::DamageType::physical && nature.weapon.damage[type] > 0) {
      lines.push_back(line("ability_element", noun(noun_for(type))));
    }
  }
  lines.push_back(effects.items.empty() ? line("fact_plain_blows") : line("enemy_inflicts", effects));
  return lines;
}

std::optional<Line> temper_of(const std::string& kind, const game::View& view) {
  const auto foe = sighting_of(kind, view);
  if (!foe) {
    return std::nullopt;
  }
  if (with_id(view.content.enemies, foe->kind).boss) {
    return line("fact_boss", noun(foe->kind.text));
  }
  return line("fact_temper", std::string(foe->alert ? "alert" : "unaware"));
}

std::optional<Line> best_target(const game::View& view) {
  const auto enemies = game::overworld().enemies_in_sight(view);
  const auto weakest = std::ranges::min_element(enemies, {}, &game::Sighting::health);
  return weakest == enemies.end() ? std::nullopt : std::optional(line("fact_target", noun(weakest->kind.text)));
}

std::optional<Line> cause_of(const std::string& effect, const game::View& view) {
  const auto meant = effect_meant(effect, view.hero());
  if (!meant) {
    return std::nullopt;
  }
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    const game::EnemyKind& nature = with_id(view.content.enemies, enemy.kind);
    if (has(view.hero().effects, *meant) ? nature.inflicts.contains(*meant) : nature.rallies.contains(*meant)) {
      return line("fact_cause_foe", noun(enemy.kind.text));
    }
  }
  for (const game::Ability* ability : abilities_of(view.hero(), view.content)) {
    if (has(view.hero().effects, *meant) ? ability->grants == meant : ability->inflicts == meant) {
      return line("fact_cause_skill", noun(ability->id.text));
    }
  }
  return view.content.tuning.effects.rules[*meant].harmful ? line("fact_cause_ground") : line("fact_cause_gift");
}

}  // namespace lantern::narration
