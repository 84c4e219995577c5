#include "skill/tools/transcript/checks.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include "game/core/lookup.hpp"
#include "game/core/match.hpp"
#include "narration/catalog/ssml.hpp"
#include "skill/platforms/alexa/response.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/state_fields.hpp"

namespace lantern::skill::transcript {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

/// Before extra sounds are silenced for Alexa's sake, so that a writer hears of them.
std::string ssml_as_written(const Observed& reply) {
  std::string ssml;
  for (const narration::Spoken& sentence : reply.sentences) {
    ssml += sentence.ssml + " ";
  }
  return ssml.empty() ? reply.ssml : ssml;
}

}  // namespace

std::optional<std::string> failure_of(const Check& check, const Observed& reply) {
  const auto unless = [](bool passed, const auto& describe) {
    return passed ? std::nullopt : std::optional<std::string>(describe());
  };
  return game::match(
      check.test,
      [&](const Says& says) {
        return unless(says.pattern.found_in(straighten(reply.speech)) != says.never, [&] {
          return (says.never ? "the speech should never say " : "the speech should say ") + says.pattern.written();
        });
      },
      [&](const HasMessage& has) {
        return unless(game::contains(reply.messages, has.key),
                      [&] { return "the reply should hold the message " + has.key; });
      },
      [&](const HasState& has) {
        const std::string actual = reply.state().at(has.field);
        return unless(holds(has, actual),
                      [&] { return "expected " + has.field + has.comparison + has.value + ", but it is " + actual; });
      },
      [&](const UnderstoodAs& understood) {
        return unless(reply.intent == name_of(understood.intent), [&] {
          return "this should be understood as " + std::string(name_of(understood.intent)) + ", but was " +
                 reply.intent;
        });
      },
      [&](const Suggests& suggests) {
        const std::string first = reply.suggestions.empty() ? "" : reply.suggestions.front();
        return unless(straighten(first) == suggests.words, [&] {
          return "the first suggestion should be " + game::in_quotes(suggests.words) + ", but is " +
                 game::in_quotes(first);
        });
      },
      [&](const Ends& /*check*/) { return unless(reply.end_session, [] { return "the session should end"; }); });
}

std::vector<std::string> broken_rules(const Observed& reply) {
  std::vector<std::string> broken;
  const auto require = [&](bool kept, const auto& describe) {
    if (!kept) {
      broken.push_back(std::string(describe()) + " (messages: " + game::joined(reply.messages, ", ") + ")");
    }
  };
  const int words = narration::count_words(reply.speech);
  const int reprompt_words = narration::count_words(reply.reprompt);
  require(!game::contains(reply.messages, "apology"),
          [] { return "the turn failed, and the player heard an apology"; });
  require(words > 0 && words <= reply.word_limit, [&] {
    return "the speech has " + std::to_string(words) + " words, and its budget is " + std::to_string(reply.word_limit);
  });
  require(reprompt_words <= reply.reprompt_limit, [&] {
    return "the reprompt has " + std::to_string(reprompt_words) + " words, and its budget is " +
           std::to_string(reply.reprompt_limit);
  });
  for (const std::string& ssml : {ssml_as_written(reply), narration::ssml_of(reply.reprompt_sentences, 0)}) {
    for (const narration::SsmlFault& fault : narration::check_ssml(ssml)) {
      require(false, [&] { return "the SSML " + fault.what + "; " + fault.fix; });
    }
  }
  require(reply.alexa_bytes <= alexa::largest_response,
          [&] { return "the response is " + std::to_string(reply.alexa_bytes) + " bytes, over Alexa's limit"; });
  if (reply.end_session) {
    require(!reply.speech.ends_with('?') && reply.reprompt.empty(),
            [] { return "the reply asks a question and then ends the session"; });
  } else {
    require(reply.speech.ends_with('?'),
            [] { return "the session stays open, but the reply does not end in a question"; });
    require(reply.reprompt.ends_with('?'), [] { return "the session stays open, but has no reprompt that asks"; });
  }
  return broken;
}

std::string word_diff(const std::string& expected, const std::string& actual) {
  const std::vector<std::string> before = words_of(expected);
  const std::vector<std::string> after = words_of(actual);
  // The length of the longest common run of words from each pair of positions on.
  std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
  for (std::size_t row = before.size(); row-- > 0;) {
    for (std::size_t column = after.size(); column-- > 0;) {
      common[row][column] = before[row] == after[column] ? common[row + 1][column + 1] + 1
                                                         : std::max(common[row + 1][column], common[row][column + 1]);
    }
  }
  std::vector<std::string> parts;
  std::vector<std::string> lost;
  std::vector<std::string> gained;
  const auto flush = [&] {
    if (!lost.empty()) {
      parts.push_back("[-" + game::joined(std::exchange(lost, {}), " ") + "-]");
    }
    if (!gained.empty()) {
      parts.push_back("{+" + game::joined(std::exchange(gained, {}), " ") + "+}");
    }
  };
  for (std::size_t row = 0, column = 0; row < before.size() || column < after.size();) {
    if (row < before.size() && column < after.size() && before[row] == after[column]) {
      flush();
      parts.push_back(before[row++]);
      ++column;
    } else if (column == after.size() || (row < before.size() && common[row + 1][column] >= common[row][column + 1])) {
      lost.push_back(before[row++]);
    } else {
      gained.push_back(after[column++]);
    }
  }
  flush();
  return game::joined(parts, " ");
}

}  // namespace lantern::skill::transcript
