#pragma once

#include <functional>
#include <mutex>

#include "skill/tools/lint/lint.hpp"

namespace lantern::skill {

/// The latest good edition of some folders. Turns under way keep the one that they began with.
class LiveEdition {
 public:
  /// Calls `load_first` after noting the files' times, so that no edit falls between the two.
  LiveEdition(DataFolders folders, const std::function<std::shared_ptr<const Edition>()>& load_first);

  [[nodiscard]] std::shared_ptr<const Edition> current() const;

  /// Loads the folders again if any file has changed. A broken edit is logged, and the last good edition stays.
  void refresh();

 private:
  [[nodiscard]] std::string stamp() const;

  DataFolders folders_;
  std::mutex refreshing_;
  std::string stamp_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Edition> edition_;
};

}  // namespace lantern::skill
