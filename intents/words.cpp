#include "intents/words.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <boost/locale/conversion.hpp>
#include <boost/locale/generator.hpp>
#include <boost/version.hpp>
#include <utility>

namespace lantern::intents {
namespace {

/// Folding is the same in every language, and making a locale is slow, so one serves all.
const std::locale& unicode() {
  static const std::locale locale = [] {
    boost::locale::generator generator;
    generator.categories(
#if BOOST_VERSION >= 108100
        boost::locale::category_t::convert
#else
        boost::locale::convert_facet
#endif
    );
    return generator("en_US.UTF-8");
  }();
  return locale;
}

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  const auto length = static_cast<int32_t>(text.size());
  for (int32_t next = 0; next < length;) {
    const int32_t begin = next;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(reinterpret_cast<const uint8_t*>(text.data()), next, length, character);  // NOLINT: ICU's macro
    visit(character, static_cast<std::size_t>(begin), static_cast<std::size_t>(next));
  }
}

bool is_apostrophe(UChar32 character) {
  return std::u32string_view(U"'’‘ʼ`´").find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}
bool is_letter(UChar32 character) {
  return (character >= 'a' && character <= 'z') ||
         (character != ' ' && u_isalnum(character) != 0 && !is_apostrophe(character));
}

/// Accents, apostrophes and soft hyphens sit inside a word without being heard in it.
bool is_silent(UChar32 character) {
  const auto type = u_charType(character);
  return is_apostrophe(character) || type == U_NON_SPACING_MARK || type == U_FORMAT_CHAR;
}

/// Recognisers and keyboards put these around a name.
bool is_decoration(UChar32 character) {
  return std::u32string_view(U"*„“”«»¡¿").find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

std::string fold_word(std::string_view word) {
  std::string plain(word);
  if (std::ranges::all_of(word, [](char byte) { return byte >= 'a' && byte <= 'z'; })) {
    return plain;
  }
  if (std::ranges::all_of(word, [](char byte) { return byte > 0; })) {
    std::ranges::transform(plain, plain.begin(), [](char byte) { return static_cast<char>(u_tolower(byte)); });
  } else {
    plain = boost::locale::fold_case(boost::locale::normalize(plain, boost::locale::norm_nfkd, unicode()), unicode());
  }
  std::string letters;
  for_each_character(plain, [&](UChar32 character, std::size_t begin, std::size_t end) {
    letters.append(plain, begin, is_letter(character) ? end - begin : 0);
  });
  return letters;
}

}  // namespace

std::vector<Word> split_words(std::string_view text) {
  std::vector<Word> words;
  bool inside = false;
  for_each_character(text, [&](UChar32 character, std::size_t begin, std::size_t end) {
    if (is_letter(character) && !inside) {
      words.push_back({.begin = begin});
    }
    inside = is_letter(character) || (inside && is_silent(character));
    if (inside) {
      words.back().end = end;
    }
  });
  for (Word& word : words) {
    word.folded = fold_word(text.substr(word.begin, word.end - word.begin));
  }
  return words;
}

std::string folded(std::string_view text) {
  std::string all;
  for (const Word& word : split_words(text)) {
    all.append(all.empty() ? "" : " ").append(word.folded);
  }
  return all;
}

std::string tidy_name(std::string_view heard) {
  std::string name;
  bool gap = false;
  for_each_character(heard, [&](UChar32 character, std::size_t begin, std::size_t end) {
    if (u_isUWhiteSpace(character) != 0) {
      gap = !name.empty();
    } else if (u_isprint(character) != 0 && !is_decoration(character)) {
      name.append(gap ? " " : "").append(heard.substr(begin, end - begin));
      gap = false;
    }
  });
  name.erase(name.find_last_not_of(".,!?;: ") + 1);
  if (name.size() > 2 && name.front() == name.back() &&
      std::string_view("\"'_").find(name.front()) != std::string_view::npos) {
    return tidy_name(name.substr(1, name.size() - 2));
  }
  if (split_words(name).empty()) {
    return "";
  }
  name = boost::locale::normalize(name, boost::locale::norm_nfc, unicode());
  const bool plain_words = name.find_first_of("<>{}&") == std::string::npos;
  return plain_words && name == boost::locale::to_lower(name, unicode()) ? boost::locale::to_title(name, unicode())
                                                                         : name;
}

std::string without_captions(std::string_view utterance) {
  std::string kept;
  for (std::size_t at = 0; at < utterance.size(); ++at) {
    const std::size_t kind = std::string_view("[(").find(utterance[at]);
    const bool opens = kind != std::string_view::npos && (at == 0 || utterance[at - 1] == ' ');
    const std::size_t close = opens ? utterance.find(std::string_view("])")[kind], at) : std::string_view::npos;
    if (close == std::string_view::npos) {
      kept += utterance[at];
    } else {
      at = close;
    }
  }
  return kept;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for_each_character(text, [&](UChar32 /*character*/, std::size_t /*begin*/, std::size_t /*end*/) { ++count; });
  return count;
}

}  // namespace lantern::intents
