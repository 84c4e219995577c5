#include "game/load/values.hpp"
#include "game/play/bearings.hpp"
#include "game/play/places.hpp"
#include "game/play/step.hpp"
#include "game/rulesets/wilds/fighter.hpp"
#include "game/rulesets/wilds/lab.hpp"
#include "game/rulesets/wilds/packs.hpp"
#include "game/rulesets/wilds/place.hpp"
#include "game/tools/careers.hpp"
#include "game/tools/fights.hpp"
#include "game/tools/load_plan.hpp"
#include "game/world/commands.hpp"
#include "game/world/hideout.hpp"

namespace lantern::game::tools {
namespace {

/// Its part of careers.json.
struct WildsPlan {
  BandsByLevel career;
};

/// The first suggestion. Where that would put a question, it is the first answer not yet tried.
Command first_suggestion(const View& view) {
  Command advised = advise(view).front();
  const auto* interact = command_as<world::Interact>(advised);
  const QuestStep* step = interact == nullptr ? nullptr : step_about(interact->thing, view);
  if (step != nullptr && distance_to(*step, view) == 0) {
    for (const StoryAnswer& answer : step->answers) {
      if (!view.hero().journey.marks.contains(step->mark_for(answer.id))) {
        return world::Choose{answer.id};
      }
    }
  }
  return advised;
}

Career wilds_career(const ClassId& hero_class, int last_level, Dice dice, const Content& content) {
  constexpr int most_commands = 10'000;
  State state = new_game(content);
  state.party.dice = dice;
  world::choose_class(state.party.heroes.front(), hero_class, content);
  const View view{state, bot_facts, content};
  Career career{0};
  int fights = 0;
  for (int commands = 0; commands < most_commands && std::ssize(career) < last_level; ++commands) {
    Events events = begin_turn(state, bot_facts, content);
    resolve(state, bot_facts, first_suggestion(view), content, events);
    fights += static_cast<int>(events_of<wilds::FightWon>(events).size());
    career.resize(static_cast<std::size_t>(view.hero().level), fights);
  }
  return career;
}

wilds::ZoneState& zone_around(const Edit& edit) {
  auto& own = edit.party_state<wilds::State>();
  const wilds::ZoneState* zone = zone_of(own, edit.hero.id);
  if (zone == nullptr) {
    throw Unplayable("this needs the hero to be in a zone", "give them a location, such as location=forest_path");
  }
  return with_id(own.zones, zone->id);
}

std::string describe_blow(const Blow& blow) {
  std::vector<std::string> steps;
  for (const HitStep& step : blow.hit.value_or(Hit{}).steps) {
    steps.push_back(std::string(name_of(step.kind)) + " " + std::to_string(step.after));
  }
  return blow.foe.text + " at " + std::to_string(blow.chance.percent()) +
         "%: " + (blow.hit ? joined(steps, ", ") : "miss");
}

class WildsToolkit final : public Toolkit {
 public:
  /// A row that names no class stands for one row of each.
  [[nodiscard]] std::vector<Matchup> read_matchups(ObjectReader& in, const Content& content) const override {
    WildsMatchup own{.zone = {in.required("zone").one_of(ids_of(content.zones), "a zone")},
                     .boss = in.optional("boss").flag(),
                     .bot = optional_choice<WildsBot>(in.optional("bot")).value_or(WildsBot::advice)};
    const Field named = in.optional("class");
    std::vector<Matchup> matchups;
    for (const std::string& id :
         named ? std::vector{named.one_of(ids_of(content.classes), "a class")} : ids_of(content.classes)) {
      own.hero_class = {id};
      matchups.push_back(matchup_of(own));
      matchups.back().suffix = named ? "" : "." + id;
    }
    return matchups;
  }

  void read_careers(ObjectReader& in, Plan& plan, const Content& content) const override {
    plan.careers.set(WildsPlan{read_by_level(in.required("wilds"), content.tuning.growth.highest_level, read_band_in)});
  }

