#include "intents/orders.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/play/step.hpp"
#include "game/play/venues.hpp"
#include "intents/picker.hpp"

namespace lantern::intents {
namespace {

using game::Order;
using game::Verb;

static_assert(std::ranges::all_of(game::values_of<Intent>(),
                                  [](Intent intent) {
                                    return kind_of(intent) != Kind::order ||
                                           game::named<Verb>(name_of(intent)).has_value();
                                  }),
              "an order needs a verb of the same name");

/// The verb of the same name if the venue has it, and otherwise the nearest.
std::optional<Verb> verb_for(const Heard& heard, const game::View& view) {
  const auto namesake = game::named<Verb>(name_of(heard.intent));
  if (namesake && venue_takes(*namesake, view)) {
    return namesake;
  }
  switch (heard.intent) {
    case Intent::potion: return Verb::mend;
    case Intent::equip: return Verb::light;
    case Intent::spend_paragon: return Verb::train;
    default: return namesake;
  }
}

/// Narrows a venue's orders to the one that was meant.
class OrderFinder {
 public:
  OrderFinder(const Heard& heard, const game::View& view, const Listener& listener)
      : heard_(heard), view_(view), listener_(listener), picker_(heard, listener), orders_(venue_orders(view)) {}

  /// False if the venue has no such order.
  bool keep_verb(Verb verb) {
    // Every spell is cast in the same words, whatever it does.
    const bool casts = !heard_.slot(Slot::spell).empty() && std::ranges::any_of(orders_, [](const Order& order) {
      return order.what.topic == game::Topic::spell;
    });
    std::erase_if(orders_, [&](const Order& order) {
      return casts ? order.what.topic != game::Topic::spell : order.verb != verb;
    });
    return !orders_.empty();
  }

  Resolved<game::Command> find() {
    if (!keep_person()) {
      return Absent{Slot::name, heard_.slot(Slot::name)};
    }
    if (const auto foe = keep_foe(); !std::holds_alternative<std::string>(foe)) {
      return then(foe, [](const std::string& /*id*/) { return Order{}; });
    }
    const auto id = subject();
    if (const auto* found = std::get_if<std::string>(&id)) {
      std::erase_if(orders_, [&](const Order& order) { return order.what.id != *found; });
    }
    return then(id, [&](const std::string& /*id*/) { return orders_.front(); });
  }

 private:
  bool keep_person() {
    const std::string name = heard_.slot(Slot::name);
    const bool named = !name.empty() && name != myself && name != someone;
    if (!named || std::ranges::all_of(orders_, &std::string::empty, &Order::who)) {
      return true;
    }
    std::vector<std::vector<std::string>> people;
    std::ranges::transform(orders_, std::back_inserter(people),
                           [](const Order& order) { return std::vector{order.who}; });
    const auto nearest = listener_.grammar().sounds.nearest(name, people);
    const std::string who = nearest.empty() ? "" : orders_[nearest.front()].who;
    std::erase_if(orders_, [&](const Order& order) { return order.who != who; });
    return !who.empty();
  }

  /// Where orders send something against a foe, keeps those against the one that was named, or against none.
  Resolved<std::string> keep_foe() {
    std::vector<std::string> foes;
    for (const Order& order : orders_) {
      if (!order.against.empty() && !game::contains(foes, order.against)) {
        foes.push_back(order.against);
      }
    }
    const auto foe = foes.empty() || heard_.slot(Slot::target).empty() ? Resolved<std::string>(std::string())
                                                                       : picker_.pick(Slot::target, foes);
    if (const auto* id = std::get_if<std::string>(&foe)) {
      std::erase_if(orders_, [&](const Order& order) { return order.against != *id; });
    }
    return foe;
  }

  template <class Keep>
  [[nodiscard]] std::vector<std::string> ids_where(Keep keep) const {
    std::vector<std::string> ids;
    for (const Order& order : orders_) {
      if (!order.what.id.empty() && !game::contains(ids, order.what.id) && keep(order)) {
        ids.push_back(order.what.id);
      }
    }
    return ids;
  }

  [[nodiscard]] Resolved<std::string> subject() const {
    for (const game::Topic topic : game::values_of<game::Topic>()) {
      const Slot slot = slot_for(topic);
      // On Alexa a place can arrive as a name.
      const std::string said =
          slot == Slot::place && heard_.slot(slot).empty() ? heard_.slot(Slot::name) : heard_.slot(slot);
      const auto ids = said.empty() ? std::vector<std::string>{}
                                    : ids_where([&](const Order& order) { return order.what.topic == topic; });
      if (!ids.empty()) {
        return picker_.pick(slot, ids, said);
      }
    }
    const auto listed = ids_where([](const Order& order) {
      return order.what.topic == game::Topic::target || order.what.topic == game::Topic::choice;
    });
    // No topic's slot is filled by now, so this picks by position alone.
    if (auto by_position = picker_.pick_offered(Slot::choice, listed);
        std::holds_alternative<std::string>(by_position)) {
      return by_position;
    }
    if (std::ranges::any_of(orders_, [](const Order& order) { return order.what.id.empty(); })) {
      return std::string();
    }
    const auto legal = ids_where([&](const Order& order) { return !check(view_, order); });
    if (legal.size() <= 1) {
      return legal.empty() ? orders_.front().what.id : legal.front();
    }
    return Lacking{slot_for(orders_.front().what.topic), legal};
  }

  const Heard& heard_;
  const game::View& view_;
  const Listener& listener_;
  Picker picker_;
  game::Orders orders_;
};

}  // namespace

std::optional<Resolved<game::Command>> resolve_order(const Heard& heard, const game::View& view,
                                                     const Listener& listener) {
  // A squad can be named as a target too, so one named by itself may arrive in either slot.
  if (heard.intent == Intent::send && heard.slot(Slot::squad).empty() && !heard.slot(Slot::target).empty()) {
    return resolve_order({Intent::send, {{Slot::squad, heard.slot(Slot::target)}}}, view, listener);
  }
  const auto verb = verb_for(heard, view);
  OrderFinder finder(heard, view, listener);
  if (!verb || !finder.keep_verb(*verb)) {
    return verb && kind_of(heard.intent) == Kind::order ? std::optional(game::Command(Order{*verb})) : std::nullopt;
  }
  auto found = finder.find();
  // The hero can still go elsewhere, and see to their own gear.
  const bool not_ours =
      (heard.intent == Intent::travel || heard.intent == Intent::equip) && std::holds_alternative<Absent>(found);
  return not_ours ? std::nullopt : std::optional(std::move(found));
}

Slot slot_for(game::Topic topic) { return game::named<Slot>(name_of(topic)).value(); }

Heard heard_for(const Order& order) {
  Heard heard{game::named<Intent>(name_of(order.verb)).value()};
  if (!order.what.id.empty()) {
    heard.slots[slot_for(order.what.topic)] = order.what.id;
  }
  if (!order.against.empty()) {
    heard.slots[Slot::target] = order.against;
  }
  if (!order.who.empty()) {
    heard.slots[Slot::name] = order.who;
  }
  return heard;
}

}  // namespace lantern::intents
