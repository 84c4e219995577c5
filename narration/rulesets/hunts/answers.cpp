#include <algorithm>
#include <iterator>
#include <span>

#include "game/load/problem.hpp"
#include "game/rulesets/hunts/reading.hpp"
#include "game/rulesets/hunts/resolve.hpp"
#include "narration/rulesets/hunts/telling.hpp"

namespace lantern::narration::hunts {
namespace {

using hunts::Shape;

/// What the speaker's next command must answer. Nothing if they are in no hunt, or down.
std::optional<std::vector<hunts::WindUp>> coming_blows(const game::View& view) {
  const auto& lodge = view.party_state<Lodge>();
  const hunts::Hunter* hunter = hunter_of(lodge, view.facts.speaker);
  if (hunter == nullptr || !hunter->stands()) {
    return std::nullopt;
  }
  return wind_ups(*lodge.chase, next_beat(*lodge.chase, *hunter), view.content.rules.get<hunts::Rules>());
}

Line cue_for(const hunts::WindUp& blow) {
  const Nouns beast = noun(blow.beast.text);
  switch (blow.shape) {
    case Shape::charge: return line("cue_charge", beast);
    case Shape::sweep: return line("cue_sweep", beast);
    case Shape::left_rake: return line("cue_rake", beast, std::string("left"));
    case Shape::right_rake: return line("cue_rake", beast, std::string("right"));
    case Shape::rest:
    case Shape::snap: break;
  }
  return line("cue_snap", beast);
}

struct HuntReport {
  const hunts::Lodge& lodge;
  const game::View& view;
  const hunts::Rules& rules;
  const hunts::Hunter* hunter;
  Script script;

  [[nodiscard]] const hunts::Trophies& trophies() const { return trophies_of(lodge, view.facts.speaker); }

  void hearth() {
    script.essential(is_full(lodge, rules) ? line("hunt_full")
                                           : line("hunt_lodge", static_cast<int>(trophies().won.size()),
                                                  static_cast<int>(rules.hunts.size())));
    if (lodge.chase) {
      company();
      return;
    }
    std::vector<std::string> ids = game::ids_of(rules.hunts);
    std::ranges::rotate(ids, std::ranges::find(ids, next_hunt(lodge, view.facts.speaker, rules).id.text));
    constexpr std::size_t at_once = 3;
    script.important(line("hunt_trails", nouns_of(ids, std::identity{}, at_once)));
    for (std::size_t from = at_once; from < ids.size(); from += at_once) {
      script.held_back.push_back(
          line("trials_more_doors", nouns_of(std::span(ids).subspan(from), std::identity{}, at_once)));
    }
  }

  void company() {
    People others;
    for (const hunts::Hunter& each : lodge.chase->hunters) {
      if (each.id != view.facts.speaker) {
        others.items.push_back(with_id(view.party().heroes, each.id).person);
      }
    }
    if (!others.items.empty()) {
      script.important(line("hunt_company", others));
    }
  }

  void field() {
    script.essential(line("trial_look", noun(lodge.chase->hunt.text), foe_nouns(view)));
    for (const hunts::Quarry& quarry : lodge.chase->beasts) {
      const bool guarded = would_glance(quarry, *hunter, weapon_of(lodge, hunter->id, rules), rules);
      script.important(line("hunt_quarry", noun(quarry.id.text),
                            hunts::strikes_to_kill(quarry.health, rules.hunter.damage),
                            std::string(guarded ? "guarded" : "open")));
    }
    company();
  }

  void standing() {
    script.essential(hunter->stands() ? line("hunt_status", person(view.hero().person), hunter->health,
                                             noun(weapon_of(lodge, hunter->id, rules).id.text),
                                             std::string(can_dash(*lodge.chase, *hunter, rules) ? "ready" : "cooling"))
                                      : line("hunt_bleeding", hunter->bleeding));
  }

  void hint() {
    const game::Order best = advise(lodge, view).front();
    if (best.verb == game::Verb::wait) {
      standing();
    } else {
      script.essential(
          line("hunt_hint", best.verb == game::Verb::move ? best.what.id : std::string(name_of(best.verb))));
    }
  }

