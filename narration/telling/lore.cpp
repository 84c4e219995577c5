#include "narration/telling/lore.hpp"

#include "game/world/story.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {

Lore::Lore(const Signatures& signatures, const game::View& view, game::world::Setting setting)
    : signatures_(signatures), view_(view), setting_(std::move(setting)) {}

std::optional<std::size_t> Lore::age_of(const Case& each) const {
  for (const game::Test& test : each.when) {
    if (test.kind == game::Test::Kind::during) {
      return 0;
    }
    if (test.kind == game::Test::Kind::after) {
      return static_cast<std::size_t>(std::ranges::find(setting_.scenes, test.id) - setting_.scenes.begin());
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Lore::age_of(const WorldKey& key) const {
  const Case* best = best_case(key.text());
  return best == nullptr ? std::nullopt : age_of(*best);
}

/// The latest scene's wins, and then the most specific.
const Case* Lore::best_case(const std::string& key) const {
  const auto cases = signatures_.cases.find(key);
  if (cases == signatures_.cases.end()) {
    return nullptr;
  }
  const auto age = [&](const Case& each) { return age_of(each).value_or(setting_.scenes.size() + 1); };
  const Case* best = nullptr;
  for (const Case& each : cases->second) {
    if ((best == nullptr || age(each) < age(*best)) &&
        game::world::holds(each.when, view_.hero(), view_.content, setting_)) {
      best = &each;
    }
  }
  return best;
}

Line Lore::fitted(Line line) const {
  const Case* best = best_case(line.key);
  return {best == nullptr ? line.key : best->key, std::move(line.arguments)};
}

std::optional<Line> Lore::find(const WorldKey& key) const {
  Line line = fitted({key.text()});
  return signatures_.is_declared(line.key) ? std::optional(std::move(line)) : std::nullopt;
}

std::vector<Line> Lore::past() const {
  std::vector<std::pair<int, Line>> told;
  const auto tell = [&](const game::QuestStep& step, const std::string& what) {
    if (auto line = find({WorldKey::Kind::past, "", what})) {
      told.emplace_back(game::world::moment_of(step.id.text, view_.content), std::move(*line));
    }
  };
  for (const game::Quest& quest : view_.content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      if (game::world::is_done(quest, step, view_.hero(), view_.content)) {
        tell(step, step.id.text);
      }
      for (const game::StoryAnswer& answer : step.answers) {
        if (view_.hero().journey.marks.contains(step.mark_for(answer.id))) {
          tell(step, step.id.text + "_" + answer.id.text);
        }
      }
    }
  }
  std::ranges::stable_sort(told, {}, &std::pair<int, Line>::first);
  std::vector<Line> lines;
  std::ranges::transform(told, std::back_inserter(lines), &std::pair<int, Line>::second);
  return lines;
}

Script Lore::story_so_far() const {
  constexpr std::size_t latest = 2;
  const std::vector<Line> lines = past();
  const auto recent = lines.end() - static_cast<std::ptrdiff_t>(std::min(latest, lines.size()));
  Script script{.held_back = {lines.begin(), recent}};
  script.essential(find({WorldKey::Kind::past, "", "start"}).value_or(line("cannot_answer")));
  std::for_each(recent, lines.end(), [&](const Line& each) { script.important(each); });
  const auto leads = game::world::leads_of(view_.hero(), view_.content);
  if (!leads.empty() && leads.front().quest->kind == game::QuestKind::main) {
    script.colour(goal_of(leads.front().step->scene));
  }
  return script;
}

}  // namespace lantern::narration
