#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "game/core/result.hpp"

namespace lantern::narration {

/// One `{...}` in a template.
struct Placeholder {
  enum class Type : std::uint8_t { plain, formatted, plural, ordinal, select };

  std::string name;
  Type type = Type::plain;
  /// A plural's or select's branch names, or a formatted value's type and then its style.
  std::vector<std::string> options;
};

struct SyntaxError {
  /// In characters, from 1.
  int column = 1;
  std::string what;
  std::string fix;
};

/// An ICU MessageFormat pattern that any thread may use.
class Template {
 public:
  using Argument = std::variant<int, std::string>;

  static game::Result<Template, SyntaxError> parse(const std::string& pattern, const std::string& locale);

  [[nodiscard]] std::string pattern() const;
  [[nodiscard]] const std::vector<Placeholder>& placeholders() const;
  /// The placeholders' names, each once.
  [[nodiscard]] const std::vector<std::string>& names() const;

  /// Takes one argument for each of `names()`, in that order.
  [[nodiscard]] std::string format(const std::vector<Argument>& arguments) const;

 private:
  struct Compiled;

  explicit Template(std::shared_ptr<Compiled> compiled) : compiled_(std::move(compiled)) {}

  std::shared_ptr<Compiled> compiled_;
};

}  // namespace lantern::narration
