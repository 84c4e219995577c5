#pragma once

#include <memory>
#include <string>

namespace lantern::skill::transcript {

/// What `@says` looks for: plain text in any case, or `/a regex/`, with `i` after it to ignore case.
class Pattern {
 public:
  /// Throws `Unplayable` if the regex is malformed.
  explicit Pattern(std::string written);

  /// Throws `Unplayable` if the regex takes too long, so that a replay always ends.
  [[nodiscard]] bool found_in(const std::string& speech) const;
  [[nodiscard]] const std::string& written() const { return written_; }

 private:
  struct Compiled;

  std::string written_;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace lantern::skill::transcript
