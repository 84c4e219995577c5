#include "narration/telling/hero_sheet.hpp"

#include "game/model/growth.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {

Script status(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::GrowthTuning& growth = view.content.tuning.growth;
  Script script;
  script.essential(line("status", person(hero.person), hero.level, noun(hero.hero_class.text), hero.health,
                        max_health(hero, view.content)));
  if (!hero.standing()) {
    script.important(line("status_downed"));
  } else if (hero.level < growth.highest_level) {
    script.important(line("status_progress", level_cost(hero.level, growth) - hero.experience, hero.supplies.potions));
  } else {
    script.important(line("status_paragon", hero.kit.paragon_points));
  }
  if (!hero.effects.empty()) {
    script.important(line("effects_on_you",
                          nouns_of(hero.effects, [](const game::Effect& effect) { return noun_for(effect.id); }, 5)));
  }
  return script;
}

Line ally_report(const game::Hero& ally, const game::View& view) {
  const game::Facts theirs{.speaker = ally.id};
  const game::Vitals vitals = game::vitals_here({view.state, theirs, view.content});
  const Nouns place = noun(game::location_of({view.state, theirs, view.content}));
  return vitals.standing ? line("party_member", person(ally.person), noun(ally.hero_class.text), place, vitals.health)
                         : line("party_member_down", person(ally.person), place);
}

Script party_report(const game::View& view) {
  Script script;
  for (const game::Hero& ally : view.party().heroes) {
    if (ally.id != view.facts.speaker) {
      script.important(ally_report(ally, view));
    }
  }
  if (script.sentences.empty()) {
    script.essential(line("party_alone"));
  }
  return script;
}

}  // namespace lantern::narration
