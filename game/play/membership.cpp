#include "game/play/membership.hpp"

#include <utility>

#include "game/play/places.hpp"
#include "game/play/ruleset.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game {
namespace {

/// The hero, with no place in either party yet. What the rulesets keep for them is in `to`.
Hero take_out(State& from, State& to, const HeroId& id, const Content& content) {
  withdraw(from, with_id(from.party.heroes, id), content);
  Hero hero = with_id(from.party.heroes, id);
  std::erase_if(from.party.heroes, [&](const Hero& member) { return member.id == hero.id; });
  carry_states(from, to, hero.id);
  return hero;
}

Healed transfer(State& from, State& to, const HeroId& id, const Content& content) {
  const bool led = from.party.leader().id == id;
  Hero hero = take_out(from, to, id, content);
  hero.news = {};
  from.party.tell_allies(hero, NoticeKind::left);
  if (led && !from.party.heroes.empty()) {
    from.party.heroes.front().news.add({.kind = NoticeKind::left_you_leading, .who = hero.person});
  }
  to.party.tell_allies(hero, NoticeKind::joined);
  return world::rest(to.party.heroes.emplace_back(std::move(hero)), content);
}

}  // namespace

void carry_states(State& from, State& to, const HeroId& hero) {
  to.hero_states.insert(from.hero_states.extract(hero));
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->on_change_of_party(from, to, hero);
  }
}

Result<Events, Refusal> join_party(State& from, State& to, const Facts& facts, const Content& content) {
  if (find_id(to.party.heroes, facts.speaker) != nullptr) {
    return Refusal{Reason::already_in_that_party};
  }
  if (std::ssize(to.party.heroes) >= content.tuning.party.most_members) {
    return Refusal{Reason::party_full};
  }
  return Events{transfer(from, to, facts.speaker, content), world::Joined{to.party.leader().person}};
}

Result<Events, Refusal> leave_party(State& from, State& alone, const Facts& facts, const Content& content) {
  if (!from.party.gathered()) {
    return Refusal{Reason::not_in_a_party};
  }
  return Events{transfer(from, alone, facts.speaker, content), world::Left{}};
}

Result<Events, Refusal> remove_member(State& from, State& alone, const HeroId& member, const Facts& facts,
                                      const Content& content) {
  const Person leader = from.party.leader().person;
  if (from.party.leader().id != facts.speaker) {
    return Refusal{Reason::not_the_leader, leader};
  }
  const Healed rested = transfer(from, alone, member, content);
  Hero& removed = alone.party.heroes.front();
  removed.news.add({.kind = NoticeKind::removed_you, .who = leader});
  std::erase(from.party.heroes.front().news.notices, Notice{NoticeKind::left, removed.person});
  if (from.party.invitation) {
    from.party.invitation->expires = facts.now;
  }
  return Events{rested, world::Removed{removed.person}};
}

void erase_hero(State& from, const HeroId& hero, const Content& content) {
  State nowhere;
  const Person erased = take_out(from, nowhere, hero, content).person;
  for (Hero& ally : from.party.heroes) {
    std::erase_if(ally.news.notices, [&](const Notice& notice) { return notice.who == erased; });
  }
  for (const Ruleset* ruleset : rulesets()) {
    ruleset->on_forget(from, erased);
  }
}

}  // namespace lantern::game
