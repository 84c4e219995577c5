#include "intents/references.hpp"

#include <algorithm>
#include <iterator>

#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/handlers.hpp"
#include "intents/orders.hpp"
#include "intents/picker.hpp"
#include "intents/words.hpp"

namespace lantern::intents {
namespace {

using game::Command;
using game::Order;
using game::Sighting;
using game::Verb;
namespace world = game::world;

template <class Item, class Keep>
void narrow_if_any(std::vector<Item>& items, Keep keep) {
  if (std::ranges::any_of(items, keep)) {
    std::erase_if(items, [&](const Item& item) { return !keep(item); });
  }
}

class ActionReader : public Picker {
 public:
  ActionReader(const Heard& heard, const game::View& view, const Focus& focus, const Listener& listener)
      : Picker(heard, listener), heard_(heard), view_(view), focus_(focus), listener_(listener) {}

  template <Verb Plain>
  [[nodiscard]] Resolved<Command> plain() const {
    return Order{Plain};
  }

  template <class Anywhere>
  [[nodiscard]] Resolved<Command> anywhere() const {
    return Command(Anywhere{});
  }

  [[nodiscard]] Resolved<Command> attack() const {
    const auto where = whereabouts(view_);
    if (!where) {
      return Order{Verb::attack};
    }
    std::vector<Sighting> enemies = game::overworld().enemies_in_sight(view_);
    if (heard_.slot(Slot::target).empty() || where->out_of_date) {
      // A blow in a fight is not for one that has yet to notice it.
      const bool nearest_is_bystander = std::ranges::any_of(enemies, &Sighting::alert) && !enemies.front().alert;
      if (!number_in(value(Slot::which)) && !bearing(value(Slot::which))) {
        narrow_if_any(enemies, [](const Sighting& enemy) { return enemy.alert; });
      }
      narrow_if_any(enemies,
                    [&](const Sighting& enemy) { return value(Slot::which) == "it" && enemy.kind == focus_.enemy; });
      return choose_enemy(enemies, /*named=*/value(Slot::which) == "it" || nearest_is_bystander);
    }
    std::vector<std::string> kinds;
    for (const Sighting& enemy : enemies) {
      if (!game::contains(kinds, enemy.kind.text)) {
        kinds.push_back(enemy.kind.text);
      }
    }
    const auto kind = pick(Slot::target, kinds);
    if (const auto* id = std::get_if<std::string>(&kind)) {
      std::erase_if(enemies, [&](const Sighting& enemy) { return enemy.kind.text != *id; });
      return choose_enemy(enemies, /*named=*/true);
    }
    return then(kind, [](const std::string& /*id*/) { return Order{Verb::attack}; });
  }

  [[nodiscard]] Resolved<Command> potion() const {
    return then(count(1), [](int charges) { return Order{.verb = Verb::potion, .count = charges}; });
  }

  [[nodiscard]] Resolved<Command> flank() const {
    return then(attack(),
                [](const Command& aimed) { return Order{.verb = Verb::flank, .foe = std::get<Order>(aimed).foe}; });
  }

  [[nodiscard]] Resolved<Command> move() const {
    const std::string said = value(Slot::direction);
    if (game::named<game::Direction>(said)) {
      return Order{Verb::move, {game::Topic::direction, said}};
    }
    const auto* turn = std::ranges::find(relative_directions, said);
    if (turn == relative_directions.end()) {
      return Lacking{Slot::direction};
    }
    const auto where = whereabouts(view_);
    const auto quarter_turns = static_cast<int>(turn - relative_directions.begin());
    const game::Direction way = turned(where ? where->facing : game::Direction::north, 2 * quarter_turns);
    return Order{Verb::move, {game::Topic::direction, std::string(name_of(way))}};
  }

