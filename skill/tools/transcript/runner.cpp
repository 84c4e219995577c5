#include "skill/tools/transcript/runner.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>

#include "game/core/lookup.hpp"
#include "skill/tools/transcript/checks.hpp"
#include "skill/tools/transcript/describe_events.hpp"
#include "skill/tools/transcript/notation.hpp"

namespace lantern::skill::transcript {
namespace {

/// A turn with `@` checks gains no speech, but speech that it already has is kept up to date.
bool updatable(const Transcript& transcript, const Step& step) {
  const auto& turn = std::get<SpokenTurn>(step.action);
  return !transcript.imported && step.path == transcript.file.path && (turn.checks.empty() || !turn.speech.empty());
}

std::string circumstances(const Observed& reply) {
  std::vector<std::string> state;
  for (const auto& [field, value] : reply.state()) {
    if (value != "null" && field != "map" && !field.starts_with("party.")) {
      state.push_back(field + "=" + value);
    }
  }
  std::vector<std::string> events;
  std::ranges::transform(reply.events, std::back_inserter(events),
                         [](const game::Event& event) { return describe(event); });
  return "  messages: " + game::joined(reply.messages, " ") +
         "\n  state:    " + (state.empty() ? "no hero yet" : game::joined(state, " ")) +
         "\n  events:   " + (events.empty() ? "none" : game::joined(events, "\n            ")) + "\n";
}

class Runner {
 public:
  Runner(const Transcript& transcript, Stage& stage, Speech speech)
      : transcript_(transcript), stage_(stage), speech_(speech) {}

  Run run() {
    for (const Step& step : transcript_.steps) {
      guarded(step, [&] { stage_.vet(step.action); });
    }
    for (const Step& step : transcript_.steps) {
      if (!run_.problems.empty()) {
        break;
      }
      guarded(step, [&] { std::holds_alternative<SpokenTurn>(step.action) ? play(step) : stage_.set_up(step.action); });
    }
    return std::move(run_);
  }

 private:
  void guarded(const Step& step, const std::function<void()>& act) {
    try {
      act();
    } catch (const Unplayable& fault) {
      run_.problems.push_back({.path = step.path, .line = step.line, .what = fault.what(), .fix = fault.fix});
    }
  }

  /// The first phrasing is played last, since it alone is kept.
  void play(const Step& step) {
    const auto& turn = std::get<SpokenTurn>(step.action);
    std::vector<Observed> replies(turn.phrasings.size());
    for (std::size_t index = replies.size(); index-- > 0;) {
      replies[index] = stage_.play(turn.speaker, turn.phrasings[index], /*keep=*/index == 0);
    }
    const bool accepts = speech_ == Speech::accept && updatable(transcript_, step);
    const std::string expected = accepts ? straighten(replies.front().speech) : turn.speech;
    for (std::size_t index = 0; index < replies.size(); ++index) {
      judge(step, turn.phrasings[index], replies[index], expected);
    }
    run_.turns.push_back(
        {.step = &step, .speech = replies.front().speech, .sentences = std::move(replies.front().sentences)});
  }

  void judge(const Step& step, const Said& said, const Observed& reply, const std::string& expected) {
    const auto& turn = std::get<SpokenTurn>(step.action);
    const auto fail = [&](int line, const std::string& what, const std::string& diff = "") {
      const std::string exchange =
          "  " + turn.speaker + "> " + write_said(said) + "\n" + diff + "  speech:   " + reply.speech + "\n";
      run_.failures.push_back(
          {.path = step.path, .line = line, .what = what, .details = exchange + circumstances(reply)});
    };
    if (!expected.empty() && expected != straighten(reply.speech)) {
      fail(turn.speech_lines.empty() ? step.line : turn.speech_lines.front(),
           "the speech differs; if the new words are right, accept them with --update",
           "  diff:     " + word_diff(expected, straighten(reply.speech)) + "\n");
    }
    for (const Check& check : turn.checks) {
      if (const auto failure = failure_of(check, reply)) {
        fail(check.line, *failure);
      }
    }
    for (const std::string& rule : broken_rules(reply)) {
      fail(step.line, rule);
    }
    run_.intents.insert(reply.intent);
    run_.messages.insert(reply.messages.begin(), reply.messages.end());
    for (const narration::Spoken& sentence : reply.reprompt_sentences) {
      run_.messages.insert(sentence.message);
    }
  }

  const Transcript& transcript_;
  Stage& stage_;
  Speech speech_;
  Run run_;
};

}  // namespace

Run run(const Transcript& transcript, Stage& stage, Speech speech) { return Runner(transcript, stage, speech).run(); }

game::TextFile updated(const Transcript& transcript, const Run& run) {
  std::vector<std::string> lines(1);
  for (const char letter : transcript.file.text) {
    letter == '\n' ? static_cast<void>(lines.emplace_back()) : lines.back().push_back(letter);
  }
  const auto at = [&](int line) { return lines.begin() + line - 1; };
  // From the bottom up, so that the line numbers above stay true.
  for (const PlayedTurn& played : std::views::reverse(run.turns)) {
    const auto& turn = std::get<SpokenTurn>(played.step->action);
    if (!updatable(transcript, *played.step) || turn.speech == straighten(played.speech)) {
      continue;
    }
    const int first = turn.speech_lines.empty() ? played.step->line + 1 : turn.speech_lines.front();
    const std::string indent =
        turn.speech_lines.empty() ? "" : at(first)->substr(0, at(first)->find_first_not_of(" \t"));
    for (const int line : std::views::reverse(turn.speech_lines)) {
      lines.erase(at(line));
    }
    lines.insert(at(first), (indent.empty() ? "  " : indent) + write_speech(played.speech));
  }
  game::TextFile file = transcript.file;
  file.text = game::joined(lines, "\n");
  return file;
}

}  // namespace lantern::skill::transcript
