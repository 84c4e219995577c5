#include "game/rulesets/expeditions/town.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/rulesets/expeditions/formulas.hpp"

namespace lantern::game::expeditions {
namespace {

bool improves(const Ware& ware, const Member& member, const Rules& rules) {
  if (ware.reach) {
    const Ware& held = with_id(rules.wares, member.weapon);
    return ware.damage.lowest() + ware.damage.highest() > held.damage.lowest() + held.damage.highest();
  }
  return std::ranges::none_of(member.armor, [&](const WareId& id) {
    const Ware& worn = with_id(rules.wares, id);
    return worn.covers == ware.covers && worn.armor >= ware.armor;
  });
}

/// A weapon of another reach is bought only for somebody by name.
auto* taker_of(const Ware& ware, const std::string& who, auto& company, const Rules& rules) {
  const auto found = std::ranges::find_if(company.members, [&](const Member& member) {
    if (who.empty()) {
      return (!ware.reach || ware.reach == with_id(rules.wares, member.weapon).reach) && improves(ware, member, rules);
    }
    return recruit_of(member, rules).person.name == who &&
           (ware.reach ? ware.id != member.weapon : improves(ware, member, rules));
  });
  return found == company.members.end() ? nullptr : &*found;
}

/// Buys as many of the points that are missing as the purse covers.
void top_up(int& points, int full, int price, int& purse) {
  const int bought = price == 0 ? full - points : std::min(full - points, purse / price);
  points += bought;
  purse -= bought * price;
}

}  // namespace

Returned come_to_town(Company& company) {
  company.ground.reset();
  company.seconds = 0;
  company.weather = Weather::clear;
  return {.fights = std::exchange(company.fights, 0)};
}

Treated visit_temple(Company& company, const Rules& rules) {
  const TownTuning& town = rules.town;
  const int purse_before = company.purse;
  Treated treated;
  for (Member& member : company.members) {
    if (!member.standing()) {
      const int fee = member.dead() ? town.resurrection + town.hit_point : town.condition;
      treated.borrowed += std::max(0, fee - company.purse);
      company.purse = std::max(0, company.purse - fee);
      treated.restored.push_back(recruit_of(member, rules).person);
      member.health = std::max(1, member.health);
      member.petrified = false;
    }
  }
  for (Member& member : company.members) {
    if (member.poisoned && company.purse >= town.condition) {
      company.purse -= town.condition;
      member.poisoned = false;
    }
  }
  for (Member& member : company.members) {
    top_up(member.health, full_health(member, rules), town.hit_point, company.purse);
  }
  for (Member& member : company.members) {
    top_up(member.spell_points, full_spell_points(member, rules), town.spell_point, company.purse);
  }
  company.debt = std::min(company.debt + treated.borrowed, largest_amount);
  treated.paid = purse_before - company.purse;
  return treated;
}

std::optional<int> price_of(const std::string& noun, const std::string& who, const Company& company,
                            const Rules& rules) {
  const TownTuning& town = rules.town;
  const auto priced_if = [](bool useful, int price) { return useful ? std::optional(price) : std::nullopt; };
  if (const Ware* ware = find_id(rules.wares, WareId{noun})) {
    return priced_if(taker_of(*ware, who, company, rules) != nullptr, ware->price);
  }
  if (noun == oil_noun) {
    return priced_if(company.lights.lantern && company.lights.oil < town.most_fuel, town.oil);
  }
  return noun == name_of(Flame::lantern) ? priced_if(!company.lights.lantern, town.lantern)
                                         : priced_if(company.lights.torches < town.most_fuel, town.torch);
}

void buy(const std::string& noun, const std::string& who, Company& company, Bought& bought, const Rules& rules) {
  const int price = price_of(noun, who, company, rules).value();
  company.purse -= price;
  bought.cost += price;
  bought.wares.push_back(noun);
  if (const Ware* ware = find_id(rules.wares, WareId{noun}); ware == nullptr) {
    company.lights.lantern |= noun == name_of(Flame::lantern);
    ++(noun == name_of(Flame::torch) ? company.lights.torches : company.lights.oil);
  } else if (Member& member = *taker_of(*ware, who, company, rules); ware->reach) {
    member.weapon = ware->id;
  } else {
    std::erase_if(member.armor, [&](const WareId& id) { return with_id(rules.wares, id).covers == ware->covers; });
    member.armor.push_back(ware->id);
  }
}

std::optional<std::string> next_purchase(const Company& company, const Rules& rules) {
  const Lights& lights = company.lights;
  std::vector<std::string> wanted;
  if (lights.lit != Flame::everbright) {
    const bool underground = ground_for(company, rules).dungeon;
    if (underground) {
      wanted.emplace_back(name_of(Flame::lantern));
    }
    if ((lights.lantern ? lights.oil : lights.torches) <
        (underground ? rules.habits.fuel_carried : rules.town.starting_torches)) {
      wanted.emplace_back(lights.lantern ? oil_noun : name_of(Flame::torch));
    }
  }
  std::ranges::transform(rules.habits.shopping, std::back_inserter(wanted), &WareId::text);
  for (const std::string& noun : wanted) {
    if (const auto price = price_of(noun, "", company, rules)) {
      return company.purse - *price >= rules.habits.spare_gold ? std::optional(noun) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::vector<std::string> stock_of(const Rules& rules) {
  std::vector<std::string> stock{std::string(name_of(Flame::torch)), std::string(name_of(Flame::lantern)),
                                 std::string(oil_noun)};
  for (const Ware& ware : rules.wares) {
    if (ware.price > 0) {
      stock.push_back(ware.id.text);
    }
  }
  return stock;
}

const Ground& ground_for(const Company& company, const Rules& rules) {
  const bool fit = !health_of(company, rules).below(rules.habits.heal_below);
  const auto beyond =
      std::ranges::upper_bound(rules.grounds, company_level(company) / (fit ? 1 : 2), {}, &Ground::level);
  return beyond == rules.grounds.begin() ? *beyond : *(beyond - 1);
}

}  // namespace lantern::game::expeditions
