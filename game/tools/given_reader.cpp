#include "game/tools/given_reader.hpp"

#include <charconv>

#include "game/core/lookup.hpp"

namespace lantern::game::tools {

std::string require_known(const std::string& given, const std::vector<std::string>& known, const std::string& what) {
  if (!contains(known, given)) {
    throw Unplayable(in_quotes(given) + " is not " + what, suggest(given, known));
  }
  return given;
}

int read_number(const std::string& text, int lowest, int highest, const std::string& what) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || number < lowest || number > highest) {
    throw Unplayable(what + " cannot be " + in_quotes(text),
                     "use a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
  }
  return number;
}

void set_up_effects(Effects& effects, int full_health, const GivenReader& given, const Content& content) {
  if (given.has("effects")) {
    effects.clear();
  }
  for (const EffectKind effect : given.choices<EffectKind>("effects")) {
    apply_effect(effects, effect, full_health, content.tuning.effects);
  }
}

}  // namespace lantern::game::tools