  /// On Alexa a name can arrive as a place and a place as a name, so each is tried as both.
  /// "Take me to Martha", unless a hero has that name.
  [[nodiscard]] std::optional<std::string> place_of_person(const std::string& said) const {
    const game::Character* person =
        find_id(view_.content.talk.cast, game::ThingId{listener_.value_of(Slot::thing, said)});
    const bool is_a_hero = std::ranges::any_of(view_.party().heroes, [&](const game::Hero& hero) {
      return hero.id != view_.facts.speaker && folded(hero.person.name) == folded(said);
    });
    const game::QuestStep* met =
        person == nullptr || is_a_hero || !is_known(person->id.text, view_) ? nullptr : last_seen(person->id, view_);
    return met == nullptr || !met->site ? std::nullopt : std::optional(met->site->landmark.text);
  }

  [[nodiscard]] Resolved<Command> travel() const {
    const std::string said = heard_.slot(Slot::place).empty() ? heard_.slot(Slot::name) : heard_.slot(Slot::place);
    std::vector<std::string> places = game::ids_of(view_.content.zones);
    places.emplace_back(game::hideout.text);
    std::ranges::transform(game::venues(), std::back_inserter(places), &game::Place::text);
    for (const game::Zone& zone : view_.content.zones) {
      std::ranges::copy(game::ids_of(zone.landmarks), std::back_inserter(places));
    }
    const std::string meant = listener_.value_of(Slot::place, said);
    const bool homeward = std::ranges::any_of(
        game::rulesets(), [&](const game::Ruleset* ruleset) { return ruleset->means_home_elsewhere(meant); });
    const auto place = pick(Slot::place, places, homeward ? game::hideout.text : place_of_person(said).value_or(said));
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
      if (const game::Place elsewhere{id}; elsewhere == game::hideout || is_venue(elsewhere)) {
        return is_venue(elsewhere) ? world::Command(world::Visit{elsewhere}) : world::ReturnToHideout{};
      }
      if (find_id(view_.content.zones, game::ZoneId{id}) != nullptr) {
        return world::Travel{{id}};
      }
      const auto where = whereabouts(view_);
      const bool in_this_zone =
          where && find_id(with_id(view_.content.zones, where->zone).landmarks, game::LandmarkId{id}) != nullptr;
      return in_this_zone ? Command(Order{Verb::travel, {game::Topic::place, id}}) : world::Teleport{{id}};
    });
  }

  [[nodiscard]] Resolved<Command> mend() const {
    const std::string name = heard_.slot(Slot::name);
    if (name == myself && !with_id(view_.content.classes, view_.hero().hero_class).mends) {
      return Order{Verb::potion};
    }
    if (name == myself || (name.empty() && heard_.slot(Slot::hero_class).empty())) {
      return Order{.verb = Verb::mend, .ally = view_.facts.speaker};
    }
    return then(
        pick_ally(heard_, [&](const game::Hero& hero) { return hero.standing() && hero.id != view_.facts.speaker; }),
        [](const game::HeroId& id) { return Order{.verb = Verb::mend, .ally = id}; });
  }

