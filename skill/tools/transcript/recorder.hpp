#pragma once

#include <fstream>

#include "skill/account/request.hpp"
#include "skill/store/store.hpp"
#include "skill/tools/transcript/notation.hpp"

namespace lantern::skill::transcript {

/// Writes one player's session as it is played, a turn at a time, so that an interrupted one is still whole.
class Recorder {
 public:
  /// Opens with a snapshot if the player has a game already.
  Recorder(const std::string& path, Store& store, const Request& first, std::uint64_t seed);

  void add(const Request& request, const Reply& reply);

 private:
  void write(const std::string& text);

  std::string path_;
  std::ofstream file_;
  game::Time clock_;
  /// Time is recorded only once a code or an ally makes it matter, so that most recordings can run with --url.
  bool time_matters_ = false;
};

}  // namespace lantern::skill::transcript
