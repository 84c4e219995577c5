#include <iterator>

#include "game/play/overworld.hpp"
#include "game/play/saving.hpp"
#include "game/rulesets/wilds/checks.hpp"
#include "game/rulesets/wilds/endgame.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/lab.hpp"
#include "game/rulesets/wilds/map.hpp"
#include "game/rulesets/wilds/orders.hpp"
#include "game/rulesets/wilds/place.hpp"
#include "game/rulesets/wilds/resolve.hpp"
#include "game/rulesets/wilds/wayfinding.hpp"
#include "game/world/hideout.hpp"
#include "game/world/story.hpp"

namespace lantern::game::wilds {
namespace {

void reconcile_zone(ZoneState& zone, const Zone& map, const Content& content) {
  const auto misplaced = [&](const Enemy& enemy) {
    return find_id(content.enemies, enemy.kind) == nullptr || !map.holds(enemy.square) || !map.holds(enemy.home);
  };
  std::erase_if(zone.enemies, misplaced);
  std::erase_if(zone.revenants, [&](const Revenant& revenant) { return misplaced(revenant.enemy); });
  for (Visitor& visitor : zone.visitors) {
    if (const auto& best = visitor.spoils.best; best && find_id(content.items, ItemId{best->id}) == nullptr &&
                                                find_id(content.abilities, AbilityId{best->id}) == nullptr) {
      visitor.spoils.best.reset();
    }
    visitor.square = map.holds(visitor.square) ? visitor.square : map.entrance;
  }
}

Zones zones_of(const Edit& edit) { return {edit.party, edit.party_state<State>(), edit.content}; }

class Wilds final : public Overworld {
 public:
  [[nodiscard]] const Place& place() const override { return own_place; }
  [[nodiscard]] SavedState party_state() const override { return saved_inline<State>(); }
  [[nodiscard]] const tools::Toolkit& toolkit() const override { return tools::wilds_toolkit(); }

  [[nodiscard]] Orders orders(const View& view) const override {
    Orders all;
    std::ranges::transform(legal_commands(zone_view(view).value()), std::back_inserter(all), order_for);
    return all;
  }

  [[nodiscard]] bool takes(const Order& order, const View& /*view*/) const override {
    return command_for(order).has_value();
  }
  [[nodiscard]] Check check(const Order& order, const View& view) const override {
    return wilds::check(zone_view(view).value(), command_for(order).value());
  }
  [[nodiscard]] std::vector<game::Command> advise(const View& view) const override { return advise_with_story(view); }
  [[nodiscard]] bool in_combat(const View& view) const override { return zone_view(view).value().in_combat(); }
  [[nodiscard]] std::string location(const View& view) const override { return zone_view(view).value().zone.id.text; }

  [[nodiscard]] std::vector<EnemyKindId> foes(const View& view) const override {
    std::vector<EnemyKindId> alert;
    for (const Enemy* enemy : zone_view(view).value().enemies_in_sight()) {
      if (enemy->alert) {
        alert.push_back(enemy->kind);
      }
    }
    return alert;
  }

  [[nodiscard]] std::optional<Whereabouts> whereabouts(const game::State& state, const HeroId& hero) const override {
    const ZoneState* zone = zone_of(state.party_states.get<State>(), hero);
    if (zone == nullptr) {
      return std::nullopt;
    }
    const Visitor& visitor = with_id(zone->visitors, hero);
    return Whereabouts{zone->id, visitor.square, visitor.facing, zone->tier, visitor.turns_behind > 0};
  }

  [[nodiscard]] std::vector<Sighting> enemies_in_sight(const View& view) const override {
    std::vector<Sighting> seen;
    if (const auto around = zone_view(view)) {
      for (const Enemy* enemy : around->enemies_in_sight()) {
        const Fighter fighter = fighter_of(*enemy, around->zone, view.content);
        seen.push_back({enemy->id, enemy->kind, fighter.level, enemy->health, enemy->square, enemy->alert,
                        fighter.weapon.total_damage()});
      }
    }
    return seen;
  }

  [[nodiscard]] std::vector<std::string> draw_map(const View& view) const override {
    return wilds::draw_map(zone_view(view).value());
  }
  [[nodiscard]] bool bars_potions(const game::State& state) const override {
    return wilds::bars_potions(state.party_states.get<State>());
  }

  [[nodiscard]] Highlights highlights(const game::Events& events) const override {
    Highlights found{.played_round = happened<RoundEnded>(events),
                     .won_fight = happened<FightWon>(events),
                     .raised_ally = happened<Resurrected>(events)};
    for (const game::Event& event : events) {
      if (const auto* struck = event_as<HeroStruck>(event)) {
        found.last_struck = struck->blow.foe;
      } else if (const auto* slain = event_as<EnemySlain>(event)) {
        found.slain.push_back(slain->kind);
      } else if (const auto* reached = event_as<Reached>(event)) {
        found.reached = reached->landmark;
      }
    }
    return found;
  }

  [[nodiscard]] game::Events resolve(const Order& order, const Edit& edit) const override {
    Command command = command_for(order).value();
    if (auto* explore = std::get_if<Explore>(&command)) {
      explore->goal = story_goal(edit.view());
    }
    game::Events events = events_from(zones_of(edit).resolve(edit.hero, command));
    if (happened<EnemySlain>(events)) {
      for (Hero& member : edit.party.heroes) {
        world::close_quests(member, edit.content);
      }
    }
    return events;
  }

  [[nodiscard]] game::Events arrive(const Waypoint& waypoint, const Edit& edit) const override {
    edit.hero.place = own_place;
    return events_from(zones_of(edit).enter(edit.hero, waypoint));
  }

  [[nodiscard]] game::Events arrive_beside(const HeroId& ally, const Edit& edit) const override {
    edit.hero.place = own_place;
    return events_from(zones_of(edit).enter_beside(edit.hero, ally));
  }

  void on_leave(const Edit& edit) const override { zones_of(edit).withdraw(edit.hero); }

  [[nodiscard]] game::Events on_turn_start(const Edit& edit) const override {
    if (edit.hero.place == own_place) {
      zones_of(edit).begin_turn(edit.hero);
    }
    return {};
  }

  /// Changing the modifiers gives up a run that nobody is in.
  void on_modifiers_set(const Edit& edit) const override {
    std::erase_if(edit.party_state<State>().zones, [&](const ZoneState& zone) {
      return zone.visitors.empty() && zone.modifiers != edit.hero.journey.modifiers &&
             with_id(edit.content.zones, zone.id).endgame;
    });
  }

  void reconcile(game::State& state, const Content& content) const override {
    auto& own = state.party_states.edit<State>();
    std::erase_if(own.zones, [&](const ZoneState& zone) { return find_id(content.zones, zone.id) == nullptr; });
    for (ZoneState& zone : own.zones) {
      reconcile_zone(zone, with_id(content.zones, zone.id), content);
    }
    for (Hero& hero : state.party.heroes) {
      if (hero.place == own_place && zone_of(own, hero.id) == nullptr) {
        world::rest(hero, content);
        hero.news.zone_vanished = true;
      }
    }
  }
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the list of rulesets declares it.
const Ruleset& ruleset() {
  static const Wilds only;
  return only;
}

}  // namespace lantern::game::wilds
