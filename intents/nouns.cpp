#include "intents/nouns.hpp"

#include <iterator>

#include "game/core/lookup.hpp"
#include "game/load/problem.hpp"
#include "game/model/order.hpp"
#include "game/model/place.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/orders.hpp"

namespace lantern::intents {

std::map<Slot, std::vector<std::string>> nouns_by_slot(const game::Content& content) {
  std::vector<std::string> places = game::ids_of(content.zones);
  places.emplace_back(game::hideout.text);
  for (const game::Zone& zone : content.zones) {
    std::ranges::copy(game::ids_of(zone.landmarks), std::back_inserter(places));
  }
  std::set<std::string> things;
  std::set<std::string> answers;
  for (const game::Quest& quest : content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      std::vector<std::optional<game::ThingId>> named{step.takes, step.prize.keepsake};
      if (step.is_about_a_thing()) {
        named.emplace_back(step.thing);
      }
      for (const game::StoryAnswer& answer : step.answers) {
        if (!answer.is_yes_or_no()) {
          answers.insert(answer.id.text);
        }
        named.push_back(answer.prize.keepsake);
      }
      std::erase(named, std::nullopt);
      std::ranges::transform(named, std::inserter(things, things.end()), [](const auto& thing) { return thing->text; });
    }
  }
  std::map<Slot, std::vector<std::string>> nouns{{Slot::target, game::ids_of(content.enemies)},
                                                 {Slot::item, item_ids(content)},
                                                 {Slot::thing, game::strings_of(things)},
                                                 {Slot::choice, game::strings_of(answers)},
                                                 {Slot::stat, paragon_stat_ids(content)},
                                                 {Slot::modifier, game::strings_of(names(game::Modifier{}))},
                                                 {Slot::hero_class, game::ids_of(content.classes)},
                                                 {Slot::direction, game::strings_of(names(game::Direction{}))},
                                                 {Slot::place, places}};
  for (const game::Subject& subject : game::venue_subjects(content)) {
    if (auto& ids = nouns[slot_for(subject.topic)]; !game::contains(ids, subject.id)) {
      ids.push_back(subject.id);
    }
  }
  return nouns;
}

}  // namespace lantern::intents
