#include "narration/telling/bearings.hpp"

#include <algorithm>

#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/surroundings.hpp"

namespace lantern::narration {
namespace {

using game::QuestKind;

Line after_the_story(const game::View& view) {
  const bool rifts_open =
      rift_of(view.content) != nullptr && view.hero().level >= view.content.tuning.growth.highest_level;
  return rifts_open ? line("story_over", deepest_open_tier(view.hero(), view.content)) : line("story_idle");
}

void tell_way_to(Script& script, const game::Site& site, const game::View& view) {
  const auto where = whereabouts(view);
  if (!where || where->zone != site.zone) {
    return;
  }
  if (const auto direction = heading(where->square, square_of(site, view.content))) {
    script.important(line("hint_direction", noun(site.landmark.text), noun(name_of(*direction))));
  }
}

}  // namespace

Script hint(const game::View& view) {
  const auto leads = game::world::leads_of(view.hero(), view.content);
  const game::QuestStep* step = nearest_task(view);
  if (step == nullptr && !leads.empty() && leads.front().quest->kind == QuestKind::main) {
    step = leads.front().step;
  }
  Script script;
  script.essential(step != nullptr ? goal_of(step->scene) : after_the_story(view));
  if (step != nullptr && step->site) {
    tell_way_to(script, *step->site, view);
  }
  return script;
}

Script quest_log(const game::View& view) {
  const game::Journey& journey = view.hero().journey;
  const auto leads = game::world::leads_of(view.hero(), view.content);
  Script script;
  if (leads.empty() || leads.front().quest->kind != QuestKind::main) {
    script.essential(after_the_story(view));
  } else if (const int act = leads.front().quest->act; act > 0) {
    script.essential(line("story_act", act));
  }
  for (const auto& [quest, step] : leads) {
    if (quest->kind != QuestKind::secret) {
      script.important(goal_of(step->scene));
    }
  }
  if (!journey.keepsakes.empty()) {
    script.important(
        line("story_keepsakes", nouns_of(journey.keepsakes, [](const game::ThingId& id) { return id.text; }, 5)));
  }
  if (!journey.modifiers.empty()) {
    script.important(line_for(journey.modifiers));
  }
  return script;
}

Script who_is_here(const game::View& view) {
  Script script;
  narrator_here(view).tell_foes(script, view);
  tell_company(script, view);
  for (const auto& [quest, step] : game::leads_around(view)) {
    const bool here = distance_to(*step, view) == 0;
    if (step->deed == game::Deed::talk && (here || quest->kind != QuestKind::secret)) {
      script.important(here ? line("things_here", noun(step->thing.text))
                            : line("thing_elsewhere", noun(step->thing.text), noun(step->site.value().landmark.text)));
    }
  }
  Nouns companions;
  for (const game::Character* character : cast_here(view)) {
    if (character->companion) {
      companions.add(character->id.text);
    }
  }
  if (!companions.items.empty()) {
    script.important(line("fact_companions", companions));
  }
  if (script.sentences.empty()) {
    script.essential(line("nobody_here"));
  }
  return script;
}

Script search(const game::View& view) {
  Script script;
  if (const auto where = whereabouts(view)) {
    const auto& landmarks = with_id(view.content.zones, where->zone).landmarks;
    if (const auto here = std::ranges::find(landmarks, where->square, &game::Landmark::square);
        here != landmarks.end()) {
      script.important(line_for(here->id));
    }
  }
  const Nouns things = things_here(view, /*secrets=*/true);
  script.essential(things.items.empty() ? line("nothing_to_notice") : line("things_here", things));
  return script;
}

}  // namespace lantern::narration
