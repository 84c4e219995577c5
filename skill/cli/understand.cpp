#include <iostream>
#include <nlohmann/json.hpp>

#include "skill/cli/setup.hpp"
#include "skill/platforms/native.hpp"

namespace lantern::skill::cli {

Exit understand(const Options& options) {
  const auto edition = require_edition(options);
  const intents::Listener& listener = *require_locale(*edition, options.locale).listener;
  for (std::string line; std::getline(std::cin, line);) {
    const intents::Understanding understood = listener.understand(line, {.names = options.names});
    Json json = native::render_heard(understood.chain.front());
    for (std::size_t index = 1; index < understood.chain.size(); ++index) {
      json["then"].push_back(native::render_heard(understood.chain[index]));
    }
    if (understood.perhaps) {
      json["perhaps"] = native::render_heard(*understood.perhaps);
    }
    std::cout << dump(json) << '\n' << std::flush;
  }
  return Exit::fine;
}

}  // namespace lantern::skill::cli
