#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "skill/system/log.hpp"

int main(int count, char** arguments) {
  lantern::skill::set_log_level(lantern::skill::LogLevel::silent);
  return Catch::Session().run(count, arguments);
}
