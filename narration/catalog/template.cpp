#include "narration/catalog/template.hpp"

#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>

#include "game/core/lookup.hpp"
#include "game/core/match.hpp"

namespace lantern::narration {

struct Template::Compiled {
  std::string pattern;
  std::string locale;
  std::vector<Placeholder> placeholders;
  std::vector<std::string> names;
  std::vector<icu::UnicodeString> icu_names;
  /// A MessageFormat is not thread-safe, even when const. It is built on first use, as some are slow to build.
  std::mutex mutex;
  std::unique_ptr<icu::MessageFormat> format;
};

namespace {

std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

Placeholder::Type type_of(UMessagePatternArgType type) {
  switch (type) {
    case UMSGPAT_ARG_TYPE_NONE: return Placeholder::Type::plain;
    case UMSGPAT_ARG_TYPE_PLURAL: return Placeholder::Type::plural;
    case UMSGPAT_ARG_TYPE_SELECTORDINAL: return Placeholder::Type::ordinal;
    case UMSGPAT_ARG_TYPE_SELECT: return Placeholder::Type::select;
    default: return Placeholder::Type::formatted;
  }
}

std::vector<Placeholder> placeholders_of(const icu::MessagePattern& pattern) {
  std::vector<Placeholder> found;
  std::vector<std::size_t> open;
  for (int32_t index = 0; index < pattern.countParts(); ++index) {
    const icu::MessagePattern::Part& part = pattern.getPart(index);
    switch (part.getType()) {
      case UMSGPAT_PART_TYPE_ARG_START:
        open.push_back(found.size());
        found.push_back(
            {.name = utf8(pattern.getSubstring(pattern.getPart(index + 1))), .type = type_of(part.getArgType())});
        if (part.getArgType() == UMSGPAT_ARG_TYPE_CHOICE) {
          found.back().options.emplace_back("choice");
        }
        break;
      case UMSGPAT_PART_TYPE_ARG_LIMIT: open.pop_back(); break;
      case UMSGPAT_PART_TYPE_ARG_TYPE:
      case UMSGPAT_PART_TYPE_ARG_STYLE:
      case UMSGPAT_PART_TYPE_ARG_SELECTOR:
        found[open.back()].options.push_back(utf8(pattern.getSubstring(part)));
        break;
      default: break;
    }
  }
  return found;
}

/// `other {n, plural, ...}` parses, as a branch that says "n, plural," aloud.
std::optional<SyntaxError> missing_inner_braces(const icu::MessagePattern& parsed) {
  for (int32_t index = 1; index + 1 < parsed.countParts(); ++index) {
    const int32_t begin = parsed.getPart(index).getLimit();
    const std::string text =
        utf8(parsed.getPatternString().tempSubStringBetween(begin, parsed.getPatternIndex(index + 1)));
    const bool names_a_type = text.find("plural,") != std::string::npos || text.find("select,") != std::string::npos;
    if (parsed.getPartType(index) == UMSGPAT_PART_TYPE_MSG_START && names_a_type) {
      return SyntaxError{parsed.getPatternString().countChar32(0, begin),
                         "has a plural or select straight inside a branch",
                         "give it braces of its own, as in other {{n, plural, ...}}"};
    }
  }
  return std::nullopt;
}

/// ICU says only "syntax error", and counts its offset from the start of the argument it was in.
SyntaxError explain(UErrorCode status, const UParseError& where, const icu::UnicodeString& pattern) {
  const icu::UnicodeString before(static_cast<const UChar*>(where.preContext));
  const int32_t context = pattern.indexOf(before + icu::UnicodeString(static_cast<const UChar*>(where.postContext)));
  const int column = pattern.countChar32(0, std::max(context, 0) + before.length()) + 1;
  if (status == U_DEFAULT_KEYWORD_MISSING) {
    return {column, "has a plural or select with no \"other\" branch", "add other {...}"};
  }
  if (status == U_UNMATCHED_BRACES) {
    return {column, "has a brace that is never closed",
            "close it, and double any apostrophe that stands just before a brace"};
  }
  return {column, "is not a valid ICU message",
          "write {name}, or {name, plural, one {...} other {...}}, and give a plural or select inside a branch its own "
          "braces, as in other {{n, plural, ...}}"};
}

}  // namespace

game::Result<Template, SyntaxError> Template::parse(const std::string& pattern, const std::string& locale) {
  constexpr std::ptrdiff_t most_braces = 400;
  if (std::ranges::count(pattern, '{') > most_braces) {
    return SyntaxError{1, "has too many braces", "split it into variants"};
  }
  auto compiled = std::make_shared<Compiled>();
  compiled->pattern = pattern;
  compiled->locale = locale;
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(pattern);
  UErrorCode status = U_ZERO_ERROR;
  UParseError where{};
  const icu::MessagePattern parsed(text, &where, status);
  if (U_FAILURE(status) != 0) {
    return explain(status, where, text);
  }
  if (const auto error = missing_inner_braces(parsed)) {
    return *error;
  }
  compiled->placeholders = placeholders_of(parsed);
  for (const Placeholder& placeholder : compiled->placeholders) {
    const bool known_format = placeholder.type != Placeholder::Type::formatted ||
                              game::contains(std::array{"number", "spellout", "ordinal"}, placeholder.options.front());
    if (!known_format) {
      return SyntaxError{text.indexOf(icu::UnicodeString::fromUTF8(placeholder.options.front())) + 1,
                         "formats {" + placeholder.name + "} as \"" + placeholder.options.front() + "\"",
                         "use plural, select, number, spellout or ordinal"};
    }
    if (!game::contains(compiled->names, placeholder.name)) {
      compiled->names.push_back(placeholder.name);
      compiled->icu_names.push_back(icu::UnicodeString::fromUTF8(placeholder.name));
    }
  }
  const bool styled = std::ranges::any_of(compiled->placeholders, [](const Placeholder& placeholder) {
    return placeholder.type == Placeholder::Type::formatted && placeholder.options.size() > 1;
  });
  if (styled) {
    compiled->format = std::make_unique<icu::MessageFormat>(text, icu::Locale(locale.c_str()), status);
    if (U_FAILURE(status) != 0) {
      return SyntaxError{1, "has a number style that ICU does not know", "remove what follows the second comma"};
    }
  }
  return Template(std::move(compiled));
}

std::string Template::pattern() const { return compiled_->pattern; }

const std::vector<Placeholder>& Template::placeholders() const { return compiled_->placeholders; }

const std::vector<std::string>& Template::names() const { return compiled_->names; }

std::string Template::format(const std::vector<Argument>& arguments) const {
  // Most lines of the story have nothing for ICU to do.
  if (const std::string& pattern = compiled_->pattern;
      pattern.find_first_of("{}\xAD") == std::string::npos && pattern.find("''") == std::string::npos) {
    return pattern;
  }
  std::vector<icu::Formattable> values;
  values.reserve(arguments.size());
  for (const Argument& argument : arguments) {
    game::match(
        argument, [&](int number) { values.emplace_back(number); },
        [&](const std::string& text) { values.emplace_back(icu::UnicodeString::fromUTF8(text)); });
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString text;
  const std::scoped_lock lock(compiled_->mutex);
  if (!compiled_->format) {
    compiled_->format = std::make_unique<icu::MessageFormat>(icu::UnicodeString::fromUTF8(compiled_->pattern),
                                                             icu::Locale(compiled_->locale.c_str()), status);
  }
  compiled_->format->format(compiled_->icu_names.data(), values.data(), static_cast<int32_t>(values.size()), text,
                            status);
  if (U_FAILURE(status) != 0) {
    throw std::runtime_error("cannot format \"" + compiled_->pattern + "\": " + u_errorName(status));
  }
  // German numbers are spelt with soft hyphens, which some voices read aloud.
  return utf8(text.findAndReplace(u"\u00AD", u""));
}

}  // namespace lantern::narration
