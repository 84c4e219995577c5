#include "game/load/load_zone.hpp"

#include <algorithm>

#include "game/core/lookup.hpp"
#include "game/load/values.hpp"

namespace lantern::game {
namespace {

Square read_square(const Field& field, const Zone& zone) {
  const std::vector<Field> numbers = field.items();
  if (numbers.size() != 2) {
    if (field) {
      field.report("is not a square", "write [east, north], counted from 0");
    }
    return {};
  }
  return {numbers[0].integer(0, zone.width - 1), numbers[1].integer(0, zone.height - 1)};
}

Pack read_pack(const Field& entry, const Zone& zone, const Content& content) {
  const PackTuning& tuning = content.tuning.packs;
  Pack pack;
  entry.object([&](ObjectReader& in) {
    pack.kind = {in.required("enemy").one_of(ids_of(content.enemies), "an enemy")};
    pack.square = read_square(in.required("at"), zone);
    pack.fewest = in.required("fewest").integer(1, std::max(1, tuning.most_on_a_square));
    pack.most = in.optional("most").integer(pack.fewest, std::max(1, tuning.most_on_a_square));
    if (const Field facing = in.optional("facing")) {
      pack.facing = facing.choice<Direction>();
    }
  });
  if (distance(pack.square, zone.entrance) <= tuning.entrance_buffer) {
    entry.report("has a pack inside the clear ground round the entrance",
                 "move it more than " + std::to_string(tuning.entrance_buffer) + " from there");
  }
  return pack;
}

void read_landmarks(Zone& zone, ObjectReader& in, const Content& content) {
  for (const Field& entry : in.optional("landmarks").members()) {
    const Landmark& landmark =
        zone.landmarks.emplace_back(Landmark{.id = {entry.key()}, .square = read_square(entry, zone)});
    for (const Zone& other : content.zones) {
      if (find_id(other.landmarks, landmark.id) != nullptr) {
        entry.report("is also a landmark of " + other.id.text, "rename one of them");
      }
    }
  }
  const std::vector<std::string> known = ids_of(zone.landmarks);
  for (const Field& entry : in.optional("checkpoints").items()) {
    if (Landmark* landmark = find_id(zone.landmarks, LandmarkId{entry.one_of(known, "a landmark of this zone")})) {
      landmark->checkpoint = true;
    }
  }
  for (const Field& entry : in.optional("shrines").members()) {
    if (Landmark* landmark = find_id(zone.landmarks, LandmarkId{entry.key()})) {
      landmark->shrine = entry.choice<EffectKind>();
    } else {
      entry.report("is not a landmark of this zone", suggest(entry.key(), known));
    }
  }
}

}  // namespace

Zone load_zone(const Field& entry, const Content& content) {
  constexpr int longest_side = 100;
  Zone zone{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    zone.level = in.required("level").integer(1, 1000);
    zone.width = in.required("width").integer_or(longest_side, 1, longest_side);
    zone.height = in.required("height").integer_or(longest_side, 1, longest_side);
    zone.entrance = read_square(in.required("entrance"), zone);
    zone.opening = in.optional("opening").flag();
    zone.pack_size = Percent{in.optional("pack_percent").integer_or(100, 1, 100)};
    if (const Field top = in.optional("top_level")) {
      zone.top_level = top.integer(zone.level, 1000);
    }
    zone.rift = in.optional("rift").flag();
    zone.endgame = in.optional("endgame").flag() || zone.rift;
    read_landmarks(zone, in, content);
    for (const Field& patch : in.optional("ground").items()) {
      zone.ground.push_back(read_object(patch, [&](ObjectReader& ground) {
        return Ground{.effect = ground.required("effect").choice<EffectKind>(),
                      .from = read_square(ground.required("from"), zone),
                      .to = read_square(ground.required("to"), zone)};
      }));
    }
    const Field packs = in.required("packs");
    for (const Field& pack : packs.items()) {
      zone.packs.push_back(read_pack(pack, zone, content));
    }
    if (packs && zone.packs.empty()) {
      packs.report("is empty", "give the zone at least one pack");
    }
  });
  return zone;
}

}  // namespace lantern::game
