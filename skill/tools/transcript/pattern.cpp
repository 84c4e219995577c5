#include <unicode/regex.h>

#include "skill/tools/transcript/transcript.hpp"

namespace lantern::skill::transcript {

struct Pattern::Compiled {
  std::unique_ptr<icu::RegexPattern> regex;
};

Pattern::Pattern(std::string written) : written_(std::move(written)), compiled_(std::make_shared<Compiled>()) {
  std::string source = written_;
  std::uint32_t flags = UREGEX_LITERAL | UREGEX_CASE_INSENSITIVE;
  if (source.starts_with('/')) {
    const bool any_case = source.ends_with("/i");
    const std::size_t closing = source.size() - (any_case ? 2 : 1);
    if (closing < 2 || source[closing] != '/') {
      throw Unplayable("the regex " + written_ + " is empty or never closed",
                       "write /like this/, or /like this/i to ignore case");
    }
    source = source.substr(1, closing - 1);
    flags = any_case ? UREGEX_CASE_INSENSITIVE : 0;
  } else if (source.size() > 2 && source.starts_with('"') && source.ends_with('"')) {
    source = source.substr(1, source.size() - 2);
  }
  UErrorCode status = U_ZERO_ERROR;
  compiled_->regex.reset(icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(source), flags, status));
  if (U_FAILURE(status) != 0) {
    throw Unplayable("the regex " + written_ + " is malformed (" + u_errorName(status) + ")",
                     "close its brackets, or escape them with \\");
  }
}

bool Pattern::found_in(const std::string& speech) const {
  // In ICU's steps, which are about a millisecond each but the same on every machine.
  constexpr int32_t most_steps = 1000;
  UErrorCode status = U_ZERO_ERROR;
  const auto text = icu::UnicodeString::fromUTF8(speech);
  const std::unique_ptr<icu::RegexMatcher> matcher(compiled_->regex->matcher(text, status));
  matcher->setTimeLimit(most_steps, status);
  const bool found = matcher->find(status) != 0;
  if (U_FAILURE(status) != 0) {
    throw Unplayable("the regex " + written_ + " takes too long to match",
                     "avoid a repeat inside a repeat, such as (a+)+");
  }
  return found;
}

}  // namespace lantern::skill::transcript
