#include "skill/dialogue/speakers.hpp"

#include "game/play/company.hpp"

namespace lantern::skill {

using narration::WorldKey;

Speakers::Speakers(const Conversation& talk) : chat_(talk.dialogue.chat), view_(talk.view()), lore_(talk.lore()) {
  const std::vector<const game::Character*> present = cast_here(view_);
  for (const game::Character& character : view_.content.talk.cast) {
    if (game::contains(present, &character) || (character.id.text == chat_.partner && talk.is_shopping())) {
      here_.insert(character.id.text == chat_.partner ? here_.begin() : here_.end(), character.id.text);
      if (character.companion) {
        companions_.push_back(character.id.text);
      }
    }
  }
}

std::optional<WorldKey> Speakers::key_for(const std::string& topic, const std::string& addressee) const {
  std::vector<WorldKey> keys;
  keys.reserve(here_.size() + 1);
  for (const std::string& speaker : here_) {
    keys.push_back({WorldKey::Kind::talk, speaker, topic});
  }
  if (is_known(topic, view_)) {
    keys.push_back({WorldKey::Kind::about, "", topic});
  }
  std::erase_if(keys, [&](const WorldKey& key) { return !lore_.find(key); });
  const auto best = std::ranges::min_element(keys, {}, [&](const WorldKey& key) {
    return std::pair(addressee.empty() || key.owner != addressee, lore_.age_of(key).value_or(chat_.scenes.size() + 1));
  });
  if (best == keys.end()) {
    return std::nullopt;
  }
  // What is asked of one person is not for another to answer, unless it is about a scene that they all saw.
  const bool butts_in = is_here(addressee) && best->owner != addressee && !best->owner.empty() && !lore_.age_of(*best);
  return butts_in ? std::nullopt : std::optional(*best);
}

intents::Relevance Speakers::relevance_of(const std::string& topic, const std::string& addressee) const {
  using enum intents::Relevance;
  const auto key = key_for(topic, addressee);
  if (!key) {
    return none;
  }
  if (const auto age = lore_.age_of(*key)) {
    const intents::Relevance of_the_latest = chat_.scene_is_fresh ? current : general;
    return *age > 0 ? faint : of_the_latest;
  }
  const bool is_a_bystander = !key->owner.empty() && key->owner != addressee && key->owner != chat_.partner &&
                              !game::contains(companions_, key->owner);
  return is_a_bystander ? faint : general;
}

}  // namespace lantern::skill
