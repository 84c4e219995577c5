#pragma once

#include <functional>

#include "game/core/interface.hpp"
#include "game/model/refusal.hpp"
#include "game/model/state.hpp"
#include "game/play/command.hpp"
#include "game/play/event.hpp"

namespace lantern::game {

class AssetReader;
class Competition;
namespace save {
class Reader;
class Writer;
}  // namespace save
namespace tools {
class Toolkit;
}

/// How a ruleset's state goes into a save. `saved_as` and `saved_inline` make one.
struct SavedState {
  std::function<void(save::Writer&, const StateSet&)> write;
  std::function<void(save::Reader&, StateSet&)> read;
};

/// The rules of one place, and all that the rest of the game knows of them. It has no state of its own.
class Ruleset : public Interface {
 public:
  // What it is made of

  /// Saves hold this id, so it never changes.
  [[nodiscard]] virtual const Place& place() const = 0;
  /// Its own folder of the assets, if it has one.
  [[nodiscard]] virtual std::string asset_folder() const { return ""; }
  /// Reads that folder into `Content::rules`. The shared content is loaded by then.
  virtual void load(AssetReader& /*assets*/, Content& /*content*/) const {}
  [[nodiscard]] virtual SavedState hero_state() const { return {}; }
  [[nodiscard]] virtual SavedState party_state() const { return {}; }
  [[nodiscard]] virtual const tools::Toolkit& toolkit() const = 0;
  [[nodiscard]] virtual const Competition* competition() const { return nullptr; }
  /// Every noun of its own that its orders can ever name.
  [[nodiscard]] virtual std::vector<Subject> subjects(const Content& /*content*/) const { return {}; }
  /// Orders with a spell, light, recruit, step or craft that it may suggest. Lint checks that each is understood.
  [[nodiscard]] virtual Orders advisable(const Content& /*content*/) const { return {}; }
  /// Whether one of its places, when named from anywhere else, means the hideout.
  [[nodiscard]] virtual bool means_home_elsewhere(const std::string& /*place*/) const { return false; }

  // What it says of a speaker who is in its place

  /// Every order that it would understand now, whether or not it is allowed.
  [[nodiscard]] virtual Orders orders(const View& view) const = 0;
  [[nodiscard]] virtual bool takes(const Order& order, const View& view) const { return contains(orders(view), order); }
  /// Why an order that it takes is refused.
  [[nodiscard]] virtual Check check(const Order& order, const View& view) const = 0;
  /// Legal commands worth giving, best first. Going home is added at the end, unless it is among them.
  [[nodiscard]] virtual std::vector<Command> advise(const View& view) const = 0;
  [[nodiscard]] virtual std::vector<EnemyKindId> foes(const View& /*view*/) const { return {}; }
  [[nodiscard]] virtual bool in_combat(const View& view) const { return !foes(view).empty(); }
  /// The noun for where they are.
  [[nodiscard]] virtual std::string location(const View& /*view*/) const { return place().text; }
  /// The health that it has lent them.
  [[nodiscard]] virtual std::optional<Vitals> vitals(const View& /*view*/) const { return std::nullopt; }
  /// Whether they must hear a reply before the next command of a chain.
  [[nodiscard]] virtual bool ends_chain(const Events& /*events*/, const View& /*view*/) const { return false; }

  // What it does to them

  /// The order has passed `check`.
  [[nodiscard]] virtual Events resolve(const Order& order, const Edit& edit) const = 0;
  [[nodiscard]] virtual Events enter(const Edit& /*edit*/) const { return {}; }
  /// Whether a hero who named a place inside this one skips `enter`.
  [[nodiscard]] virtual bool arrives_directly() const { return false; }
  virtual void on_leave(const Edit& /*edit*/) const {}

  // Asked of every ruleset, wherever the speaker is

  /// A better reason than "not here" for an order that the speaker's place does not take.
  [[nodiscard]] virtual Check refuse_stray(const Order& /*order*/, const View& /*view*/) const { return std::nullopt; }
  /// Returns what the speaker has yet to hear.
  [[nodiscard]] virtual Events on_turn_start(const Edit& /*edit*/) const { return {}; }
  /// The reply to this turn will carry its cues.
  virtual void on_reply(State& /*state*/, const HeroId& /*hero*/) const {}
  /// Moves whatever its party state holds for a hero. Their own state follows them by itself.
  virtual void on_change_of_party(State& /*from*/, State& /*to*/, const HeroId& /*hero*/) const {}
  /// Leaves no word of somebody who has been erased.
  virtual void on_forget(State& /*state*/, const Person& /*erased*/) const {}
  /// Makes a saved state fit content that has been edited since. The heroes already do.
  virtual void reconcile(State& /*state*/, const Content& /*content*/) const {}
};

/// In the order of game/rulesets/all.hpp.
const std::vector<const Ruleset*>& rulesets();

/// Null for the hideout.
const Ruleset* ruleset_of(const Place& place);

}  // namespace lantern::game
