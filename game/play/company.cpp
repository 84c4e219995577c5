#include "game/play/company.hpp"

#include "game/play/bearings.hpp"

namespace lantern::game {

namespace {

const QuestStep* last_seen_among(const std::vector<world::Lead>& leads, const ThingId& character, const View& view) {
  for (const auto& [quest, step] : leads) {
    if (step->thing == character && step->is_about_a_thing() && quest->kind != QuestKind::secret) {
      return step;
    }
  }
  const QuestStep* latest = nullptr;
  const auto moment = [&](const QuestStep& step) { return world::moment_of(step.id.text, view.content); };
  for (const Quest& quest : view.content.quests) {
    for (const QuestStep& step : quest.steps) {
      if (step.thing == character && step.is_about_a_thing() &&
          world::is_done(quest, step, view.hero(), view.content) &&
          (latest == nullptr || moment(step) > moment(*latest))) {
        latest = &step;
      }
    }
  }
  return latest;
}

}  // namespace

std::vector<const Character*> cast_here(const View& view) {
  const std::vector<world::Lead> leads = world::leads_of(view.hero(), view.content);
  const std::vector<world::Lead> around = leads_around(view);
  const world::Setting setting = setting_of(view);
  const auto is_here = [&](const Character& character) {
    const auto waits_here = [&](const world::Lead& lead) {
      return lead.step->thing == character.id && lead.step->deed != Deed::defeat && distance_to(*lead.step, view) == 0;
    };
    if (std::ranges::any_of(around, waits_here)) {
      return true;
    }
    if (!character.present.empty()) {
      return std::ranges::any_of(character.present, [&](const Condition& when) { return holds(when, view); });
    }
    const QuestStep* met = last_seen_among(leads, character.id, view);
    return met != nullptr && contains(setting.places, met->site ? met->site->landmark.text : hideout.text);
  };
  std::vector<const Character*> here;
  for (const Character& character : view.content.talk.cast) {
    if (is_here(character)) {
      here.push_back(&character);
    }
  }
  return here;
}

bool is_present(const Character& character, const View& view) { return contains(cast_here(view), &character); }

const QuestStep* last_seen(const ThingId& character, const View& view) {
  return last_seen_among(world::leads_of(view.hero(), view.content), character, view);
}

bool is_known(const std::string& subject, const View& view) {
  const auto secret = view.content.talk.secrets.find(subject);
  if (secret == view.content.talk.secrets.end() || holds(Condition(1, Test{Test::Kind::mark, secret->second}), view)) {
    return true;
  }
  // The game names them as soon as it leads to them.
  return std::ranges::any_of(world::leads_of(view.hero(), view.content),
                             [&](const world::Lead& lead) { return lead.step->id.text == secret->second; });
}

std::vector<std::string> homes_of(const std::string& subject, const View& view) {
  std::vector<std::string> homes;
  for (auto [found, end] = view.content.talk.scenery.equal_range(subject); found != end; ++found) {
    homes.push_back(found->second);
  }
  for (const Zone& zone : view.content.zones) {
    if (zone.id.text == subject || find_id(zone.landmarks, LandmarkId{subject}) != nullptr) {
      homes.push_back(zone.id.text);
    }
  }
  for (const Quest& quest : view.content.quests) {
    for (const QuestStep& step : quest.steps) {
      if (step.thing.text == subject && step.is_about_a_thing()) {
        homes.push_back(step.site ? step.site->zone.text : hideout.text);
      }
    }
  }
  return homes;
}

}  // namespace lantern::game
