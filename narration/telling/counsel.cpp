#include "narration/telling/counsel.hpp"

#include "game/model/growth.hpp"
#include "game/model/sheet.hpp"
#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {
namespace {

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

Line own_health(const game::View& view) {
  const game::Vitals vitals = game::vitals_here(view);
  const char* verdict = 4 * vitals.health >= 3 * vitals.full ? "good" : "fair";
  return line("fact_health", std::string(is_hurt(view) ? "low" : verdict), vitals.health, vitals.full);
}

std::vector<Line> level_of(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::GrowthTuning& growth = view.content.tuning.growth;
  if (hero.level >= growth.highest_level) {
    return {line("fact_identity", person(hero.person), hero.level, noun(hero.hero_class.text)),
            line("status_paragon", hero.kit.paragon_points)};
  }
  return {line("fact_level", hero.level, level_cost(hero.level, growth) - hero.experience)};
}

Line figures_of(const game::View& view) {
  const game::Item& weapon = weapon_of(view.hero(), view.content);
  return line("fact_figures", noun(weapon.id.text), weapon.weapon.value().total_damage(),
              lasting_stats(view.hero(), view.content)[game::Stat::armor].value);
}

Line whether_to_drink(const game::View& view) {
  const game::Vitals vitals = game::vitals_here(view);
  const char* verdict = is_hurt(view) || 2 * vitals.health < vitals.full ? "yes" : "no";
  return line("fact_drink", std::string(view.hero().supplies.potions == 0 ? "none" : verdict), vitals.health,
              vitals.full);
}

std::vector<Line> effects_on_hero(const game::View& view) {
  const game::Effects& effects = view.hero().effects;
  if (effects.empty()) {
    return {line("fact_no_effects")};
  }
  return {line("effects_on_you", nouns_of(effects, [](const game::Effect& effect) { return noun_for(effect.id); })),
          line("fact_rounds_left", std::ranges::max(effects, {}, &game::Effect::rounds).rounds)};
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
  // "How far to the end of the sewers" is how far the story goes in them.
  if (is_a_zone && where && subject == where->zone.text) {
    return distance_of("", view);
  }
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
