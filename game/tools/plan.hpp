#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/model/state.hpp"
#include "game/play/event.hpp"
#include "game/tools/estimate.hpp"

namespace lantern::game::tools {

/// In hundredths. Both ends are inside it.
struct Band {
  int low = 0;
  int high = 0;
};

enum class Measure : std::uint8_t { won, died, harm, saved, fled, rounds, poison_tick };

constexpr auto names(Measure /*tag*/) {
  return name_list("won", "died", "harm", "saved", "fled", "rounds", "poison_tick");
}

constexpr bool is_percentage(Measure measure) { return measure < Measure::rounds; }

using Sample = Per<Measure, Ratio>;

/// Is shown each command's events, and the game after them.
using Witness = std::function<void(const View&, const Events&)>;

/// The fight that a row measures.
struct Matchup {
  /// The games that its fights begin from, in turn. They depend on no seed.
  std::function<std::vector<State>(const Content&)> openings;
  std::function<Sample(State&, const Content&, const Witness&)> fight;
  /// Without dice, one fight stands for all.
  bool has_dice = true;
  /// Ends the row's id, where one entry of the assets stands for several rows.
  std::string suffix;
};

/// From a ruleset's own description, which has `openings_for` and `fight` beside it.
template <class Own>
Matchup matchup_of(const Own& own) {
  return {[own](const Content& content) { return openings_for(own, content); },
          [own](State& state, const Content& content, const Witness& witness) {
            return fight(own, state, content, witness);
          }};
}

struct Row {
  std::string id;
  Matchup matchup;
  Measure measure = Measure::won;
  std::optional<Band> band;
  /// An earlier row that this one must exceed by more than noise.
  std::string above;
};

using BandsByLevel = std::map<int, std::optional<Band>>;

/// Everything in assets/balance.
struct Plan {
  std::vector<Row> rows;
  /// Each ruleset's part of careers.json.
  ByType careers;
};

}  // namespace lantern::game::tools
