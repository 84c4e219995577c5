#include "narration/telling/facts.hpp"

#include <numeric>

#include "game/model/sheet.hpp"
#include "game/play/bearings.hpp"
#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/surroundings.hpp"

namespace lantern::narration {
namespace {

std::vector<Line> lines_in(const Script& script) {
  std::vector<Line> lines;
  std::ranges::transform(script.sentences, std::back_inserter(lines), &Sentence::line);
  return lines;
}

std::vector<Line> facts_of_class(const game::HeroClass& calling, const game::Content& content) {
  std::vector<Line> lines{line("fact_class", noun(calling.id.text), calling.health, noun(calling.weapon.text))};
  if (calling.talent) {
    lines.push_back(line("fact_talent", noun(calling.talent->text), with_id(content.abilities, *calling.talent).level));
  }
  return lines;
}

std::vector<Line> facts_of_item(const game::Item& item, const game::View& view) {
  std::vector<Line> lines = lines_in(describe_belonging(item.id.text, view));
  std::erase_if(lines, [](const Line& each) { return each == line("refuse_not_carried"); });
  if (item.weapon) {
    lines.push_back(line("fact_weapon", item.weapon->total_damage(), item.weapon->range));
  }
  return lines;
}

std::vector<Line> shared_facts(const std::string& id, const game::View& view) {
  const game::Content& content = view.content;
  if (const auto* calling = find_id(content.classes, game::ClassId{id})) {
    return facts_of_class(*calling, content);
  }
  if (const auto* item = find_id(content.items, game::ItemId{id})) {
    return facts_of_item(*item, view);
  }
  if (find_id(content.abilities, game::AbilityId{id}) != nullptr) {
    std::vector<Line> lines = lines_in(describe_belonging(id, view));
    if (auto source = source_of_skill(id, view)) {
      lines.insert(lines.begin(), std::move(*source));
    }
    return lines;
  }
  if (const auto* zone = find_id(content.zones, game::ZoneId{id}); zone != nullptr && !zone->endgame) {
    return {line("fact_zone", zone->level)};
  }
  if (const auto stat = game::named<game::Stat>(id); stat && !is_venue(view.hero().place)) {
    const int own = lasting_stats(view.hero(), content)[*stat].value;
    return own == 0 ? std::vector<Line>{} : std::vector{line("fact_stat", own)};
  }
  for (const game::EffectKind effect : game::values_of<game::EffectKind>()) {
    if (const game::EffectRule& rule = content.tuning.effects.rules[effect]; noun_for(effect) == id) {
      return {rule.share.value > 0 ? line("fact_effect_share", rule.rounds, rule.share.value)
                                   : line("fact_effect", rule.rounds)};
    }
  }
  return {};
}

}  // namespace

std::vector<Line> facts_about(const std::string& id, const game::View& view) {
  std::vector<Line> lines = narrator_here(view).facts(id, view);
  lines = lines.empty() ? shared_facts(id, view) : std::move(lines);
  for (const Narrator* narrator : narrators()) {
    lines = lines.empty() ? narrator->facts(id, view) : std::move(lines);
  }
  return lines;
}

std::optional<Line> whereabouts_of(const std::string& id, const game::View& view) {
  const game::Character* character = find_id(view.content.talk.cast, game::ThingId{id});
  if ((character != nullptr && is_present(*character, view)) ||
      game::contains(view.hero().journey.keepsakes, game::ThingId{id})) {
    return line("fact_with_you", noun(id));
  }
  const auto where = whereabouts(view);
  const game::QuestStep* step = last_seen({id}, view);
  // A companion who has gone off is not where they were first met.
  if (step != nullptr && (character == nullptr || !character->companion ||
                          !game::world::holds({{game::Test::Kind::mark, step->id.text}}, view.hero(), view.content))) {
    const bool in_this_zone = step->site && where && where->zone == step->site->zone;
    const std::string far = step->site ? step->site->zone.text : game::hideout.text;
    return line("thing_elsewhere", noun(id), noun(in_this_zone ? step->site->landmark.text : far));
  }
  for (const game::Zone& zone : view.content.zones) {
    const game::Landmark* landmark = find_id(zone.landmarks, game::LandmarkId{id});
    const bool haunts = !zone.endgame && std::ranges::count(zone.packs, game::EnemyKindId{id}, &game::Pack::kind) > 0;
    if (landmark != nullptr && where && where->zone == zone.id) {
      const auto direction = heading(where->square, landmark->square);
      return direction ? line("look_landmark", noun(id), noun(name_of(*direction))) : line("fact_here", noun(id));
    }
    if (landmark != nullptr || (haunts && !game::contains(foes_here(view), game::EnemyKindId{id}))) {
      return line("thing_elsewhere", noun(id), noun(zone.id.text));
    }
  }
  return std::nullopt;
}

Script ways_out(const game::View& view) {
  Script script;
  Nouns ways = nouns_of(game::zones_in_reach(view), [](const game::ZoneId& zone) { return zone.text; });
  ways.add(game::hideout.text);
  std::erase(ways.items, Counted{location_of(view)});
  script.essential(line("look_ways_out", ways));
  tell_venues(script, view.hero());
  return script;
}

}  // namespace lantern::narration
