#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "game/load/problem.hpp"
#include "game/model/content.hpp"

namespace lantern::game::tools {

using Fields = std::map<std::string, std::string>;

/// A step cannot be carried out as it is written.
struct Unplayable : std::runtime_error {
  Unplayable(const std::string& what, std::string how_to_fix) : std::runtime_error(what), fix(std::move(how_to_fix)) {}

  std::string fix;
};

std::string require_known(const std::string& given, const std::vector<std::string>& known, const std::string& what);

int read_number(const std::string& text, int lowest, int highest, const std::string& what);

/// The fields of a `@given` line, each checked as it is asked for.
class GivenReader {
 public:
  explicit GivenReader(const Fields& fields) : fields_(fields) {}

  [[nodiscard]] bool has(const std::string& field) const { return fields_.contains(field); }

  [[nodiscard]] int number(const std::string& field, int otherwise, int lowest, int highest) const {
    return has(field) ? read_number(fields_.at(field), lowest, highest, field) : otherwise;
  }

  [[nodiscard]] std::string id(const std::string& field, const std::string& otherwise,
                               const std::vector<std::string>& known) const {
    return has(field) ? require_known(fields_.at(field), known, "a value of " + field) : otherwise;
  }

  [[nodiscard]] bool flag(const std::string& field, bool otherwise) const {
    return id(field, otherwise ? "true" : "false", {"true", "false"}) == "true";
  }

  template <class Enum>
  [[nodiscard]] Enum choice(const std::string& field, Enum otherwise) const {
    return named<Enum>(id(field, std::string(name_of(otherwise)), strings_of(names(Enum{})))).value();
  }

  /// A list with commas, or "none".
  [[nodiscard]] std::vector<std::string> list(const std::string& field) const {
    return has(field) && fields_.at(field) != "none" ? split_at(',', fields_.at(field)) : std::vector<std::string>{};
  }

  /// Replaces the ids, if the line has this field.
  template <class Id>
  void read_ids(const std::string& field, std::vector<Id>& ids, const std::vector<std::string>& known) const {
    if (has(field)) {
      ids.clear();
    }
    for (const std::string& each : list(field)) {
      ids.push_back({require_known(each, known, "a value of " + field)});
    }
  }

  template <class Enum>
  [[nodiscard]] std::vector<Enum> choices(const std::string& field) const {
    std::vector<Enum> values;
    for (const std::string& each : list(field)) {
      values.push_back(named<Enum>(require_known(each, strings_of(names(Enum{})), "a value of " + field)).value());
    }
    return values;
  }

  [[nodiscard]] Square square(Square otherwise, const Zone& zone) const {
    if (!has("square")) {
      return otherwise;
    }
    const std::vector<std::string> numbers = list("square");
    if (numbers.size() != 2) {
      throw Unplayable(in_quotes(fields_.at("square")) + " is not a square", "write square=EAST,NORTH");
    }
    return {read_number(numbers[0], 0, zone.width - 1, "a square's first number"),
            read_number(numbers[1], 0, zone.height - 1, "a square's second number")};
  }

  static std::vector<std::string> split_at(char mark, const std::string& text) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
      if (letter == mark) {
        parts.emplace_back();
      } else {
        parts.back() += letter;
      }
    }
    return parts;
  }

 private:
  const Fields& fields_;
};

void set_up_effects(Effects& effects, int full_health, const GivenReader& given, const Content& content);

}  // namespace lantern::game::tools
