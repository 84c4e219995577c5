#include "game/world/story.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"

namespace lantern::game::world {
namespace {

bool under_way(const Quest& quest, const Journey& journey) {
  return !journey.marks.contains(quest.id.text) && (!quest.after || journey.marks.contains(quest.after->text));
}

const QuestStep* next_step(const Quest& quest, const Journey& journey) {
  const auto marked = [&](const std::string& mark) { return journey.marks.contains(mark); };
  const auto found = std::ranges::find_if(quest.steps, [&](const QuestStep& step) {
    const bool done = step.deed == Deed::defeat ? marked(slain_mark({step.thing.text})) : marked(step.id.text);
    return !done && std::ranges::all_of(step.only_if, marked) && std::ranges::none_of(step.unless, marked);
  });
  return found == quest.steps.end() ? nullptr : &*found;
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

std::vector<Lead> leads_of(const Journey& journey, const Content& content) {
  std::vector<Lead> leads;
  for (const Quest& quest : content.quests) {
    if (const QuestStep* step = under_way(quest, journey) ? next_step(quest, journey) : nullptr) {
      leads.push_back({&quest, step});
    }
  }
  return leads;
}

bool has_keepsake_for(const QuestStep& step, const Journey& journey) {
  return !step.takes || contains(journey.keepsakes, *step.takes);
}

void mark_done(Journey& journey, const QuestStep& step, const StoryAnswer* answer, const Content& content) {
  journey.marks.insert(step.deed == Deed::defeat ? slain_mark({step.thing.text}) : step.id.text);
  if (answer != nullptr) {
    journey.marks.insert(step.mark_for(answer->id));
  }
  std::erase(journey.keepsakes, step.takes);
  for (const auto& keepsake : {step.prize.keepsake, answer != nullptr ? answer->prize.keepsake : std::nullopt}) {
    if (keepsake && !contains(journey.keepsakes, *keepsake)) {
      journey.keepsakes.push_back(*keepsake);
    }
  }
  close_quests(journey, content);
}

void close_quests(Journey& journey, const Content& content) {
  for (const Quest& quest : content.quests) {
    if (under_way(quest, journey) && next_step(quest, journey) == nullptr) {
      for (const QuestStep& step : quest.steps) {
        journey.marks.erase(step.id.text);
      }
      journey.marks.insert(quest.id.text);
      close_quests(journey, content);
      return;
    }
  }
}

Events play_scene(Hero& hero, const QuestStep& step, Dice& dice, const Content& content) {
  Events events{ScenePlayed{step.id}};
  if (step.answers.empty()) {
    mark_done(hero.journey, step, nullptr, content);
    award(hero, step.prize, dice, content, events);
  }
  return events;
}

Events give_answer(Hero& hero, const QuestStep& step, const StoryAnswer& answer, Dice& dice, const Content& content) {
  Events events{Answered{.step = step.id, .answer = answer.id}};
  if (answer.wrong) {
    hero.journey.marks.insert(step.mark_for(answer.id));
    return events;
  }
  mark_done(hero.journey, step, &answer, content);
  award(hero, step.prize, dice, content, events);
  award(hero, answer.prize, dice, content, events);
  return events;
}

}  // namespace lantern::game::world
