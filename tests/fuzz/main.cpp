#include <cstdint>
#include <cstdlib>

#include "skill/system/log.hpp"
#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const lantern::test::FuzzTarget target = [] {
    lantern::skill::set_log_level(lantern::skill::LogLevel::silent);
    const char* name = std::getenv("LANTERN_FUZZ_TARGET");
    return lantern::test::fuzz_targets().at(name != nullptr ? name : "");
  }();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
