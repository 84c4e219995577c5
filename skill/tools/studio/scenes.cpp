#include "skill/tools/studio/scenes.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "narration/catalog/ssml.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/parse.hpp"
#include "skill/tools/transcript/runner.hpp"

namespace lantern::skill::studio {
namespace {

/// Scenes are written as intents, so that they play in every language. This shows them as a player would speak.
std::string as_spoken(const Said& said, const Locale& locale) {
  const auto* understood = std::get_if<intents::Understanding>(&said);
  if (understood == nullptr || understood->chain.size() > 1) {
    return transcript::write_said(said);
  }
  const intents::Heard& heard = understood->chain.front();
  if (const auto phrase = phrase_for(heard)) {
    return locale.catalog->phrase(*phrase);
  }
  const auto& patterns = locale.listener->grammar().patterns;
  const auto found = patterns.find(heard.intent);
  return found == patterns.end() || found->second.front().packed.empty() ? "…"
                                                                         : found->second.front().phrases().front();
}

}  // namespace

Json play_scene(const Edition& edition, const std::string& locale, const std::string& message,
                const std::string& wording) {
  Json first;
  for (const auto& path : game::files_in(edition.folders.assets / "scenes", ".transcript")) {
    game::Problems problems;
    transcript::Transcript scene = transcript::read_transcript(path, edition, problems);
    scene.steps.insert(scene.steps.begin(), {.action = transcript::UseLocale{locale}});
    Json played{{"turns", Json::array()}, {"focus", -1}};
    for (const transcript::PlayedTurn& each : run(scene, *transcript::local_stage(edition)).turns) {
      const auto& turn = std::get<transcript::SpokenTurn>(each.step->action);
      Json sentences = Json::array();
      for (const narration::Spoken& spoken : each.sentences) {
        sentences.push_back({{"message", spoken.message},
                             {"wording", spoken.message == message ? wording : spoken.wording},
                             {"text", narration::plain_text(spoken.ssml)}});
        if (spoken.message == message && played["focus"] == -1) {
          played["focus"] = played["turns"].size();
        }
      }
      played["turns"].push_back({{"speaker", turn.speaker},
                                 {"said", as_spoken(turn.phrasings.front(), edition.locale_for(locale))},
                                 {"sentences", sentences}});
    }
    if (played["focus"] != -1 || message.empty()) {
      return played;
    }
    first = first.is_null() ? played : first;
  }
  return first.is_null() ? Json{{"turns", Json::array()}, {"focus", -1}} : first;
}

}  // namespace lantern::skill::studio
