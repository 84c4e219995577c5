#include "skill/tools/transcript/imports.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "game/load/field.hpp"
#include "intents/words.hpp"
#include "skill/platforms/alexa/envelope.hpp"
#include "skill/tools/transcript/stage.hpp"

namespace lantern::skill::transcript {
namespace {

void import_dialog(Transcript& transcript, const game::Document& document, const Edition& edition,
                   game::Problems& problems) {
  std::string locale(default_locale);
  std::vector<game::Field> inputs;
  for (const game::Field& member : game::Field(document, problems).members()) {
    locale = member.key() == "locale" ? member.text() : locale;
    inputs = member.key() == "userInput" ? member.items() : inputs;
  }
  transcript.steps.push_back({document.path, 1, UseLocale{locale}});
  const std::string invocation = intents::folded(edition.locale_for(locale).listener->grammar().invocation);
  for (const game::Field& input : inputs) {
    const std::string words = input.text();
    if (words == ".quit") {
      break;
    }
    // "Ask Hollow Lantern to attack" carries a command; "open Hollow Lantern" carries none.
    const std::string plain = intents::folded(words);
    const std::size_t named = plain.find(invocation);
    const std::string command = named == std::string::npos ? words : plain.substr(named + invocation.size());
    const bool opens =
        command.empty() && edition.locale_for(locale).listener->intent_of_phrase(words) != intents::Intent::stop;
    const Said turn = opens ? said({intents::Intent::launch}) : Said(command.empty() ? words : command);
    transcript.steps.push_back({document.path, input.line(), SpokenTurn{.speaker = "Player", .phrasings = {turn}}});
  }
}

/// Requests that take no turn are passed over, and so is a redelivery. Users are numbered, not named.
void import_requests(Transcript& transcript, const std::vector<std::string>& bodies, const Edition& edition,
                     game::Problems& problems) {
  const std::string& path = transcript.file.path;
  std::map<std::string, std::string> speakers;
  std::set<std::pair<std::string, std::string>> seen;
  int number = 0;
  for (const std::string& body : bodies) {
    ++number;
    if (body.find_first_not_of(" \t") == std::string::npos) {
      continue;
    }
    try {
      const alexa::Envelope envelope = alexa::parse_envelope(parse_body(body), edition);
      const Request& request = envelope.request;
      if (envelope.is_turn && (request.id.empty() || seen.emplace(request.caller.account, request.id).second)) {
        const std::string& speaker =
            speakers.emplace(request.caller.account, "User" + std::to_string(speakers.size() + 1)).first->second;
        transcript.steps.push_back({path, number, UseLocale{request.locale}});
        transcript.steps.push_back({path, number, SpokenTurn{.speaker = speaker, .phrasings = {request.said}}});
      }
    } catch (const Rejection& rejection) {
      problems.push_back(
          {.path = path, .line = number, .what = rejection.what(), .fix = "put one whole Alexa request on each line"});
    }
  }
}

}  // namespace

Transcript import_transcript(const game::TextFile& file, const Edition& edition, game::Problems& problems) {
  Transcript transcript{.file = file, .imported = true};
  if (file.path.ends_with(".jsonl")) {
    std::vector<std::string> lines;
    std::istringstream stream(file.text);
    while (std::getline(stream, lines.emplace_back())) {
    }
    import_requests(transcript, lines, edition, problems);
  } else if (const auto document = game::parse_document(file, problems);
             document && document->root.find("userInput") != nullptr) {
    import_dialog(transcript, *document, edition, problems);
  } else if (document) {
    import_requests(transcript, {file.text}, edition, problems);
  }
  return transcript;
}

}  // namespace lantern::skill::transcript
