#include "intents/pattern.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "game/load/problem.hpp"

namespace lantern::intents {
namespace {

using Phrases = std::vector<std::string>;

constexpr std::size_t most_phrases = 5000;
constexpr int deepest = 16;

std::string tidy_spaces(std::string_view text) {
  std::string tidy;
  for (const char letter : text) {
    if (letter != ' ' || (!tidy.empty() && tidy.back() != ' ')) {
      tidy += letter;
    }
  }
  return tidy.substr(0, tidy.find_last_not_of(' ') + 1);
}

class Expander {
 public:
  Expander(std::string_view pattern, const PhraseLists& lists) : rest_(pattern), lists_(lists) {}

  game::Result<Phrases, PatternError> run() {
    Phrases phrases = choices(0);
    if (!rest_.empty()) {
      fail("has a stray " + game::in_quotes(rest_.substr(0, 1)), "remove it, or open the bracket that it closes");
    }
    if (error_) {
      return *error_;
    }
    std::ranges::transform(phrases, phrases.begin(), tidy_spaces);
    return phrases;
  }

 private:
  bool take(char mark) {
    const bool there = rest_.starts_with(mark);
    rest_.remove_prefix(there ? 1 : 0);
    return there;
  }

  Phrases fail(std::string what, std::string fix) {
    error_ = error_.value_or(PatternError{std::move(what), std::move(fix)});
    rest_ = {};
    return {};
  }

  Phrases choices(int depth) {
    Phrases all = sequence(depth);
    while (take('|')) {
      std::ranges::move(sequence(depth), std::back_inserter(all));
    }
    return all;
  }

  Phrases sequence(int depth) {
    Phrases heads{""};
    while (!rest_.empty() && rest_.find_first_of("|)]") != 0) {
      const Phrases tails = part(depth);
      if (heads.size() * tails.size() > most_phrases) {
        return fail("stands for over " + std::to_string(most_phrases) + " phrases",
                    "leave out words that the fillers already cover");
      }
      Phrases longer;
      for (const std::string& head : heads) {
        std::ranges::transform(tails, std::back_inserter(longer), [&](const std::string& tail) { return head + tail; });
      }
      heads = std::move(longer);
    }
    return heads;
  }

  Phrases part(int depth) {
    if (take('(')) {
      return group(')', depth);
    }
    if (take('[')) {
      Phrases optional = group(']', depth);
      optional.insert(optional.begin(), "");
      return optional;
    }
    if (take('<')) {
      return list();
    }
    const std::string_view literal = rest_.substr(0, rest_.find_first_of("()[]<|"));
    rest_.remove_prefix(literal.size());
    return {std::string(literal)};
  }

  Phrases group(char closer, int depth) {
    if (depth == deepest) {
      return fail("is nested too deeply", "move part of it to a list");
    }
    Phrases inside = choices(depth + 1);
    return take(closer) ? inside : fail("has a bracket that is never closed", "add " + game::in_quotes({&closer, 1}));
  }

  Phrases list() {
    const std::string name(rest_.substr(0, rest_.find('>')));
    rest_.remove_prefix(name.size());
    if (!take('>')) {
      return fail("has a list name that is never closed", "add \">\"");
    }
    if (const auto found = lists_.find(name); found != lists_.end()) {
      return found->second;
    }
    std::vector<std::string> known;
    std::ranges::transform(lists_, std::back_inserter(known), [](const auto& entry) { return entry.first; });
    return fail("uses <" + name + ">, which is not a list defined above it", game::suggest(name, known));
  }

  std::string_view rest_;
  const PhraseLists& lists_;
  std::optional<PatternError> error_;
};

}  // namespace

game::Result<Phrases, PatternError> expand_pattern(std::string_view pattern, const PhraseLists& lists) {
  return Expander(pattern, lists).run();
}

}  // namespace lantern::intents
