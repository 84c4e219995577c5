#pragma once

#include <iosfwd>

#include "skill/cli/options.hpp"
#include "skill/store/database.hpp"
#include "skill/store/store.hpp"
#include "skill/tools/lint/lint.hpp"

// What most commands begin with. Each throws with a message for the user if it cannot be done.

namespace lantern::skill::cli {

/// Prints every error in the assets and locales first, if there are any.
std::shared_ptr<const Edition> require_edition(const Options& options, Scrutiny scrutiny = Scrutiny::markup);

/// The assets alone, for commands that speak to nobody.
game::Content require_content(const Options& options);

const Locale& require_locale(const Edition& edition, const std::string& tag);

enum class Missing : std::uint8_t { create, fail };

std::unique_ptr<Database> open_store(const Options& options, Missing missing);

void print_problems(const game::Problems& problems, std::ostream& out);

}  // namespace lantern::skill::cli
