#include "narration/catalog/catalog.hpp"

#include <algorithm>
#include <iterator>

#include "game/core/match.hpp"
#include "narration/catalog/line.hpp"
#include "narration/catalog/ssml.hpp"

namespace lantern::narration {
namespace {

using Part = Facet::Part;

constexpr std::string_view brief_suffix = "_brief";

std::string language_of(const Lexicon& lexicon) { return lexicon.locale.substr(0, lexicon.locale.find('-')); }

Template::Argument noun_facet(const Facet& facet, const Nouns& nouns, const Lexicon& lexicon) {
  const std::string first = nouns.items.empty() ? "" : nouns.items.front().noun;
  if (facet.part == Part::count) {
    return nouns.total();
  }
  if (facet.part == Part::gender) {
    const auto noun = lexicon.nouns.find(first);
    return noun != lexicon.nouns.end() && noun->second.words.contains("gender") ? noun->second.words.at("gender")
                                                                                : "other";
  }
  return facet.part == Part::id ? first : escape(lexicon.say(nouns, facet.form));
}

Template::Argument people_facet(const Facet& facet, const People& people, const Lexicon& lexicon) {
  if (facet.part == Part::count) {
    return static_cast<int>(people.items.size());
  }
  if (facet.part == Part::pronoun) {
    return std::string(name_of(people.items.size() == 1 ? people.items.front().pronoun : game::Pronoun::they));
  }
  std::vector<std::string> names;
  std::ranges::transform(people.items, std::back_inserter(names), &game::Person::name);
  return escape(lexicon.list(names, people.either));
}

}  // namespace

std::optional<Signature> Signatures::find(const std::string& key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Signatures::keys() const {
  std::vector<std::string> keys;
  std::ranges::transform(by_key_, std::back_inserter(keys), [](const auto& entry) { return entry.first; });
  return keys;
}

std::string Signatures::message_of(const std::string& key) const {
  const std::size_t underscore = key.rfind('_');
  if (by_key_.contains(key) || underscore == std::string::npos || underscore + 1 == key.size()) {
    return key;
  }
  const bool numbered = key.find_first_not_of("0123456789", underscore + 1) == std::string::npos;
  return numbered || key.ends_with(brief_suffix) ? key.substr(0, underscore) : key;
}

Catalog::Catalog(Lexicon lexicon, const std::vector<ArbEntry>& entries, const Signatures& signatures,
                 std::shared_ptr<const Catalog> fallback, game::Problems& problems)
    : lexicon_(std::move(lexicon)), fallback_(std::move(fallback)) {
  for (const ArbEntry& entry : entries) {
    const std::string key = signatures.message_of(entry.key);
    const auto signature = signatures.find(key);
    // Translation tools write an empty text for a message that nobody has translated yet.
    auto wording =
        signature && !entry.text.empty() ? compile_wording(entry, *signature, lexicon_, problems) : std::nullopt;
    if (!wording) {
      continue;
    }
    Message& message = messages_[key];
    message.signature = *signature;
    if (entry.key == key + std::string(brief_suffix)) {
      message.brief = std::move(wording);
    } else {
      message.variants.push_back(std::move(*wording));
    }
  }
  std::erase_if(messages_, [](const auto& entry) { return entry.second.variants.empty(); });
  for (auto& [key, message] : messages_) {
    // By number, whatever order an editor left the file in.
    std::ranges::sort(message.variants, {},
                      [](const Wording& wording) { return std::pair(wording.source.key.size(), wording.source.key); });
  }
}

const Message* Catalog::find(const std::string& key) const {
  const auto found = messages_.find(key);
  if (found != messages_.end()) {
    return &found->second;
  }
  return fallback_ ? fallback_->find(key) : nullptr;
}

bool Catalog::can_say(const Line& line) const {
  const Message* message = find(line.key);
  if (message == nullptr || message->signature.parameter(line.arguments.size())) {
    return false;
  }
  for (std::size_t index = 0; index < line.arguments.size(); ++index) {
    const auto parameter = message->signature.parameter(index);
    const auto suits = [&]<class Argument>(const Argument& /*argument*/) { return carries<Argument>(parameter->kind); };
    if (!parameter || !std::visit(suits, line.arguments[index])) {
      return false;
    }
  }
  return true;
}

/// A region speaks its language's messages with its own nouns. English, as a last resort, needs English nouns.
const Catalog& Catalog::speaker_of(const std::string& key) const {
  const Catalog* owner = this;
  while (owner->fallback_ && !owner->messages_.contains(key)) {
    owner = owner->fallback_.get();
  }
  return language_of(owner->lexicon_) == language_of(lexicon_) ? *this : *owner;
}

std::string Catalog::render(const Line& line, const Wording& wording, const Hearer& hearer) const {
  const Catalog& speaker = speaker_of(line.key);
  std::vector<Template::Argument> arguments;
  arguments.reserve(wording.facets.size());
  for (const Facet& facet : wording.facets) {
    arguments.push_back(speaker.fill(facet, line, hearer));
  }
  std::string ssml = escape_strays(wording.text.format(arguments));
  const Message* message = find(line.key);
  return message != nullptr && message->signature.role == Role::phrase ? ssml : capitalise_sentences(ssml);
}

std::string Catalog::phrase(const Line& line, std::size_t variant) const {
  const Message* message = find(line.key);
  return message == nullptr ? "" : plain_text(render(line, message->variants[variant % message->variants.size()], {}));
}

std::string Catalog::say_code(const std::vector<std::string>& code) const {
  std::vector<std::string> words;
  std::ranges::transform(code, std::back_inserter(words),
                         [&](const std::string& id) { return lexicon_.code_word(id); });
  return game::joined(words, " ");
}

Template::Argument Catalog::fill(const Facet& facet, const Line& line, const Hearer& hearer) const {
  using Argument = Template::Argument;
  if (facet.part == Part::listener_pronoun) {
    return std::string(name_of(hearer.pronoun));
  }
  if (facet.part == Part::listener_name) {
    return escape(hearer.name.empty() ? phrase(narration::line("default_name")) : hearer.name);
  }
  if (facet.part == Part::listener_class) {
    return escape(hearer.hero_class.empty() ? phrase(narration::line("default_name"))
                                            : lexicon_.say(noun(hearer.hero_class), ""));
  }
  if (facet.part == Part::any) {
    return std::get<int>(line.arguments.at(facet.argument)) == 0 ? "no" : "yes";
  }
  return game::match(
      line.arguments.at(facet.argument),
      [&](int number) {
        if (facet.is_number()) {
          return Argument(number);
        }
        return Argument(facet.kind == Kind::fraction ? say_fraction(number) : say_amount(number));
      },
      [](const std::string& text) { return Argument(escape(text)); },
      [&](const Choices& choices) { return Argument(escape(lexicon_.list(choices.items, /*either=*/true))); },
      [&](const Nouns& nouns) { return noun_facet(facet, nouns, lexicon_); },
      [&](const People& people) { return people_facet(facet, people, lexicon_); });
}

std::string Catalog::say_fraction(int tenths) const {
  const int whole = tenths / 10;
  return tenths % 10 == 0 ? std::to_string(whole) : escape(phrase(line("with_tenths", whole, tenths % 10)));
}

std::string Catalog::say_amount(int amount) const {
  constexpr int thousand = 1000;
  constexpr int exact_below = 10 * thousand;
  if (amount < exact_below) {
    return std::to_string(amount);
  }
  const int thousands = game::divide_rounded(amount, thousand);
  return escape(phrase(thousands < thousand ? line("about_thousands", thousands)
                                            : line("about_millions", game::divide_rounded(thousands, thousand))));
}

}  // namespace lantern::narration
