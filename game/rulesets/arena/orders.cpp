#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "game/rulesets/arena/builds.hpp"
#include "game/rulesets/arena/reasons.hpp"
#include "game/rulesets/arena/resolve.hpp"

namespace lantern::game::arena {
namespace {

Order choosing(const PieceId& piece) { return {Verb::choose, {Topic::choice, piece.text}}; }
Order playing(Mode mode) { return {Verb::travel, {Topic::place, std::string(name_of(mode))}}; }

void add_bouts(Orders& orders, const Career& career) {
  for (const EnemyKindId& beast : career.mode == Mode::ladder ? career.beasts : std::vector<EnemyKindId>{}) {
    orders.push_back({Verb::attack, {Topic::target, beast.text}});
  }
  orders.push_back({Verb::attack});
}

}  // namespace

const Build& on_offer(const Career& career) { return career.mode == Mode::ladder ? career.rewards : career.offers; }

bool is_night(const Career& career, const Rules& rules) { return career.rung % rules.play.night_every == 0; }

Orders orders_for(const Career& career, const View& view) {
  Orders orders;
  std::ranges::transform(on_offer(career), std::back_inserter(orders), choosing);
  add_bouts(orders, career);
  std::ranges::transform(values_of<Mode>(), std::back_inserter(orders), playing);
  for (const Rival& rival : view.facts.rivals.known) {
    orders.push_back({Verb::duel, {}, rival.person.name});
  }
  orders.insert(orders.end(), {{Verb::duel}, {Verb::fight_on}, {Verb::explore}});
  return orders;
}

Check check(const Career& career, const Order& order, const View& view) {
  switch (order.verb) {
    case Verb::choose: return std::nullopt;
    case Verb::travel:
      return first_of({refuse_if(order == playing(career.mode), Reason::already_there),
                       refuse_if(order == playing(Mode::gauntlet) && career.build.empty() && !career.rewards.empty(),
                                 OwnReason::choose_first)});
    case Verb::duel:
      return first_of({refuse_if(career.build.empty() && !career.rewards.empty(), OwnReason::choose_first),
                       refuse_if(view.facts.rivals.known.empty(), Reason::no_rival)});
    default: return refuse_if(!on_offer(career).empty(), OwnReason::choose_first);
  }
}

Orders advise(const Career& career, const View& view) {
  Orders advice;
  const Build& build = career.mode == Mode::draft ? career.drafted[Side::player] : career.build;
  std::ranges::transform(by_merit(on_offer(career), build, view.content.rules.get<Rules>()), std::back_inserter(advice),
                         choosing);
  if (advice.empty()) {
    add_bouts(advice, career);
    advice.resize(std::max<std::size_t>(1, advice.size() - 1));
    const Mode diversion = career.rung % 2 == 0 ? Mode::gauntlet : Mode::draft;
    advice.push_back(playing(career.mode == Mode::ladder ? diversion : Mode::ladder));
  }
  return advice;
}

std::vector<Subject> subjects_of(const Content& content) {
  const auto& rules = content.rules.get<Rules>();
  std::vector<Subject> subjects{{Topic::target, std::string(rival_noun)}};
  for (const Mode mode : values_of<Mode>()) {
    subjects.push_back(playing(mode).what);
  }
  for (const Piece& piece : rules.pieces) {
    subjects.push_back(choosing(piece.id).what);
  }
  for (const auto* beasts : {&rules.day_beasts, &rules.night_beasts}) {
    for (const Beast& beast : *beasts) {
      subjects.push_back({Topic::target, beast.id.text});
    }
  }
  return subjects;
}

}  // namespace lantern::game::arena
