#include "intents/adventure_references.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "game/play/bearings.hpp"
#include "game/world/merchant.hpp"
#include "intents/handlers.hpp"
#include "intents/picker.hpp"

namespace lantern::intents {
namespace {

namespace world = game::world;
using game::Command;

/// With nothing named, it is the nearest thing that the story wants this done to. A command for nothing is refused.
Resolved<Command> interaction(game::Deed deed, const Heard& heard, const game::View& view, const Listener& listener) {
  std::vector<std::string> things;
  for (const auto& [quest, step] : game::leads_around(view)) {
    if (heard.slot(Slot::thing).empty() && step->deed == deed &&
        (quest->kind != game::QuestKind::secret || distance_to(*step, view) == 0)) {
      return Command(world::Interact{step->thing});
    }
    for (const auto& thing : {std::optional(step->thing), step->takes}) {
      if (thing && step->deed != game::Deed::defeat && !game::contains(things, thing->text)) {
        things.push_back(thing->text);
      }
    }
  }
  const auto thing = Picker(heard, listener).pick(Slot::thing, things);
  const auto* tie = std::get_if<Lacking>(&thing);
  if (!std::holds_alternative<std::string>(thing) && (tie == nullptr || tie->options.empty())) {
    return Command(world::Interact{});
  }
  return then(thing, [](const std::string& id) { return world::Interact{{id}}; });
}

Resolved<Command> answer(const Picker& picker, const game::View& view) {
  std::vector<std::string> answers;
  for (const auto& [quest, step] : game::leads_around(view)) {
    if (distance_to(*step, view) == 0) {
      std::ranges::copy(game::ids_of(step->answers), std::back_inserter(answers));
    }
  }
  const auto chosen = picker.pick_offered(Slot::choice, answers);
  if (answers.empty()) {
    return Command(world::Choose{});
  }
  return std::holds_alternative<Absent>(chosen)
             ? Lacking{Slot::choice}
             : then(chosen, [](const std::string& id) { return world::Choose{{id}}; });
}

Command equipping(const std::string& id, const game::Content& content) {
  const game::Ability* ability = find_id(content.abilities, game::AbilityId{id});
  if (ability == nullptr) {
    return world::Equip{{id}};
  }
  return ability->is_star() ? world::KitCommand(world::LightStar{ability->id}) : world::SetGem{ability->id};
}

Resolved<Command> purchase(const Picker& picker, const game::View& view) {
  std::vector<std::string> wares;
  std::ranges::transform(world::wares_for(view.hero(), view.content), std::back_inserter(wares), &world::Ware::id);
  const auto ware = picker.pick_offered(Slot::item, wares);
  return std::holds_alternative<Absent>(ware) ? Command(world::Buy{})
                                              : then(ware, [](const std::string& id) { return world::Buy{id}; });
}

/// For slots with a short, fixed list: anything else is met by offering the list.
template <class Enum, class Make>
Resolved<Command> one_of(const Picker& picker, Slot slot, const std::vector<std::string>& ids, Make make) {
  const auto picked = picker.pick(slot, ids);
  return std::holds_alternative<Absent>(picked)
             ? Lacking{slot}
             : then(picked, [&](const std::string& id) { return make(game::named<Enum>(id).value()); });
}

struct AdventureReader {
  const Heard& heard;
  const game::View& view;
  const Listener& listener;
  Picker picker{heard, listener};

  [[nodiscard]] Resolved<std::string> item() const { return picker.pick(Slot::item, item_ids(view.content)); }

  template <class Plain>
  [[nodiscard]] Resolved<Command> plain() const {
    return Command(Plain{});
  }

  [[nodiscard]] Resolved<Command> deed() const {
    return interaction(deed_of(heard.intent).value(), heard, view, listener);
  }

  [[nodiscard]] Resolved<Command> choose() const { return answer(picker, view); }

  [[nodiscard]] Resolved<Command> enter_rift() const {
    return then(picker.count(deepest_open_tier(view.hero(), view.content)),
                [](int tier) { return world::EnterRift{tier}; });
  }

