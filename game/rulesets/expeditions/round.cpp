#include "game/rulesets/expeditions/round.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/rulesets/expeditions/blows.hpp"
#include "game/rulesets/expeditions/formulas.hpp"
#include "game/rulesets/expeditions/growth.hpp"
#include "game/rulesets/expeditions/light.hpp"
#include "game/rulesets/expeditions/town.hpp"

namespace lantern::game::expeditions {
namespace {

void end_fight(Company& company) {
  company.fight.reset();
  for (Member& member : company.members) {
    member.dazed_rounds = 0;
    member.made_last_stand = false;
  }
}

class Round {
 public:
  Round(Company& company, Clash& clash, const Edit& edit)
      : company_(company),
        foes_(company.fight.value().foes),
        clash_(clash),
        rules_(edit.content.rules.get<Rules>()),
        monster_(with_id(rules_.monsters, company.fight.value().monster)),
        dice_(edit.party.dice) {}

  /// The monsters share one roll for initiative, and lose a tie.
  void play(const Plan& plan) {
    if (plan.casting) {
      work(*plan.casting);
    }
    const int to_beat = monster_.agility + dice_.between(1, rules_.fights.initiative_die);
    std::vector<Member*> late;
    for (std::size_t index = 0; index < company_.members.size() && plan.kind == Plan::Kind::fight; ++index) {
      Member& member = company_.members[index];
      if (plan.casting && plan.casting->caster == index) {
        continue;
      }
      if (member.attributes[Attribute::agility] + dice_.between(1, rules_.fights.initiative_die) >= to_beat) {
        act(member);
      } else {
        late.push_back(&member);
      }
    }
    for (std::size_t foe = 0; foe < foes_.size(); ++foe) {
      strike_back();
    }
    std::ranges::for_each(late, [&](Member* member) { act(*member); });
    for (Member& member : company_.members) {
      if (member.poisoned && member.standing() && member.health > 1) {
        const int lost = tick_poison(member, dice_, rules_);
        record_.taken += lost;
        clash_.poison_damage += lost;
        ++clash_.poison_ticks;
      }
    }
  }

  void report(const Edit& edit) {
    clash_.monster = monster_.id;
    ++clash_.rounds;
    clash_.dealt += record_.dealt;
    clash_.taken += record_.taken;
    clash_.slain += record_.defeated;
    edit.hero.remember_round(record_, dealt_, taken_, edit.content.tuning.advice.rounds_in_log);
  }

 private:
  static void keep_hardest(std::optional<Blow>& kept, Blow blow) {
    if (!kept || blow.damage() > kept->damage()) {
      kept = std::move(blow);
    }
  }

  void wound_foes(std::size_t count, Chance chance, std::optional<Hit> hit) {
    Blow blow{.foe = monster_.id, .chance = chance, .hit = std::move(hit)};
    for (std::size_t foe = 0; foe < count; ++foe) {
      foes_[foe] -= blow.damage();
      record_.dealt += blow.damage();
    }
    record_.defeated += static_cast<int>(std::erase_if(foes_, [](int health) { return health <= 0; }));
    keep_hardest(dealt_, std::move(blow));
  }

  void work(const Casting& casting) {
    clash_.cast = casting.spell;
    clash_.healed += cast(casting, company_, dice_, rules_).healed;
    company_.fight.value().warded |= casting.spell == Spell::stone_ward;
    if (casting.spell == Spell::ember || casting.spell == Spell::fireball) {
      Hit hit;
      hit.apply(StepKind::base, rules_.spells[casting.spell].dice.roll(dice_));
      hit.apply(StepKind::practice, hit.damage() + company_.members[casting.caster].level - 1);
      wound_foes(casting.spell == Spell::fireball ? foes_.size() : 1, Chance{Chance::certain}, std::move(hit));
    }
  }

  /// A healer leaves off fighting to save a life, and will spend their last points on it.
  bool rescues(const Member& member) {
    const auto casting =
        member.spell_points == 0 ? std::nullopt : healing_for({.below = rules_.habits.rescue_below}, company_, rules_);
    if (!casting || &company_.members[casting->caster] != &member) {
      return false;
    }
    clash_.healed += cast(*casting, company_, dice_, rules_).healed;
    return true;
  }

  void act(Member& member) {
    if (member.dazed_rounds > 0) {
      --member.dazed_rounds;
      return;
    }
    if (foes_.empty() || !member.standing() || rescues(member)) {
      return;
    }
    const Chance chance = chance_to_hit(member, monster_, company_, rules_);
    std::optional<Hit> hit;
    if (dice_.passes(chance)) {
      const bool from_behind = calling_of(member, rules_).backstabs && dice_.passes(rules_.fights.backstab_chance);
      hit = weapon_hit(member, with_id(rules_.wares, member.weapon).damage.roll(dice_), from_behind, rules_);
    }
    wound_foes(1, chance, std::move(hit));
  }

