#include "game/play/saving.hpp"

namespace lantern::game {
namespace {

void transfer(const SavedState& saved, save::Writer& writer, const StateSet& states) {
  if (saved.write) {
    saved.write(writer, states);
  }
}

void transfer(const SavedState& saved, save::Reader& reader, StateSet& states) {
  if (saved.read) {
    saved.read(reader, states);
  }
}

void transfer_party(auto& io, State& state) {
  auto& [party, party_states, hero_states] = state;
  list_fields(io, party);
  for (const Ruleset* ruleset : rulesets()) {
    transfer(ruleset->party_state(), io, party_states);
  }
  io.field("pursuits", hero_states);
}

void transfer_hero(auto& io, StateSet& states) {
  for (const Ruleset* ruleset : rulesets()) {
    transfer(ruleset->hero_state(), io, states);
  }
}

}  // namespace

void list_fields(save::Writer& writer, State& state) { transfer_party(writer, state); }

void list_fields(save::Reader& reader, State& state) {
  transfer_party(reader, state);
  for (const Hero& hero : state.party.heroes) {
    save::require(hero.place == hideout || ruleset_of(hero.place) != nullptr, "a name is unknown");
  }
}

void list_fields(save::Writer& writer, StateSet& of_hero) { transfer_hero(writer, of_hero); }
void list_fields(save::Reader& reader, StateSet& of_hero) { transfer_hero(reader, of_hero); }

}  // namespace lantern::game