  [[nodiscard]] Resolved<Command> set_modifier() const {
    return one_of<game::Modifier>(
        picker, Slot::modifier, game::strings_of(names(game::Modifier{})),
        [&](game::Modifier modifier) { return world::SetModifier{modifier, heard.intent == Intent::add_modifier}; });
  }

  [[nodiscard]] Resolved<Command> equip() const {
    return then(item(), [&](const std::string& id) { return equipping(id, view.content); });
  }

  [[nodiscard]] Resolved<Command> unequip() const {
    return then(item(), [&](const std::string& id) {
      return find_id(view.content.items, game::ItemId{id}) != nullptr ? world::KitCommand(world::TakeOff{{id}})
                                                                      : world::SetGem{.gem = {id}, .wanted = false};
    });
  }

  [[nodiscard]] Resolved<Command> sell() const {
    return then(item(), [](const std::string& id) { return world::Sell{{id}}; });
  }

  [[nodiscard]] Resolved<Command> buy() const { return purchase(picker, view); }

  [[nodiscard]] Resolved<Command> buy_potion() const {
    return then(picker.count(1), [](int count) { return world::BuyPotions{count}; });
  }

  [[nodiscard]] Resolved<Command> spend_paragon() const {
    return one_of<game::Stat>(picker, Slot::stat, paragon_stat_ids(view.content), [&](game::Stat stat) {
      return world::SpendParagon{stat,
                                 std::max(1, number_in(picker.value(Slot::count)).value_or(game::largest_amount))};
    });
  }
};

constexpr auto adventures = std::to_array<Handler<Resolved<Command> (AdventureReader::*)() const>>({
    {Intent::talk, &AdventureReader::deed},
    {Intent::examine, &AdventureReader::deed},
    {Intent::take, &AdventureReader::deed},
    {Intent::open, &AdventureReader::deed},
    {Intent::use, &AdventureReader::deed},
    {Intent::add_modifier, &AdventureReader::set_modifier},
    {Intent::drop_modifier, &AdventureReader::set_modifier},
    {Intent::choose, &AdventureReader::choose},
    {Intent::enter_rift, &AdventureReader::enter_rift},
    {Intent::equip, &AdventureReader::equip},
    {Intent::unequip, &AdventureReader::unequip},
    {Intent::sell, &AdventureReader::sell},
    {Intent::buy, &AdventureReader::buy},
    {Intent::buy_potion, &AdventureReader::buy_potion},
    {Intent::spend_paragon, &AdventureReader::spend_paragon},
    {Intent::go_back, &AdventureReader::plain<world::GoBack>},
    {Intent::equip_best, &AdventureReader::plain<world::EquipBest>},
    {Intent::sell_junk, &AdventureReader::plain<world::SellJunk>},
});
static_assert(handles_all(adventures, {Kind::journey, Kind::kit, Kind::trade}));

}  // namespace

Resolved<game::Command> resolve_adventure(const Heard& heard, const game::View& view, const Listener& listener) {
  const auto handle = handler_for(heard.intent, adventures);
  if (handle == nullptr) {
    throw std::logic_error("not a command: " + std::string(name_of(heard.intent)));
  }
  return (AdventureReader{heard, view, listener}.*handle)();
}

std::optional<game::Deed> deed_of(Intent intent) {
  return is_command(intent) ? game::named<game::Deed>(name_of(intent)) : std::nullopt;
}

std::vector<std::string> item_ids(const game::Content& content) {
  std::vector<std::string> ids = game::ids_of(content.items);
  std::ranges::copy(game::ids_of(content.abilities), std::back_inserter(ids));
  return ids;
}

std::vector<std::string> paragon_stat_ids(const game::Content& content) {
  std::vector<std::string> ids;
  for (const auto& [stat, amount] : content.tuning.growth.paragon) {
    ids.emplace_back(name_of(stat));
  }
  return ids;
}

}  // namespace lantern::intents
