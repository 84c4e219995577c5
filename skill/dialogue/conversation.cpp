#include "skill/dialogue/conversation.hpp"

#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "game/world/hideout.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::skill {

narration::Lore Conversation::lore() const {
  game::world::Setting setting = game::setting_of(view());
  setting.scenes = dialogue.chat.scenes;
  setting.asking = dialogue.question ? dialogue.question->step : "";
  return {context.signatures, view(), std::move(setting)};
}

bool Conversation::is_shopping() const {
  return dialogue.chat.partner == context.content.tuning.merchant.character.text && !in_combat(view()) &&
         !is_venue(view().hero().place);
}

bool ensure_hero(const Conversation& talk) {
  if (talk.has_hero()) {
    return false;
  }
  const std::string name = talk.catalog().phrase(narration::line("default_name"));
  talk.state.party.heroes.push_back(game::world::make_hero(talk.context.facts.speaker, name, talk.context.content));
  talk.state.party.heroes.back().last_played = talk.context.facts.now;
  return true;
}

}  // namespace lantern::skill
