#include "intents/references.hpp"

#include <algorithm>
#include <charconv>

#include "game/core/match.hpp"
#include "game/expeditions/town.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/orders.hpp"
#include "intents/picker.hpp"
#include "intents/words.hpp"

namespace lantern::intents {
namespace {

using game::Command;
namespace wilds = game::wilds;
namespace world = game::world;

template <class Item, class Keep>
void narrow_if_any(std::vector<Item>& items, Keep keep) {
  if (std::ranges::any_of(items, keep)) {
    std::erase_if(items, [&](const Item& item) { return !keep(item); });
  }
}

class Resolver : public Picker {
 public:
  Resolver(const Heard& heard, const game::View& view, const Focus& focus, const Listener& listener)
      : Picker(heard, listener), heard_(heard), view_(view), focus_(focus), listener_(listener) {}

  [[nodiscard]] Resolved<Command> attack() const {
    const auto outlook = view_.in_wilds();
    if (!outlook) {
      return Command(wilds::Attack{});
    }
    std::vector<const wilds::Enemy*> enemies = outlook->enemies_in_sight();
    if (heard_.slot(Slot::target).empty() || outlook->visitor.turns_behind > 0) {
      narrow_if_any(enemies, [&](const wilds::Enemy* enemy) {
        return value(Slot::which) == "it" && enemy->kind == focus_.enemy;
      });
      return choose_enemy(enemies, /*named=*/value(Slot::which) == "it");
    }
    std::vector<std::string> kinds;
    for (const wilds::Enemy* enemy : enemies) {
      if (!game::contains(kinds, enemy->kind.text)) {
        kinds.push_back(enemy->kind.text);
      }
    }
    const auto kind = pick(Slot::target, kinds);
    if (const auto* id = std::get_if<std::string>(&kind)) {
      std::erase_if(enemies, [&](const wilds::Enemy* enemy) { return enemy->kind.text != *id; });
      return choose_enemy(enemies, /*named=*/true);
    }
    return then(kind, [](const std::string& /*id*/) { return wilds::Attack{}; });
  }

  [[nodiscard]] Resolved<Command> potion() const {
    return then(count(1), [](int charges) { return wilds::Drink{charges}; });
  }

  [[nodiscard]] Resolved<Command> flank() const {
    return then(attack(),
                [](const Command& aimed) { return wilds::Flank{game::command_as<wilds::Attack>(aimed)->target}; });
  }

  [[nodiscard]] Resolved<Command> move() const {
    const std::string said = value(Slot::direction);
    if (const auto compass = game::named<game::Direction>(said)) {
      return Command(wilds::Move{*compass});
    }
    const auto* turn = std::ranges::find(relative_directions, said);
    if (turn == relative_directions.end()) {
      return Lacking{Slot::direction};
    }
    const auto outlook = view_.in_wilds();
    const auto quarter_turns = static_cast<int>(turn - relative_directions.begin());
    return Command(wilds::Move{turned(outlook ? outlook->visitor.facing : game::Direction::north, 2 * quarter_turns)});
  }

