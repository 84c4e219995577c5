#include "game/wilds/advice.hpp"

#include <algorithm>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/wilds/checks.hpp"

namespace lantern::game::wilds {
namespace {

bool hurt(const Hero& hero, const Content& content) {
  return content.tuning.advice.hurt_below.exceeds_share(hero.health, max_health(hero, content));
}

}  // namespace

std::vector<Command> advise(const Outlook& outlook) {
  const Hero& hero = outlook.hero;
  if (!hero.standing()) {
    return {Wait{}};
  }
  std::vector<Command> advice;
  if (hurt(hero, outlook.content)) {
    advice = {Drink{}, Mend{hero.id}};
  }
  if (outlook.threat() != nullptr) {
    advice.insert(advice.end(), {Guard{}, Dodge{}});
  }
  for (const Hero* ally : outlook.company()) {
    advice.emplace_back(Resurrect{ally->id});
  }
  advice.emplace_back(Attack{});
  if (outlook.threat() == nullptr) {
    advice.emplace_back(Dodge{});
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
    return hurt(hero, outlook.content) && hero.supplies.potions == 0 && mends_left(hero, outlook.content) == 0;
  }
  return std::ranges::none_of(outlook.company(), [&](const Hero* ally) {
    const bool playing = now - ally->last_played <= outlook.content.tuning.party.playing_within;
    return ally->life != Life::downed && ally->supplies.revives > 0 && playing;
  });
}

std::optional<ZoneId> zone_ahead(const Outlook& outlook) {
  const auto& next = outlook.map().leads_to;
  const bool ready = next && with_id(outlook.content.zones, *next).level <= outlook.hero.level;
  return ready && outlook.hero.standing() && outlook.zone.enemies.empty() ? next : std::nullopt;
}

}  // namespace lantern::game::wilds
