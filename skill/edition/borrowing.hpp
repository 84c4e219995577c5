#pragma once

#include "skill/edition/edition.hpp"

namespace lantern::skill {

// A folder that was copied from an earlier release is given what the program has since come to need.

/// The shipped files of this kind that the language's folder is too old to have.
std::vector<std::filesystem::path> borrowed_files(const std::filesystem::path& folder, const std::string& language,
                                                  std::string_view extension);

/// Adds their messages, but for those that it has already.
void borrow_messages(const std::filesystem::path& folder, const std::string& language,
                     std::vector<narration::ArbEntry>& entries);

/// For assets with no talk folder.
void borrow_talk(const std::filesystem::path& assets, game::Content& content);

/// Whether a problem lies in a borrowed file, which is not the owner's to mend.
bool is_borrowed(const game::Problem& problem, const DataFolders& folders);

std::filesystem::path own_or_borrowed(const std::filesystem::path& assets, const std::filesystem::path& file);

/// One that `./dev fit` writes: the language's own, or else the shipped one. A new language has neither, and does
/// without.
std::optional<std::filesystem::path> fitted_file(const std::filesystem::path& folder, const std::string& language,
                                                 std::string_view name);

}  // namespace lantern::skill