  /// On Alexa a name can arrive as a place and a place as a name, so each is tried as both.
  [[nodiscard]] Resolved<Command> travel() const {
    const std::string said = heard_.slot(Slot::place).empty() ? heard_.slot(Slot::name) : heard_.slot(Slot::place);
    std::vector<std::string> places = game::ids_of(view_.content.zones);
    places.emplace_back(name_of(game::Place::hideout));
    std::ranges::transform(game::venues, std::back_inserter(places),
                           [](game::Place venue) { return std::string(name_of(venue)); });
    for (const game::Zone& zone : view_.content.zones) {
      std::ranges::copy(game::ids_of(zone.landmarks), std::back_inserter(places));
    }
    // Anywhere but on an expedition, the only town is home.
    const bool to_town = listener_.value_of(Slot::place, said) == game::expeditions::town_noun;
    const auto place = pick(Slot::place, places, to_town ? std::string(name_of(game::Place::hideout)) : said);
    const std::string meant = listener_.value_of(Slot::place, said);
    if (const auto venue =
            std::holds_alternative<Absent>(place) ? game::venue_with_place(meant, view_.content) : std::nullopt) {
      return Command(world::Visit{*venue, meant});
    }
    Heard as_ally = heard_;
    as_ally.slots[Slot::name] = said;
    const auto ally = pick_ally(as_ally, [&](const game::Hero& hero) { return hero.id != view_.facts.speaker; });
    const auto& strangers = listener_.grammar().strangers;
    const bool some_other_place =
        strangers.contains(Slot::place) && game::contains(strangers.at(Slot::place), heard_.slot(Slot::place));
    const bool names_ally = !std::holds_alternative<Absent>(ally) && !some_other_place &&
                            (heard_.slot(Slot::place).empty() || std::holds_alternative<Absent>(place));
    if (names_ally && !(said.empty() && heard_.slot(Slot::hero_class).empty())) {
      return then(ally, [](const game::HeroId& id) { return world::GoToAlly{id}; });
    }
    return then(place, [&](const std::string& id) -> Command {
      if (const auto elsewhere = game::named<game::Place>(id); elsewhere && elsewhere != game::Place::wilds) {
        return is_venue(*elsewhere) ? world::Command(world::Visit{*elsewhere}) : world::ReturnToHideout{};
      }
      if (find_id(view_.content.zones, game::ZoneId{id}) != nullptr) {
        return world::Travel{{id}};
      }
      const auto outlook = view_.in_wilds();
      const bool in_this_zone = outlook && find_id(outlook->map().landmarks, game::LandmarkId{id}) != nullptr;
      return in_this_zone ? Command(wilds::WalkTo{{id}}) : world::Teleport{{id}};
    });
  }

  [[nodiscard]] Resolved<Command> mend() const {
    const std::string name = heard_.slot(Slot::name);
    if (name == myself && !with_id(view_.content.classes, view_.hero().hero_class).mends) {
      return Command(wilds::Drink{});
    }
    if (name == myself || (name.empty() && heard_.slot(Slot::hero_class).empty())) {
      return Command(wilds::Mend{view_.facts.speaker});
    }
    return then(
        pick_ally(heard_, [&](const game::Hero& hero) { return hero.standing() && hero.id != view_.facts.speaker; }),
        [](const game::HeroId& id) { return wilds::Mend{id}; });
  }

  [[nodiscard]] Resolved<Command> resurrect() const {
    if (heard_.slot(Slot::name) == myself || !view_.hero().standing()) {
      return Command(wilds::Resurrect{view_.facts.speaker});
    }
    return then(pick_ally(heard_, [](const game::Hero& hero) { return !hero.standing(); }),
                [](const game::HeroId& id) { return wilds::Resurrect{id}; });
  }

  [[nodiscard]] Resolved<Command> rename() const {
    constexpr std::size_t longest_name = 30;
    constexpr std::size_t most_name_words = 4;
    const std::string said = heard_.slot(Slot::name);
    const std::string name = said.size() <= 8 * longest_name ? tidy_name(said) : said;
    if (name.empty()) {
      return Lacking{Slot::name};
    }
    if (count_characters(name) > longest_name ||
        static_cast<std::size_t>(std::ranges::count(name, ' ')) >= most_name_words) {
      return Absent{Slot::name, name};
    }
    return Command(world::Rename{name});
  }

  [[nodiscard]] Resolved<Command> choose_pronoun() const {
    const auto pronoun = game::named<game::Pronoun>(value(Slot::pronoun));
    return pronoun ? Resolved<Command>(world::ChoosePronoun{*pronoun}) : Lacking{Slot::pronoun};
  }

 private:
  [[nodiscard]] Resolved<game::HeroId> pick_ally(const Heard& heard,
                                                 const std::function<bool(const game::Hero&)>& likely) const {
    return pick_hero(heard, view_.party().heroes, listener_, likely);
  }

  /// The enemies are nearest first.
  [[nodiscard]] Resolved<Command> choose_enemy(const std::vector<const wilds::Enemy*>& enemies, bool named) const {
    const std::string which = value(Slot::which);
    const auto aim = [](const wilds::Enemy* enemy) { return Command(wilds::Attack{enemy->id}); };
    if (enemies.empty()) {
      return Command(wilds::Attack{});
    }
    if (const auto position = number_in(which)) {
      const bool there = *position >= 1 && *position <= std::ssize(enemies);
      return there ? Resolved<Command>(aim(enemies[static_cast<std::size_t>(*position - 1)]))
                   : Absent{Slot::which, which};
    }
    if (which == "weakest") {
      return aim(*std::ranges::min_element(enemies, {}, &wilds::Enemy::health));
    }
    if (which == "strongest") {
      return aim(*std::ranges::max_element(enemies, {}, &wilds::Enemy::health));
    }
    if (which == "last") {
      return aim(enemies.back());
    }
    return named ? aim(enemies.front()) : Command(wilds::Attack{});
  }

