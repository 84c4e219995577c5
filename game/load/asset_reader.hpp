#pragma once

#include <deque>
#include <map>

#include "game/load/field.hpp"
#include "game/load/overrides.hpp"

namespace lantern::game {

/// Opens the files of one assets folder, with any overrides applied, and keeps them alive while they are read.
class AssetReader {
 public:
  AssetReader(std::filesystem::path folder, Problems& problems, const std::vector<Override>& overrides)
      : folder_(std::move(folder)), problems_(problems), overrides_(overrides) {}

  /// By its path within the folder. Nothing, with a problem reported, if it cannot be read.
  std::optional<Field> open(const std::filesystem::path& name);

  /// Each readable file of one subfolder.
  std::vector<Field> files(const std::string& kind);

  /// The entries of every file in one subfolder, each under its id.
  std::vector<Field> entries(const std::string& kind, bool needed = true);

  void report_unused_overrides();

 private:
  bool claim(const Field& entry);

  std::filesystem::path folder_;
  Problems& problems_;
  const std::vector<Override>& overrides_;
  std::vector<std::string> numbers_;
  std::deque<Document> documents_;
  std::map<std::string, std::string> claimed_;
};

}  // namespace lantern::game
