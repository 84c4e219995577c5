#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/core/enum_names.hpp"

namespace lantern::game {

enum class Pronoun : std::uint8_t { they, she, he };

constexpr auto names(Pronoun /*tag*/) { return name_list("they", "she", "he"); }

/// Enough to speak of a hero, even one who has since left the party.
struct Person {
  std::string name;
  Pronoun pronoun = Pronoun::they;

  bool operator==(const Person&) const = default;
};

auto fields(auto io, Person& v) { return io("name", v.name)("pronoun", v.pronoun); }

enum class NoticeKind : std::uint8_t {
  fell,
  died,
  raised_you,
  mended_you,
  joined,
  left,
  removed_you,
  left_you_leading
};

constexpr auto names(NoticeKind /*tag*/) {
  return name_list("fell", "died", "raised_you", "mended_you", "joined", "left", "removed_you", "left_you_leading");
}

struct Notice {
  NoticeKind kind = NoticeKind::fell;
  Person who;

  bool operator==(const Notice&) const = default;
};

auto fields(auto io, Notice& v) { return io("kind", v.kind)("who", v.who); }

/// What happened since a hero last spoke. Its size is bounded however long the hero is away.
struct News {
  std::vector<Notice> notices;
  int defeated = 0;
  int gold = 0;
  bool levelled = false;
  int found = 0;
  /// The level that the hero's warband has reached, if it is new.
  int warband_level = 0;
  // Edits to the content that took something from this hero.
  bool zone_vanished = false;
  bool kit_replaced = false;
  int paid_for_lost_gear = 0;

  void add(const Notice& notice) {
    constexpr std::size_t most_notices = 12;
    std::erase(notices, notice);
    notices.push_back(notice);
    if (notices.size() > most_notices) {
      notices.erase(notices.begin());
    }
  }

  bool operator==(const News&) const = default;
};

auto fields(auto io, News& v) {
  return io("notices", v.notices)("defeated", v.defeated)("gold", v.gold)("levelled", v.levelled)(
      "zone_vanished", v.zone_vanished)("kit_replaced", v.kit_replaced)("found", v.found)(
      "warband_level", v.warband_level)("paid_for_lost_gear", v.paid_for_lost_gear);
}

}  // namespace lantern::game
