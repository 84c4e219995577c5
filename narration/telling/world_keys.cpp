#include "narration/telling/world_keys.hpp"

#include "game/core/lookup.hpp"
#include "game/play/venues.hpp"
#include "game/world/conditions.hpp"

namespace lantern::narration {
namespace {

/// In the order of `WorldKey::Kind`.
constexpr auto key_prefixes = game::name_list("about_", "talk_", "evade_", "try_", "aside_", "past_", "clue_");

template <class Ids>
std::optional<WorldKey> with_owner(WorldKey::Kind kind, const std::string& rest, const Ids& owners,
                                   const WorldIds& ids) {
  for (const std::string& owner : owners) {
    if (rest == owner && kind != WorldKey::Kind::aside) {
      return WorldKey{kind, owner};
    }
    if (kind != WorldKey::Kind::evade && rest.starts_with(owner + "_") &&
        ids.subjects.contains(rest.substr(owner.size() + 1))) {
      return WorldKey{kind, owner, rest.substr(owner.size() + 1)};
    }
  }
  return std::nullopt;
}

std::vector<std::string> place_ids(const game::Content& content) {
  std::vector<std::string> ids = game::ids_of(content.zones);
  ids.push_back(game::hideout.text);
  std::ranges::transform(game::venues(), std::back_inserter(ids), &game::Place::text);
  for (const game::Zone& zone : content.zones) {
    std::ranges::copy(game::ids_of(zone.landmarks), std::back_inserter(ids));
  }
  return ids;
}

/// A venue, whose rules are its own; then more tests, then later in the story, then an answer before its step.
auto specificity(const Case& each, const game::Content& content) {
  const bool names_an_answer =
      std::ranges::any_of(each.when, [](const game::Test& test) { return test.id.find('.') != std::string::npos; });
  const bool names_a_venue = std::ranges::any_of(each.when, [](const game::Test& test) {
    return test.kind == game::Test::Kind::place && test.wanted && game::is_venue({test.id});
  });
  return std::tuple(names_a_venue, each.when.size(), game::world::moment_of(each.when, content), names_an_answer);
}

}  // namespace

std::string WorldKey::text() const {
  return std::string(key_prefixes.at(static_cast<std::size_t>(kind))) + owner +
         (owner.empty() || subject.empty() ? "" : "_") + subject;
}

std::optional<WorldKey> read_world_key(const std::string& key, const WorldIds& ids, const game::Content& content) {
  using enum WorldKey::Kind;
  const auto* prefix = std::ranges::find_if(key_prefixes, [&](std::string_view each) { return key.starts_with(each); });
  if (prefix == key_prefixes.end()) {
    return std::nullopt;
  }
  const auto kind = static_cast<WorldKey::Kind>(prefix - key_prefixes.begin());
  const std::string rest = key.substr(prefix->size());
  bool known = false;
  switch (kind) {
    case talk:
    case evade:
    case aside: return with_owner(kind, rest, game::ids_of(content.talk.cast), ids);
    case attempt: return with_owner(kind, rest, ids.verbs, ids);
    case about: known = ids.subjects.contains(rest); break;
    case past: known = rest == "start" || game::world::case_named(rest, content, {}); break;
    case clue: known = game::world::step_named(rest, content) != nullptr; break;
  }
  return known ? std::optional(WorldKey{kind, "", rest}) : std::nullopt;
}

void declare_messages(Signatures& signatures, const std::vector<ArbEntry>& english, const WorldIds& ids,
                      const game::Content& content) {
  const std::vector<std::string> places = place_ids(content);
  for (const ArbEntry& entry : english) {
    const std::string key = signatures.message_of(entry.key);
    const std::size_t joint = key.find(case_joint);
    const std::string base = key.substr(0, joint);
    if (signatures.find(key) || (!signatures.find(base) && !read_world_key(base, ids, content))) {
      continue;
    }
    if (joint == std::string::npos) {
      signatures.declare(key);
    } else if (auto when = game::world::case_named(key.substr(joint + case_joint.size()), content, places)) {
      signatures.declare(key, signatures.find(base).value_or(Signature{}));
      signatures.cases[base].push_back({key, std::move(*when)});
    }
  }
  for (auto& [base, cases] : signatures.cases) {
    std::ranges::stable_sort(cases, std::greater(), [&](const Case& each) { return specificity(each, content); });
  }
}

}  // namespace lantern::narration
