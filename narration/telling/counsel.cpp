#include "narration/telling/counsel.hpp"

#include <numeric>

#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/world/merchant.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/facts.hpp"

namespace lantern::narration {
namespace {

bool is_hurt(const game::View& view) {
  const game::Vitals vitals = game::vitals_here(view);
  return view.content.tuning.advice.hurt_below.exceeds_share(vitals.health, vitals.full);
}

const game::QuestStep* next_task(const game::View& view) {
  const game::QuestStep* step = game::nearest_task(view);
  const auto leads = game::world::leads_of(view.hero(), view.content);
  return step != nullptr || leads.empty() || leads.front().quest->kind != game::QuestKind::main ? step
                                                                                                : leads.front().step;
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

std::optional<game::Site> site_of(const std::string& subject, const game::View& view) {
  for (const game::Zone& zone : view.content.zones) {
    if (find_id(zone.landmarks, game::LandmarkId{subject}) != nullptr) {
      return game::Site{zone.id, {subject}};
    }
  }
  const game::QuestStep* step = subject.empty() ? next_task(view) : game::last_seen({subject}, view);
  return step == nullptr ? std::nullopt : step->site;
}

}  // namespace

Line odds_against(const std::string& subject, const game::View& view) {
  constexpr int telling_gap = 2;
  const int gap = level_faced(subject, view) - view.hero().level;
  if (is_hurt(view) || std::abs(gap) <= telling_gap) {
    return line("fact_odds", std::string(is_hurt(view) ? "hurt" : "even"));
  }
  return line("fact_odds", std::string(gap > 0 ? "hard" : "easy"));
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

Line whether_to_drink(const game::View& view) {
  const game::Vitals vitals = game::vitals_here(view);
  const char* verdict = is_hurt(view) ? "yes" : "no";
  return line("fact_drink", std::string(view.hero().supplies.potions == 0 ? "none" : verdict), vitals.health,
              vitals.full);
}

std::vector<Line> powers_of(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::HeroClass& calling = with_id(view.content.classes, hero.hero_class);
  const auto& skills = hero.kit.skills;
  std::vector<Line> lines{
      skills.empty() ? line("fact_no_skills")
                     : line("inventory_skills",
                            nouns_of(skills, [](const game::AbilityId& id) { return id.text; }, skills.size()))};
  if (calling.mends) {
    lines.push_back(line("inventory_mends", hero.supplies.mends));
  }
  if (calling.talent) {
    const int level = with_id(view.content.abilities, *calling.talent).level;
    lines.push_back(level <= hero.level ? line("inventory_talent", noun(calling.talent->text))
                                        : line("fact_talent", noun(calling.talent->text), level));
  }
  return lines;
}

std::optional<Line> price_of(const std::string& subject, const game::View& view) {
  const auto wares = game::world::wares_for(view.hero(), view.content);
  const game::world::Ware* ware = game::find_id(wares, subject);
  return ware == nullptr ? std::nullopt
                         : std::optional(line("fact_price", noun(subject), ware->price, view.hero().gold));
}

Line latest_find(const game::View& view) {
  const game::Hero& hero = view.hero();
  if (hero.kit.bag.empty()) {
    return line("fact_no_find");
  }
  const bool is_better = gain_from(hero.kit.bag.back(), hero, view.content) > 0;
  return line("fact_find", noun(hero.kit.bag.back().item.text), std::string(is_better ? "better" : "worse"));
}

Line spares_of(const game::View& view) {
  const auto& bag = view.hero().kit.bag;
  return bag.empty() ? line("fact_no_find")
                     : line("fact_spares", nouns_of(bag, [](const game::Gear& gear) { return gear.item.text; }));
}

std::optional<Line> use_of(const std::string& subject, const game::View& view) {
  const game::Hero& hero = view.hero();
  const auto said = [&](const char* use) { return line("fact_use", noun(subject), std::string(use)); };
  const auto holds = [&](const std::vector<game::Gear>& pieces) {
    return std::ranges::count(pieces, game::ItemId{subject}, &game::Gear::item) > 0;
  };
  const game::AbilityId ability{subject};
  const game::Item* off_hand = off_hand_of(hero, view.content);
  if (holds(hero.kit.worn) || weapon_of(hero, view.content).id.text == subject ||
      (off_hand != nullptr && off_hand->id.text == subject) ||
      std::ranges::count(abilities_of(hero, view.content), ability, &game::Ability::id) > 0) {
    return said("used");
  }
  if (holds(hero.kit.bag) || game::contains(hero.kit.gems, ability)) {
    return said("spare");
  }
  const bool exists = find_id(view.content.items, game::ItemId{subject}) != nullptr ||
                      find_id(view.content.abilities, ability) != nullptr;
  return exists ? std::optional(said("lacking")) : std::nullopt;
}

std::vector<Line> outfit_of(const game::View& view) {
  constexpr std::size_t most_named = 6;
  Nouns pieces = nouns_of(view.hero().kit.worn, [](const game::Gear& gear) { return gear.item.text; }, most_named);
  std::erase(pieces.items, Counted{weapon_of(view.hero(), view.content).id.text});
  std::vector<Line> lines{line("fact_use", noun(weapon_of(view.hero(), view.content).id.text), std::string("used"))};
  if (!pieces.items.empty()) {
    lines.insert(lines.begin(), line("inventory_worn", pieces));
  }
  return lines;
}

Line effects_on_hero(const game::View& view) {
  const game::Effects& effects = view.hero().effects;
  return effects.empty() ? line("fact_no_effects")
                         : line("effects_on_you",
                                nouns_of(effects, [](const game::Effect& effect) { return noun_for(effect.id); }));
}

std::optional<Line> best_target(const game::View& view) {
  const auto enemies = game::overworld().enemies_in_sight(view);
  const auto weakest = std::ranges::min_element(enemies, {}, &game::Sighting::health);
  return weakest == enemies.end() ? std::nullopt : std::optional(line("fact_target", noun(weakest->kind.text)));
}

std::optional<Line> source_of_element(const std::string& subject, const game::View& view) {
  for (const game::DamageType element : game::values_of<game::DamageType>()) {
    if (noun_for(element) != subject) {
      continue;
    }
    Nouns sources;
    if (const game::Item& weapon = weapon_of(view.hero(), view.content);
        weapon.weapon && weapon.weapon->damage[element] > 0) {
      sources.add(weapon.id.text);
    }
    for (const game::AbilityId& id : view.hero().kit.skills) {
      if (const game::Ability& skill = with_id(view.content.abilities, id);
          skill.element == element || skill.adds[element].value > 0) {
        sources.add(id.text);
      }
    }
    return sources.items.empty() ? line("fact_no_element", noun(subject)) : line("fact_element", sources);
  }
  return std::nullopt;
}

Line progress_of(const game::View& view) {
  int steps = 0;
  int done = 0;
  for (const game::Quest& quest : view.content.quests) {
    if (quest.kind == game::QuestKind::main) {
      const bool is_over = view.hero().journey.marks.contains(quest.id.text);
      for (const game::QuestStep& step : quest.steps) {
        ++steps;
        done += is_over || game::world::is_done(quest, step, view.hero(), view.content) ? 1 : 0;
      }
    }
  }
  return line("fact_progress", 100 * done / std::max(steps, 1));
}

std::optional<Line> distance_of(const std::string& subject, const game::View& view) {
  const auto where = whereabouts(view);
  const bool is_a_zone = find_id(view.content.zones, game::ZoneId{subject}) != nullptr || subject == game::hideout.text;
  if (is_a_zone) {
    return subject == game::location_of(view) ? line("fact_here", noun(subject)) : line("fact_journey", noun(subject));
  }
  const auto site = site_of(subject, view);
  if (!site) {
    return std::nullopt;
  }
  if (!where || where->zone != site->zone) {
    return line("fact_journey", noun(site->zone.text));
  }
  const game::Square goal = game::square_of(*site, view.content);
  const auto direction = heading(where->square, goal);
  return direction ? line("fact_distance", noun(site->landmark.text), distance(where->square, goal),
                          noun(name_of(*direction)))
                   : line("fact_here", noun(site->landmark.text));
}

}  // namespace lantern::narration
