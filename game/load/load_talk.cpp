#include "game/load/load_talk.hpp"

#include "game/core/lookup.hpp"
#include "game/model/place.hpp"
#include "game/play/venues.hpp"

namespace lantern::game {
namespace {

Condition read_case(const Field& field, ConditionReader& conditions) {
  Condition condition;
  field.object([&](ObjectReader& in) { condition = conditions.read(in); });
  return condition;
}

Character read_character(const Field& entry, ConditionReader& conditions) {
  Character character{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    character.companion = in.optional("companion").flag();
    for (const Field& when : in.optional("present").items()) {
      character.present.push_back(read_case(when, conditions));
      if (std::ranges::count(character.present.back(), Test::Kind::company, &Test::kind) > 0) {
        character.present.pop_back();
        when.report("makes one character's presence depend on another's", "test the story's marks instead");
      }
    }
  });
  return character;
}

void read_subjects(ObjectReader& in, Talk& talk, const Content& content) {
  for (const Field& kind : in.optional("kinds").members()) {
    std::ranges::for_each(kind.texts(), [&](const std::string& subject) { talk.kinds[subject] = kind.key(); });
  }
  for (const Field& place : in.optional("scenery").members()) {
    if (place.key() != hideout.text && !is_venue({place.key()}) &&
        find_id(content.zones, ZoneId{place.key()}) == nullptr) {
      place.report("is not a zone, a venue or the hideout", suggest(place.key(), ids_of(content.zones)),
                   Severity::warning);
    }
    std::ranges::for_each(place.texts(),
                          [&](const std::string& subject) { talk.scenery.emplace(subject, place.key()); });
  }
  std::vector<std::string> steps;
  for (const Quest& quest : content.quests) {
    std::ranges::copy(ids_of(quest.steps), std::back_inserter(steps));
  }
  for (const Field& secret : in.optional("secrets").members()) {
    if (contains(steps, secret.text())) {
      talk.secrets[secret.key()] = secret.text();
    } else {
      secret.report("is revealed by no step", suggest(secret.text(), steps), Severity::warning);
    }
  }
}

}  // namespace

Talk load_talk(AssetReader& reader, const Content& content, ConditionReader& conditions) {
  Talk talk;
  for (const Field& file : reader.files("talk")) {
    file.object([&](ObjectReader& in) {
      for (const Field& entry : in.optional("cast").members()) {
        talk.cast.push_back(read_character(entry, conditions));
      }
      for (const Field& entry : in.optional("cases").members()) {
        talk.cases[entry.key()] = read_case(entry, conditions);
      }
      read_subjects(in, talk, content);
    });
  }
  for (const Quest& quest : content.quests) {
    for (const QuestStep& step : quest.steps) {
      if (step.deed == Deed::talk && find_id(talk.cast, step.thing) == nullptr) {
        talk.cast.push_back({step.thing});
      }
    }
  }
  std::ranges::stable_partition(talk.cast, &Character::companion);
  return talk;
}

}  // namespace lantern::game
