#pragma once

#include <mutex>

#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::studio {

/// The writers' page and its API. It reads the files afresh whenever they change, errors and all,
/// since a writer comes here to mend them.
class Studio {
 public:
  /// Throws if not even English can be read.
  explicit Studio(DataFolders folders);

  HttpResponse handle(const HttpRequest& request);

  static std::vector<std::string> post_paths() { return {"/api/preview", "/api/save"}; }

 private:
  void refresh();
  [[nodiscard]] const Locale& locale_named(const std::string& tag) const;
  [[nodiscard]] Json messages(const Locale& locale);
  /// Lint takes a second a language, so only the one on show gets it.
  const game::Problems& problems_of(const Locale& locale);
  [[nodiscard]] Json preview(const Member& request) const;
  HttpResponse save(const Member& request);

  DataFolders folders_;
  std::mutex mutex_;
  std::string stamp_;
  std::shared_ptr<const Edition> edition_;
  game::Problems problems_;
  std::map<std::string, game::Problems> linted_;
};

}  // namespace lantern::skill::studio
