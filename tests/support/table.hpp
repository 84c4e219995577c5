#pragma once

#include <algorithm>

#include "skill/store/memory_store.hpp"
#include "skill/tools/transcript/runner.hpp"
#include "skill/turn/engine.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::test {

inline constexpr game::Time noon = std::chrono::sys_days(std::chrono::year(2026) / 6 / 1) + std::chrono::hours(12);

/// Players talking to one engine.
class Table {
 public:
  explicit Table(skill::Store& store, std::shared_ptr<const skill::Edition> loaded = shipped_pointer(),
                 std::uint64_t seed = 7)
      : edition(std::move(loaded)), engine(store, {.seed = seed}) {}

  [[nodiscard]] skill::Request request(const std::string& player, skill::Said said, const std::string& id = "") const {
    return {
        .caller = {.scope = scope, .account = player}, .said = std::move(said), .locale = locale, .id = id, .now = now};
  }

  skill::Reply say(const std::string& player, const std::string& words, const std::string& id = "") {
    return engine.take_turn(*edition, request(player, words, id)).reply;
  }

  /// Names both heroes, and puts them in one party on the forest path.
  void gather(const std::string& leader, const std::string& member);

  /// Guards until the hero falls, hitting nothing but what counterattacks must.
  skill::Reply fall(const std::string& player);

  std::shared_ptr<const skill::Edition> edition;
  skill::Engine engine;
  std::string locale = "en-US";
  std::string scope = "test";
  game::Time now = noon;
};

inline bool has_message(const skill::Reply& reply, const std::string& key) {
  return std::ranges::count(reply.sentences, key, &narration::Spoken::message) > 0;
}

/// The problems and failures of a transcript, as `lantern replay` prints them. Empty if it passes.
std::string replay(const std::string& text, const skill::Edition& edition = shipped());

/// The speech of each turn of a transcript.
std::vector<std::string> speech_of(const std::string& text, const skill::Edition& edition = shipped());

}  // namespace lantern::test
