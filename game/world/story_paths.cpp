#include "game/world/story_paths.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/world/story.hpp"

namespace lantern::game::world {
namespace {

class PathFinder {
 public:
  explicit PathFinder(const Content& content) : content_(content) {
    for (const Quest& quest : content.quests) {
      for (const QuestStep& step : quest.steps) {
        asked_about_.insert(step.only_if.begin(), step.only_if.end());
        asked_about_.insert(step.unless.begin(), step.unless.end());
      }
    }
  }

  void play_all(bool main_first) {
    constexpr std::size_t most_states = 50'000;
    std::set<std::pair<std::set<std::string>, std::vector<ThingId>>> seen;
    std::vector<Journey> open(1);
    close_quests(open.front(), content_);
    while (!open.empty() && seen.size() < most_states) {
      const Journey journey = std::move(open.back());
      open.pop_back();
      if (seen.emplace(journey.marks, journey.keepsakes).second) {
        play_one_step(journey, main_first, open);
      }
    }
  }

  std::set<const QuestStep*> reached;
  std::set<const QuestStep*> blocked;

 private:
  void play_one_step(const Journey& journey, bool main_first, std::vector<Journey>& open) {
    std::vector<Lead> leads = leads_of(journey, content_);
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
    if (step.answers.empty()) {
      mark_done(open.emplace_back(journey), step, nullptr, content_);
    }
    Journey mistaken = journey;
    for (const StoryAnswer& answer : step.answers) {
      if (answer.wrong && asked_about_.contains(step.mark_for(answer.id))) {
        mistaken.marks.insert(step.mark_for(answer.id));
        open.push_back(mistaken);
      } else if (!answer.wrong) {
        mark_done(open.emplace_back(journey), step, &answer, content_);
        // Paths that differ only in answers that nothing asks about are one path.
        if (!asked_about_.contains(step.mark_for(answer.id))) {
          open.back().marks.erase(step.mark_for(answer.id));
        }
      }
    }
  }

  const Content& content_;
  std::set<std::string> asked_about_;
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
