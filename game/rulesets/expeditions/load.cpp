#include "game/rulesets/expeditions/load.hpp"

#include <algorithm>
#include <string>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"

namespace lantern::game {
namespace {

using expeditions::Attribute;
using expeditions::Rules;

expeditions::Ware read_ware(ObjectReader& in) {
  expeditions::Ware ware{.price = in.optional("price").integer_or(0, 1, 100'000),
                         .reach = optional_choice<expeditions::Reach>(in.optional("reach"))};
  if (ware.reach) {
    ware.damage = read_formula(in.required("damage"));
  } else {
    ware.covers = in.required("covers").text();
    ware.armor = count(in, "armor", 1);
  }
  return ware;
}

expeditions::Calling read_calling(ObjectReader& in) {
  return {.unit = count(in, "unit", 1, 100'000),
          .health = count(in, "health", 1, 1000),
          .health_a_level = count(in, "health_a_level"),
          .accuracy_a_level = count(in, "accuracy_a_level", 0, 1000),
          .damage_a_level = count(in, "damage_a_level", 0, 1000),
          .spell_points = in.optional("spell_points").integer_or(0, 0, 1000),
          .spell_points_a_level = in.optional("spell_points_a_level").integer_or(0, 0, 100),
          .divine = in.optional("divine").flag(),
          .backstabs = in.optional("backstabs").flag(),
          .spells = read_some<expeditions::Spell>(in.optional("spells"),
                                                  [](const Field& level) { return level.integer(1, 100); })};
}

expeditions::WareId read_ware_id(const Field& field, bool weapon, const Rules& rules) {
  std::vector<expeditions::Ware> fitting = rules.wares;
  std::erase_if(fitting, [&](const expeditions::Ware& ware) { return ware.reach.has_value() != weapon; });
  return {field.one_of(ids_of(fitting), weapon ? "a weapon" : "a piece of armor")};
}

expeditions::Recruit read_recruit(ObjectReader& in, const Rules& rules) {
  const Field name = in.required("name");
  if (name.text().empty() ||
      std::ranges::count(rules.recruits, name.text(), [](const auto& other) { return other.person.name; }) > 0) {
    name.report("is empty or taken", "give each recruit a name of their own");
  }
  expeditions::Recruit recruit{
      .person = {name.text(), in.required("pronoun").choice<Pronoun>()},
      .calling = {in.required("calling").one_of(ids_of(rules.callings), "a calling")},
      .attributes = read_each<Attribute>(
          in.required("stats"), [&](const Field& stat) { return stat.integer(1, rules.stats.most_at_creation); }),
      .weapon = read_ware_id(in.required("weapon"), /*weapon=*/true, rules)};
  for (const Field& favoured : in.required("favours").items()) {
    recruit.favours.push_back(favoured.choice<Attribute>());
  }
  return recruit;
}

expeditions::Monster read_monster(ObjectReader& in, const Rules& rules) {
  const int tier = count(in, "tier", 1, std::max(1, static_cast<int>(rules.tier_weights.size())));
  const Field award = in.required("experience");
  const int experience = award.integer(1, 10'000);
  if (const int due =
          rules.tier_weights.empty() ? experience : rules.tier_weights.at(static_cast<std::size_t>(tier - 1));
      award && experience != due) {
    award.report("is not what tier " + std::to_string(tier) + " awards",
                 "make it " + std::to_string(due) + ", or change the tier");
  }
  return {.tier = tier,
          .experience = experience,
          .gold = count(in, "gold", 0, 100'000),
          .health = count(in, "health", 1, 100'000),
          .accuracy = count(in, "accuracy"),
          .agility = count(in, "agility"),
          .dodge = in.optional("dodge").integer_or(0, 0, 100),
          .armor = in.optional("armor").integer_or(0, 0, 100),
          .damage = read_formula(in.required("damage")),
          .inflicts = read_some<expeditions::Condition>(in.optional("inflicts"), read_chance)};
}

expeditions::Ground read_company_ground(ObjectReader& in, const Rules& rules) {
  expeditions::Ground ground{.level = count(in, "level", 1),
                             .dungeon = in.optional("dungeon").flag(),
                             .everbright = Chance{in.optional("everbright").integer_or(0, 0, Chance::certain)}};
  const Field encounters = in.required("encounters");
  for (const Field& encounter : encounters.items()) {
    ground.encounters.push_back(read_object(encounter, [&](ObjectReader& row) {
      const int fewest = count(row, "fewest", 1, 12);
      return expeditions::Encounter{{row.required("monster").one_of(ids_of(rules.monsters), "a monster")},
                                    fewest,
                                    count(row, "most", fewest, 12),
                                    count(row, "odds", 1, 1000)};
    }));
  }
  if (encounters && ground.encounters.empty()) {
    encounters.report("is empty", "add at least one");
  }
  return ground;
}

}  // namespace

Rules load_expeditions(const Field& tuning, const Field& company, const Field& field) {
  Rules rules;
  load_expedition_tuning(tuning, rules);
  company.object([&](ObjectReader& in) {
    read_entries(in.required("wares"), rules.wares, read_ware);
    rules.starting_armor = read_ware_id(in.required("starting_armor"), /*weapon=*/false, rules);
    for (const Field& piece : in.required("shopping").items()) {
      rules.habits.shopping.push_back(read_ware_id(piece, /*weapon=*/false, rules));
    }
    read_entries(in.required("callings"), rules.callings, read_calling);
    const Field recruits = in.required("recruits");
    read_entries(recruits, rules.recruits, [&](ObjectReader& entry) { return read_recruit(entry, rules); });
    if (recruits && std::ssize(rules.recruits) < rules.town.company_size) {
      recruits.report("has too few to make a company", "list at least " + std::to_string(rules.town.company_size));
    }
  });
  field.object([&](ObjectReader& in) {
    read_entries(in.required("monsters"), rules.monsters,
                 [&](ObjectReader& entry) { return read_monster(entry, rules); });
    read_entries(in.required("grounds"), rules.grounds,
                 [&](ObjectReader& entry) { return read_company_ground(entry, rules); });
  });
  std::ranges::stable_sort(rules.grounds, {}, &expeditions::Ground::level);
  return rules;
}

}  // namespace lantern::game
