#include "game/world/conditions.hpp"

#include "game/core/lookup.hpp"
#include "game/model/sheet.hpp"
#include "game/world/story.hpp"

namespace lantern::game::world {
namespace {

bool has_mark(const std::string& mark, const Hero& hero, const Content& content) {
  if (hero.journey.marks.contains(mark)) {
    return true;
  }
  return std::ranges::any_of(content.quests, [&](const Quest& quest) {
    const QuestStep* step = find_id(quest.steps, StepId{mark});
    return step != nullptr && is_done(quest, *step, hero, content);
  });
}

bool is_so(const Test& test, const Hero& hero, const Content& content, const Setting& setting) {
  const auto in_range = [&](int value) { return value >= test.least && value <= test.most; };
  switch (test.kind) {
    case Test::Kind::mark: return has_mark(test.id, hero, content);
    case Test::Kind::keepsake: return contains(hero.journey.keepsakes, ThingId{test.id});
    case Test::Kind::hero_class: return hero.hero_class.text == test.id;
    case Test::Kind::place: return contains(setting.places, test.id);
    case Test::Kind::fighting: return setting.fighting;
    case Test::Kind::level: return in_range(hero.level);
    case Test::Kind::health: return in_range(static_cast<int>(100LL * hero.health / max_health(hero, content)));
    case Test::Kind::counter:
      return in_range(hero.journey.counters.contains(test.id) ? hero.journey.counters.at(test.id) : 0);
    case Test::Kind::before:
      return std::ranges::any_of(leads_of(hero, content),
                                 [&](const Lead& lead) { return lead.step->id.text == test.id; });
    case Test::Kind::during: return setting.asking == test.id;
    case Test::Kind::after: return contains(setting.scenes, test.id);
    case Test::Kind::company: break;
  }
  const Character* companion = find_id(content.talk.cast, ThingId{test.id});
  return companion == nullptr ? setting.has_ally : std::ranges::any_of(companion->present, [&](const Condition& each) {
    return holds(each, hero, content, setting);
  });
}

std::optional<Condition> timed_case(const std::string& name, const Content& content) {
  constexpr auto timings = std::to_array<std::pair<std::string_view, Test::Kind>>(
      {{"before_", Test::Kind::before}, {"during_", Test::Kind::during}, {"after_", Test::Kind::after}});
  for (const auto& [prefix, kind] : timings) {
    if (name.starts_with(prefix) && step_named(name.substr(prefix.size()), content) != nullptr) {
      return Condition(1, Test{kind, name.substr(prefix.size())});
    }
  }
  return std::nullopt;
}

std::optional<Condition> simple_case(const std::string& name, const Content& content,
                                     const std::vector<std::string>& places) {
  if (content.talk.cases.contains(name)) {
    return content.talk.cases.at(name);
  }
  for (const Quest& quest : content.quests) {
    if (quest.id.text == name || find_id(quest.steps, StepId{name}) != nullptr) {
      return Condition(1, Test{Test::Kind::mark, name});
    }
    for (const QuestStep& step : quest.steps) {
      const std::string prefix = step.id.text + "_";
      if (const auto* answer =
              name.starts_with(prefix) ? find_id(step.answers, ThingId{name.substr(prefix.size())}) : nullptr) {
        return Condition(1, Test{Test::Kind::mark, step.mark_for(answer->id)});
      }
    }
  }
  if (contains(places, name)) {
    return Condition(1, Test{Test::Kind::place, name});
  }
  return find_id(content.classes, ClassId{name}) != nullptr
             ? std::optional(Condition(1, Test{Test::Kind::hero_class, name}))
             : timed_case(name, content);
}

}  // namespace

bool holds(const Condition& condition, const Hero& hero, const Content& content, const Setting& setting) {
  return std::ranges::all_of(condition, [&](const Test& test) {
    const bool unknown =
        hero.hero_class.text.empty() && test.kind != Test::Kind::mark && test.kind != Test::Kind::keepsake;
    return unknown || is_so(test, hero, content, setting) == test.wanted;
  });
}

bool is_done(const Quest& quest, const QuestStep& step, const Hero& hero, const Content& content) {
  const auto& marks = hero.journey.marks;
  if (step.deed == Deed::defeat) {
    return marks.contains(slain_mark({step.thing.text}));
  }
  // A finished quest keeps no marks for its steps, but its answers still tell which were skipped.
  const auto was_met = [&](const Test& test) {
    return test.kind != Test::Kind::mark || step_named(test.id, content) != nullptr ||
           marks.contains(test.id) == test.wanted;
  };
  return marks.contains(step.id.text) || (marks.contains(quest.id.text) && std::ranges::all_of(step.needs, was_met));
}

const QuestStep* step_named(const std::string& id, const Content& content) {
  for (const Quest& quest : content.quests) {
    if (const QuestStep* step = find_id(quest.steps, StepId{id})) {
      return step;
    }
  }
  return nullptr;
}

int moment_of(const std::string& mark, const Content& content) {
  const std::string id = mark.substr(0, mark.find('.'));
  const auto quest = std::ranges::find_if(content.quests, [&](const Quest& each) {
    return each.id.text == id || find_id(each.steps, StepId{id}) != nullptr;
  });
  if (quest == content.quests.end()) {
    return 0;
  }
  const auto step = std::ranges::find(quest->steps, StepId{id}, &QuestStep::id);
  auto moment =
      quest->kind == QuestKind::main ? std::min(step - quest->steps.begin() + 1, std::ssize(quest->steps)) : 0;
  // Counted, since quests that wait for each other are for lint to report.
  const Quest* earlier = &*quest;
  for (std::size_t hops = 0; hops < content.quests.size() && earlier != nullptr && earlier->after; ++hops) {
    earlier = find_id(content.quests, *earlier->after);
    moment += earlier != nullptr && earlier->kind == QuestKind::main ? std::ssize(earlier->steps) : 0;
  }
  return static_cast<int>(moment);
}

int moment_of(const Condition& condition, const Content& content) {
  int moment = 0;
  for (const Test& test : condition) {
    const bool is_of_the_story =
        contains(std::array{Test::Kind::mark, Test::Kind::before, Test::Kind::during, Test::Kind::after}, test.kind);
    moment = std::max(moment, is_of_the_story && test.wanted ? moment_of(test.id, content) : 0);
  }
  return moment;
}

std::optional<Condition> case_named(const std::string& name, const Content& content,
                                    const std::vector<std::string>& places) {
  constexpr std::string_view joint = "_and_";
  const std::size_t at = name.find(joint);
  if (auto whole = simple_case(name, content, places); whole || at == std::string::npos) {
    return whole;
  }
  auto first = simple_case(name.substr(0, at), content, places);
  const auto rest = case_named(name.substr(at + joint.size()), content, places);
  if (!first || !rest) {
    return std::nullopt;
  }
  first->insert(first->end(), rest->begin(), rest->end());
  return first;
}

}  // namespace lantern::game::world
