#include "skill/tools/transcript/export.hpp"

#include <iostream>

#include "skill/admin/forget.hpp"
#include "skill/cli/setup.hpp"
#include "skill/platforms/alexa/export/skill_package.hpp"

namespace lantern::skill::cli {

Exit export_alexa(const Options& options) {
  if (!options.endpoint.starts_with("https://") || options.endpoint.size() == std::string_view("https://").size()) {
    throw std::invalid_argument("Alexa calls only https addresses; give --endpoint as https://HOST/alexa");
  }
  const auto locales =
      alexa::write_skill_package(*require_edition(options), options.folder, options.endpoint, options.certificate_type);
  std::cout << "Wrote a skill package for " << game::joined(locales, ", ") << ". Run \"ask deploy\" in "
            << options.folder << ".\n";
  return Exit::fine;
}

Exit export_transcript(const Options& options) {
  if (options.player.empty() && options.report.empty()) {
    throw std::invalid_argument("say whose turns to export, with --player or --report");
  }
  const auto edition = require_edition(options);
  const auto store = open_store(options, Missing::fail);
  const transcript::Export exported =
      options.report.empty() ? transcript::export_account(*store, find_account(*store, options.player), *edition)
                             : transcript::export_report(*store, options.report, *edition);
  std::cout << exported.text;
  if (exported.content_changed) {
    std::cerr
        << "lantern: the assets or locales have changed since some of these turns, so they may replay differently\n";
  }
  return Exit::fine;
}

}  // namespace lantern::skill::cli
