#include "game/rulesets/trials/load.hpp"

#include <iterator>
#include <set>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"

namespace lantern::game {
namespace {

std::optional<Formula> optional_formula(const Field& field) {
  return field ? std::optional(read_formula(field)) : std::nullopt;
}

trials::Traits read_traits(const Field& field) {
  trials::Traits traits;
  for (const auto& [trait, amount] :
       read_some<trials::Trait>(field, [](const Field& value) { return value.integer(-100, 100); })) {
    traits[trait] = amount;
  }
  return traits;
}

trials::Attack read_attack(ObjectReader& in) {
  using trials::Attribute;
  const auto reach = optional_choice<trials::Reach>(in.optional("reach")).value_or(trials::Reach::melee);
  constexpr Per<trials::Reach, Attribute> usual{
      {Attribute::strength, Attribute::dexterity, Attribute::wisdom, Attribute::wisdom}};
  return {.reach = reach,
          .dice = read_formula(in.required("dice")),
          .attribute = optional_choice<Attribute>(in.optional("stat")).value_or(usual[reach]),
          .enhancement = in.optional("enhancement").integer_or(0, 0, 10),
          .critical = in.optional("critical").integer_or(2, 1, 4),
          .knife = in.optional("knife").flag(),
          .secondary = in.optional("secondary").flag(),
          .enchantment = optional_formula(in.optional("enchantment")),
          .save = reach == trials::Reach::burst ? count(in, "save", 1) : 0};
}

trials::Sheet read_sheet(ObjectReader& in) {
  trials::Sheet sheet{.health = count(in, "health", 1, 10'000),
                      .armor_class = count(in, "armor_class", 1),
                      .base_attack = in.optional("base_attack").integer_or(0, 0, 30),
                      .traits = read_traits(in.optional("traits"))};
  for (const trials::Attribute attribute : values_of<trials::Attribute>()) {
    sheet.modifiers[attribute] = in.optional(std::string(name_of(attribute))).integer_or(0, 0, 20);
  }
  for (const Field& attack : in.required("attacks").items()) {
    sheet.attacks.push_back(read_object(attack, read_attack));
  }
  return sheet;
}

trials::Sway read_sway(ObjectReader& in) {
  const Field attack = in.optional("attack");
  return {.own = read_traits(in.optional("own")),
          .other = read_traits(in.optional("other")),
          .adds = optional_formula(in.optional("adds")),
          .hurts = optional_formula(in.optional("hurts")),
          .attack = attack ? std::optional(read_object(attack, read_attack)) : std::nullopt};
}

void read_trial_tuning(ObjectReader& in, trials::Rules& rules, const std::vector<std::string>& classes) {
  rules.tuning = read_object(in.required("play"), [](ObjectReader& play) {
    return trials::Tuning{.flanking_bonus = count(play, "flanking_bonus"),
                          .flat_footed_penalty = count(play, "flat_footed_penalty"),
                          .guarding_bonus = count(play, "guarding_bonus"),
                          .fatigue_penalty = count(play, "fatigue_penalty"),
                          .prey_bonus = factor(play, "prey_bonus"),
                          .armor_every = count(play, "armor_every", 1),
                          .enhancement_every = count(play, "enhancement_every", 1),
                          .experience = share(play, "experience"),
                          .gold = count(play, "gold", 0, 10'000),
                          .repeat_pay = share(play, "repeat_pay")};
  });
  rules.difficulties = read_each<trials::Difficulty>(in.required("difficulties"), [](const Field& field) {
    return read_object(field, [](ObjectReader& rule) {
      return trials::DifficultyRule{factor(rule, "damage"), Percent{rule.optional("decline").integer_or(0, 0, 99)},
                                    rule.optional("enemy_criticals").flag(), factor(rule, "reward")};
    });
  });
  const Field sheets = in.required("sheets");
  read_entries(sheets, rules.sheets, [](ObjectReader& own) {
    return trials::ClassSheet{.sheet = read_sheet(own),
                              .health_a_level = count(own, "health_a_level"),
                              .attack_a_level = share(own, "attack_a_level"),
                              .die_every = own.optional("die_every").integer_or(0, 1, 20),
                              .sneak_every = own.optional("sneak_every").integer_or(0, 1, 20)};
  });
  for (const Field& sheet : sheets.members()) {
    if (!contains(classes, sheet.key())) {
      sheet.report("is the sheet of no class", suggest(sheet.key(), classes), Severity::warning);
    }
    if (const auto* own = find_id(rules.sheets, ClassId{sheet.key()}); own != nullptr && own->sheet.attacks.empty()) {
      sheet.report("has no attack", "give it at least one");
    }
  }
  read_entries(in.required("feats"), rules.feats, [](ObjectReader& feat) {
    return trials::Feat{.traits = read_traits(feat.optional("traits")),
                        .adds = optional_formula(feat.optional("adds"))};
  });
}

trials::Creature read_creature(ObjectReader& in, const std::vector<std::string>& creatures) {
  trials::Creature creature{.sheet = read_sheet(in)};
  creature.sheet.units = in.optional("units").integer_or(0, 1, 100);
  if (const Field prey = in.optional("prey")) {
    creature.prey = EnemyKindId{prey.one_of(creatures, "a creature")};
  }
  read_entries(in.optional("moves"), creature.moves, [](ObjectReader& move) {
    const int every = count(move, "every", 1);
    return trials::Move{.first = move.optional("first").integer_or(every, 1, 100),
                        .every = every,
                        .lasts = move.optional("lasts").integer_or(1, 1, every),
                        .sway = read_sway(move)};
  });
  return creature;
}

/// Reads one trial's creatures, each of whom the player must be able to name apart.
struct CastReader {
  const trials::Rules& rules;
  bool siege = false;
  std::set<std::string> seen;
  std::vector<std::string> moves;

  std::vector<EnemyKindId> read(const Field& list) {
    std::vector<EnemyKindId> side;
    for (const Field& item : list.items()) {
      const trials::Creature* creature =
          find_id(rules.creatures, EnemyKindId{item.one_of(ids_of(rules.creatures), "a creature")});
      if (creature == nullptr) {
        continue;
      }
      if (!seen.insert(creature->id.text).second) {
        item.report("names " + creature->id.text + " a second time", "give each creature of a trial an id of its own");
      } else if (siege != (creature->sheet.units > 0)) {
        item.report("puts " + creature->id.text +
                        (siege ? " in a siege, and it is no squad" : ", a squad, in a trial that is no siege"),
                    R"(a siege has "squads", and every creature in it has "units")");
      }
      if (creature->sheet.units > 0 && creature->sheet.attacks.empty()) {
        item.report("names " + creature->id.text + ", a squad with no attack", "give it at least one");
      }
      side.push_back(creature->id);
      std::ranges::copy(ids_of(creature->moves), std::back_inserter(moves));
    }
    if (list && list.items().empty()) {
      list.report("is empty", "name at least one creature");
    }
    return side;
  }
};

void check_tactics(const Field& tactics, const trials::Trial& trial, const trials::Rules& rules) {
  using trials::Trait;
  for (const Field& field : tactics.members()) {
    const trials::Tactic& tactic = with_id(trial.tactics, trials::TacticId{field.key()});
    const trials::Sway& sway = tactic.sway;
    if (sway.own == trials::Traits{} && sway.other == trials::Traits{} && !sway.adds && !sway.hurts && !sway.attack) {
      field.report("does nothing",
                   R"(give it "own" or "other" traits, dice that it "adds" or "hurts" with, or an "attack")");
    }
  }
  for (const EnemyKindId& foe : trial.foes) {
    const trials::Traits& traits = with_id(rules.creatures, foe).sheet.traits;
    for (const Trait obstacle : {Trait::untargetable, Trait::immune, Trait::floor}) {
      const auto lifts = [&](const trials::Tactic& tactic) {
        return traits[obstacle] + tactic.sway.other[obstacle] <= 0 ||
               (obstacle == Trait::immune && tactic.sway.own.has(Trait::pierce));
      };
      if (traits.has(obstacle) && std::ranges::none_of(trial.tactics, lifts)) {
        tactics.report("cannot beat " + foe.text + ", since none lifts its " + in_quotes(name_of(obstacle)),
                       "give one a negative amount of it under \"other\"");
      }
    }
  }
}

trials::Trial read_trial(ObjectReader& in, const trials::Rules& rules) {
  const Field squads = in.optional("squads");
  CastReader cast{rules, static_cast<bool>(squads)};
  trials::Trial trial{.level = squads ? 1 : count(in, "level", 1, 20),
                      .foes = cast.read(in.required("foes")),
                      .allies = cast.read(squads ? squads : in.optional("wards")),
                      .siege = cast.siege,
                      .feat = {in.required("feat").one_of(ids_of(rules.feats), "a feat")}};
  const Field tactics = in.required("tactics");
  read_entries(tactics, trial.tactics, [&](ObjectReader& tactic) {
    const Field answers = tactic.optional("answers");
    return trials::Tactic{
        .sway = read_sway(tactic),
        .rounds = tactic.optional("rounds").integer_or(1, 1, 100),
        .uses = tactic.optional("uses").integer_or(0, 1, 100),
        .strikes = tactic.optional("strikes").flag(),
        .shorthand = optional_choice<trials::Shorthand>(tactic.optional("shorthand")),
        .answers = answers ? std::optional(trials::MoveId{answers.one_of(cast.moves, "a move of this trial's foes")})
                           : std::nullopt};
  });
  check_tactics(tactics, trial, rules);
  return trial;
}

}  // namespace

trials::Rules load_trials(const Field& tuning, const Field& creatures, const Field& scenes,
                          const std::vector<std::string>& classes) {
  trials::Rules rules;
  tuning.object([&](ObjectReader& in) { read_trial_tuning(in, rules, classes); });
  std::vector<std::string> ids;
  std::ranges::transform(creatures.members(), std::back_inserter(ids), &Field::key);
  read_entries(creatures, rules.creatures, [&](ObjectReader& in) { return read_creature(in, ids); });
  read_entries(scenes, rules.trials, [&](ObjectReader& in) { return read_trial(in, rules); });
  return rules;
}

}  // namespace lantern::game
