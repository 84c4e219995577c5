#include "game/rulesets/wilds/wayfinding.hpp"

#include <iterator>

#include "game/play/bearings.hpp"
#include "game/play/wayfinding.hpp"
#include "game/rulesets/wilds/advice.hpp"
#include "game/rulesets/wilds/orders.hpp"
#include "game/world/outfitting.hpp"

namespace lantern::game::wilds {
namespace {

bool boss_is_dead(const ZoneView& around) {
  return !around.map().endgame && std::ranges::any_of(around.map().packs, [&](const Pack& pack) {
    return around.hero.journey.marks.contains(slain_mark(pack.kind));
  });
}

/// Right here or, once the boss is dead, a short walk back over ground that has been heard already.
bool is_at_hand(const QuestStep& step, const View& view) {
  const int away = distance_to(step, view);
  const auto around = zone_view(view);
  return step.deed != Deed::defeat &&
         (away == 0 || (away <= 2 * around->sight() && boss_is_dead(*around) && around->enemies_in_sight().empty()));
}

/// What can be done without going on: seeing to the kit, and the story's next scene.
std::vector<game::Command> things_at_hand(const View& view) {
  const auto chores = world::chores_for(view.hero(), view.content);
  std::vector<game::Command> things(chores.begin(), chores.end());
  const QuestStep* task = nearest_task(view);
  if (task != nullptr && is_at_hand(*task, view)) {
    things.emplace_back(world::Interact{task->thing});
  } else if (task != nullptr && task->site && has_passed(*task, view) && zone_view(view)->enemies_in_sight().empty()) {
    things.emplace_back(order_for(WalkTo{task->site->landmark}));
  }
  return things;
}

/// A hero who chose to come here is not hurried on until its boss is dead or its enemies are.
std::optional<game::Command> way_onward(const View& view, const ZoneView& around) {
  const Zone& here = around.map();
  if ((!boss_is_dead(around) && !around.zone.enemies.empty()) || nearest_task(view) != nullptr) {
    return std::nullopt;
  }
  const auto leads = world::leads_of(around.hero, view.content);
  if (!leads.empty() && leads.front().quest->kind == QuestKind::main && !leads.front().step->site) {
    return world::ReturnToHideout{};
  }
  const Zone& next = zone_to_seek(view);
  return next.id != here.id || (next.rift && around.zone.visitors.size() == 1) ? std::optional(way_to(next, view))
                                                                               : std::nullopt;
}

}  // namespace

std::optional<Square> story_goal(const View& view) {
  const QuestStep* step = nearest_task(view);
  if (step == nullptr || !step->site) {
    return std::nullopt;
  }
  const ZoneView around = zone_view(view).value();
  Square goal = with_id(around.map().landmarks, step->site->landmark).square;
  if (step->deed == Deed::defeat) {
    const auto boss = std::ranges::find(around.zone.enemies, EnemyKindId{step->thing.text}, &Enemy::kind);
    goal = boss == around.zone.enemies.end() ? around.visitor.square : boss->square;
  }
  const bool spurned = has_passed(*step, view) && !around.zone.enemies.empty();
  return goal == around.visitor.square || spurned ? std::nullopt : std::optional(goal);
}

std::vector<game::Command> advise_with_story(const View& view) {
  const ZoneView around = zone_view(view).value();
  std::vector<game::Command> advice;
  std::ranges::transform(advise(around), std::back_inserter(advice), order_for);
  const auto onward = std::ranges::find_if(advice, [](const game::Command& command) {
    return has_verb(command, Verb::attack) || has_verb(command, Verb::explore);
  });
  if (around.hero.standing() && !around.in_combat()) {
    std::vector<game::Command> first = things_at_hand(view);
    if (auto way = around.enemies_in_sight().empty() ? way_onward(view, around) : std::nullopt) {
      first.push_back(std::move(*way));
    }
    advice.insert(onward, first.begin(), first.end());
  }
  if (should_go_home(around, view.facts.now) && std::ranges::none_of(advice, command_as<world::ReturnToHideout>)) {
    advice.insert(advice.begin(), world::ReturnToHideout{});
  }
  return advice;
}

}  // namespace lantern::game::wilds