  [[nodiscard]] Resolved<Command> resurrect() const {
    if (heard_.slot(Slot::name) == myself || !view_.hero().standing()) {
      return Order{.verb = Verb::resurrect, .ally = view_.facts.speaker};
    }
    return then(pick_ally(heard_, [](const game::Hero& hero) { return !hero.standing(); }),
                [](const game::HeroId& id) { return Order{.verb = Verb::resurrect, .ally = id}; });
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

  [[nodiscard]] Resolved<Command> choose_class() const {
    return then(pick(Slot::hero_class, game::ids_of(view_.content.classes)), [&](const std::string& id) {
      return world::ChooseClass{{id}, game::named<game::Pronoun>(value(Slot::pronoun))};
    });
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

  /// Where "the one on the left" or "to the north" lies.
  [[nodiscard]] std::optional<game::Direction> bearing(const std::string& which) const {
    const std::map<std::string, int> eighths{{"left", -2}, {"middle", 0}, {"right", 2}};
    return eighths.contains(which) ? turned(whereabouts(view_).value().facing, eighths.at(which))
                                   : game::named<game::Direction>(which);
  }

  /// The enemies are nearest first.
  [[nodiscard]] Resolved<Command> choose_enemy(const std::vector<Sighting>& enemies, bool named) const {
    const std::string which = value(Slot::which);
    const auto aim = [](const Sighting& enemy) { return Order{.verb = Verb::attack, .foe = enemy.number}; };
    if (enemies.empty()) {
      return Order{Verb::attack};
    }
    if (const auto position = number_in(which)) {
      const bool there = *position >= 1 && *position <= std::ssize(enemies);
      return there ? Resolved<Command>(aim(enemies[static_cast<std::size_t>(*position - 1)]))
                   : Absent{Slot::which, which};
    }
    if (which == "weakest") {
      return aim(*std::ranges::min_element(enemies, {}, &Sighting::health));
    }
    if (which == "strongest") {
      return aim(*std::ranges::max_element(enemies, {}, &Sighting::health));
    }
    if (which == "last") {
      return aim(enemies.back());
    }
    if (const auto way = bearing(which)) {
      const game::Square own = whereabouts(view_).value().square;
      return aim(*std::ranges::min_element(enemies, {}, [&](const Sighting& enemy) {
        return eighths_between(*way, heading(own, enemy.square).value_or(*way));
      }));
    }
    return named ? aim(enemies.front()) : Order{Verb::attack};
  }

  const Heard& heard_;
  const game::View& view_;
  const Focus& focus_;
  const Listener& listener_;
};

constexpr auto actions = std::to_array<Handler<Resolved<Command> (ActionReader::*)() const>>({
    {Intent::attack, &ActionReader::attack},
    {Intent::flank, &ActionReader::flank},
    {Intent::potion, &ActionReader::potion},
    {Intent::mend, &ActionReader::mend},
    {Intent::move, &ActionReader::move},
    {Intent::travel, &ActionReader::travel},
    {Intent::resurrect, &ActionReader::resurrect},
    {Intent::rename, &ActionReader::rename},
    {Intent::choose_class, &ActionReader::choose_class},
    {Intent::choose_pronoun, &ActionReader::choose_pronoun},
    {Intent::dodge, &ActionReader::plain<Verb::dodge>},
    {Intent::guard, &ActionReader::plain<Verb::guard>},
    {Intent::flee, &ActionReader::plain<Verb::flee>},
    {Intent::wait, &ActionReader::plain<Verb::wait>},
    {Intent::explore, &ActionReader::plain<Verb::explore>},
    {Intent::fight_on, &ActionReader::plain<Verb::fight_on>},
    {Intent::return_to_hideout, &ActionReader::anywhere<world::ReturnToHideout>},
    {Intent::start_party, &ActionReader::anywhere<world::Invite>},
});
static_assert(handles_all(actions, {Kind::action}));

}  // namespace

Resolved<Command> resolve(const Heard& heard, const game::View& view, const Focus& focus, const Listener& listener) {
  // Outside a venue, what the hero lights is a star.
  if (heard.intent == Intent::light && !is_venue(view.hero().place) &&
      find_id(view.content.abilities, game::AbilityId{Picker(heard, listener).value(Slot::item)}) != nullptr) {
    return resolve_adventure({Intent::equip, heard.slots}, view, listener);
  }
  if (heard.intent == Intent::dash && !venue_takes(Verb::dash, view)) {
    return resolve({Intent::dodge}, view, focus, listener);
  }
  if (auto order = resolve_order(heard, view, listener)) {
    return std::move(*order);
  }
  const auto handle = handler_for(heard.intent, actions);
  return handle != nullptr ? (ActionReader(heard, view, focus, listener).*handle)()
                           : resolve_adventure(heard, view, listener);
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
  if (const auto position = matches.size() == 1 ? 0 : position_among(which, matches.size())) {
    return matches[*position]->id;
  }
  Lacking tie{name.empty() ? Slot::name : Slot::hero_class};
  std::ranges::transform(matches, std::back_inserter(tie.options),
                         [](const game::Hero* hero) { return hero->id.text; });
  return tie;
}

}  // namespace lantern::intents
