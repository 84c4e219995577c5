#include <sys/stat.h>

#include <cstdint>
#include <iostream>
#include <stdexcept>

#include "skill/cli/setup.hpp"
#include "skill/save/codec.hpp"
#include "skill/store/sqlite_store.hpp"
#include "skill/system/digest.hpp"

namespace lantern::skill::cli {

Exit back_up(const Options& options) {
  namespace fs = std::filesystem;
  const fs::path target = options.backup_file;
  if (fs::exists(target)) {
    throw std::invalid_argument(target.string() +
                                " exists already, and a backup never replaces a file; choose another name");
  }
  const auto source = open_store(options, Missing::fail);
  // Written under another name first, so that a file with this one is always whole.
  const fs::path draft = target.string() + ".partial-" + hex(random64());
  umask(S_IRWXG | S_IRWXO);
  std::int64_t rows = 0;
  try {
    rows = SqliteStore(draft).copy_from(*source);
    fs::rename(draft, target);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
  std::cout << "Backed up " << rows << " records to " << target.string() << ".\n";
  return Exit::fine;
}

Exit restore(const Options& options) {
  const auto source = open_store({.database = options.backup_file}, Missing::fail);
  const auto target = open_store(options, Missing::create);
  if (has_games_or_keys(*target)) {
    throw std::invalid_argument(describe_location(options.database) +
                                " already has games or keys in it; restore into a new database");
  }
  const std::int64_t rows = target->copy_from(*source);
  std::cout << "Restored " << rows << " records to " << describe_location(options.database) << ".\n";
  return Exit::fine;
}

}  // namespace lantern::skill::cli
