#include "game/load/load_condition.hpp"

#include <charconv>

#include "game/core/lookup.hpp"
#include "game/model/place.hpp"
#include "game/play/venues.hpp"

namespace lantern::game {
namespace {

using Kind = Test::Kind;

constexpr auto prefixes = std::to_array<std::pair<std::string_view, Kind>>(
    {{"has:", Kind::keepsake}, {"class:", Kind::hero_class}, {"at:", Kind::place}, {"with:", Kind::company}});

Test read_comparison(const Field& field, const std::string& text, std::size_t sign) {
  const std::string id = text.substr(0, sign);
  const std::size_t digits = std::min(text.find_first_not_of("<=>", sign), text.size());
  const std::string how = text.substr(sign, digits - sign);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data() + digits, text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < 0 || value > largest_amount ||
      !contains(std::array{"<", "<=", "=", ">=", ">"}, how)) {
    field.report("is not a comparison", "write it like level>=10 or health<50");
    return {.kind = Kind::level};
  }
  Test test{.kind = id == "level" ? Kind::level : Kind::counter, .id = id};
  test.kind = id == "health" ? Kind::health : test.kind;
  const int strict = how.ends_with('=') ? 0 : 1;
  test.least = how.starts_with('<') ? test.least : value + strict;
  test.most = how.starts_with('>') ? test.most : value - strict;
  return test;
}

Test read_test(const Field& field) {
  std::string text = field.text();
  std::erase(text, ' ');
  for (const auto& [prefix, kind] : prefixes) {
    if (text.starts_with(prefix)) {
      return {kind, text.substr(prefix.size())};
    }
  }
  if (const std::size_t sign = text.find_first_of("<=>"); sign != std::string::npos) {
    return read_comparison(field, text, sign);
  }
  return {text == "fighting" ? Kind::fighting : Kind::mark, text};
}

std::map<Kind, std::vector<std::string>> ids_by_kind(const Content& content) {
  std::map<Kind, std::vector<std::string>> ids{{Kind::hero_class, ids_of(content.classes)},
                                               {Kind::place, ids_of(content.zones)},
                                               {Kind::company, ids_of(content.talk.cast)},
                                               {Kind::mark, ids_of(content.quests)},
                                               {Kind::keepsake, {}},
                                               {Kind::counter, {}}};
  ids[Kind::company].emplace_back("ally");
  ids[Kind::place].push_back(hideout.text);
  std::ranges::transform(venues(), std::back_inserter(ids[Kind::place]), &Place::text);
  for (const Zone& zone : content.zones) {
    std::ranges::copy(ids_of(zone.landmarks), std::back_inserter(ids[Kind::place]));
  }
  const auto note = [&](const Prize& prize) {
    ids[Kind::keepsake].push_back(prize.keepsake.value_or(ThingId{}).text);
    ids[Kind::counter].push_back(prize.counts);
  };
  for (const Quest& quest : content.quests) {
    for (const QuestStep& step : quest.steps) {
      ids[Kind::mark].push_back(step.id.text);
      note(step.prize);
      for (const StoryAnswer& answer : step.answers) {
        ids[Kind::mark].push_back(step.mark_for(answer.id));
        note(answer.prize);
      }
    }
  }
  std::erase(ids[Kind::keepsake], "");
  std::erase(ids[Kind::counter], "");
  return ids;
}

}  // namespace

Condition ConditionReader::read(ObjectReader& in) {
  Condition condition;
  for (const bool wanted : {true, false}) {
    for (const Field& field : in.optional(wanted ? "if" : "unless").items()) {
      condition.push_back(read_test(field));
      condition.back().wanted = wanted;
      read_.emplace_back(field, condition.back());
    }
  }
  return condition;
}

void ConditionReader::check(const Content& content, Severity severity) const {
  const auto ids = ids_by_kind(content);
  for (const auto& [field, test] : read_) {
    if (test.kind == Kind::mark && severity == Severity::error) {
      static_cast<void>(field.one_of(ids.at(test.kind), "an answer or a quest"));
    } else if (ids.contains(test.kind) && !contains(ids.at(test.kind), test.id)) {
      field.report("tests " + in_quotes(test.id) + ", which the game does not have",
                   suggest(test.id, ids.at(test.kind)), severity);
    }
  }
}

}  // namespace lantern::game
