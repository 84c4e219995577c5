#include "narration/telling/kit_counsel.hpp"

#include <set>

#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
#include "game/world/merchant.hpp"
#include "game/world/outfitting.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"

namespace lantern::narration {

std::vector<Line> powers_of(const game::View& view) {
  const game::Hero& hero = view.hero();
  const game::HeroClass& calling = with_id(view.content.classes, hero.hero_class);
  const auto& skills = hero.kit.skills;
  std::vector<Line> lines;
  if (calling.talent) {
    lines.push_back(how_to_use(calling.talent->text, view).value());
  }
  if (calling.mends) {
    lines.push_back(line("inventory_mends", hero.supplies.mends));
  }
  lines.push_back(skills.empty()
                      ? line("fact_no_skills")
                      : line("inventory_skills",
                             nouns_of(skills, [](const game::AbilityId& id) { return id.text; }, skills.size())));
  return lines;
}

std::optional<Line> price_of(const std::string& subject, const game::View& view) {
  const auto wares = game::world::wares_for(view.hero(), view.content);
  const game::world::Ware* ware = game::find_id(wares, subject);
  if (ware == nullptr) {
    return std::nullopt;
  }
  const int gold = view.hero().gold;
  return ware->price > gold ? line("fact_price_short", noun(subject), ware->price, ware->price - gold)
                            : line("fact_price", noun(subject), ware->price, gold);
}

std::vector<Line> remedies_of(const game::View& view) {
  const game::Hero& hero = view.hero();
  std::vector lines{line("fact_potions", hero.supplies.potions)};
  if (with_id(view.content.classes, hero.hero_class).mends) {
    lines.push_back(line("inventory_mends", hero.supplies.mends));
  }
  return lines;
}

std::vector<Line> spares_of(const game::View& view) {
  const auto& bag = view.hero().kit.bag;
  if (bag.empty()) {
    return {line("fact_no_find")};
  }
  std::vector<game::Gear> better = bag;
  std::erase_if(better, [&](const game::Gear& gear) { return gain_from(gear, view.hero(), view.content) <= 0; });
  const auto item_of = [](const game::Gear& gear) { return gear.item.text; };
  return {line("fact_spares", nouns_of(bag, item_of)),
          better.empty() ? line("fact_no_upgrades") : line("fact_upgrades", nouns_of(better, item_of))};
}

std::optional<Line> use_of(const std::string& subject, const game::View& view) {
  const game::Hero& hero = view.hero();
  const auto said = [&](const char* use) { return line("fact_use", noun(subject), std::string(use)); };
  const auto holds = [&](const std::vector<game::Gear>& pieces) {
    return std::ranges::count(pieces, game::ItemId{subject}, &game::Gear::item) > 0;
  };
  if (game::contains(hero.journey.keepsakes, game::ThingId{subject})) {
    return line("fact_with_you", noun(subject));
  }
  // "Did I put the new belt on" is not about the old one.
  if (const game::Gear* spare = game::world::best_in_bag(hero, {subject}, view.content);
      spare != nullptr && gain_from(*spare, hero, view.content) > 0) {
    return said("spare");
  }
  const game::AbilityId ability{subject};
  const game::Item* off_hand = off_hand_of(hero, view.content);
  if (holds(hero.kit.worn) || weapon_of(hero, view.content).id.text == subject ||
      (off_hand != nullptr && off_hand->id.text == subject) ||
      std::ranges::count(abilities_of(hero, view.content), ability, &game::Ability::id) > 0) {
    return said("used");
  }
  if (holds(hero.kit.bag) || game::contains(hero.kit.gems, ability)) {
    return said("spare");
  }
  if (game::contains(with_id(view.content.classes, hero.hero_class).favours, game::ItemId{subject})) {
    return line("refuse_only_at_hideout");
  }
  const bool exists = find_id(view.content.items, game::ItemId{subject}) != nullptr ||
                      find_id(view.content.abilities, ability) != nullptr;
  return exists ? std::optional(said("lacking")) : std::nullopt;
}

std::vector<Line> outfit_of(const game::View& view) {
  constexpr std::size_t most_named = 6;
  Nouns pieces = nouns_of(view.hero().kit.worn, [](const game::Gear& gear) { return gear.item.text; }, most_named);
  const Nouns held = in_hand(view);
  std::erase_if(pieces.items, [&](const Counted& piece) { return game::contains(held.items, piece); });
  std::vector<Line> lines{line("fact_in_hand", held)};
  if (!pieces.items.empty()) {
    lines.insert(lines.begin(), line("inventory_worn", pieces));
  }
  return lines;
}

std::optional<Line> source_of_element(const std::string& subject, const game::View& view) {
  for (const game::DamageType element : game::values_of<game::DamageType>()) {
    if (noun_for(element) != subject) {
      continue;
    }
    Nouns sources;
    if (const game::Item& weapon = weapon_of(view.hero(), view.content);
        weapon.weapon && weapon.weapon->damage[element] > 0) {
      sources.add(weapon.id.text);
    }
    for (const game::AbilityId& id : view.hero().kit.skills) {
      if (const game::Ability& skill = with_id(view.content.abilities, id);
          skill.element == element || skill.adds[element].value > 0) {
        sources.add(id.text);
      }
    }
    return sources.items.empty() ? line("fact_no_element", noun(subject))
                                 : line("fact_element", noun(subject), sources);
  }
  return std::nullopt;
}

std::optional<Line> how_to_use(const std::string& subject, const game::View& view) {
  const game::Ability* ability = find_id(view.content.abilities, game::AbilityId{subject});
  if (ability == nullptr) {
    return std::nullopt;
  }
  if (game::contains(abilities_of(view.hero(), view.content), ability)) {
    return line("fact_automatic", noun(subject));
  }
  return with_id(view.content.classes, view.hero().hero_class).talent == ability->id
             ? line("fact_talent", noun(subject), ability->level)
             : use_of(subject, view);
}

std::optional<Line> better_of(const std::vector<std::string>& subjects, const game::View& view) {
  std::vector<game::Gear> pieces;
  for (const game::world::Ware& ware : game::world::wares_for(view.hero(), view.content)) {
    if (ware.gear && game::contains(subjects, ware.id)) {
      pieces.push_back(*ware.gear);
    }
  }
  // Unless both are for sale, the hero's own are meant.
  if (pieces.size() < 2) {
    pieces.clear();
    for (const std::string& subject : std::set(subjects.begin(), subjects.end())) {
      if (auto piece = piece_of({subject}, view)) {
        pieces.push_back(std::move(*piece));
      }
    }
  }
  const auto gain = [&](const game::Gear& gear) { return gain_from(gear, view.hero(), view.content); };
  return pieces.size() == 2 ? std::optional(line("fact_better_of", noun(std::ranges::max(pieces, {}, gain).item.text)))
                            : std::nullopt;
}

std::vector<Line> merits_of(const std::string& subject, const game::View& view) {
  const game::Hero& hero = view.hero();
  const auto wares = game::world::wares_for(hero, view.content);
  const game::world::Ware* ware = game::find_id(wares, subject);
  const auto use = use_of(subject, view);
  std::vector<Line> lines;
  if (game::world::best_in_bag(hero, {subject}, view.content) != nullptr) {
    lines.push_back(comparison(game::ItemId{subject}, view).sentences.front().line);
  } else if (!use) {
    return {};
  } else if (ware != nullptr && ware->gear && use != line("fact_use", noun(subject), std::string("used"))) {
    const bool is_better = gain_from(*ware->gear, hero, view.content) > 0;
    lines.push_back(line("shop_gear", noun(subject), ware->price, std::string(is_better ? "better" : "worse")));
  } else {
    lines.push_back(*use);
  }
  for (Sentence& sentence : describe_belonging(subject, view).sentences) {
    if (sentence.line != line("refuse_not_carried")) {
      lines.push_back(std::move(sentence.line));
    }
  }
  return lines;
}

}  // namespace lantern::narration
