#pragma once

#include <string>
#include <vector>

#include "game/model/content.hpp"
#include "skill/store/store.hpp"

namespace lantern::skill {

/// Erases an account with its heroes, receipts, codes and reports, and every segment of journal that
/// they appear in. Allies keep their games. False if there was no such account.
bool forget(Store& store, const std::string& account_id, const game::Content& content);

/// The account that an operator means by "ID" or "SCOPE/ID". Throws if there is none, or several.
std::string find_account(Store& store, const std::string& player);

}  // namespace lantern::skill
