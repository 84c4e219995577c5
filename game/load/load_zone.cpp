#include "game/load/load_zone.hpp"

#include <algorithm>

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
  entry.record([&](Record& in) {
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

}  // namespace

Zone load_zone(const Field& entry, const Content& content, const std::vector<std::string>& zone_ids) {
  constexpr int longest_side = 100;
  Zone zone{.id = {entry.key()}};
  entry.record([&](Record& in) {
    zone.level = in.required("level").integer(1, 1000);
    zone.width = in.required("width").integer_or(longest_side, 1, longest_side);
    zone.height = in.required("height").integer_or(longest_side, 1, longest_side);
    zone.entrance = read_square(in.required("entrance"), zone);
    zone.opening = in.optional("opening").flag();
    zone.pack_size = Percent{in.optional("pack_percent").integer_or(100, 1, 100)};
    if (const Field next = in.optional("leads_to")) {
      zone.leads_to = ZoneId{next.one_of(zone_ids, "a zone")};
    }
    for (const Field& landmark : in.optional("landmarks").members()) {
      zone.landmarks.push_back({.id = {landmark.key()}, .square = read_square(landmark, zone)});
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
