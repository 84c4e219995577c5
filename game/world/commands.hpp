#pragma once

#include <string>
#include <variant>

#include "game/model/party.hpp"

namespace lantern::game::world {

struct Travel {
  ZoneId zone;
};
struct GoToAlly {
  HeroId ally;
};
struct ReturnToHideout {};
struct Rename {
  std::string name;
};
struct ChoosePronoun {
  Pronoun pronoun = Pronoun::they;
};
struct ChooseClass {
  ClassId hero_class;
};
struct Equip {
  ItemId item;
};
/// Opens the party to newcomers, with this code unless one is still good.
struct Invite {
  Code code;
};

/// Commands that mean the same in every place.
using Command = std::variant<Travel, GoToAlly, ReturnToHideout, Rename, ChoosePronoun, ChooseClass, Equip, Invite>;

}  // namespace lantern::game::world
