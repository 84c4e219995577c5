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
  QuestReader(const std::vector<Field>& entries, const Content& content, ConditionReader& conditions)
      : content_(content), conditions_(conditions) {
    std::ranges::transform(entries, std::back_inserter(quest_ids_), &Field::key);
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
        quest.steps.push_back(read_step(step, quest));
      }
      if (steps && quest.steps.empty()) {
        steps.report("is empty", "give the quest at least one step");
      }
    });
    return quest;
  }

 private:
  QuestStep read_step(const Field& entry, const Quest& quest) {
    QuestStep step{.id = {entry.key()}, .scene = {entry.key()}, .line = entry.line()};
    if (contains(quest_ids_, entry.key()) || !step_ids_.insert(entry.key()).second) {
      entry.report("has the id of another step or quest", "rename one of them");
    }
    entry.object([&](ObjectReader& in) {
      step.continues = in.optional("continues").flag();
      if (!step.continues) {
        read_site(step, in);
        read_deed(step, entry, in);
      } else if (quest.steps.empty() || !quest.steps.back().is_about_a_thing()) {
        entry.report("has no scene to continue", "put it after a step that talks, examines, takes, opens or uses");
      } else {
        step.site = quest.steps.back().site;
        step.scene = quest.steps.back().scene;
        step.deed = quest.steps.back().deed;
        step.thing = quest.steps.back().thing;
      }
      step.needs = conditions_.read(in);
      if (std::ranges::any_of(step.needs, asks_about_the_setting)) {
        entry.report("tests where the hero is, or with which ally, and would be skipped from anywhere else",
                     "put the test on an answer or a message");
      }
      if (step.deed != Deed::defeat) {
        step.takes = read_thing(in.optional("takes"));
        step.prize = read_prize(in);
        read_answers(step, in.optional("choices"), quest);
      }
    });
    return step;
  }

  static bool asks_about_the_setting(const Test& test) {
    return test.kind == Test::Kind::place || test.kind == Test::Kind::fighting ||
           (test.kind == Test::Kind::company && test.id == "ally");
  }

  void read_site(QuestStep& step, ObjectReader& in) const {
    const std::string at = in.required("at").one_of(sites_, "a landmark or the hideout");
    for (const Zone& zone : content_.zones) {
      step.site = find_id(zone.landmarks, LandmarkId{at}) != nullptr ? Site{zone.id, {at}} : step.site;
    }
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
    if (step.deed == Deed::attempt) {
      step.objects = in.optional("on").texts();
    }
    if (deeds != 1) {
      entry.report(deeds == 0 ? "has no deed" : "has several deeds",
                   "give it one of " + joined(strings_of(names(Deed{})), ", "));
    }
  }

  StoryAnswer read_answer(const Field& entry, const Quest& quest) {
    StoryAnswer answer{.id = {entry.key()}};
    entry.object([&](ObjectReader& in) {
      answer.wrong = in.optional("wrong").flag();
      answer.stays = in.optional("stays").flag();
      answer.needs = conditions_.read(in);
      answer.costs = in.optional("costs").integer(0, 1'000'000);
      answer.takes = read_thing(in.optional("takes"));
      if (answer.takes) {
        answer.needs.push_back({Test::Kind::keepsake, answer.takes->text});
      }
      if (answer.leaves_open()) {
        answer.prize.counts = in.optional("counts").text();
        return;
      }
      answer.prize = read_prize(in);
      if (const Field back = in.optional("back_to")) {
        answer.back_to = StepId{back.one_of(ids_of(quest.steps), "an earlier step of this quest")};
      }
    });
    return answer;
  }

  void read_answers(QuestStep& step, const Field& choices, const Quest& quest) {
    for (const Field& entry : choices.members()) {
      step.answers.push_back(read_answer(entry, quest));
    }
    if (choices && (step.answers.size() < 2 || step.answers.size() > 3)) {
      choices.report("cannot be offered by voice", "give two or three answers");
    } else if (choices && std::ranges::all_of(step.answers, &StoryAnswer::leaves_open)) {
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
            .effect = optional_choice<EffectKind>(in.optional("effect")),
            .counts = in.optional("counts").text()};
  }

  static std::optional<ThingId> read_thing(const Field& field) {
    return field ? std::optional(ThingId{field.text()}) : std::nullopt;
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
  ConditionReader& conditions_;
  std::vector<std::string> quest_ids_;
  std::set<std::string> step_ids_;
  std::vector<std::string> sites_{hideout.text};
  std::vector<std::string> gems_;
};

}  // namespace

std::vector<Quest> load_quests(const std::vector<Field>& entries, const Content& content, ConditionReader& conditions) {
  QuestReader reader(entries, content, conditions);
  std::vector<Quest> quests;
  std::ranges::transform(entries, std::back_inserter(quests),
                         [&](const Field& entry) { return reader.read_quest(entry); });
  std::ranges::stable_partition(quests, [](const Quest& quest) { return quest.kind == QuestKind::main; });
  return quests;
}

}  // namespace lantern::game
