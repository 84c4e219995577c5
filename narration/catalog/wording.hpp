#pragma once

#include <optional>
#include <string>
#include <vector>

#include "narration/catalog/arb.hpp"
#include "narration/catalog/lexicon.hpp"
#include "narration/catalog/signature.hpp"

namespace lantern::narration {

/// A name that a template may use, and where its value comes from.
struct Facet {
  enum class Part : std::uint8_t {
    whole,
    count,
    any,
    gender,
    id,
    pronoun,
    listener_pronoun,
    listener_name,
    listener_class
  };

  std::string name;
  std::size_t argument = 0;
  Kind kind = Kind::text;
  Part part = Part::whole;
  /// For a noun said whole, which of the lexicon's forms.
  std::string form;

  [[nodiscard]] bool is_of_listener() const { return part >= Part::listener_pronoun; }
  [[nodiscard]] bool is_number() const { return part == Part::count || kind == Kind::number; }
};

/// Every name that a message's arguments expose in one language: `enemy`, `enemy_the`, `enemy_count`.
std::vector<Facet> facets_of(const Signature& signature, const Lexicon& lexicon);

/// One way of saying a message: a template whose every placeholder is known to have a value.
struct Wording {
  ArbEntry source;
  Template text;
  /// In the order of the template's names.
  std::vector<Facet> facets;
};

/// Nothing, and a problem, if the entry could not be spoken.
std::optional<Wording> compile_wording(const ArbEntry& entry, const Signature& signature, const Lexicon& lexicon,
                                       game::Problems& problems);

}  // namespace lantern::narration
