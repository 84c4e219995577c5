#include "narration/telling/reckoning.hpp"

#include <cstdlib>
#include <utility>

#include "narration/catalog/line.hpp"

namespace lantern::narration {
namespace {

using game::Operation;

void tell_roll(std::vector<Line>& lines, const game::D20& roll, const Nouns& foe, bool dealt) {
  const std::string side = dealt ? "you" : "them";
  switch (roll.purpose) {
    case game::Purpose::attack:
      lines.push_back(line("reckon_attack", side, foe, roll.die, roll.total(), roll.against));
      break;
    case game::Purpose::squad:
      lines.push_back(line("reckon_squad", side, foe, roll.die, roll.total(), roll.against));
      break;
    case game::Purpose::save:
      lines.push_back(
          line("reckon_save", std::string(dealt ? "them" : "you"), foe, roll.die, roll.total(), roll.against));
      break;
  }
  Nouns gains;
  Nouns losses;
  for (const auto& [term, amount] : roll.bonus) {
    (amount > 0 ? gains : losses).items.push_back({noun_for(term), std::abs(amount)});
  }
  if (!gains.items.empty()) {
    lines.push_back(line("reckon_gains", gains));
  }
  if (!losses.items.empty()) {
    lines.push_back(line("reckon_losses", losses));
  }
  if (roll.purpose != game::Purpose::squad && roll.succeeds() != (roll.total() >= roll.against)) {
    lines.push_back(roll.succeeds() ? line("reckon_twenty") : line("reckon_one"));
  }
}

Line told(const game::Entry& entry) {
  const int after = entry.tenths;
  switch (entry.operation) {
    case Operation::dice:
    case Operation::sneak_dice:
    case Operation::extra_dice: break;
    case Operation::maximized: return line("reckon_maximized", after);
    case Operation::minimized: return line("reckon_minimized", after);
    case Operation::critical: return line("reckon_critical", entry.by / 100, after);
    case Operation::critical_immunity: return line("reckon_critical_immunity");
    case Operation::flat:
      return entry.by > 0 ? line("reckon_flat", entry.by, after) : line("reckon_flat_penalty", -entry.by, after);
    case Operation::empower: return line("reckon_empower", after);
    case Operation::half: return line("reckon_half", after);
    case Operation::saved: return line("reckon_saved", after);
    case Operation::favourable: return line("reckon_favourable", after);
    case Operation::decline: return line("reckon_decline", entry.by, after);
    case Operation::bonus_percent: return line("reckon_bonus_percent", entry.by - 100, after);
    case Operation::vulnerability: return line("reckon_vulnerability", entry.by - 100, after);
    case Operation::durability: return line("reckon_durability", 100 - entry.by, after);
    case Operation::tactical: return line("reckon_tactical", entry.by, after);
    case Operation::concealed: return line("reckon_concealed", after);
    case Operation::modifier: return line("reckon_modifier", entry.by - 100, after);
    case Operation::rounded_down: return line("reckon_rounded_down", after);
    case Operation::at_least_one: return line("reckon_at_least_one");
    case Operation::immune: return line("reckon_immune");
    case Operation::sum: return line("reckon_sum", after);
    case Operation::floor: return line("reckon_floor", after);
    case Operation::difficulty: return line("reckon_difficulty", entry.by, after);
    case Operation::redirect: return line("reckon_redirect", -entry.by, after);
    case Operation::temporary: return line("reckon_temporary", -entry.by, after);
  }
  return line("reckon_dice", std::string(name_of(entry.operation)), entry.by, entry.sides, after);
}

}  // namespace

std::vector<Line> reckoning_of(const game::Blow& blow, bool dealt) {
  const game::Reckoning& reckoning = blow.reckoning.value();
  std::vector<Line> lines;
  tell_roll(lines, reckoning.roll, noun(blow.foe.text), dealt);
  if (reckoning.entries.empty()) {
    lines.push_back(line("reckon_missed"));
  }
  int before = 0;
  for (const game::Entry& entry : reckoning.entries) {
    // Dropping less than a tenth would be heard as the same number twice.
    const bool changed = entry.tenths != before;
    before = entry.tenths;
    if (changed || entry.operation != Operation::rounded_down) {
      lines.push_back(told(entry));
    }
  }
  return lines;
}

}  // namespace lantern::narration
