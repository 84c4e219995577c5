#include "game/load/asset_reader.hpp"

#include <iterator>

#include "game/core/lookup.hpp"

namespace lantern::game {

void AssetReader::report_unused_overrides() {
  for (const Override& change : overrides_) {
    if (!contains(numbers_, change.path)) {
      const auto nearest = std::ranges::min_element(numbers_, {}, [&](const std::string& path) {
        return path.ends_with("." + change.path) ? 0 : edit_distance(change.path, path);
      });
      problems_.push_back(
          {.path = folder_.string(),
           .what = "no number is called " + in_quotes(change.path),
           .fix = nearest == numbers_.end() ? "check the folder" : "the nearest is " + in_quotes(*nearest)});
    }
  }
}

std::optional<Field> AssetReader::open(const std::filesystem::path& name) {
  auto document = read_document(folder_ / name, problems_);
  if (!document) {
    return std::nullopt;
  }
  if (!overrides_.empty()) {
    std::string stem = std::filesystem::path(name).replace_extension().generic_string();
    std::ranges::replace(stem, '/', '.');
    apply_overrides(document->root, stem, overrides_, numbers_);
  }
  return Field(documents_.emplace_back(std::move(*document)), problems_);
}

std::vector<Field> AssetReader::files(const std::string& kind) {
  std::vector<Field> opened;
  for (const auto& path : files_in(folder_ / kind, ".json")) {
    if (auto file = open(kind / path.filename())) {
      opened.push_back(std::move(*file));
    }
  }
  return opened;
}

std::vector<Field> AssetReader::entries(const std::string& kind, bool needed) {
  const std::size_t problems_before = problems_.size();
  std::vector<Field> entries;
  for (const Field& file : files(kind)) {
    std::ranges::copy_if(file.members(), std::back_inserter(entries), [&](const Field& entry) { return claim(entry); });
  }
  if (needed && entries.empty() && problems_.size() == problems_before) {
    problems_.push_back({.path = (folder_ / kind).string(),
                         .what = "there are no " + kind,
                         .fix = "add a .json file with at least one"});
  }
  return entries;
}

/// Ids share one list of nouns, so each must be unique across all kinds.
bool AssetReader::claim(const Field& entry) {
  if (entry.key().empty() ||
      entry.key().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    entry.report("is not a usable id", "use lower-case letters, digits and underscores");
  }
  const auto [first, fresh] = claimed_.emplace(entry.key(), entry.path());
  if (!fresh && first->second != entry.path()) {
    entry.report("is already defined in " + first->second, "rename one of them");
  }
  return fresh;
}

}  // namespace lantern::game
