#include "game/rulesets/wilds/advice.hpp"

#include <algorithm>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/rulesets/wilds/checks.hpp"

namespace lantern::game::wilds {
bool in_danger(const Hero& hero, const Content& content) {
  return content.tuning.advice.hurt_below.exceeds_share(hero.health, max_health(hero, content));
}

Command next_blow(const ZoneView& view) {
  const bool cannot_strike = view.targets().empty() || has(view.hero.effects, EffectKind::frozen);
  return view.in_combat() && (view.threat() != nullptr || cannot_strike) ? Command(Guard{}) : Attack{};
}

std::vector<Command> advise(const ZoneView& view) {
  const Hero& hero = view.hero;
  if (!hero.standing()) {
    return {Wait{}};
  }
  std::vector<Command> advice;
  if (in_danger(hero, view.content)) {
    advice = {Drink{}, Mend{hero.id}};
  } else if (const Percent wound{100 - view.content.tuning.recovery.mend_heals.value};
             !view.in_combat() && wound.exceeds_share(hero.health, max_health(hero, view.content))) {
    // Between fights a mend takes no round, so it is best spent as soon as none of it would be wasted.
    advice = {Mend{hero.id}};
  }
  const bool on_guard = std::holds_alternative<Guard>(next_blow(view));
  if (on_guard) {
    advice.insert(advice.end(), {Guard{}, Dodge{}});
  }
  for (const Hero* ally : view.company()) {
    advice.emplace_back(Resurrect{ally->id});
  }
  advice.emplace_back(Attack{});
  if (!on_guard) {
    advice.insert(advice.end(), {Flank{}, FightOn{}, Dodge{}});
  }
  advice.emplace_back(Flee{});
  if (view.enemies_in_sight().empty() || check(view, Attack{})) {
    advice.emplace_back(Explore{});
  }
  std::erase_if(advice, [&](const Command& command) { return check(view, command).has_value(); });
  return advice;
}

bool should_go_home(const ZoneView& view, Time now) {
  const Hero& hero = view.hero;
  if (hero.standing()) {
    return in_danger(hero, view.content) && hero.supplies.potions == 0 && mends_left(hero, view.content) == 0;
  }
  return std::ranges::none_of(view.company(), [&](const Hero* ally) {
    const bool playing = now - ally->last_played <= view.content.tuning.party.playing_within;
    return ally->life != Life::downed && ally->supplies.revives > 0 && playing;
  });
}

}  // namespace lantern::game::wilds
