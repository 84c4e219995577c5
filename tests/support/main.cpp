#include <csignal>

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "skill/system/log.hpp"

int main(int count, char** arguments) {
  // Some tests kill a server while they are still writing to it.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  lantern::skill::set_log_level(lantern::skill::LogLevel::silent);
  return Catch::Session().run(count, arguments);
}
