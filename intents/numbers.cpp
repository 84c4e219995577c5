#include "intents/numbers.hpp"

#include <unicode/rbnf.h>

#include <utility>

namespace lantern::intents {

std::vector<NumberWord> number_words(const std::string& language) {
  constexpr int largest = 30;
  UErrorCode status = U_ZERO_ERROR;
  const icu::RuleBasedNumberFormat format(icu::URBNF_SPELLOUT, icu::Locale(language.c_str()), status);
  const icu::RuleBasedNumberFormat in_digits(icu::URBNF_ORDINAL, icu::Locale(language.c_str()), status);
  std::vector<NumberWord> table;
  for (int value = 1; value <= largest; ++value) {
    table.push_back({.value = value, .words = std::to_string(value)});
    NumberWord short_ordinal{.value = value, .ordinal = true};
    icu::UnicodeString digits;
    in_digits.format(value, digits).findAndReplace(u".", u"").toUTF8String(short_ordinal.words);
    if (short_ordinal.words != table.back().words) {
      table.push_back(std::move(short_ordinal));
    }
    for (int32_t index = 0; U_SUCCESS(status) != 0 && index < format.getNumberOfRuleSetNames(); ++index) {
      const icu::UnicodeString rules = format.getRuleSetName(index);
      icu::UnicodeString spelt;
      icu::FieldPosition position;
      format.format(value, rules, spelt, position, status).findAndReplace(u"\u00AD", u"");
      NumberWord word{.value = value, .ordinal = rules.indexOf(icu::UnicodeString(u"ordinal")) >= 0};
      spelt.toUTF8String(word.words);
      table.push_back(std::move(word));
    }
  }
  return table;
}

}  // namespace lantern::intents
