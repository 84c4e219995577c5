#include <unicode/rbnf.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

#include "game/core/lookup.hpp"
#include "narration/catalog/line.hpp"
#include "narration/catalog/ssml.hpp"
#include "narration/lint/check_wordings.hpp"

namespace lantern::narration {
namespace {

using game::Severity;
using Part = Facet::Part;
using Type = Placeholder::Type;

/// In ICU a lone apostrophe before a brace or `#` starts a quotation, which is then said as written.
bool swallows(std::string_view text) {
  for (std::size_t at = text.find('\''); at != std::string_view::npos && at + 1 < text.size();
       at = text.find('\'', at + 2)) {
    if (game::contains(std::string_view("{}#"), text[at + 1])) {
      return true;
    }
  }
  return false;
}

std::optional<std::string> number_inside_tag(const Wording& wording) {
  const std::string& text = wording.source.text;
  for (const Facet& facet : wording.facets) {
    std::string written = "{" + facet.name + "}";
    for (std::size_t at = text.find(written); at != std::string::npos; at = text.find(written, at + 1)) {
      const std::size_t bracket = text.find_last_of("<>", at);
      if ((facet.is_number() || carries<int>(facet.kind)) && bracket != std::string::npos && text[bracket] == '<' &&
          text[at - 1] != ' ') {
        return written;
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> spell_out_rules(const std::string& locale) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::RuleBasedNumberFormat format(icu::URBNF_SPELLOUT, icu::Locale(locale.c_str()), status);
  std::vector<std::string> rules(static_cast<std::size_t>(format.getNumberOfRuleSetNames()));
  for (std::size_t index = 0; index < rules.size(); ++index) {
    format.getRuleSetName(static_cast<int32_t>(index)).toUTF8String(rules[index]);
  }
  return rules;
}

void check_plural(const Wording& wording, const Placeholder& placeholder, const Facet& facet, const std::string& locale,
                  game::Problems& problems) {
  const auto samples = plural_samples(locale, placeholder.type == Type::ordinal);
  const std::string in_plural = " in the plural on {" + placeholder.name + "}";
  for (const std::string& option : placeholder.options) {
    if (std::ranges::count(placeholder.options, option) > 1) {
      problems.push_back(wording.source.problem(
          "has the branch " + game::in_quotes(option) + " twice" + in_plural + ", so the second is unreachable",
          "remove one"));
    }
    if (!option.starts_with('=') && !samples.contains(option) && option != "other") {
      std::vector<std::string> known;
      std::ranges::transform(samples, std::back_inserter(known), [](const auto& sample) { return sample.first; });
      const std::map<std::string, std::string> exact{{"zero", "write =0"}, {"two", "write =2"}};
      problems.push_back(wording.source.problem(
          "has the branch " + game::in_quotes(option) + in_plural + ", which is unreachable in this language",
          exact.contains(option) ? exact.at(option) : game::suggest(option, known)));
    }
  }
  constexpr int million = 1'000'000;
  for (const auto& [category, sample] : samples) {
    const bool covered = game::contains(placeholder.options, category) ||
                         (category == "one" && game::contains(placeholder.options, "=1"));
    const bool out_of_reach = sample == million && (facet.kind == Kind::noun || facet.kind == Kind::person);
    if (!covered && !out_of_reach) {
      problems.push_back(wording.source.problem("has no " + game::in_quotes(category) + " branch" + in_plural +
                                                    ", so " + std::to_string(sample) + " falls to \"other\"",
                                                "add " + category + " {...}",
                                                sample == million ? Severity::warning : Severity::error));
    }
  }
}

std::vector<std::string> values_of(const Facet& facet, const Signature& signature, const Lexicon& lexicon) {
  std::vector<std::string> values;
  if (facet.part == Part::id) {
    std::ranges::transform(lexicon.nouns, std::back_inserter(values), [](const auto& noun) { return noun.first; });
  } else if (facet.part == Part::pronoun || facet.part == Part::listener_pronoun) {
    values = game::strings_of(names(game::Pronoun{}));
  } else if (facet.part == Part::gender || facet.part == Part::any) {
    values = facet.part == Part::any ? std::vector<std::string>{"yes", "no"} : lexicon.genders;
  } else {
    for (std::string_view rest = signature.parameter(facet.argument).value().values; !rest.empty();) {
      rest.remove_prefix(std::min(values.emplace_back(rest.substr(0, rest.find('|'))).size() + 1, rest.size()));
    }
  }
  return values;
}

/// "other" may stand for one value of a short list. If it stands for more, one has probably been forgotten.
void check_select(const Wording& wording, const Placeholder& placeholder, std::vector<std::string> values,
                  bool exhaustive, game::Problems& problems) {
  const std::string in_select = " in the select on {" + placeholder.name + "}";
  const std::vector<std::string> known = values;
  bool misspelt = false;
  for (const std::string& option : placeholder.options) {
    if (option != "other" && std::erase(values, option) == 0) {
      problems.push_back(
          wording.source.problem("has the branch " + game::in_quotes(option) + in_select + ", which is never chosen",
                                 game::suggest(option, known)));
      misspelt = true;
    }
  }
  if (exhaustive && !misspelt && values.size() > 1) {
    problems.push_back(wording.source.problem("has no branch for " + game::joined(values, " or ") + in_select,
                                              "leave at most one of them to \"other\"", Severity::warning));
  }
}

}  // namespace

std::vector<const Wording*> wordings_of(const Message& message) {
  std::vector<const Wording*> wordings;
  std::ranges::transform(message.variants, std::back_inserter(wordings),
                         [](const Wording& wording) { return &wording; });
  if (message.brief) {
    wordings.push_back(&*message.brief);
  }
  return wordings;
}

void check_templates(const Catalog& catalog, game::Problems& problems) {
  for (const auto& [key, message] : catalog.own_messages()) {
    for (const Wording* wording : wordings_of(message)) {
      const ArbEntry& source = wording->source;
      if (swallows(source.text)) {
        problems.push_back(source.problem("has an apostrophe just before a brace or #, which swallows the argument",
                                          "double the apostrophe, as in ''{name}''"));
      } else if (std::ranges::count(source.text, '{') != std::ranges::count(source.text, '}')) {
        problems.push_back(source.problem("has a closing brace too many, which would be spoken", "remove it"));
      }
      if (const auto number = number_inside_tag(*wording)) {
        problems.push_back(
            source.problem("puts the number " + *number + " inside a tag, where 1500 would come out as 1,500",
                           "write the value itself"));
      }
      for (const Placeholder& placeholder : wording->text.placeholders()) {
        if (placeholder.type == Type::formatted && placeholder.options.front() == "spellout" &&
            placeholder.options.size() > 1) {
          const std::string& style = placeholder.options.back();
          if (const auto rules = spell_out_rules(catalog.lexicon().locale); !game::contains(rules, style)) {
            problems.push_back(
                source.problem("spells {" + placeholder.name + "} by " + game::in_quotes(style) + ", which ICU ignores",
                               style.starts_with(' ') ? "remove the space before the %" : game::suggest(style, rules)));
          }
        }
      }
    }
  }
}

void check_markup(const Catalog& catalog, const Catalog& english, game::Problems& problems) {
  constexpr std::size_t long_enough_to_check = 2000;
  for (const auto& [key, message] : catalog.own_messages()) {
    for (const Wording* wording : wordings_of(message)) {
      const std::string& text = wording->source.text;
      if (text.find('<') == std::string::npos && text.size() < long_enough_to_check) {
        continue;
      }
      for (const Branch& branch : branches_of(catalog, key, *wording, example_values(english, key))) {
        std::vector<SsmlFault> faults = check_ssml("<speak>" + branch.ssml + "</speak>");
        const std::size_t stray = branch.ssml.find("&lt;");
        if (stray != std::string::npos && text.find("&lt;") == std::string::npos &&
            std::isalpha(static_cast<unsigned char>(branch.ssml[stray + 4])) != 0) {
          faults.push_back({"has a tag with no closing >", "add it, or write &lt; to mean the sign itself"});
        }
        std::ranges::transform(faults, std::back_inserter(problems),
                               [&](const SsmlFault& fault) { return wording->source.problem(fault.what, fault.fix); });
        if (!faults.empty()) {
          break;
        }
      }
    }
  }
}

void check_branches(const Catalog& catalog, game::Problems& problems) {
  for (const auto& [key, message] : catalog.own_messages()) {
    for (const Wording* wording : wordings_of(message)) {
      for (const Placeholder& placeholder : wording->text.placeholders()) {
        const Facet& facet = *std::ranges::find(wording->facets, placeholder.name, &Facet::name);
        if (placeholder.type == Type::select) {
          check_select(*wording, placeholder, values_of(facet, message.signature, catalog.lexicon()),
                       facet.part != Part::id, problems);
        } else if (placeholder.type == Type::plural || placeholder.type == Type::ordinal) {
          check_plural(*wording, placeholder, facet, catalog.lexicon().locale, problems);
        }
      }
    }
  }
}

}  // namespace lantern::narration
