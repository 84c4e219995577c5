#include "game/world/story_paths.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/world/conditions.hpp"
#include "game/world/story.hpp"

namespace lantern::game::world {
namespace {

class PathFinder {
 public:
  explicit PathFinder(const Content& content) : content_(content) {
    for (const Quest& quest : content.quests) {
      for (const QuestStep& step : quest.steps) {
        const auto note = [&](const Test& test) { askers_.emplace(test.id, &quest); };
        std::ranges::for_each(step.needs, note);
        for (const StoryAnswer& answer : step.answers) {
          std::ranges::for_each(answer.needs, note);
          note({.id = answer.takes.value_or(ThingId{}).text});
        }
        if (step.takes) {
          askers_.emplace(step.takes->text, &quest);
        }
        if (step.deed == Deed::defeat) {
          askers_.emplace(slain_mark({step.thing.text}), &quest);
        }
      }
    }
  }

  void play_all(bool main_first) {
    constexpr std::size_t most_states = 50'000;
    std::set<std::pair<std::set<std::string>, std::vector<ThingId>>> seen;
    Hero anybody;
    close_quests(anybody, content_);
    std::vector<Journey> open{anybody.journey};
    while (!open.empty() && seen.size() < most_states) {
      const Journey journey = with_only_what_matters(std::move(open.back()));
      open.pop_back();
      if (seen.emplace(journey.marks, journey.keepsakes).second) {
        play_one_step(journey, main_first, open);
      }
    }
  }

  std::set<const QuestStep*> reached;
  std::set<const QuestStep*> blocked;

 private:
  /// Paths that differ only in what no unfinished quest asks about are one path.
  [[nodiscard]] Journey with_only_what_matters(Journey journey) const {
    const auto idle = [&](const std::string& id) {
      const auto [first, last] = askers_.equal_range(id);
      return std::all_of(first, last, [&](const auto& asker) { return journey.marks.contains(asker.second->id.text); });
    };
    std::erase_if(journey.keepsakes, [&](const ThingId& keepsake) { return idle(keepsake.text); });
    std::erase_if(journey.marks,
                  [&](const std::string& mark) { return mark.find('.') != std::string::npos && idle(mark); });
    return journey;
  }

  void play_one_step(const Journey& journey, bool main_first, std::vector<Journey>& open) {
    const Hero anybody{.journey = journey};
    std::vector<Lead> leads = leads_of(anybody, content_);
    if (!main_first) {
      std::ranges::reverse(leads);
    }
    const auto lead =
        std::ranges::find_if(leads, [&](const Lead& each) { return has_keepsake_for(*each.step, journey); });
    if (lead == leads.end()) {
      std::ranges::transform(leads, std::inserter(blocked, blocked.end()), &Lead::step);
      return;
    }
    const QuestStep& step = **reached.insert(lead->step).first;
    const auto play = [&](const StoryAnswer* answer) {
      Hero after = anybody;
      mark_done(after, step, answer, content_);
      open.push_back(std::move(after.journey));
    };
    if (step.answers.empty()) {
      play(nullptr);
    }
    for (const StoryAnswer& answer : step.answers) {
      if (holds(answer.needs, anybody, content_)) {
        play(&answer);
      }
    }
  }

  const Content& content_;
  /// The quests that depend on each mark and keepsake.
  std::multimap<std::string, const Quest*> askers_;
};

}  // namespace

std::vector<StoryFault> find_story_faults(const Content& content) {
  PathFinder finder(content);
  finder.play_all(/*main_first=*/true);
  finder.play_all(/*main_first=*/false);
  std::vector<StoryFault> faults;
  for (const Quest& quest : content.quests) {
    for (const QuestStep& step : quest.steps) {
      if (finder.blocked.contains(&step)) {
        faults.push_back({StoryFault::Kind::dead_end, &quest, &step});
      } else if (!finder.reached.contains(&step)) {
        faults.push_back({StoryFault::Kind::unreachable, &quest, &step});
      }
    }
  }
  return faults;
}

}  // namespace lantern::game::world