  const Heard& heard_;
  const game::View& view_;
  const Focus& focus_;
  const Listener& listener_;
};

}  // namespace

Resolved<Command> resolve(const Heard& heard, const game::View& view, const Focus& focus, const Listener& listener) {
  // Outside a venue, what the hero lights is a star.
  if (heard.intent == Intent::light && !is_venue(view.hero().place) &&
      find_id(view.content.abilities, game::AbilityId{Picker(heard, listener).value(Slot::item)}) != nullptr) {
    return resolve_adventure({Intent::equip, heard.slots}, view, listener);
  }
  if (heard.intent == Intent::dash && view.hero().place != game::Place::hunt) {
    return resolve({Intent::dodge}, view, focus, listener);
  }
  if (auto order = resolve_order(heard, view, listener)) {
    return std::move(*order);
  }
  const Resolver resolver(heard, view, focus, listener);
  switch (heard.intent) {
    case Intent::attack: return resolver.attack();
    case Intent::dodge: return Command(wilds::Dodge{});
    case Intent::guard: return Command(wilds::Guard{});
    case Intent::flee: return Command(wilds::Flee{});
    case Intent::wait: return Command(wilds::Wait{});
    case Intent::explore: return Command(wilds::Explore{});
    case Intent::potion: return resolver.potion();
    case Intent::mend: return resolver.mend();
    case Intent::move: return resolver.move();
    case Intent::travel: return resolver.travel();
    case Intent::resurrect: return resolver.resurrect();
    case Intent::return_to_hideout: return Command(world::ReturnToHideout{});
    case Intent::rename: return resolver.rename();
    case Intent::choose_pronoun: return resolver.choose_pronoun();
    case Intent::start_party: return Command(world::Invite{});
    case Intent::fight_on: return Command(wilds::FightOn{});
    case Intent::flank: return resolver.flank();
    case Intent::choose_class:
      return then(resolver.pick(Slot::hero_class, game::ids_of(view.content.classes)),
                  [](const std::string& id) { return world::ChooseClass{{id}}; });
    default: return resolve_adventure(heard, view, listener);
  }
}

Resolved<game::HeroId> pick_hero(const Heard& heard, const std::vector<game::Hero>& heroes, const Listener& listener,
                                 const std::function<bool(const game::Hero&)>& likely) {
  if (const game::Hero* pinned = game::find_id(heroes, game::HeroId{heard.slot(Slot::which)})) {
    return pinned->id;
  }
  const std::string name = heard.slot(Slot::name) == someone ? "" : heard.slot(Slot::name);
  std::vector<std::vector<std::string>> names;
  std::vector<const game::Hero*> matches;
  for (const game::Hero& hero : heroes) {
    names.push_back({hero.person.name});
    if (name.empty() && likely(hero)) {
      matches.push_back(&hero);
    }
  }
  for (const std::size_t index : listener.grammar().sounds.nearest(name, names)) {
    matches.push_back(&heroes[index]);
  }
  narrow_if_any(matches, [&](const game::Hero* hero) { return likely(*hero); });
  const std::string hero_class = listener.value_of(Slot::hero_class, heard.slot(Slot::hero_class));
  std::erase_if(matches,
                [&](const game::Hero* hero) { return !hero_class.empty() && hero->hero_class.text != hero_class; });

  if (matches.empty()) {
    return Absent{Slot::name, name};
  }
  const std::string which = listener.value_of(Slot::which, heard.slot(Slot::which));
  const auto position = static_cast<std::size_t>(matches.size() == 1 ? 1 : number_in(which).value_or(0));
  if (position >= 1 && position <= matches.size()) {
    return matches[position - 1]->id;
  }
  Lacking tie{name.empty() ? Slot::name : Slot::hero_class};
  std::ranges::transform(matches, std::back_inserter(tie.options),
                         [](const game::Hero* hero) { return hero->id.text; });
  return tie;
}

}  // namespace lantern::intents
