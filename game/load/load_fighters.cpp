#include "game/load/load_fighters.hpp"

#include <optional>

#include "game/load/values.hpp"

namespace lantern::game {
namespace {

constexpr int largest_stat = 100'000;

int stat(const Field& field, int lowest = 0) { return field.integer(lowest, largest_stat); }

template <class Value>
PerDamageType<Value> per_type(const Field& field, int lowest, int highest) {
  PerDamageType<Value> values;
  field.object([&](ObjectReader& in) {
    for (const DamageType type : values_of<DamageType>()) {
      values[type] = Value{in.optional(std::string(name_of(type))).integer_or(0, lowest, highest)};
    }
  });
  return values;
}

Weapon read_weapon(const Field& damage, ObjectReader& in) {
  return {.damage = per_type<int>(damage, 0, largest_stat),
          .kind = in.optional("kind").choice<AttackKind>(),
          .range = in.optional("range").integer(1, 10),
          .penetration = stat(in.optional("penetration"))};
}

}  // namespace

Item load_item(const Field& entry) {
  Item item{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    const Field damage = in.optional("damage");
    const Weapon weapon = read_weapon(damage, in);
    item.weapon = damage ? std::optional(weapon) : std::nullopt;
    item.block = stat(in.optional("block"));
    item.deflect = stat(in.optional("deflect"));
    item.stats = read_properties(in.optional("stats"));
    const Field slot = in.optional("slot");
    item.slot = optional_choice<GearSlot>(slot).value_or(damage ? GearSlot::main_hand : GearSlot::off_hand);
    if ((item.slot == GearSlot::main_hand) != item.weapon.has_value()) {
      slot.report("does not suit the item", "give damage to what is held in the main hand, and to nothing else");
    }
    if (item.slot == GearSlot::off_hand && item.block == 0 && item.deflect == 0) {
      entry.report("has no damage, block or deflect rating, so it does nothing", "give it one", Severity::warning);
    }
  });
  return item;
}

HeroClass load_class(const Field& entry, const Content& content) {
  std::vector<std::string> weapons;
  std::vector<std::string> off_hands;
  for (const Item& item : content.items) {
    if (item.weapon || item.slot == GearSlot::off_hand) {
      (item.weapon ? weapons : off_hands).push_back(item.id.text);
    }
  }
  HeroClass loaded{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    loaded.health = stat(in.required("health"), 1);
    loaded.health_per_level = in.required("health_per_level").integer(0, 10'000);
    loaded.accuracy = stat(in.required("accuracy"));
    loaded.evasion = stat(in.required("evasion"));
    loaded.armor = stat(in.optional("armor"));
    loaded.critical_chance = read_chance(in.optional("critical_chance"));
    loaded.stats = read_properties(in.optional("stats"));
    if (const Field talent = in.optional("talent")) {
      loaded.talent = AbilityId{talent.one_of(ids_of(content.abilities), "an ability")};
    }
    std::vector<std::string> favoured;
    for (const Field& weapon : in.required("favours").items()) {
      loaded.favours.push_back({favoured.emplace_back(weapon.one_of(weapons, "a weapon"))});
    }
    loaded.weapon = {in.required("weapon").one_of(favoured, "a weapon that it favours")};
    if (const Field off_hand = in.optional("off_hand")) {
      loaded.off_hand = ItemId{off_hand.one_of(off_hands, "a shield or focus")};
    }
    loaded.mends = in.optional("mends").flag();
  });
  return loaded;
}

EnemyKind load_enemy(const Field& entry) {
  EnemyKind kind{.id = {entry.key()}};
  entry.object([&](ObjectReader& in) {
    kind.level = in.required("level").integer(1, 1000);
    kind.health = stat(in.required("health"), 1);
    kind.accuracy = stat(in.required("accuracy"));
    kind.weapon = read_weapon(in.required("damage"), in);
    kind.defence = {.resistances = per_type<Percent>(in.optional("resist"), -100, 100),
                    .block = stat(in.optional("block")),
                    .deflect = stat(in.optional("deflect")),
                    .armor = stat(in.optional("armor")),
                    .evasion = stat(in.required("evasion"))};
    kind.heavy_blow_chance = read_chance(in.optional("heavy_blow_chance"));
    kind.boss = in.optional("boss").flag();
    kind.holds_ground = in.optional("holds_ground").flag();
    kind.stats = read_properties(in.optional("stats"));
    kind.inflicts = read_some<EffectKind>(in.optional("inflicts"), read_chance);
    kind.rallies = read_some<EffectKind>(in.optional("rallies"), read_chance);
    kind.experience = stat(in.required("experience"));
    kind.gold = stat(in.optional("gold"));
  });
  return kind;
}

}  // namespace lantern::game
