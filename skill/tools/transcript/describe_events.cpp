#include "skill/tools/transcript/describe_events.hpp"

#include <boost/core/demangle.hpp>
#include <typeinfo>

#include "game/core/match.hpp"
#include "game/load/problem.hpp"
#include "game/play/ruleset.hpp"
#include "game/tools/toolkit.hpp"

namespace lantern::skill::transcript {
namespace {

using std::to_string;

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
      [](const auto& /*other*/) { return std::string(); }}(event);
}

std::string written(const std::type_info& type, const std::string& details) {
  const std::string name = boost::core::demangle(type.name());
  return name.substr(name.rfind(':') + 1) + (details.empty() ? "" : "(" + details + ")");
}

}  // namespace

std::string describe(const game::Event& event) {
  return game::match(
      event,
      [](const game::RulesetEvent& own) {
        std::string details;
        for (const game::Ruleset* ruleset : game::rulesets()) {
          details += ruleset->toolkit().details_of(own);
        }
        return written(own.type(), details);
      },
      [](const auto& family) {
        return std::visit([](const auto& member) { return written(typeid(member), details_of(member)); }, family);
      });
}

}  // namespace lantern::skill::transcript
