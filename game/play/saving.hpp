#pragma once

#include "game/play/ruleset.hpp"
#include "game/save/reader.hpp"
#include "game/save/writer.hpp"

namespace lantern::game {

/// A ruleset's state under one name. Nothing is saved for a hero who has never had any.
template <class Own>
SavedState saved_as(std::string_view name) {
  return {[name](save::Writer& writer, const StateSet& states) {
            if (const Own* own = states.find<Own>()) {
              writer.always(name, *own);
            }
          },
          [name](save::Reader& reader, StateSet& states) {
            if (reader.has(name)) {
              reader.field(name, states.edit<Own>());
            }
          }};
}

/// A ruleset's state with its fields among the party's own.
template <class Own>
SavedState saved_inline() {
  return {[](save::Writer& writer, const StateSet& states) {
            list_fields(writer,
                        const_cast<Own&>(states.get<Own>()));  // NOLINT(*-const-cast): the list is shared with reading
          },
          [](save::Reader& reader, StateSet& states) {
            Own own;
            list_fields(reader, own);
            if (own != Own{}) {
              states.edit<Own>() = std::move(own);
            }
          }};
}

// What these hold depends on the rulesets, so they have no `fields`.
void list_fields(save::Writer& writer, State& state);
void list_fields(save::Reader& reader, State& state);
void list_fields(save::Writer& writer, StateSet& of_hero);
void list_fields(save::Reader& reader, StateSet& of_hero);

}  // namespace lantern::game
