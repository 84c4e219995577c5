#pragma once

#include <cstdint>

#include "skill/edition/edition.hpp"

namespace lantern::skill {

/// Each includes those before it.
enum class Scrutiny : std::uint8_t {
  /// Every message exists and can be filled in.
  templates,
  /// And no platform will reject it. This is what a server demands.
  markup,
  /// And it is good to listen to, and up to date. This is `lantern lint`.
  everything,
};

/// Adds the problems that loading does not find, and sorts all of them by file and line.
/// Of the locales, it checks the `only` one, if that is given.
void lint(const Edition& edition, Scrutiny scrutiny, game::Problems& problems, const Locale* only = nullptr);

/// Every check of the wordings that this locale's catalog itself holds.
void lint_wordings(const Locale& locale, const Edition& edition, game::Problems& problems);

/// Null, with the errors in `problems`, unless the edition loads and passes.
std::shared_ptr<const Edition> load_playable_edition(const DataFolders& folders, Scrutiny scrutiny,
                                                     game::Problems& problems, const Edition* previous = nullptr);

}  // namespace lantern::skill
