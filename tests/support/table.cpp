#include "tests/support/table.hpp"

#include <algorithm>
#include <iterator>

#include "skill/tools/transcript/parse.hpp"
#include "skill/tools/transcript/suite.hpp"

namespace lantern::test {
namespace {

void run_text(skill::transcript::FileResult& result, const std::string& text, const skill::Edition& edition) {
  result.transcript =
      skill::transcript::parse_transcript(game::decode_text("test", text), edition, result.run.problems);
  if (result.run.problems.empty()) {
    result.run = run(result.transcript, *skill::transcript::local_stage(edition));
  }
}

}  // namespace

void Table::gather(const std::string& leader, const std::string& member) {
  say(leader, "call me " + leader);
  say(member, "call me " + member);
  say(member, "join party " + say(leader, "start a party").state.value().party.value().code.value());
  say(leader, "go to the forest path");
  say(member, "go to the forest path");
}

skill::Reply Table::fall(const std::string& player) {
  constexpr int most_turns = 600;
  skill::Reply reply = say(player, "status");
  for (int turn = 0; turn < most_turns && !has_message(reply, "downed") && !has_message(reply, "died"); ++turn) {
    const skill::Summary& state = reply.state.value();
    reply = say(player, state.in_combat ? "guard" : "explore");
  }
  return reply;
}

std::string replay(const std::string& text, const skill::Edition& edition) {
  skill::transcript::FileResult result;
  run_text(result, text, edition);
  return report(result);
}

std::vector<std::string> speech_of(const std::string& text, const skill::Edition& edition) {
  skill::transcript::FileResult result;
  run_text(result, text, edition);
  if (!result.run.problems.empty()) {
    throw std::runtime_error(report(result));
  }
  std::vector<std::string> speech;
  std::ranges::transform(result.run.turns, std::back_inserter(speech), &skill::transcript::PlayedTurn::speech);
  return speech;
}

}  // namespace lantern::test
