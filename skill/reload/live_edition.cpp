#include "skill/reload/live_edition.hpp"

#include <functional>
#include <utility>

#include "skill/system/log.hpp"

namespace lantern::skill {

LiveEdition::LiveEdition(DataFolders folders, const std::function<std::shared_ptr<const Edition>()>& load_first)
    : folders_(std::move(folders)), stamp_(stamp()), edition_(load_first()) {}

std::shared_ptr<const Edition> LiveEdition::current() const {
  const std::scoped_lock lock(mutex_);
  return edition_;
}

std::string LiveEdition::stamp() const { return stamp_of(edition_files(folders_)); }

void LiveEdition::refresh() {
  const std::scoped_lock one_at_a_time(refreshing_);
  game::Problems problems;
  try {
    const std::string now = stamp();
    if (now == stamp_) {
      return;
    }
    stamp_ = now;
    if (auto edition = load_playable_edition(folders_, Scrutiny::markup, problems, current().get())) {
      log(LogLevel::info, "reloaded", {{"edition", edition->fingerprint}});
      const std::scoped_lock lock(mutex_);
      edition_.swap(edition);
    }
  } catch (const std::exception& error) {
    log(LogLevel::error, "reload_refused", {{"problem", error.what()}});
  }
  for (const game::Problem& problem : problems) {
    if (problem.severity == game::Severity::error) {
      log(LogLevel::error, "reload_refused", {{"problem", describe(problem)}});
    }
  }
}

}  // namespace lantern::skill
