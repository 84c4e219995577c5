#pragma once

#include <fstream>

#include "tests/support/scratch.hpp"

namespace lantern::test {

struct Labelled {
  std::string intent;
  std::string utterance;
};

/// The lines of a file in tests/understanding.
inline std::vector<Labelled> labelled(const std::string& name) {
  std::vector<Labelled> rows;
  std::ifstream file(std::string(LANTERN_TESTS_DIR) + "/understanding/" + name + ".tsv");
  for (std::string line; std::getline(file, line);) {
    if (const std::size_t tab = line.find('\t'); tab != std::string::npos && !line.starts_with('#')) {
      rows.push_back({line.substr(0, tab), line.substr(tab + 1)});
    }
  }
  return rows;
}

}  // namespace lantern::test