  /// The wounded hang back: of two who are drawn, the one with more health takes the blow.
  Member* pick_victim() {
    const auto standing = static_cast<int>(std::ranges::count_if(company_.members, &Member::standing));
    const auto draw = [&] {
      int skipped = dice_.between(1, standing);
      return &*std::ranges::find_if(company_.members,
                                    [&](const Member& member) { return member.standing() && --skipped == 0; });
    };
    if (standing == 0) {
      return nullptr;
    }
    Member* first = draw();
    Member* second = draw();
    return second->health > first->health ? second : first;
  }

  void strike_back() {
    Member* victim = pick_victim();
    if (victim == nullptr) {
      return;
    }
    Blow blow{.foe = monster_.id, .chance = chance_to_be_hit(*victim, monster_, company_, rules_)};
    if (dice_.passes(blow.chance)) {
      wound(*victim, blow.hit.emplace(monster_hit(*victim, monster_.damage.roll(dice_), rules_)));
    }
    keep_hardest(taken_, std::move(blow));
  }

  void wound(Member& member, Hit& hit) {
    const bool hardy = member.attributes[Attribute::constitution] >= rules_.stats.last_stand_from;
    if (hit.damage() >= member.health && hardy && !member.made_last_stand) {
      member.made_last_stand = true;
      hit.apply(StepKind::last_stand, member.health - 1);
      clash_.last_stands.push_back(recruit_of(member, rules_).person);
    }
    const int lost = std::min(hit.damage(), member.health);
    member.health -= lost;
    record_.taken += lost;
    if (member.dead()) {
      member.poisoned = false;
      clash_.fallen.push_back(recruit_of(member, rules_).person);
      return;
    }
    for (const auto& [condition, chance] : monster_.inflicts) {
      if ((condition != Condition::poisoned || !member.poisoned) && dice_.passes(chance)) {
        afflict(member, condition);
      }
    }
  }

  void afflict(Member& member, Condition condition) {
    ++clash_.saves_tried;
    if (dice_.passes(save_chance(member, condition, rules_))) {
      ++clash_.saves_made;
      return;
    }
    switch (condition) {
      case Condition::poisoned: member.poisoned = true; break;
      case Condition::petrified: member.petrified = true; break;
      case Condition::dazed: member.dazed_rounds = rules_.fights.dazed_rounds; break;
    }
    if (const Person& who = recruit_of(member, rules_).person; !contains(clash_.afflicted[condition], who)) {
      clash_.afflicted[condition].push_back(who);
    }
  }

  Company& company_;
  std::vector<int>& foes_;
  Clash& clash_;
  const Rules& rules_;
  const Monster& monster_;
  Dice& dice_;
  RoundRecord record_;
  std::optional<Blow> dealt_;
  std::optional<Blow> taken_;
};

}  // namespace

void fight_round(Company& company, const Plan& plan, Clash& clash, const Edit& edit, Events& events) {
  const auto& rules = edit.content.rules.get<Rules>();
  clash.tried_to_flee = plan.kind == Plan::Kind::flee;
  clash.fled = clash.tried_to_flee && edit.party.dice.passes(flee_chance(mean_agility(company), rules.stats));
  Round round(company, clash, edit);
  if (!clash.fled) {
    round.play(plan);
  }
  round.report(edit);
  clash.light_failed |= pass_time(company, 0, 1, edit.party.dice, rules);
  clash.routed = std::ranges::none_of(company.members, &Member::standing);
  if (clash.fled || clash.routed) {
    end_fight(company);
  } else if (company.fight.value().foes.empty()) {
    clash.victory = win(company, edit, events);
  }
  if (clash.routed) {
    come_to_town(company);
  }
}

Victory win(Company& company, const Edit& edit, Events& events) {
  const auto& rules = edit.content.rules.get<Rules>();
  const Monster& monster = with_id(rules.monsters, company.fight.value().monster);
  const int met = company.fight.value().met;
  Dice& dice = edit.party.dice;
  end_fight(company);

  Victory victory{.experience = met * monster.experience, .gold = met * monster.gold};
  victory.levelled = share_experience(company, victory.experience, rules);
  victory.repaid = std::min(company.debt, rules.town.held_back.of(victory.gold));
  company.debt -= victory.repaid;
  company.purse = std::min(company.purse + victory.gold - victory.repaid, largest_amount);
  if (company.lights.lit != Flame::everbright &&
      dice.passes(with_id(rules.grounds, company.ground.value()).everbright)) {
    kindle(company.lights, Flame::everbright, rules);
    victory.found_everbright = true;
  }

  Hero& hero = edit.hero;
  std::ranges::move(reward(hero, rules.town.heros_experience.of(victory.experience), 0, edit.content),
                    std::back_inserter(events));
  if (dice.passes(rules.town.heros_find)) {
    victory.find = stow(hero, roll_gear(hero, hero.level, roll_rarity(hero, dice, edit.content), dice, edit.content),
                        edit.content);
  }
  return victory;
}

}  // namespace lantern::game::expeditions
