#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "game/model/content.hpp"
#include "intents/judge.hpp"
#include "intents/listener.hpp"
#include "narration/catalog/catalog.hpp"
#include "narration/telling/world_keys.hpp"

namespace lantern::skill {

struct DataFolders {
  std::filesystem::path assets;
  std::filesystem::path locales;

  static DataFolders shipped();
};

struct Locale {
  /// "en" or "en-GB".
  std::string tag;
  std::filesystem::path folder;
  std::shared_ptr<const narration::Catalog> catalog;
  /// Shared by a language and all its regions: understanding another region's words does no harm.
  std::shared_ptr<const intents::Listener> listener;
  /// The state of the files that the listener was made from.
  std::string listener_stamp;
  /// As written in this locale's own folder.
  std::vector<narration::ArbEntry> entries;
  /// The entries that are no messages: `words_` and `noun_`.
  std::vector<narration::ArbEntry> vocabulary;

  [[nodiscard]] std::string language() const { return tag.substr(0, tag.find('-')); }
  [[nodiscard]] bool regional() const { return tag != language(); }
};

/// One consistent reading of the assets and locales. A turn holds one from start to finish.
struct Edition {
  DataFolders folders;
  game::Content content;
  narration::WorldIds world_ids;
  intents::Judge judge;
  /// Shared, so that a copy of an edition stays cheap.
  std::shared_ptr<const narration::Signatures> signatures;
  std::map<std::string, Locale> locales;
  /// English with every word accented, under the tag "en-XA". It has no files, so it stands apart.
  Locale pseudo;
  /// The APL document for Alexa's screens, as JSON. Empty if the assets have none.
  std::string alexa_screen;
  /// Changes when any file that was read does.
  std::string fingerprint;

  /// By region, then language, then English.
  [[nodiscard]] const Locale& locale_for(std::string_view tag) const;
  /// Whether the tag's language is one of ours.
  [[nodiscard]] bool speaks(std::string_view tag) const;
};

/// Adds every problem found. The edition is fit to play only if none is an error; it is null if
/// too little could be read to go on checking. Grammars take most of the time, so any that has not
/// changed is taken from `previous`, which must have had no errors.
std::shared_ptr<const Edition> load_edition(const DataFolders& folders, game::Problems& problems,
                                            const Edition* previous = nullptr);

/// The nouns that players can name, and those that are only spoken.
std::vector<std::string> needed_nouns(const game::Content& content);

/// The files that an edition is read from.
std::vector<std::filesystem::path> edition_files(const DataFolders& folders);

/// Changes when any of the files is written, added or removed.
std::string stamp_of(const std::vector<std::filesystem::path>& files);

}  // namespace lantern::skill
