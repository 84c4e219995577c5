#include "narration/telling/signatures.hpp"

#include <iterator>

#include "game/play/venues.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration {
namespace {

/// Its branches are the venues that use it, which no table can list.
Signature introduction() {
  static const std::string parameters = [] {
    std::vector<std::string> ids;
    for (const Narrator* narrator : narrators()) {
      if (is_venue(narrator->place()) && narrator->introduction().key == "venue_introduced") {
        ids.push_back(narrator->place().text);
      }
    }
    return "venue:choice(" + game::joined(ids, "|") + ")";
  }();
  return {Key<std::string>("venue_introduced").text, Role::sentence, parameters};
}

void add_table(Signatures& all, std::span<const Signature> table) {
  for (const Signature& signature : table) {
    all.add(std::string(signature.key), signature);
  }
}

}  // namespace

Signatures signatures_for(const game::Content& content) {
  Signatures all;
  add_table(all, std::array{introduction()});
  add_table(all, shared_messages.rows());
  for (const Narrator* narrator : narrators()) {
    add_table(all, narrator->messages());
    for (const Line& own : narrator->content_lines(content)) {
      all.add(own.key);
    }
  }
  for (const game::Zone& zone : content.zones) {
    all.add(line_for(zone.id).key);
    all.add(ambience_of(zone.id).key);
    for (const game::Landmark& landmark : zone.landmarks) {
      all.add(line_for(landmark.id).key);
    }
  }
  for (const game::EnemyKind& kind : content.enemies) {
    if (kind.boss) {
      all.add(entrance_of(kind.id).key);
    }
  }

  for (const game::Quest& quest : content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      if (quest.kind != game::QuestKind::secret) {
        all.add(goal_of(step.scene).key);
      }
      if (step.deed != game::Deed::defeat) {
        all.add(line_for(step.id).key);
      }
      for (const game::StoryAnswer& answer : step.answers) {
        all.add(question_of(step.id).key, Signature{.role = Role::prompt});
        all.add(line_for(step.id, answer.id).key);
      }
    }
  }
  return all;
}

}  // namespace lantern::narration
