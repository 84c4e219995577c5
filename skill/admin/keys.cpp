#include "skill/admin/keys.hpp"

#include <openssl/crypto.h>

#include "skill/save/workspace.hpp"
#include "skill/system/digest.hpp"

namespace lantern::skill {
namespace {

// A key is "lantern_", its id, "_" and 128 random bits. With that many, a fast hash is enough.
constexpr std::string_view prefix = "lantern_";
constexpr std::size_t id_length = 8;

std::string id_in(std::string_view key) {
  return std::string(key.starts_with(prefix) ? key.substr(prefix.size(), id_length) : "");
}

}  // namespace

std::string add_key(Store& store, const std::string& name, game::Time now) {
  std::string key;
  transact(store, [&](Workspace& records) {
    while (key.empty() || records.find<ApiKey>(id_in(key)) != nullptr) {
      key = std::string(prefix) + hex(random64()).substr(0, id_length) + "_" + hex(random64()) + hex(random64());
    }
    records.put(id_in(key), ApiKey{.name = name, .hash = sha256_hex({key}), .made = now});
  });
  return key;
}

std::map<std::string, ApiKey> list_keys(Store& store) {
  Workspace records(store);
  std::map<std::string, ApiKey> keys;
  for (const std::string& id : records.ids_starting<ApiKey>("")) {
    keys[id] = records.get<ApiKey>(id);
  }
  return keys;
}

bool revoke_key(Store& store, const std::string& which) {
  bool revoked = false;
  transact(store, [&](Workspace& records) {
    revoked = false;
    for (const std::string& id : records.ids_starting<ApiKey>("")) {
      auto& key = records.get<ApiKey>(id);
      if (!key.revoked && !which.empty() && (id == which || key.name == which || id == id_in(which))) {
        key.revoked = true;
        revoked = true;
      }
    }
  });
  return revoked;
}

std::optional<std::string> authenticate(Store& store, std::string_view key) {
  Workspace records(store);
  const std::string id = id_in(key);
  const std::string hash = sha256_hex({key});
  const ApiKey* known =
      id.find_first_not_of("0123456789abcdef") == std::string::npos ? records.find<ApiKey>(id) : nullptr;
  const bool genuine = known != nullptr && known->hash.size() == hash.size() &&
                       CRYPTO_memcmp(known->hash.data(), hash.data(), hash.size()) == 0;
  return genuine && !known->revoked ? std::optional(id) : std::nullopt;
}

}  // namespace lantern::skill
