#include "skill/dialogue/world_query.hpp"

#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/facts.hpp"

namespace lantern::skill {
namespace {

using intents::Aspect;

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

void resolve_it(WorldQuery& query, const Conversation& talk) {
  const std::vector<std::string> foes = foes_in_view(talk.view());
  const bool names_a_foe = std::ranges::any_of(with_figures(query, talk.view()), [&](const std::string& id) {
    return game::contains(foes, id) || find_id(talk.context.content.enemies, game::EnemyKindId{id}) != nullptr;
  });
  // A weak spot is the foe's, whether or not "it" is said.
  const bool of_a_foe = query.wants(Aspect::weakness) ||
                        (query.wants(Aspect::health) &&
                         (query.wants(Aspect::it) || query.subjects.empty() || query.aspects.back() == Aspect::health));
  const std::string& last = talk.dialogue.chat.subject;
  if (of_a_foe && !names_a_foe && !foes.empty()) {
    query.subjects.insert(query.subjects.begin(), {game::contains(foes, last) ? last : foes.front()});
  } else if (query.wants(Aspect::it) && query.name.empty() && (!last.empty() || !foes.empty())) {
    query.subjects.push_back({last.empty() ? foes.front() : last});
  }
}

}  // namespace

WorldQuery read_query(const intents::Heard& heard, const Conversation& talk) {
  WorldQuery query{.name = heard.slot(intents::Slot::name)};
  query.subjects = nearest_first(intents::subjects_in(heard.slot(intents::Slot::subject)), talk.view());
  for (auto& group : query.subjects) {
    std::erase_if(group, [&](const std::string& id) {
      const bool is_an_aspect = id.starts_with(intents::aspect_prefix);
      if (const auto aspect =
              is_an_aspect ? game::named<Aspect>(id.substr(intents::aspect_prefix.size())) : std::nullopt) {
        query.aspects.push_back(*aspect);
      }
      return is_an_aspect || id == intents::myself;
    });
  }
  for (auto& group : query.subjects) {
    std::erase_if(group,
                  [&](const std::string& id) { return is_out_of_place(id, query.wants(Aspect::meaning), talk); });
  }
  std::erase(query.subjects, std::vector<std::string>{});
  resolve_it(query, talk);
  return query;
}

intents::Subjects nearest_first(intents::Subjects subjects, const game::View& view) {
  const std::vector<game::EnemyKindId> foes = foes_here(view);
  const auto nearness = [&](const std::string& id) {
    const std::vector<std::string> homes = homes_of(id, view);
    const bool here = game::contains(homes, location_of(view)) || game::contains(homes, view.hero().place.text) ||
                      game::contains(foes, game::EnemyKindId{id}) ||
                      std::ranges::any_of(view.hero().effects, [&](const game::Effect& effect) {
                        return narration::noun_for(effect.id) == id;
                      });
    const bool is_a_kind = id.starts_with(intents::kind_prefix);
    const bool is_a_foe = find_id(view.content.enemies, game::EnemyKindId{id}) != nullptr;
    return std::tuple(here, homes.empty() && !is_a_kind && !is_a_foe, homes.empty(),
                      !narration::facts_about(id, view).empty());
  };
  for (auto& group : subjects) {
    std::ranges::stable_sort(group, std::greater(), nearness);
  }
  return subjects;
}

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

}  // namespace lantern::skill
