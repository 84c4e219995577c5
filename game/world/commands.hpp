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
  /// Where the word for the class tells it.
  std::optional<Pronoun> pronoun;
};
/// The return teleport.
struct GoBack {};

struct Teleport {
  LandmarkId checkpoint;
};

struct EnterRift {
  int tier = 1;
};

struct SetModifier {
  Modifier modifier = Modifier::empowered;
  bool wanted = true;
};

/// Walks to a thing of the story, and does the deed that its step asks for.
struct Interact {
  ThingId thing;
};

/// One of the `attempts_here`.
struct Discover {
  StepId step;
};

struct Choose {
  ThingId answer;
};
/// Opens the party to newcomers, with this code unless one is still good.
struct Invite {
  Code code;
};

/// Goes to a venue.
struct Visit {
  Place place;
  /// A place in it to go on to, if that can be done.
  std::string onward;
};

/// Commands that mean the same in every place.
using Command = std::variant<Travel, Visit, GoToAlly, ReturnToHideout, Rename, ChoosePronoun, ChooseClass, Invite,
                             GoBack, Teleport, EnterRift, SetModifier, Interact, Discover, Choose>;

/// The best piece of this item in the bag or, at the hideout, a plain weapon from the rack.
struct Equip {
  ItemId item;
};

struct EquipBest {};

struct TakeOff {
  ItemId item;
};

/// With every skill slot full, the oldest gem makes way.
struct SetGem {
  AbilityId gem;
  bool wanted = true;
};

struct LightStar {
  AbilityId star;
};

struct SpendParagon {
  Stat stat = Stat::critical_damage;
  /// Never more than are in hand.
  int points = largest_amount;
};

/// The worst piece of this item in the bag, or else the one that is worn.
struct Sell {
  ItemId item;
};

struct SellJunk {};

struct Buy {
  /// An item or a gem.
  std::string ware;
};

struct BuyPotions {
  int count = 1;
};

/// Commands about what the hero carries. None takes a round, so none can be given in a fight.
using KitCommand =
    std::variant<Equip, EquipBest, TakeOff, SetGem, LightStar, SpendParagon, Sell, SellJunk, Buy, BuyPotions>;

}  // namespace lantern::game::world
