#include "narration/catalog/pseudo.hpp"

#include <unicode/messagepattern.h>

namespace lantern::narration {
namespace {

/// Fed one stretch of text after another, since a tag may have an argument inside it.
class Accenter {
 public:
  void accent(icu::UnicodeString& text, int32_t begin, int32_t end) {
    constexpr std::u16string_view plain = u"aeiouyAEIOUY";
    constexpr std::u16string_view accented = u"áéíóúýÁÉÍÓÚÝ";
    for (int32_t at = begin; at < end; ++at) {
      const char16_t letter = text[at];
      in_tag_ = letter == u'<' || (in_tag_ && letter != u'>');
      in_entity_ = letter == u'&' || (in_entity_ && letter != u';' && letter != u' ');
      if (const std::size_t vowel = plain.find(letter); vowel != std::u16string_view::npos && !in_tag_ && !in_entity_) {
        text.setCharAt(at, accented[vowel]);
      }
    }
  }

 private:
  bool in_tag_ = false;
  bool in_entity_ = false;
};

bool text_follows(UMessagePatternPartType part) {
  return part == UMSGPAT_PART_TYPE_MSG_START || part == UMSGPAT_PART_TYPE_ARG_LIMIT ||
         part == UMSGPAT_PART_TYPE_SKIP_SYNTAX || part == UMSGPAT_PART_TYPE_INSERT_CHAR ||
         part == UMSGPAT_PART_TYPE_REPLACE_NUMBER;
}

}  // namespace

std::string pseudo_pattern(const std::string& pattern) {
  auto text = icu::UnicodeString::fromUTF8(pattern);
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessagePattern parsed(text, nullptr, status);
  Accenter accenter;
  for (int32_t index = 0; U_SUCCESS(status) != 0 && index + 1 < parsed.countParts(); ++index) {
    if (text_follows(parsed.getPartType(index))) {
      accenter.accent(text, parsed.getPart(index).getLimit(), parsed.getPatternIndex(index + 1));
    }
  }
  std::string bytes;
  return text.toUTF8String(bytes);
}

Lexicon pseudo_lexicon(Lexicon english, const std::vector<std::string>& code_words) {
  for (auto& [name, form] : english.forms) {
    form = *Template::parse(pseudo_pattern(form.pattern()), english.locale);
  }
  for (auto& [id, noun] : english.nouns) {
    for (auto& [name, word] : noun.words) {
      word = pseudo_pattern(word);
    }
  }
  for (const std::string& id : code_words) {
    english.code_words[id] = pseudo_pattern(english.code_word(id));
  }
  return english;
}

}  // namespace lantern::narration
