// Reads a turn and the save before it from each line of input, and prints every reply that the game weighs for it.
// Given a moment's `lines` in place of what was `said`, it prints the features of each.

#include <iostream>
#include <nlohmann/json.hpp>

#include "skill/dialogue/moment.hpp"
#include "skill/dialogue/understand.hpp"
#include "skill/dialogue/verdict.hpp"
#include "skill/edition/edition.hpp"
#include "skill/save/codec.hpp"

namespace lantern::skill {
namespace {

nlohmann::json slots_in(const intents::Heard& heard) {
  nlohmann::json slots = nlohmann::json::object();
  for (const auto& [slot, value] : heard.slots) {
    slots[std::string(name_of(slot))] = value;
  }
  return slots;
}

nlohmann::json replies_to(const nlohmann::json& turn, const Edition& edition) {
  const nlohmann::json& save = turn.at("save");
  Player player = std::get<Player>(decode(save.at("player").dump()));
  PartySave party = std::get<PartySave>(decode(save.at("party").dump()));
  const Locale& locale = edition.locale_for(turn.at("locale").get<std::string>());
  const game::Facts facts{.speaker = {save.at("id").get<std::string>()}, .now = player.dialogue.last_spoken};
  Outcome unused;
  const Conversation talk{
      {edition.content, *locale.catalog, *locale.listener, facts, *edition.signatures, edition.judge},
      party.state,
      player.dialogue,
      unused};
  if (turn.contains("lines")) {
    const intents::Situation situation = situation_of(talk, names_around(talk, {}));
    nlohmann::json features = nlohmann::json::object();
    for (const auto& [said, gist] : turn.at("lines").items()) {
      features[said] = talk.listener().features_of(said, situation);
    }
    return features;
  }
  nlohmann::json replies = nlohmann::json::array();
  for (const Rehearsal& each : rehearse(talk, readings_of(talk, turn.at("said"), names_around(talk, {})))) {
    const intents::Heard& heard = each.reading.understood.chain.front();
    nlohmann::json chain = nlohmann::json::array();
    for (const intents::Heard& command : each.reading.understood.chain) {
      chain.push_back(nlohmann::json::array({name_of(command.intent), slots_in(command)}));
    }
    const auto& signs = each.reading.evidence.signs();
    replies.push_back({{"id", each.id},
                       {"key", each.key},
                       {"intent", name_of(heard.intent)},
                       {"slots", slots_in(heard)},
                       {"chain", chain},
                       {"speech", each.speech},
                       {"gists", each.reading.serves},
                       {"evidence", std::map<std::string, float>(signs.begin(), signs.end())},
                       {"fit", fit_of(each, edition.judge)}});
  }
  return replies;
}

}  // namespace
}  // namespace lantern::skill

int main() try {
  using namespace lantern;
  game::Problems problems;
  const auto edition = skill::load_edition(skill::DataFolders::shipped(), problems);
  if (has_errors(problems)) {
    throw std::runtime_error("the assets or locales have errors; run lantern lint");
  }
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << skill::replies_to(nlohmann::json::parse(line), *edition)
                     .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
              << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
