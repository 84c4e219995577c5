#include "tests/support/field_map.hpp"

#include <algorithm>
#include <iterator>

#include "game/world/hideout.hpp"

namespace lantern::test {

namespace {

std::vector<game::Command> commands_in(const std::vector<FieldCommand>& given) {
  std::vector<game::Command> commands;
  std::ranges::transform(given, std::back_inserter(commands), &FieldCommand::command);
  return commands;
}

}  // namespace

FieldMap::FieldMap(const std::vector<std::string>& rows) {
  const auto weapon = [](int damage, int range) { return game::Weapon{.damage = {{damage}}, .range = range}; };
  content.tuning.damage.spread = game::Percent{0};
  content.tuning.loot.drop = content.tuning.loot.gem = game::Chance{0};
  content.quests.clear();
  content.items.push_back({.id = {"stick"}, .weapon = weapon(10, 1)});
  content.classes.insert(content.classes.begin(),
                         {.id = {"tester"}, .health = 100, .accuracy = 50, .weapon = {"stick"}, .mends = true});
  content.enemies = {
      {.id = {"wolf"}, .health = 30, .accuracy = 50, .weapon = weapon(8, 1), .experience = 20, .gold = 1},
      {.id = {"archer"}, .health = 30, .accuracy = 50, .weapon = weapon(8, 2)}};
  const int height = static_cast<int>(rows.size());
  content.zones = {{.id = {"field"},
                    .width = static_cast<int>(rows.front().size()),
                    .height = height,
                    .packs = {{.kind = {"wolf"}, .square = {0, height - 1}}}}};
  zones().push_back({.id = {"field"}});
  for (const std::string_view marks : {"A", "B", "wut2345"}) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < content.zones.front().width; ++x) {
        if (const char mark = rows[static_cast<std::size_t>(height - 1 - y)][static_cast<std::size_t>(x)];
            game::contains(marks, mark)) {
          place(mark, {x, y});
        }
      }
    }
  }
}

void FieldMap::place(char mark, game::Square square) {
  game::wilds::ZoneState& zone = zones().front();
  if (mark == 'A' || mark == 'B') {
    const std::string name = mark == 'A' ? "Ana" : "Bo";
    state.party.heroes.push_back(game::world::make_hero({name}, name, content));
    state.party.heroes.back().place = game::wilds::own_place;
    zone.visitors.push_back({.id = {name}, .square = square});
    return;
  }
  for (int count = std::isdigit(mark) != 0 ? mark - '0' : 1; count > 0; --count) {
    zone.enemies.push_back(
        {.id = static_cast<int>(zone.enemies.size()) + 1,
         .kind = {mark == 't' ? "archer" : "wolf"},
         .health = 30,
         .square = square,
         .home = square,
         .facing = mark == 'u' ? game::Direction::north : heading(square, zone.visitors.front().square).value(),
         .alert = mark != 'u'});
  }
}

game::Events FieldMap::begin_turn(const std::string& who) {
  return game::begin_turn(state, {.speaker = {who}}, content);
}

game::Events FieldMap::play(const std::vector<FieldCommand>& commands, const std::string& who) {
  begin_turn(who);
  const game::Facts facts{.speaker = {who}};
  auto outcome = game::step({state, facts, content}, commands_in(commands));
  state = outcome->state;
  return outcome->events;
}

game::AnyReason FieldMap::refusal(const std::vector<FieldCommand>& commands, const std::string& who) {
  begin_turn(who);
  const game::Facts facts{.speaker = {who}};
  return game::step({state, facts, content}, commands_in(commands)).error().reason;
}

std::vector<std::string> FieldMap::drawn() const {
  const game::Zone& map = content.zones.front();
  std::vector rows(static_cast<std::size_t>(map.height), std::string(static_cast<std::size_t>(map.width), '.'));
  const auto at = [&](game::Square square) -> char& {
    return rows[static_cast<std::size_t>(map.height - 1 - square.y)][static_cast<std::size_t>(square.x)];
  };
  const game::wilds::ZoneState& zone = state.party_states.get<game::wilds::State>().zones.front();
  for (const game::wilds::Enemy& enemy : zone.enemies) {
    const auto count = std::ranges::count(zone.enemies, enemy.square, &game::wilds::Enemy::square);
    const char awake = enemy.kind.text == "archer" ? 't' : 'w';
    const char alone = enemy.alert ? awake : 'u';
    at(enemy.square) = count > 1 ? static_cast<char>('0' + count) : alone;
  }
  for (const game::wilds::Visitor& visitor : zone.visitors) {
    at(visitor.square) = visitor.id.text.front();
  }
  return rows;
}

}  // namespace lantern::test
