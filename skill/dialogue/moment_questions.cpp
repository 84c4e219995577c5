#include "skill/dialogue/moment_questions.hpp"

#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/telling/facts.hpp"
#include "narration/telling/hero_sheet.hpp"
#include "narration/telling/lore.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/asking.hpp"

namespace lantern::skill {
namespace {

using narration::Line;

std::vector<std::string> foes_in_view(const game::View& view) {
  std::vector<std::string> ids;
  for (const game::EnemyKindId& foe : foes_here(view)) {
    ids.push_back(foe.text);
  }
  for (const game::Sighting& enemy : game::overworld().enemies_in_sight(view)) {
    ids.push_back(enemy.kind.text);
  }
  return ids;
}

bool say_all(const Conversation& talk, const std::vector<Line>& lines) {
  std::ranges::for_each(lines, [&](const Line& each) { talk.outcome.script.important(each); });
  return !lines.empty();
}

/// The likeliest subjects that have figures, one from each run of words.
std::vector<std::string> with_figures(const WorldQuery& query, const game::View& view) {
  std::vector<std::string> ids;
  for (const auto& group : query.subjects) {
    const auto found = std::ranges::find_if(
        group, [&](const std::string& id) { return is_known(id, view) && !narration::facts_about(id, view).empty(); });
    if (found != group.end()) {
      ids.push_back(*found);
    }
  }
  return ids;
}

/// Scenery is meant only where it stands. A venue's word is meant elsewhere too, if it is a foe or its meaning is
/// asked.
bool is_out_of_place(const std::string& id, bool defines, const Conversation& talk) {
  const auto [first, last] = talk.context.content.talk.scenery.equal_range(id);
  const game::View view = talk.view();
  return first != last && std::none_of(first, last, [&](const auto& home) {
           const bool is_a_foe = talk.listener().grammar().values.at(intents::Slot::target).contains(id);
           return home.second == location_of(view) || home.second == view.hero().place.text ||
                  (game::is_venue({home.second}) && (defines || is_a_foe));
         });
}

bool tell_of_somebody(const Conversation& talk, const std::string& name) {
  const game::View view = talk.view();
  for (const game::Hero& ally : view.party().heroes) {
    if (ally.person.name == name && ally.id != view.facts.speaker) {
      return say_all(talk, {narration::ally_report(ally, view)});
    }
  }
  return say_all(talk, narration::narrator_here(view).facts(name, view));
}

bool tell_weakness(const Conversation& talk, const std::string& foe) {
  if (find_id(talk.context.content.enemies, game::EnemyKindId{foe}) == nullptr) {
    return false;
  }
  std::vector<Line> lines = narration::facts_about(foe, talk.view());
  std::erase_if(lines, [](const Line& each) { return each.key != "enemy_fears" && each.key != "enemy_resists"; });
  if (lines.empty() || lines.back().key != "enemy_fears") {
    lines.push_back(narration::line("fact_no_weakness"));
  }
  std::ranges::reverse(lines);
  return say_all(talk, lines);
}

bool weigh(const Conversation& talk, const std::vector<std::string>& ids) {
  const narration::Lore lore(talk.context.signatures, talk.view());
  for (const std::string& id : std::span(ids).first(2)) {
    talk.outcome.script.important(narration::facts_about(id, talk.view()).front());
    if (auto about = lore.find({narration::WorldKey::Kind::about, "", id})) {
      talk.outcome.script.held_back.push_back(std::move(*about));
    }
  }
  return true;
}

bool tell_where(const Conversation& talk, const WorldQuery& query) {
  const game::View view = talk.view();
  for (const auto& group : query.subjects) {
    const std::string& id = group.front();
    if (is_known(id, view) && talk.catalog().lexicon().nouns.contains(id)) {
      const auto where = narration::whereabouts_of(id, view);
      return where && say_all(talk, {*where});
    }
  }
  return false;
}

}  // namespace

WorldQuery read_query(const intents::Heard& heard, const Conversation& talk) {
  WorldQuery query{.name = heard.slot(intents::Slot::name)};
  query.subjects = nearest_first(intents::subjects_in(heard.slot(intents::Slot::subject)), talk.view());
  for (auto& group : query.subjects) {
    std::erase_if(group, [&](const std::string& id) {
      if (id.starts_with(intents::aspect_prefix)) {
        query.aspects.push_back(id.substr(intents::aspect_prefix.size()));
      }
      return id.starts_with(intents::aspect_prefix) || id == intents::myself;
    });
  }
  for (auto& group : query.subjects) {
    std::erase_if(group, [&](const std::string& id) { return is_out_of_place(id, query.wants("meaning"), talk); });
  }
  std::erase(query.subjects, std::vector<std::string>{});
  query.asks = !query.aspects.empty();
  const std::vector<std::string> foes = foes_in_view(talk.view());
  const bool names_a_foe = std::ranges::any_of(with_figures(query, talk.view()), [&](const std::string& id) {
    return game::contains(foes, id) || find_id(talk.context.content.enemies, game::EnemyKindId{id}) != nullptr;
  });
  const bool of_a_foe = query.wants("health") || query.wants("weakness");
  const std::string& last = talk.dialogue.chat.subject;
  if (query.wants("it") && of_a_foe && !names_a_foe && !foes.empty()) {
    query.subjects.insert(query.subjects.begin(), {game::contains(foes, last) ? last : foes.front()});
  } else if (query.wants("it") && query.name.empty() && (!last.empty() || !foes.empty())) {
    query.subjects.push_back({last.empty() ? foes.front() : last});
  }
  return query;
}

bool answer_moment(const Conversation& talk, const WorldQuery& query) {
  const game::View view = talk.view();
  if (!query.name.empty() && tell_of_somebody(talk, query.name)) {
    return true;
  }
  if (query.wants("ways")) {
    talk.outcome.script = narration::ways_out(view);
    return true;
  }
  const std::vector<std::string> measured = with_figures(query, view);
  const auto foe = std::ranges::find_first_of(measured, foes_in_view(view));
  if (query.wants("choice") && measured.size() > 1) {
    return weigh(talk, measured);
  }
  if (const auto foes = foes_in_view(view);
      query.wants("choice") && measured.size() < 2 && !foes.empty() && foes.front() != foes.back()) {
    return weigh(talk, {foes.front(), foes.back()});
  }
  if (query.wants("choice") && measured.empty() && is_venue(view.hero().place)) {
    if (auto weighed = narration::narrator_here(view).answer(narration::Query::compare, view)) {
      talk.outcome.script = std::move(*weighed);
      return true;
    }
  }
  if (query.wants("weakness") &&
      std::ranges::any_of(measured, [&](const std::string& id) { return tell_weakness(talk, id); })) {
    return true;
  }
  if (query.wants("health") && foe != measured.end()) {
    talk.dialogue.chat.subject = *foe;
    return say_all(talk, {narration::facts_about(*foe, view).front()});
  }
  return query.wants("place") && !query.subjects.empty() && tell_where(talk, query);
}

}  // namespace lantern::skill