  void run_careers(Findings& findings, const Lab& lab) const override {
    for (const HeroClass& hero_class : lab.content.classes) {
      add_careers(
          findings, hero_class.id.text, lab.plan.careers.get<WildsPlan>().career, lab,
          [&](int last_level, Dice dice) { return wilds_career(hero_class.id, last_level, dice, lab.content); });
    }
  }

  [[nodiscard]] std::vector<std::string> given_fields() const override { return {"square", "facing", "enemies"}; }

  void set_up(const GivenReader& given, const Edit& edit) const override {
    if (edit.hero.place == wilds::own_place) {
      match_levels(zone_around(edit), edit.party, edit.content);
    }
    if (given.has("square") || given.has("facing") || given.has("enemies") || !edit.hero.standing()) {
      wilds::ZoneState& zone = zone_around(edit);
      wilds::Visitor& visitor = with_id(zone.visitors, edit.hero.id);
      visitor.square = given.square(visitor.square, with_id(edit.content.zones, zone.id));
      visitor.facing = given.choice("facing", visitor.facing);
      if (given.id("enemies", "", {"none"}) == "none") {
        zone.enemies.clear();
      }
    }
  }

  void place_enemies(const EnemyKindId& kind, const GivenReader& given, const Edit& edit) const override {
    wilds::ZoneState& zone = zone_around(edit);
    const Content& content = edit.content;
    const Zone& map = with_id(content.zones, zone.id);
    const wilds::Visitor& hero = with_id(zone.visitors, edit.hero.id);
    const Square ahead = neighbour(hero.square, hero.facing);
    const Square square = given.square(map.holds(ahead) ? ahead : hero.square, map);
    const int count = given.number("count", 1, 1, content.tuning.packs.most_on_a_square);
    for (int placed = 0; placed < count; ++placed) {
      if (!has_room(zone, square, content.tuning.packs)) {
        throw Unplayable("that square is full", "put some on another");
      }
      wilds::Enemy enemy{
          .id = zone.enemies.empty() ? 1 : zone.enemies.back().id + 1,
          .kind = kind,
          .square = square,
          .home = square,
          .facing = given.choice("facing", heading(square, hero.square).value_or(turned(hero.facing, 4))),
          .alert = given.flag("alert", true),
          .winding_up_at = given.flag("winding_up", false) && placed == 0 ? std::optional(edit.hero.id) : std::nullopt,
          .level = given.number("level", 0, 1, 1000)};
      const int full_health = fighter_of(enemy, zone, content).full_health;
      enemy.health = given.number("health", full_health, 1, largest_amount);
      set_up_effects(enemy.effects, full_health, given, content);
      zone.enemies.push_back(std::move(enemy));
    }
  }

  void keep_in_place(const State& from, State& to, const HeroId& hero) const override {
    if (const wilds::ZoneState* zone = zone_of(from.party_states.get<wilds::State>(), hero)) {
      std::vector<wilds::ZoneState>& zones = to.party_states.edit<wilds::State>().zones;
      if (find_id(zones, zone->id) == nullptr) {
        zones.emplace_back(*zone).visitors.clear();
      }
      with_id(zones, zone->id).visitors.push_back(with_id(zone->visitors, hero));
    }
  }

  [[nodiscard]] std::string details_of(const RulesetEvent& event) const override {
    const auto details = [](const auto& own) {
      if constexpr (requires { own.blow; }) {
        return describe_blow(own.blow);
      } else if constexpr (requires { own.kind; }) {
        return own.kind.text;
      } else if constexpr (requires { own.direction; }) {
        return std::string(name_of(own.direction));
      } else {
        return std::string();
      }
    };
    const auto* own = event.as<wilds::Event>();
    return own == nullptr ? "" : std::visit(details, *own);
  }

  [[nodiscard]] Calculations calculations() const override { return wilds_calculations(); }
};

}  // namespace

const Toolkit& wilds_toolkit() {
  static const WildsToolkit only;
  return only;
}

}  // namespace lantern::game::tools
