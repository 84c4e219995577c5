#include "skill/dialogue/attempts.hpp"

#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "skill/dialogue/asking.hpp"
#include "skill/dialogue/commands.hpp"
#include "skill/dialogue/world_query.hpp"

namespace lantern::skill {
namespace {

std::string kind_of_thing(const std::string& id, const game::Content& content) {
  if (content.talk.kinds.contains(id)) {
    return content.talk.kinds.at(id);
  }
  if (find_id(content.talk.cast, game::ThingId{id}) != nullptr) {
    return std::string(narration::any_person);
  }
  if (find_id(content.enemies, game::EnemyKindId{id}) != nullptr) {
    return std::string(narration::any_foe);
  }
  return find_id(content.items, game::ItemId{id}) != nullptr ? std::string(narration::any_gear) : "";
}

bool is_within_reach(const std::string& id, const game::View& view) {
  if (const game::Character* character = find_id(view.content.talk.cast, game::ThingId{id})) {
    return is_present(*character, view);
  }
  const std::vector<std::string> homes = homes_of(id, view);
  return homes.empty() || game::contains(homes, location_of(view)) || game::contains(homes, view.hero().place.text) ||
         game::contains(view.hero().journey.keepsakes, game::ThingId{id});
}

struct Objects {
  /// The things named that are here, and then their kinds.
  std::vector<std::string> here;
  bool names_the_absent = false;
  bool names_the_unknown = false;
};

Objects objects_of(const intents::Heard& heard, const Conversation& talk) {
  const game::View view = talk.view();
  Objects objects;
  std::vector<std::string> kinds;
  for (const auto& group : nearest_first(intents::subjects_in(heard.slot(intents::Slot::subject)), view)) {
    for (const std::string& named : group) {
      objects.names_the_unknown = objects.names_the_unknown || named == id_of(intents::Aspect::unnamed);
      const std::string id = named == id_of(intents::Aspect::it) ? talk.dialogue.chat.subject : named;
      if (id.empty() || id.starts_with(intents::aspect_prefix)) {
        continue;
      }
      if (!is_within_reach(id, view)) {
        // "Listen hard" is not about a venue's difficulty.
        objects.names_the_absent |=
            !std::ranges::all_of(homes_of(id, view), [](const std::string& home) { return game::is_venue({home}); }) ||
            find_id(view.content.talk.cast, game::ThingId{id}) != nullptr;
        continue;
      }
      (id.starts_with(intents::kind_prefix) ? kinds : objects.here).push_back(id);
      kinds.push_back(kind_of_thing(id, view.content));
    }
  }
  std::erase(kinds, "");
  objects.here.insert(objects.here.end(), kinds.begin(), kinds.end());
  return objects;
}

bool play(const Conversation& talk, const game::Command& command) {
  auto stepped = game::step(talk.view(), std::array{command});
  if (stepped) {
    talk.state = std::move(stepped->state);
    tell_events(talk, stepped->events);
    follow_scene(talk, stepped->events);
  }
  return static_cast<bool>(stepped);
}

bool discover(const Conversation& talk, const std::string& verb, const Objects& objects) {
  for (const game::QuestStep* step : game::attempts_here(talk.view())) {
    const bool is_on_it = (objects.here.empty() && !objects.names_the_absent && !objects.names_the_unknown) ||
                          std::ranges::find_first_of(objects.here, step->objects) != objects.here.end();
    if (step->thing.text == verb && is_on_it && play(talk, game::world::Discover{step->id})) {
      return true;
    }
  }
  // A hidden thing gives up its secret to whoever meddles with it, by whatever verb.
  return std::ranges::any_of(game::leads_around(talk.view()), [&](const game::world::Lead& lead) {
    const game::QuestStep& step = *lead.step;
    return lead.quest->kind == game::QuestKind::secret && step.deed != game::Deed::talk && step.answers.empty() &&
           distance_to(step, talk.view()) == 0 && game::contains(objects.here, step.thing.text) &&
           play(talk, game::world::Interact{step.thing});
  });
}

}  // namespace

void answer_attempt(const Conversation& talk, const intents::Heard& heard) {
  using narration::WorldKey;
  ensure_hero(talk);
  const std::string verb = heard.slot(intents::Slot::verb);
  Objects objects = objects_of(heard, talk);
  if (discover(talk, verb, objects)) {
    return;
  }
  const auto is_a_skill = [&](const std::string& id) {
    return find_id(talk.context.content.abilities, game::AbilityId{id}) != nullptr;
  };
  if (const auto skill = std::ranges::find_if(objects.here, is_a_skill);
      skill != objects.here.end() && game::contains(std::array{"use", "cast", "light", "throw"}, verb)) {
    talk.outcome.say(narration::how_to_use(*skill, talk.view()).value());
    return;
  }
  const narration::Lore lore = talk.lore();
  const bool is_absent = objects.here.empty() && objects.names_the_absent && !objects.names_the_unknown;
  if (objects.here.empty() && !objects.names_the_unknown) {
    // With no object, it is the place that is smelt or listened to.
    objects.here = game::setting_of(talk.view()).places;
    std::ranges::reverse(objects.here);
  }
  objects.here.emplace_back();
  for (const std::string& object : is_absent ? std::vector{std::string(narration::any_absent)} : objects.here) {
    auto said = lore.find({WorldKey::Kind::attempt, verb, object});
    const bool only_looks = (verb == "examine" || verb == "read") && !heard.slot(intents::Slot::subject).empty() &&
                            !object.empty() && is_known(object, talk.view());
    if (said = said || !only_looks ? said : lore.find({WorldKey::Kind::about, "", object}); said) {
      talk.outcome.say(std::move(*said));
      return;
    }
  }
  talk.outcome.say(is_absent ? narration::line("not_here_to_try") : narration::line("nothing_comes_of_it"));
}

}  // namespace lantern::skill
