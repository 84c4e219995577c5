#include "game/load/load_quests.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"
#include "game/model/place.hpp"

namespace lantern::game {
namespace {

class QuestReader {
 public:
  QuestReader(const std::vector<Field>& entries, const Content& content) : content_(content) {
    std::ranges::transform(entries, std::back_inserter(quest_ids_), &Field::key);
    marks_ = quest_ids_;
    for (const Zone& zone : content.zones) {
      std::ranges::copy(ids_of(zone.landmarks), std::back_inserter(sites_));
    }
    for (const Ability& ability : content.abilities) {
      if (ability.is_gem()) {
        gems_.push_back(ability.id.text);
      }
    }
  }

  Quest read_quest(const Field& entry) {
    Quest quest{.id = {entry.key()}, .path = entry.path()};
    entry.object([&](ObjectReader& in) {
      quest.kind = in.optional("kind").choice<QuestKind>();
      quest.act = in.optional("act").integer(0, 100);
      if (const Field after = in.optional("after")) {
        quest.after = QuestId{after.one_of(quest_ids_, "a quest")};
      }
      const Field steps = in.required("steps");
      for (const Field& step : steps.members()) {
        quest.steps.push_back(read_step(step));
      }
      if (steps && quest.steps.empty()) {
        steps.report("is empty", "give the quest at least one step");
      }
    });
    return quest;
  }

  /// A condition may name an answer in any quest, so they are checked once all have been read.
  void check_conditions() const {
    for (const Field& condition : conditions_) {
      static_cast<void>(condition.one_of(marks_, "an answer or a quest"));
    }
  }

 private:
  QuestStep read_step(const Field& entry) {
    QuestStep step{.id = {entry.key()}, .line = entry.line()};
    if (contains(quest_ids_, entry.key()) || !step_ids_.insert(entry.key()).second) {
      entry.report("has the id of another step or quest", "rename one of them");
    }
    entry.object([&](ObjectReader& in) {
      const std::string at = in.required("at").one_of(sites_, "a landmark or the hideout");
      for (const Zone& zone : content_.zones) {
        step.site = find_id(zone.landmarks, LandmarkId{at}) != nullptr ? Site{zone.id, {at}} : step.site;
      }
      read_deed(step, entry, in);
      step.only_if = read_conditions(in.optional("if"));
      step.unless = read_conditions(in.optional("unless"));
      if (step.deed != Deed::defeat) {
        step.takes = read_thing(in.optional("takes"));
        step.prize = read_prize(in);
        read_answers(step, in.optional("choices"));
      }
    });
    return step;
  }

  void read_deed(QuestStep& step, const Field& entry, ObjectReader& in) const {
    int deeds = 0;
    for (const Deed deed : values_of<Deed>()) {
      const Field thing = in.optional(std::string(name_of(deed)));
      if (thing && ++deeds == 1) {
        step.deed = deed;
        step.thing = {deed == Deed::defeat ? thing.one_of(bosses_at(step.site), "a boss of that zone") : thing.text()};
      }
    }
    if (deeds != 1) {
      entry.report(deeds == 0 ? "has no deed" : "has several deeds",
                   "give it one of " + joined(strings_of(names(Deed{})), ", "));
    }
  }

  void read_answers(QuestStep& step, const Field& choices) {
    for (const Field& entry : choices.members()) {
      StoryAnswer& answer = step.answers.emplace_back(StoryAnswer{.id = {entry.key()}});
      marks_.push_back(step.mark_for(answer.id));
      entry.object([&](ObjectReader& in) {
        answer.wrong = in.optional("wrong").flag();
        answer.prize = answer.wrong ? Prize{} : read_prize(in);
      });
    }
    if (choices && (step.answers.size() < 2 || step.answers.size() > 3)) {
      choices.report("cannot be offered by voice", "give two or three answers");
    } else if (choices && std::ranges::all_of(step.answers, &StoryAnswer::wrong)) {
      choices.report("is a dead end: every answer is wrong", "remove \"wrong\" from one");
    }
  }

  [[nodiscard]] Prize read_prize(ObjectReader& in) const {
    const Field gem = in.optional("gem");
    return {.keepsake = read_thing(in.optional("gives")),
            .gold = in.optional("gold").integer(0, 1'000'000),
            .milestone = in.optional("milestone").integer(0, 1000),
            .loot = optional_choice<Rarity>(in.optional("loot")),
            .gem = gem ? std::optional(AbilityId{gem.one_of(gems_, "a gem")}) : std::nullopt,
            .effect = optional_choice<EffectKind>(in.optional("effect"))};
  }

  static std::optional<ThingId> read_thing(const Field& field) {
    return field ? std::optional(ThingId{field.text()}) : std::nullopt;
  }

  std::vector<std::string> read_conditions(const Field& field) {
    std::ranges::copy(field.items(), std::back_inserter(conditions_));
    return field.texts();
  }

  [[nodiscard]] std::vector<std::string> bosses_at(const std::optional<Site>& site) const {
    std::vector<std::string> bosses;
    const Zone* zone = site ? &with_id(content_.zones, site->zone) : nullptr;
    for (const Pack& pack : zone != nullptr && !zone->endgame ? zone->packs : std::vector<Pack>{}) {
      if (const EnemyKind* kind = find_id(content_.enemies, pack.kind); kind == nullptr || kind->boss) {
        bosses.push_back(pack.kind.text);
      }
    }
    return bosses;
  }

  const Content& content_;
  std::vector<std::string> quest_ids_;
  std::set<std::string> step_ids_;
  std::vector<std::string> sites_{hideout.text};
  std::vector<std::string> gems_;
  std::vector<std::string> marks_;
  std::vector<Field> conditions_;
};

}  // namespace

std::vector<Quest> load_quests(const std::vector<Field>& entries, const Content& content) {
  QuestReader reader(entries, content);
  std::vector<Quest> quests;
  std::ranges::transform(entries, std::back_inserter(quests),
                         [&](const Field& entry) { return reader.read_quest(entry); });
  reader.check_conditions();
  std::ranges::stable_partition(quests, [](const Quest& quest) { return quest.kind == QuestKind::main; });
  return quests;
}

}  // namespace lantern::game
