#include "narration/catalog/ssml.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace lantern::narration {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 5> entities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}}};

const std::pair<char, std::string_view>* entity_at(std::string_view text) {
  const auto* found =
      std::ranges::find_if(entities, [&](const auto& entity) { return text.starts_with(entity.second); });
  return found == entities.end() ? nullptr : found;
}

/// Marks that stand before a sentence's first letter.
bool opens_a_sentence(UChar32 mark) {
  return std::u32string_view(U"¿¡\"'“„«‘(").find(static_cast<char32_t>(mark)) != std::u32string_view::npos;
}

bool opens_tag(std::string_view text) {
  const bool named = text.size() > 2 && (std::isalpha(static_cast<unsigned char>(text[1])) != 0 || text[1] == '/');
  const std::size_t next_bracket = text.find_first_of("<>", 1);
  return named && next_bracket != std::string_view::npos && text[next_bracket] == '>';
}

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const auto* entity = std::ranges::find(entities, letter, &std::pair<char, std::string_view>::first);
    if (entity != entities.end()) {
      escaped += entity->second;
    } else {
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string escape_strays(std::string_view written) {
  std::string ssml;
  bool in_tag = false;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const char letter = written[at];
    const bool stray = (letter == '&' && entity_at(written.substr(at)) == nullptr) ||
                       (letter == '<' && !opens_tag(written.substr(at))) || (letter == '>' && !in_tag);
    if (stray || static_cast<unsigned char>(letter) < ' ') {
      ssml += escape(written.substr(at, 1));
    } else {
      ssml += letter;
      in_tag = letter == '<' || (in_tag && letter != '>');
    }
  }
  return ssml;
}

std::string capitalise_sentences(std::string_view ssml) {
  const auto text = icu::UnicodeString::fromUTF8(ssml);
  icu::UnicodeString result;
  bool in_tag = false;
  bool starting = true;
  UChar32 previous = u' ';
  for (int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    UChar32 letter = text.char32At(at);
    if (letter == u'<' || in_tag) {
      in_tag = letter != u'>';
    } else if (letter == u' ' && previous == u' ') {
      continue;
    } else {
      if (letter != u' ' && !opens_a_sentence(letter)) {
        letter = starting ? u_totitle(letter) : letter;
        starting = false;
      }
      starting = starting || (letter == u' ' && (previous == u'.' || previous == u'!' || previous == u'?'));
      previous = letter;
    }
    result.append(letter);
  }
  std::string bytes;
  return result.trim().toUTF8String(bytes);
}

std::string plain_text(std::string_view ssml) {
  std::string plain;
  while (!ssml.empty()) {
    std::size_t length = 1;
    char letter = ssml.front();
    if (letter == '<') {
      length = std::min(ssml.find('>'), ssml.size() - 1) + 1;
      // A pause stands between words; other tags may sit inside one.
      const bool between_words = length < ssml.size() && std::isalnum(static_cast<unsigned char>(ssml[length])) != 0;
      letter = between_words && ssml.substr(0, length).ends_with("/>") ? ' ' : '\0';
    } else if (const auto* entity = letter == '&' ? entity_at(ssml) : nullptr) {
      length = entity->second.size();
      letter = entity->first;
    }
    if (letter != '\0' && (letter != ' ' || (!plain.empty() && plain.back() != ' '))) {
      plain += letter;
    }
    ssml.remove_prefix(length);
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

int count_words(std::string_view plain) {
  return plain.empty() ? 0 : static_cast<int>(std::ranges::count(plain, ' ')) + 1;
}

}  // namespace lantern::narration
