#pragma once

#include <map>
#include <optional>
#include <string>

#include "skill/save/records.hpp"
#include "skill/store/store.hpp"

namespace lantern::skill {

/// Returns the key itself, which is never stored and cannot be shown again.
std::string add_key(Store& store, const std::string& name, game::Time now);

/// By id.
std::map<std::string, ApiKey> list_keys(Store& store);

/// Takes a key's id or name, or the key. False if none is live. The key's players are kept.
bool revoke_key(Store& store, const std::string& which);

/// The id of the key, if it is genuine and not revoked.
std::optional<std::string> authenticate(Store& store, std::string_view key);

}  // namespace lantern::skill
