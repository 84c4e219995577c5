#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/model/news.hpp"
#include "game/rulesets/hunts/formulas.hpp"

namespace lantern::game::hunts {

enum class Move : std::uint8_t { wait, strike, dash, step, revive };
constexpr auto names(Move /*tag*/) { return name_list("wait", "strike", "dash", "step", "revive"); }

/// What a hunter did in the beat that is still open.
struct Deed {
  Move move = Move::wait;
  Spot spot = Spot::ahead;
  /// They had been told of this beat's blows, and so can be struck by them.
  bool warned = false;
  /// For a full hit: the beast, how hard it was knocked, and from where.
  EnemyKindId knocked;
  int knockback = 0;
  Spot from = Spot::ahead;

  bool operator==(const Deed&) const = default;
};

auto fields(auto io, Deed& v) {
  return io("move", v.move)("spot", v.spot)("warned", v.warned)("knocked", v.knocked)("knockback", v.knockback)("from",
                                                                                                                v.from);
}

struct Hunter {
  HeroId id;
  int health = 0;
  /// While they are down, the beats left before they bleed out.
  int bleeding = 0;
  /// A step to the side or a dash finds the beasts' flank, and a strike turns them.
  Spot side = Spot::ahead;
  /// The beat whose blows they were last told of.
  int warned_of = 0;
  /// When they can next dash.
  int dash_ready = 0;
  /// They have got out of a blow's way since they last struck.
  bool evaded = false;
  bool took_part = false;
  std::optional<Deed> deed;

  [[nodiscard]] bool stands() const { return health > 0; }

  bool operator==(const Hunter&) const = default;
};

auto fields(auto io, Hunter& v) {
  return io("id", v.id)("health", v.health)("bleeding", v.bleeding)("side", v.side)("warned_of", v.warned_of)(
      "dash_ready", v.dash_ready)("evaded", v.evaded)("took_part", v.took_part)("deed", v.deed);
}

struct Quarry {
  EnemyKindId id;
  int health = 0;
  Meter meter;
  /// It has lost this beat's wind-up.
  bool staggered = false;

  bool operator==(const Quarry&) const = default;
};

auto fields(auto io, Quarry& v) {
  return io("id", v.id)("health", v.health).spliced(v.meter)("staggered", v.staggered);
}

/// A hunt under way.
struct Chase {
  HuntId hunt;
  int wave = 0;
  /// The one that is open, counted from 1; and the one in which this wave arrived.
  int beat = 1;
  int wave_began = 1;
  /// How many hunters this wave's health allows for.
  int scaled_for = 1;
  /// In order of seat. Never empty.
  std::vector<Hunter> hunters;
  /// Those still alive.
  std::vector<Quarry> beasts;
  /// Those who left or bled out, as they will be if they come back.
  std::vector<Hunter> absent;

  bool operator==(const Chase&) const = default;
};

auto fields(auto io, Chase& v) {
  return io("hunt", v.hunt)("wave", v.wave)
      .always("beat", v.beat)
      .always("wave_began", v.wave_began)
      .always("scaled_for", v.scaled_for)("hunters", v.hunters)("beasts", v.beasts)("absent", v.absent);
}

struct Knock {
  Person by;
  bool own = false;
  EnemyKindId beast;
  /// It counted over one as strong, by its seat.
  bool tied = false;

  bool operator==(const Knock&) const = default;
};

auto fields(auto io, Knock& v) { return io("by", v.by)("own", v.own)("beast", v.beast)("tied", v.tied); }

struct Ending {
  HuntId hunt;
  bool won = false;
  /// Its hunters had all gone quiet, and an ally wanted another.
  bool called_off = false;
  int experience = 0;
  int gold = 0;
  std::map<Part, int> parts;

  bool operator==(const Ending&) const = default;
};

auto fields(auto io, Ending& v) {
  return io("hunt", v.hunt)("won", v.won)("called_off", v.called_off)("experience", v.experience)("gold", v.gold)(
      "parts", v.parts);
}

/// What a hunter has yet to hear. Its size is bounded however long they are silent.
struct HuntNews {
  std::vector<EnemyKindId> slain;
  std::optional<EnemyKindId> staggered;
  std::optional<Knock> knock;
  /// A blow that would have found them where they stood, and did not.
  bool avoided = false;
  int lost = 0;
  /// Empty if that was two beasts' doing.
  EnemyKindId struck_by;
  bool fell = false;
  bool bled_out = false;
  std::optional<Person> revived_by;
  bool new_wave = false;
  std::optional<Ending> ending;

  bool operator==(const HuntNews&) const = default;
};

auto fields(auto io, HuntNews& v) {
  return io("slain", v.slain)("staggered", v.staggered)("knock", v.knock)("avoided", v.avoided)("lost", v.lost)(
      "struck_by", v.struck_by)("fell", v.fell)("bled_out", v.bled_out)("revived_by", v.revived_by)(
      "new_wave", v.new_wave)("ending", v.ending);
}

/// What one hero keeps from hunt to hunt.
struct Trophies {
  std::map<Part, int> parts;
  std::vector<WeaponId> crafted;
  WeaponId wielded;
  std::vector<HuntId> won;
  /// The last that they joined. Suggestions go on from it.
  HuntId latest;
  HuntNews news;

  bool operator==(const Trophies&) const = default;
};

auto fields(auto io, Trophies& v) {
  return io("parts", v.parts)("crafted", v.crafted)("wielded", v.wielded)("won", v.won)("latest", v.latest)("tidings",
                                                                                                            v.news);
}

/// Unlike the other venues, this one is shared by the party. A hero here who is in no hunt is at the lodge.
struct Lodge {
  std::optional<Chase> chase;
  std::map<HeroId, Trophies> trophies;

  bool operator==(const Lodge&) const = default;
};

auto fields(auto io, Lodge& v) { return io("hunt", v.chase)("trophies", v.trophies); }

}  // namespace lantern::game::hunts
