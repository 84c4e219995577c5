#include "game/rulesets/arena/load.hpp"

#include <algorithm>
#include <vector>

#include "game/load/values.hpp"

namespace lantern::game {
namespace {

using arena::Perk;

arena::BoutTuning read_bout(ObjectReader& in) {
  arena::BoutTuning tuning{count(in, "lead_for_a_strike", 1), count(in, "most_strikes", 1, 10),
                           count(in, "last_turn", 1)};
  for (const Field& rise : in.required("frenzy").items()) {
    tuning.frenzy.push_back(read_object(
        rise, [](ObjectReader& row) { return arena::Frenzy{count(row, "turn", 1), count(row, "attack", 1)}; }));
  }
  return tuning;
}

arena::PlayTuning read_play(ObjectReader& in) {
  return {.slots = count(in, "slots", 1, 8),
          .offered = count(in, "offered", 1, 3),
          .night_every = count(in, "night_every", 1),
          .stronger_a_rung = Percent{count(in, "stronger_a_rung", 1)},
          .rungs_lost = count(in, "rungs_lost"),
          .draft_picks = count(in, "draft_picks", 1, 8),
          .gauntlet_length = count(in, "gauntlet_length", 1, 20),
          .experience = share(in, "experience"),
          .gold = count(in, "gold", 0, 10'000)};
}

arena::Fighter read_perks(const Field& field) {
  arena::Fighter fighter;
  for (const auto& [perk, amount] : read_some<Perk>(field, [](const Field& value) { return value.integer(0, 1000); })) {
    fighter[perk] = amount;
  }
  return fighter;
}

arena::Fighter read_fighter(const Field& field) {
  arena::Fighter fighter = read_perks(field);
  if (field && fighter[Perk::health] == 0) {
    field.report("has no health", "give it at least 1");
  }
  fighter[Perk::strikes] = std::max(1, fighter[Perk::strikes]);
  return fighter;
}

template <class Entry, class Read>
std::vector<Entry> read_named(const Field& field, Read read) {
  std::vector<Entry> entries;
  for (const Field& member : field.members()) {
    entries.push_back({{member.key()}, read(member)});
  }
  if (field && entries.empty()) {
    field.report("is empty", "add at least one");
  }
  return entries;
}

}  // namespace

arena::Rules load_arena(const Field& file) {
  return read_object(file, [](ObjectReader& in) {
    arena::Rules rules{.bout = read_object(in.required("bout"), read_bout),
                       .play = read_object(in.required("play"), read_play),
                       .fighter = read_fighter(in.required("fighter")),
                       .pieces = read_named<arena::Piece>(in.required("items"),
                                                          [](const Field& item) {
                                                            const arena::Fighter perks = read_perks(item);
                                                            if (perks == arena::Fighter{}) {
                                                              item.report("gives nothing",
                                                                          "add a perk, such as \"attack\": 1");
                                                            }
                                                            return perks;
                                                          }),
                       .day_beasts = read_named<arena::Beast>(in.required("day_monsters"), read_fighter),
                       .night_beasts = read_named<arena::Beast>(in.required("night_monsters"), read_fighter)};
    rules.house_builds = read_named<arena::HouseBuild>(in.required("house_builds"), [&](const Field& list) {
      Build build;
      for (const Field& item : list.items()) {
        build.push_back({item.one_of(ids_of(rules.pieces), "an item of the arena")});
      }
      return build;
    });
    return rules;
  });
}

}  // namespace lantern::game
