#pragma once

#include <memory>
#include <typeinfo>
#include <utility>

#include "game/core/type_key.hpp"
#include "game/world/events.hpp"

namespace lantern::game {

/// An event of some ruleset's own family, which shared code carries and only that ruleset reads.
class RulesetEvent {
 public:
  template <class... Members>
  explicit RulesetEvent(std::variant<Members...> event) : family_type_(type_key<std::variant<Members...>>) {
    const auto family = std::make_shared<const std::variant<Members...>>(std::move(event));
    family_ = family;
    std::visit(
        [&]<class Member>(const Member& member) {
          member_ = &member;
          member_type_ = type_key<Member>;
          type_ = &typeid(Member);
        },
        *family);
  }

  /// As its whole family, or as its own type. Null if it is neither.
  template <class Wanted>
  [[nodiscard]] const Wanted* as() const {
    if (type_key<Wanted> == family_type_) {
      return static_cast<const Wanted*>(family_.get());
    }
    return type_key<Wanted> == member_type_ ? static_cast<const Wanted*>(member_) : nullptr;
  }

  [[nodiscard]] const std::type_info& type() const { return *type_; }

 private:
  std::shared_ptr<const void> family_;
  TypeKey family_type_;
  const void* member_ = nullptr;
  TypeKey member_type_ = nullptr;
  const std::type_info* type_ = nullptr;
};

using Event = std::variant<HeroEvent, world::Event, world::KitEvent, RulesetEvent>;
using Events = std::vector<Event>;

template <class Family>
Events events_from(EventsOf<Family> own) {
  Events events;
  events.reserve(own.size());
  for (auto& event : own) {
    if (auto* shared = std::get_if<HeroEvent>(&event)) {
      events.emplace_back(std::move(*shared));
    } else if constexpr (std::is_convertible_v<Family, Event>) {
      events.emplace_back(std::move(std::get<Family>(event)));
    } else {
      events.emplace_back(RulesetEvent(std::move(std::get<Family>(event))));
    }
  }
  return events;
}

inline void append(Events& events, Events more) {
  events.insert(events.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// Null if the event is of another type.
template <class Wanted>
const Wanted* event_as(const Event& event) {
  if constexpr (std::is_convertible_v<Wanted, HeroEvent>) {
    return std::get_if<Wanted>(std::get_if<HeroEvent>(&event));
  } else if constexpr (std::is_convertible_v<Wanted, world::Event>) {
    return std::get_if<Wanted>(std::get_if<world::Event>(&event));
  } else if constexpr (std::is_convertible_v<Wanted, world::KitEvent>) {
    return std::get_if<Wanted>(std::get_if<world::KitEvent>(&event));
  } else {
    const auto* own = std::get_if<RulesetEvent>(&event);
    return own == nullptr ? nullptr : own->as<Wanted>();
  }
}

template <class Wanted>
bool happened(const Events& events) {
  return std::ranges::any_of(events, [](const Event& event) { return event_as<Wanted>(event) != nullptr; });
}

/// Every event of one type, in order.
template <class Wanted>
std::vector<Wanted> events_of(const Events& events) {
  std::vector<Wanted> found;
  for (const Event& event : events) {
    if (const auto* wanted = event_as<Wanted>(event)) {
      found.push_back(*wanted);
    }
  }
  return found;
}

}  // namespace lantern::game