  /// What can be taken up, and then what can be made.
  void rack() {
    script.essential(trophies().parts.empty() ? line("hunt_no_parts")
                                              : line("hunt_parts_held", nouns_for(trophies().parts)));
    std::vector<const hunts::Weapon*> ready;
    for (const hunts::Weapon& weapon : rules.weapons) {
      if (is_available(weapon, lodge)) {
        ready.push_back(&weapon);
      }
    }
    script.important(
        line("hunt_rack", nouns_of(ready, [](const hunts::Weapon* weapon) { return weapon->id.text; }, ready.size())));
    constexpr std::size_t most_sentences = 5;
    for (const hunts::Weapon& weapon : rules.weapons) {
      if (is_available(weapon, lodge)) {
        continue;
      }
      Line recipe = line("hunt_recipe", noun(weapon.id.text), nouns_for(weapon.parts));
      if (script.sentences.size() < most_sentences) {
        script.important(std::move(recipe));
      } else {
        script.held_back.push_back(std::move(recipe));
      }
    }
    for (const hunts::Weapon& weapon : rules.weapons) {
      if (weapon.hook) {
        script.held_back.push_back(hook_of(weapon));
      }
    }
  }
};

}  // namespace

std::vector<Line> facts(const std::string& id, const game::View& view) {
  const auto& rules = view.content.rules.get<hunts::Rules>();
  std::vector<Line> lines;
  if (const auto* weapon = find_id(rules.weapons, hunts::WeaponId{id})) {
    if (weapon->hook) {
      lines.push_back(hook_of(*weapon));
    }
    if (!weapon->parts.empty()) {
      lines.push_back(line("hunt_recipe", noun(id), nouns_for(weapon->parts)));
    }
  } else if (const auto* beast = find_id(rules.beasts, game::EnemyKindId{id})) {
    const auto& chase = view.party_state<hunts::Lodge>().chase;
    const auto* quarry = chase ? find_id(chase->beasts, beast->id) : nullptr;
    lines.push_back(line("fact_foe", noun(id), quarry != nullptr ? quarry->health : beast->health));
  }
  return lines;
}

std::optional<Script> answer(const hunts::Lodge& lodge, Query query, const game::View& view) {
  HuntReport report{lodge, view, view.content.rules.get<hunts::Rules>(), hunter_of(lodge, view.facts.speaker)};
  const bool hunting = report.hunter != nullptr;
  if (query == Query::help) {
    if (hunting && !report.hunter->stands()) {
      report.standing();
    } else {
      report.script.essential(hunting ? line("hunt_help") : line("hunt_help_lodge"));
    }
    report.script.important(hunting ? line("hunt_help_leaving") : line("help_anytime"));
  } else if (query == Query::inventory || query == Query::shop || query == Query::compare) {
    report.rack();
  } else if (query == Query::status && hunting) {
    report.standing();
  } else if (query == Query::hint && hunting) {
    report.hint();
  } else if ((query == Query::look || query == Query::who) && hunting) {
    report.field();
  } else if (query == Query::look || query == Query::hint) {
    report.hearth();
  } else {
    return std::nullopt;
  }
  return report.script;
}

std::optional<Prompt> offer(const hunts::Lodge& lodge, const game::Order& order, const game::View& /*view*/) {
  switch (order.verb) {
    case game::Verb::craft: return Prompt{line("prompt_hunt_craft", noun(order.what.id))};
    case game::Verb::travel:
      return Prompt{lodge.chase ? line("prompt_hunt_join") : line("prompt_hunt_begin", noun(order.what.id))};
    case game::Verb::resurrect: return Prompt{line("prompt_hunt_revive")};
    case game::Verb::wait: return Prompt{.line = line("prompt_downed"), .offers = false};
    default: return Prompt{.line = line("prompt_next"), .offers = false};
  }
}

std::vector<Line> cues_of(const hunts::Lodge& lodge, const game::View& view) {
  const auto blows = coming_blows(view);
  if (!blows) {
    return {};
  }
  std::vector<Line> cues;
  if (const hunts::Hunter* fallen = fallen_ally(lodge, "", view)) {
    cues.push_back(line("cue_ally_down", person(with_id(view.party().heroes, fallen->id).person)));
  }
  std::ranges::transform(*blows, std::back_inserter(cues), cue_for);
  if (blows->empty()) {
    cues.push_back(line("cue_opening"));
  }
  return cues;
}

std::optional<Key<>> hunting_tip(const game::View& view) {
  const auto blows = coming_blows(view);
  if (!blows) {
    return std::nullopt;
  }
  // With two blows coming, the answer to one may be no answer to the other.
  if (blows->size() > 1) {
    return Key<>("teach_two_blows");
  }
  if (blows->empty()) {
    const game::Verb best = advise(view.party_state<Lodge>(), view).front().verb;
    if (best == game::Verb::resurrect) {
      return std::nullopt;
    }
    return best == game::Verb::move ? Key<>("teach_guarded") : Key<>("teach_opening");
  }
  switch (blows->front().shape) {
    case Shape::charge:
      return trophies_of(view.party_state<Lodge>(), view.facts.speaker).won.empty() ? Key<>("teach_charge")
                                                                                    : Key<>("teach_dash");
    case Shape::sweep: return Key<>("teach_sweep");
    case Shape::left_rake: return Key<>("teach_left_rake");
    case Shape::right_rake: return Key<>("teach_right_rake");
    case Shape::rest:
    case Shape::snap: break;
  }
  return Key<>("teach_snap");
}

}  // namespace lantern::narration::hunts
