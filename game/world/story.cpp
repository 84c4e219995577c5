#include "game/world/story.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/world/conditions.hpp"

namespace lantern::game::world {
namespace {

bool under_way(const Quest& quest, const Journey& journey) {
  return !journey.marks.contains(quest.id.text) && (!quest.after || journey.marks.contains(quest.after->text));
}

const QuestStep* next_step(const Quest& quest, const Hero& hero, const Content& content) {
  const auto found = std::ranges::find_if(quest.steps, [&](const QuestStep& step) {
    return !is_done(quest, step, hero, content) && holds(step.needs, hero, content);
  });
  return found == quest.steps.end() ? nullptr : &*found;
}

const Quest& quest_of(const QuestStep& step, const Content& content) {
  return *std::ranges::find_if(content.quests,
                               [&](const Quest& quest) { return find_id(quest.steps, step.id) != nullptr; });
}

void keep(Journey& journey, const Prize& prize) {
  if (prize.keepsake && !contains(journey.keepsakes, *prize.keepsake)) {
    journey.keepsakes.push_back(*prize.keepsake);
  }
  if (!prize.counts.empty()) {
    journey.counters[prize.counts] = std::min(journey.counters[prize.counts] + 1, largest_amount);
  }
}

/// The answers given stay marked.
void reopen(Journey& journey, const Quest& quest, const StepId& from) {
  for (auto step = std::ranges::find(quest.steps, from, &QuestStep::id); step != quest.steps.end(); ++step) {
    journey.marks.erase(step->id.text);
  }
}

/// A conversation goes on without being asked to.
void go_on(Hero& hero, const QuestStep& after, bool went_back, Dice& dice, const Content& content, Events& events) {
  const Quest& quest = quest_of(after, content);
  const QuestStep* next = under_way(quest, hero.journey) ? next_step(quest, hero, content) : nullptr;
  if (next != nullptr && (next->continues || went_back) && has_keepsake_for(*next, hero.journey)) {
    std::ranges::move(play_scene(hero, *next, dice, content), std::back_inserter(events));
  }
}

void award(Hero& hero, const Prize& prize, Dice& dice, const Content& content, Events& events) {
  const GrowthTuning& growth = content.tuning.growth;
  int experience = 0;
  for (int level = hero.level; level < std::min(prize.milestone, growth.highest_level); ++level) {
    experience = std::min(experience + level_cost(level, growth), largest_amount);
  }
  if (experience > 0 || prize.gold > 0) {
    std::ranges::copy(reward(hero, std::max(0, experience - hero.experience), prize.gold, content),
                      std::back_inserter(events));
  }
  if (prize.gold > 0) {
    events.emplace_back(Paid{prize.gold});
  }
  if (prize.loot) {
    events.emplace_back(Received{stow(hero, roll_gear(hero, hero.level, *prize.loot, dice, content), content)});
  }
  if (prize.gem) {
    const auto gem = contains(hero.kit.gems, *prize.gem) ? roll_gem(hero, dice, content) : prize.gem;
    events.emplace_back(Received{stow(hero, gem.value_or(*prize.gem), content)});
  }
  if (prize.effect && apply_effect(hero.effects, *prize.effect, max_health(hero, content), content.tuning.effects)) {
    events.emplace_back(Affected{*prize.effect});
  }
}

}  // namespace

std::vector<Lead> leads_of(const Hero& hero, const Content& content) {
  std::vector<Lead> leads;
  for (const Quest& quest : content.quests) {
    if (const QuestStep* step = under_way(quest, hero.journey) ? next_step(quest, hero, content) : nullptr) {
      leads.push_back({&quest, step});
    }
  }
  return leads;
}

bool has_keepsake_for(const QuestStep& step, const Journey& journey) {
  return !step.takes || contains(journey.keepsakes, *step.takes);
}

void mark_done(Hero& hero, const QuestStep& step, const StoryAnswer* answer, const Content& content) {
  Journey& journey = hero.journey;
  if (answer != nullptr) {
    journey.marks.insert(step.mark_for(answer->id));
    std::erase(journey.keepsakes, answer->takes);
    keep(journey, answer->prize);
    if (answer->leaves_open()) {
      return;
    }
  }
  journey.marks.insert(step.deed == Deed::defeat ? slain_mark({step.thing.text}) : step.id.text);
  std::erase(journey.keepsakes, step.takes);
  keep(journey, step.prize);
  if (answer != nullptr && answer->back_to) {
    reopen(journey, quest_of(step, content), *answer->back_to);
  }
  close_quests(hero, content);
}

void close_quests(Hero& hero, const Content& content) {
  for (const Quest& quest : content.quests) {
    if (under_way(quest, hero.journey) && next_step(quest, hero, content) == nullptr) {
      for (const QuestStep& step : quest.steps) {
        hero.journey.marks.erase(step.id.text);
      }
      hero.journey.marks.insert(quest.id.text);
      close_quests(hero, content);
      return;
    }
  }
}

Events play_scene(Hero& hero, const QuestStep& step, Dice& dice, const Content& content) {
  Events events{ScenePlayed{step.id}};
  if (step.answers.empty()) {
    mark_done(hero, step, nullptr, content);
    award(hero, step.prize, dice, content, events);
    go_on(hero, step, /*went_back=*/false, dice, content, events);
  }
  return events;
}

Events give_answer(Hero& hero, const QuestStep& step, const StoryAnswer& answer, Dice& dice, const Content& content) {
  Events events{Answered{.step = step.id, .answer = answer.id}};
  hero.gold -= answer.costs;
  mark_done(hero, step, &answer, content);
  if (answer.leaves_open()) {
    return events;
  }
  award(hero, step.prize, dice, content, events);
  award(hero, answer.prize, dice, content, events);
  go_on(hero, step, answer.back_to.has_value(), dice, content, events);
  return events;
}

}  // namespace lantern::game::world
