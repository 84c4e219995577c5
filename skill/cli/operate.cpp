#include <iostream>

#include "skill/admin/forget.hpp"
#include "skill/admin/keys.hpp"
#include "skill/cli/setup.hpp"
#include "skill/system/clock.hpp"
#include "skill/system/timestamps.hpp"

namespace lantern::skill::cli {

Exit keys_add(const Options& options) {
  std::cout << add_key(*open_store(options, Missing::create), options.key, wall_clock()) << '\n';
  std::cerr << "Only its hash is stored, so this is the one time that the key is shown.\n";
  return Exit::fine;
}

Exit keys_list(const Options& options) {
  for (const auto& [id, key] : list_keys(*open_store(options, Missing::fail))) {
    std::cout << id << '\t' << format_timestamp(key.made) << '\t' << (key.revoked ? "revoked" : "live") << '\t'
              << key.name << '\n';
  }
  return Exit::fine;
}

Exit keys_revoke(const Options& options) {
  if (!revoke_key(*open_store(options, Missing::fail), options.key)) {
    throw std::invalid_argument("no live key has that id or name; \"lantern keys list\" shows them");
  }
  return Exit::fine;
}

Exit forget_player(const Options& options) {
  const auto store = open_store(options, Missing::fail);
  forget(*store, find_account(*store, options.player), require_edition(options)->content);
  std::cout << "Erased " << options.player << ".\n";
  return Exit::fine;
}

}  // namespace lantern::skill::cli
