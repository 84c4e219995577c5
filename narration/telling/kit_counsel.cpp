#include "narration/telling/kit_counsel.hpp"

#include "game/model/loot.hpp"
#include "game/model/sheet.hpp"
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

std::optional<Line> source_of_skill(const std::string& subject, const game::View& view) {
  const std::vector<game::Gear>& worn = view.hero().kit.worn;
  const auto source = std::ranges::find(worn, game::AbilityId{subject}, &game::Gear::ability);
  return source == worn.end() ? std::nullopt
                              : std::optional(line("fact_comes_with", noun(subject), noun(source->item.text)));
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
  if (game::contains(hero.journey.keepsakes, game::ThingId{subject})) {
    return line("fact_with_you", noun(subject));
  }
  const game::AbilityId ability{subject};
  if (std::ranges::count(abilities_of(hero, view.content), ability, &game::Ability::id) > 0) {
    return said("used");
  }
  if (game::contains(hero.kit.gems, ability)) {
    return said("spare");
  }
  return find_id(view.content.abilities, ability) != nullptr ? std::optional(said("lacking")) : std::nullopt;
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

}  // namespace lantern::narration
