#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::test {

TEST_CASE("Each parser survives its seeds, and every input that fuzzing once broke it with", "[property]") {
  for (const auto& [name, target] : fuzz_targets()) {
    int inputs = 0;
    for (const auto& file : std::filesystem::directory_iterator(LANTERN_TESTS_DIR "/fuzz/inputs/" + name)) {
      INFO(file.path().string());
      CHECK_NOTHROW(target(read_file(file.path())));
      ++inputs;
    }
    CHECK(inputs > 0);
  }
}

}  // namespace lantern::test
