#include "narration/telling/lore.hpp"

#include "game/play/bearings.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {

Lore::Lore(const Signatures& signatures, const game::View& view)
    : signatures_(signatures), view_(view), setting_(game::setting_of(view)) {}

Line Lore::fitted(Line line) const {
  const auto cases = signatures_.cases.find(line.key);
  if (cases == signatures_.cases.end()) {
    return line;
  }
  const auto best = std::ranges::find_if(cases->second, [&](const Case& each) {
    return game::world::holds(each.when, view_.hero(), view_.content, setting_);
  });
  return {best == cases->second.end() ? line.key : best->key, std::move(line.arguments)};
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
