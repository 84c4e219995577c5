#include "skill/dialogue/upgrades.hpp"

#include "game/model/loot.hpp"

namespace lantern::skill {
namespace {

std::vector<std::string> upgrades_in_bag(const game::Hero& hero, const game::Content& content) {
  const auto gain = [&](const game::Gear& gear) { return gain_from(gear, hero, content); };
  std::vector<game::Gear> bag = hero.kit.bag;
  std::ranges::stable_sort(bag, std::greater(), gain);
  std::vector<std::string> items;
  game::Per<game::GearSlot, bool> is_filled;
  for (const game::Gear& gear : bag) {
    if (gain(gear) > 0 && !std::exchange(is_filled[with_id(content.items, gear.item).slot], true)) {
      items.push_back(gear.item.text);
    }
  }
  return items;
}

}  // namespace

std::vector<std::string> upgrades_to_offer(const Conversation& talk) {
  std::vector<std::string> items = upgrades_in_bag(talk.view().hero(), talk.context.content);
  std::erase_if(items, [&](const std::string& item) { return game::contains(talk.dialogue.set_aside, item); });
  return items;
}

std::optional<intents::Heard> upgrade_advice(const Conversation& talk) {
  const std::vector<std::string> wanted = upgrades_to_offer(talk);
  if (wanted.empty()) {
    return std::nullopt;
  }
  return wanted == upgrades_in_bag(talk.view().hero(), talk.context.content)
             ? intents::Heard{intents::Intent::equip_best}
             : intents::Heard{intents::Intent::equip, {{intents::Slot::item, wanted.front()}}};
}

std::vector<std::string> upgrades_on_offer(const Conversation& talk) {
  const intents::Heard offer = talk.dialogue.offer.value_or(intents::Heard{});
  if (offer.intent == intents::Intent::equip_best) {
    return upgrades_to_offer(talk);
  }
  const std::string item = offer.slot(intents::Slot::item);
  const bool is_gear = find_id(talk.context.content.items, game::ItemId{item}) != nullptr;
  return offer.intent == intents::Intent::equip && is_gear ? std::vector{item} : std::vector<std::string>{};
}

bool set_offer_aside(const Conversation& talk) {
  const std::vector<std::string> declined = upgrades_on_offer(talk);
  std::ranges::copy(declined, std::back_inserter(talk.dialogue.set_aside));
  return !declined.empty();
}

void note_preferences(const Conversation& talk, const intents::Chain& played, const std::vector<std::string>& gained) {
  const game::Content& content = talk.context.content;
  const std::vector<std::string> better = upgrades_in_bag(talk.view().hero(), content);
  std::vector<std::string>& set_aside = talk.dialogue.set_aside;
  std::erase_if(set_aside,
                [&](const std::string& item) { return game::contains(gained, item) || !game::contains(better, item); });
  for (const intents::Heard& heard : played) {
    const game::Item* chosen = heard.intent == intents::Intent::equip
                                   ? find_id(content.items, game::ItemId{heard.slot(intents::Slot::item)})
                                   : nullptr;
    std::ranges::copy_if(better, std::back_inserter(set_aside), [&](const std::string& item) {
      return chosen != nullptr && with_id(content.items, game::ItemId{item}).slot == chosen->slot &&
             !game::contains(set_aside, item);
    });
  }
}

}  // namespace lantern::skill
