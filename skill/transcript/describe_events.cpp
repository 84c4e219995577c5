#include "skill/transcript/describe_events.hpp"

#include <boost/core/demangle.hpp>
#include <typeinfo>

#include "game/core/match.hpp"
#include "game/load/problem.hpp"

namespace lantern::skill::transcript {
namespace {

namespace wilds = game::wilds;
using std::to_string;

std::string describe_blow(const game::Blow& blow) {
  std::vector<std::string> steps;
  for (const game::HitStep& step : blow.hit.value_or(game::Hit{}).steps) {
    steps.push_back(std::string(name_of(step.kind)) + " " + to_string(step.after));
  }
  return blow.foe.text + " at " + to_string(blow.chance.percent()) +
         "%: " + (blow.hit ? game::joined(steps, ", ") : "miss");
}

/// Only the events whose numbers a tester needs say more than their name.
template <class Event>
std::string details_of(const Event& event) {
  return game::Overloaded{
      [](const game::Healed& healed) { return std::string(name_of(healed.remedy)) + " " + to_string(healed.amount); },
      [](const game::Harmed& harmed) {
        return "lost " + to_string(harmed.lost) + ", capped off " + to_string(harmed.absorbed_by_cap);
      },
      [](const game::Rewarded& rewarded) {
        return to_string(rewarded.experience) + " experience, " + to_string(rewarded.gold) + " gold";
      },
      [](const game::Levelled& levelled) { return to_string(levelled.level); },
      [](const wilds::HeroStruck& struck) { return describe_blow(struck.blow); },
      [](const wilds::EnemyStruck& struck) { return describe_blow(struck.blow); },
      [](const auto& other) {
        if constexpr (requires { other.kind.text; }) {
          return other.kind.text;
        } else if constexpr (requires { other.direction; }) {
          return std::string(name_of(other.direction));
        } else {
          return std::string();
        }
      }}(event);
}

}  // namespace

std::string describe(const game::Event& event) {
  const auto describe_member = []<class Member>(const Member& member) {
    const std::string type = boost::core::demangle(typeid(Member).name());
    const std::string details = details_of(member);
    return type.substr(type.rfind(':') + 1) + (details.empty() ? "" : "(" + details + ")");
  };
  return std::visit([&](const auto& family) { return std::visit(describe_member, family); }, event);
}

}  // namespace lantern::skill::transcript
