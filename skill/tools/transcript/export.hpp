#pragma once

#include "skill/edition/edition.hpp"
#include "skill/store/store.hpp"

namespace lantern::skill::transcript {

/// Recent turns from the journal, allies' included, as one file that needs no database.
struct Export {
  std::string text;
  bool content_changed = false;
};

Export export_account(Store& store, const std::string& account_id, const Edition& edition);

/// Takes the report's words in any language.
Export export_report(Store& store, const std::string& words, const Edition& edition);

}  // namespace lantern::skill::transcript
