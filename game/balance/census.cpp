#include <algorithm>
#include <map>

#include "game/balance/lab.hpp"
#include "game/expeditions/rules.hpp"
#include "game/trials/rules.hpp"

namespace lantern::game::balance {
namespace {

enum class Owner : std::uint8_t { ability, area_effect, buff, feature, weapon, weapon_enchantment };
constexpr auto names(Owner /*tag*/) {
  return name_list("ability", "area_effect", "buff", "feature", "weapon", "weapon_enchantment");
}

class Census {
 public:
  explicit Census(const Content& content) {
    count(*content.expeditions);
    count(*content.trials);
  }

  [[nodiscard]] Findings findings() const {
    const auto exactly = [](double value) { return Estimate{value, value, value}; };
    Findings findings;
    for (const auto& [sides, formulas] : by_die_) {
      findings.push_back({.id = "die.d" + std::to_string(sides), .measure = "formulas", .estimate = exactly(formulas)});
    }
    double all_damage = 0;
    for (const Owner owner : values_of<Owner>()) {
      findings.push_back(
          {.id = "owner." + std::string(name_of(owner)), .measure = "formulas", .estimate = exactly(by_owner_[owner])});
      all_damage += damage_[owner];
    }
    int lead = by_die_.contains(6) ? by_die_.at(6) : 0;
    const int d6 = lead;
    for (const auto& [sides, formulas] : by_die_) {
      lead = sides == 6 ? lead : std::min(lead, d6 - formulas);
    }
    findings.push_back({.id = "lead.d6",
                        .measure = "formulas",
                        .estimate = exactly(lead),
                        .passes = lead > 0,
                        .note = "must be ahead of every other die"});
    const double magical = damage_[Owner::ability] + damage_[Owner::area_effect] + damage_[Owner::buff];
    findings.push_back(judged({.id = "damage.spells_and_statuses",
                               .measure = "share",
                               .percentage = true,
                               .estimate = exactly(100 * magical / all_damage),
                               .band = Band{5000, 10'000}}));
    return findings;
  }

 private:
  void add(Owner owner, const std::optional<Formula>& formula, bool harms = true) {
    if (formula && formula->count > 0) {
      ++by_die_[formula->sides];
      ++by_owner_[owner];
      damage_[owner] += harms ? (formula->lowest() + formula->highest()) / 2.0 : 0;
    }
  }

  void count(const expeditions::Rules& rules) {
    using expeditions::Spell;
    for (const Spell spell : values_of<Spell>()) {
      add(spell == Spell::fireball ? Owner::area_effect : Owner::ability, rules.spells[spell].dice,
          spell == Spell::ember || spell == Spell::fireball);
    }
    for (const expeditions::Ware& ware : rules.wares) {
      add(Owner::weapon, ware.damage);
    }
    for (const expeditions::Monster& monster : rules.monsters) {
      add(Owner::weapon, monster.damage);
    }
  }

  void count(const trials::Attack& attack) {
    constexpr Per<trials::Reach, Owner> owners{{Owner::weapon, Owner::weapon, Owner::ability, Owner::area_effect}};
    add(owners[attack.reach], attack.dice);
    add(Owner::weapon_enchantment, attack.enchantment);
  }

  void count(const trials::Sheet& sheet) {
    for (const trials::Attack& attack : sheet.attacks) {
      count(attack);
    }
  }

  void count(const trials::Sway& sway) {
    add(Owner::buff, sway.adds);
    add(Owner::buff, sway.hurts);
    if (sway.attack) {
      count(*sway.attack);
    }
  }

  void count(const trials::Rules& rules) {
    for (const trials::ClassSheet& own : rules.sheets) {
      count(own.sheet);
    }
    for (const trials::Feat& feat : rules.feats) {
      add(Owner::feature, feat.adds);
    }
    for (const trials::Creature& creature : rules.creatures) {
      count(creature.sheet);
      for (const trials::Move& move : creature.moves) {
        count(move.sway);
      }
    }
    for (const trials::Trial& trial : rules.trials) {
      for (const trials::Tactic& tactic : trial.tactics) {
        count(tactic.sway);
      }
    }
  }

  std::map<int, int> by_die_;
  Per<Owner, int> by_owner_;
  /// The sum of the formulas' average rolls.
  Per<Owner, double> damage_;
};

}  // namespace

Findings run_census(const Lab& lab) {
  Findings findings = Census(lab.content).findings();
  std::erase_if(findings, [&](const Finding& finding) { return !finding.id.starts_with(lab.only); });
  return findings;
}

}  // namespace lantern::game::balance
