#include "game/rulesets/wilds/spoils.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "game/core/lookup.hpp"
#include "game/model/growth.hpp"
#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/rulesets/wilds/endgame.hpp"
#include "game/rulesets/wilds/fighter.hpp"

namespace lantern::game::wilds {
namespace {

int capped_sum(int first, int second) { return std::min(first + second, largest_amount); }

/// A gem outranks any gear.
void note_find(Spoils& spoils, const Find& find) {
  const auto rank = [](const Find& each) { return std::pair(!each.rarity, each.rarity); };
  if (!spoils.best || rank(find) >= rank(*spoils.best)) {
    spoils.best = find;
  }
  spoils.found = capped_sum(spoils.found, 1);
}

void roll_loot(ZoneEdit& edit, Hero& finder, Spoils& spoils, const Enemy& enemy, Percent reward) {
  const Content& content = edit.content;
  const LootTuning& tuning = content.tuning.loot;
  Dice& dice = edit.party.dice;
  const int level = std::max(level_of(enemy, content), level_of(edit.zone, content));
  const auto find_gear = [&](Rarity least) {
    const Rarity rarity = std::max(least, roll_rarity(finder, dice, content));
    note_find(spoils, stow(finder, roll_gear(finder, level, rarity, dice, content), content));
  };
  for (int roll = loot_rolls(reward, dice); roll > 0; --roll) {
    if (dice.passes(tuning.drop)) {
      find_gear(Rarity::common);
    } else if (const auto gem = dice.passes(tuning.gem) ? roll_gem(finder, dice, content) : std::nullopt) {
      note_find(spoils, stow(finder, *gem, content));
    }
  }
  for (int drop = 0; edit.view().kind_of(enemy).boss && drop < tuning.boss_drops; ++drop) {
    find_gear(Rarity::rare);
  }
}

void pay(ZoneEdit& edit, Visitor& visitor, const std::vector<Enemy>& slain) {
  const Content& content = edit.content;
  const GrowthTuning& growth = content.tuning.growth;
  Hero& member = with_id(edit.party.heroes, visitor.id);
  const Stats stats = stats_of(member, content);
  const Percent richness{scaling_of(edit.zone, content).loot.of(edit.zone.reward.value)};
  const int found_before = visitor.spoils.found;
  int experience = 0;
  int gold = 0;
  for (const Enemy& enemy : slain) {
    const EnemyKind& kind = edit.view().kind_of(enemy);
    const int level = level_of(enemy, content);
    // An enemy is worth the same share of a level at whatever level it is met.
    const int worth =
        divide_rounded(std::int64_t{kind.experience} * level_cost(level, growth), level_cost(kind.level, growth));
    const int purse = divide_rounded(std::int64_t{kind.gold} * practice_at(level, growth).value,
                                     practice_at(kind.level, growth).value);
    const Percent bonus{std::max(0, level - member.level) * growth.bonus_per_level_above.value};
    experience = capped_sum(experience, stats.applied(Stat::experience, richness.of(bonus.added_to(worth))));
    gold =
        capped_sum(gold, stats.applied(Stat::gold_find, richness.of(edit.party.dice.between((purse + 1) / 2, purse))));
    roll_loot(edit, member, visitor.spoils, enemy, richness);
    if (kind.boss && !edit.view().map().endgame) {
      member.journey.marks.insert(slain_mark(kind.id));
    }
  }
  visitor.spoils.experience = capped_sum(visitor.spoils.experience, experience);
  visitor.spoils.gold = capped_sum(visitor.spoils.gold, gold);
  if (!member.allegiance.warband.empty()) {
    member.allegiance.tribute = capped_sum(member.allegiance.tribute, content.tuning.warband.tribute.of(experience));
  }
  const int level_before = member.level;
  for (const HeroEvent& event : reward(member, experience, gold, content)) {
    edit.events.emplace_back(event);
  }
  if (member.id != edit.hero.id) {
    member.news.defeated = capped_sum(member.news.defeated, static_cast<int>(slain.size()));
    member.news.gold = capped_sum(member.news.gold, gold);
    member.news.found = capped_sum(member.news.found, visitor.spoils.found - found_before);
    member.news.levelled = member.news.levelled || member.level > level_before;
  }
}

}  // namespace

void share_spoils(ZoneEdit& edit, const std::vector<Enemy>& slain) {
  for (Visitor& visitor : edit.zone.visitors) {
    pay(edit, visitor, slain);
  }
}

int loot_rolls(Percent reward, Dice& dice) {
  const Percent rest{reward.value % 100};
  return reward.value / 100 + (rest.value > 0 && dice.passes(Chance{rest.of(Chance::certain)}) ? 1 : 0);
}

}  // namespace lantern::game::wilds
