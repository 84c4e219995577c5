#include "game/rulesets/wilds/lab.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/play/bearings.hpp"
#include "game/play/step.hpp"
#include "game/rulesets/wilds/advice.hpp"
#include "game/rulesets/wilds/checks.hpp"
#include "game/rulesets/wilds/orders.hpp"
#include "game/rulesets/wilds/place.hpp"
#include "game/rulesets/wilds/resolve.hpp"
#include "game/tools/fights.hpp"
#include "game/world/hideout.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game::tools {
namespace {

/// About what the way there would have dropped: a piece for each level, of which the latest count.
void kit_out(Hero& hero, Dice& dice, const Content& content) {
  constexpr int pieces_that_count = 20;
  constexpr int levels_a_gem = 10;
  for (int level = std::max(2, hero.level - pieces_that_count); level <= hero.level; ++level) {
    stow(hero, roll_gear(hero, level, roll_rarity(hero, dice, content), dice, content), content);
  }
  for (int gems = hero.level / levels_a_gem; gems > 0; --gems) {
    if (const auto gem = roll_gem(hero, dice, content)) {
      stow(hero, *gem, content);
    }
  }
  for (auto chores = world::chores_for(hero, content); !chores.empty(); chores = world::chores_for(hero, content)) {
    world::outfit(hero, chores.front(), content);
  }
  hero.kit.bag.clear();
}

/// Leaves one pack in the zone, and the hero two squares from it if there is room.
void face_one_pack(const WildsMatchup& matchup, State& state, const Content& content) {
  Hero& hero = state.party.heroes.front();
  const Zone& map = with_id(content.zones, matchup.zone);
  auto& own = state.party_states.edit<wilds::State>();
  hero.place = wilds::own_place;
  wilds::Zones{state.party, own, content}.enter(hero, entrance_to(map, hero, content));
  wilds::ZoneState& zone = own.zones.front();
  std::vector<Square> packs;
  for (const wilds::Enemy& enemy : zone.enemies) {
    if (with_id(content.enemies, enemy.kind).boss == matchup.boss && !contains(packs, enemy.home)) {
      packs.push_back(enemy.home);
    }
  }
  const Square lair = packs.empty() ? map.entrance : state.party.dice.one_of(packs);
  std::erase_if(zone.enemies, [&](const wilds::Enemy& enemy) { return enemy.home != lair; });
  const auto nearer = [](int from, int to) { return from + std::clamp(to - from, -2, 2); };
  wilds::Visitor& visitor = zone.visitors.front();
  visitor.square = {nearer(lair.x, map.entrance.x), nearer(lair.y, map.entrance.y)};
  visitor.facing = heading(visitor.square, lair).value_or(visitor.facing);
}

wilds::Command next_command(WildsBot bot, const wilds::ZoneView& outlook) {
  if (const auto advice = bot == WildsBot::advice ? wilds::advise(outlook) : std::vector<wilds::Command>{};
      !advice.empty()) {
    return advice.front();
  }
  for (const wilds::Command& command :
       {bot == WildsBot::cues ? next_blow(outlook) : wilds::Attack{}, wilds::Command(wilds::Guard{})}) {
    if (!wilds::check(outlook, command)) {
      return command;
    }
  }
  return wilds::Explore{};
}

}  // namespace

std::vector<State> openings_for(const WildsMatchup& matchup, const Content& content) {
  constexpr int kits = 16;
  std::vector<State> openings(kits, new_game(content));
  Dice dice = Dice::seeded(0, matchup.hero_class.text + matchup.zone.text);
  for (State& state : openings) {
    Hero& hero = state.party.heroes.front();
    hero.level = std::min(with_id(content.zones, matchup.zone).level, content.tuning.growth.highest_level);
    world::choose_class(hero, matchup.hero_class, content);
    kit_out(hero, dice, content);
    world::rest(hero, content);
  }
  return openings;
}

Sample fight(const WildsMatchup& matchup, State& state, const Content& content, const Witness& witness) {
  constexpr int most_commands = 200;
  face_one_pack(matchup, state, content);
  const View view{state, bot_facts, content};
  const auto goes_on = [&] {
    return view.hero().place == wilds::own_place && !view.party_state<wilds::State>().zones.front().enemies.empty();
  };
  Sample sample;
  sample[Measure::harm].whole = max_health(view.hero(), content);
  for (int commands = 0; commands < most_commands && goes_on(); ++commands) {
    Events events;
    resolve(state, bot_facts, order_for(next_command(matchup.bot, wilds::zone_view(view).value())), content, events);
    for (const Harmed& harmed : events_of<Harmed>(events)) {
      sample[Measure::harm].part += harmed.lost;
    }
    if (witness) {
      witness(view, events);
    }
  }
  const bool died = view.hero().place != wilds::own_place;
  sample[Measure::died] = {died ? 1 : 0, 1};
  sample[Measure::won] = {died || goes_on() ? 0 : 1, 1};
  sample[Measure::rounds] = {view.hero().rounds, 1};
  return sample;
}

}  // namespace lantern::game::tools
