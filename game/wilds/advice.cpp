#include "game/wilds/advice.hpp"

#include <algorithm>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/checks.hpp"

namespace lantern::game::wilds {
bool in_danger(const Hero& hero, const Content& content) {
  return content.tuning.advice.hurt_below.exceeds_share(hero.health, max_health(hero, content));
}

Command next_blow(const Outlook& outlook) {
  const bool cannot_strike = outlook.targets().empty() || has(outlook.hero.effects, EffectKind::frozen);
  return outlook.in_combat() && (outlook.threat() != nullptr || cannot_strike) ? Command(Guard{}) : Attack{};
}

std::vector<Command> advise(const Outlook& outlook) {
  const Hero& hero = outlook.hero;
  if (!hero.standing()) {
    return {Wait{}};
  }
  std::vector<Command> advice;
  if (in_danger(hero, outlook.content)) {
    advice = {Drink{}, Mend{hero.id}};
  } else if (const Percent wound{100 - outlook.content.tuning.recovery.mend_heals.value};
             !outlook.in_combat() && wound.exceeds_share(hero.health, max_health(hero, outlook.content))) {
    // Between fights a mend takes no round, so it is best spent as soon as none of it would be wasted.
    advice = {Mend{hero.id}};
  }
  const bool on_guard = std::holds_alternative<Guard>(next_blow(outlook));
  if (on_guard) {
    advice.insert(advice.end(), {Guard{}, Dodge{}});
  }
  for (const Hero* ally : outlook.company()) {
    advice.emplace_back(Resurrect{ally->id});
  }
  advice.emplace_back(Attack{});
  if (!on_guard) {
    advice.insert(advice.end(), {Flank{}, FightOn{}, Dodge{}});
  }
  advice.emplace_back(Flee{});
  if (outlook.enemies_in_sight().empty() || check(outlook, Attack{})) {
    advice.emplace_back(Explore{});
  }
  std::erase_if(advice, [&](const Command& command) { return check(outlook, command).has_value(); });
  return advice;
}

bool should_go_home(const Outlook& outlook, Time now) {
  const Hero& hero = outlook.hero;
  if (hero.standing()) {
    return in_danger(hero, outlook.content) && hero.supplies.potions == 0 && mends_left(hero, outlook.content) == 0;
  }
  return std::ranges::none_of(outlook.company(), [&](const Hero* ally) {
    const bool playing = now - ally->last_played <= outlook.content.tuning.party.playing_within;
    return ally->life != Life::downed && ally->supplies.revives > 0 && playing;
  });
}

}  // namespace lantern::game::wilds
