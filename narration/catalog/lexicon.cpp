#include "narration/catalog/lexicon.hpp"

#include <unicode/listformatter.h>

#include <algorithm>

#include "game/core/lookup.hpp"

namespace lantern::narration {
namespace {

std::string inflect(const Lexicon& lexicon, const Counted& item, const std::string& form) {
  const auto noun = lexicon.nouns.find(item.noun);
  if (noun == lexicon.nouns.end()) {
    std::string words = item.noun;
    std::ranges::replace(words, '_', ' ');
    return words;
  }
  const Template& rule = lexicon.forms.at(form);
  std::vector<Template::Argument> arguments;
  for (const std::string& name : rule.names()) {
    arguments.push_back(name == "count" ? Template::Argument(item.count) : noun->second.words.at(name));
  }
  return rule.format(arguments);
}

}  // namespace

std::string Lexicon::say(const Nouns& things, const std::string& form) const {
  std::vector<std::string> items;
  std::ranges::transform(things.items, std::back_inserter(items),
                         [&](const Counted& item) { return inflect(*this, item, form); });
  return list(items, things.either);
}

std::string Lexicon::list(const std::vector<std::string>& items, bool either) const {
  if (items.size() < 2) {
    return items.empty() ? "" : items.front();
  }
  thread_local std::map<std::pair<std::string, bool>, std::unique_ptr<icu::ListFormatter>> formatters;
  UErrorCode status = U_ZERO_ERROR;
  auto& formatter = formatters[{locale, either}];
  if (!formatter) {
    formatter.reset(icu::ListFormatter::createInstance(
        icu::Locale(locale.c_str()), either ? ULISTFMT_TYPE_OR : ULISTFMT_TYPE_AND, ULISTFMT_WIDTH_WIDE, status));
  }
  std::vector<icu::UnicodeString> parts;
  std::ranges::transform(items, std::back_inserter(parts),
                         [](const std::string& item) { return icu::UnicodeString::fromUTF8(item); });
  icu::UnicodeString joined;
  std::string bytes;
  return formatter->format(parts.data(), static_cast<int32_t>(parts.size()), joined, status).toUTF8String(bytes);
}

std::string Lexicon::code_word(const std::string& id) const {
  const auto found = code_words.find(id);
  return found == code_words.end() ? id : found->second;
}

std::vector<std::string> Lexicon::spellings(const std::string& id) const {
  const auto noun = nouns.find(id);
  if (noun == nouns.end()) {
    return {say(narration::noun(id), "")};
  }
  std::vector<std::string> all;
  const auto add = [&](const std::string& words) {
    if (!game::contains(all, words)) {
      all.push_back(words);
    }
  };
  for (const auto& [form, words] : noun->second.words) {
    if (form.starts_with("one") || form.starts_with("other")) {
      add(words);
    }
  }
  std::ranges::for_each(noun->second.aliases, add);
  return all;
}

}  // namespace lantern::narration
