#include "tests/fuzz/targets.hpp"

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "narration/lint/check_wordings.hpp"
#include "narration/telling/signatures.hpp"
#include "skill/http/framing.hpp"
#include "skill/save/codec.hpp"
#include "skill/save/workspace.hpp"
#include "skill/tools/transcript/parse.hpp"
#include "tests/support/web.hpp"

namespace lantern::test {
namespace {

void insist(bool condition, const char* what) {
  if (!condition) {
    throw std::logic_error(what);
  }
}

void fuzz_envelope(std::string_view bytes) {
  const Site site;
  for (const char* path : {"/alexa", "/v1/turn", "/api/chat"}) {
    const skill::HttpResponse response = site.post(path, std::string(bytes));
    insist(response.status < 500, "the server failed");
  }
  insist(site.get("/metrics").body.find("\nlantern_apologies_total 0\n") != std::string::npos, "a turn failed");
}

void fuzz_framing(std::string_view bytes) {
  const skill::Framing framing = skill::frame_request(bytes);
  insist(framing.state != skill::Framing::State::whole || framing.head + framing.body <= bytes.size(),
         "the request ends past its bytes");
}

void fuzz_utterance(std::string_view bytes) {
  if (!game::is_utf8(bytes)) {
    return;
  }
  for (const char* language : {"en", "de", "es"}) {
    const intents::Listener& listener = *shipped().locale_for(language).listener;
    const intents::Situation asked{.names = {"Ana", "Zoë"}, .awaited = intents::Awaited{{intents::Intent::rename}}};
    insist(!listener.understand(bytes, asked).chain.empty(), "nothing came back");
    static_cast<void>(listener.code_in(std::string(bytes)));
  }
}

void fuzz_grammar(std::string_view bytes) {
  static const Scratch folder;
  folder.write("grammar.json", std::string(bytes));
  game::Problems problems;
  const intents::Listener listener(intents::load_grammar("en", {folder.path("grammar.json")}, problems), {}, problems);
  insist(!listener.understand("um attack the wolf and go north", {.names = {"Ana"}}).chain.empty(),
         "nothing came back");
}

void fuzz_transcript(std::string_view bytes) {
  static const Scratch folder;
  game::Problems problems;
  // A fuzzed @include could name any file on the machine.
  const game::TextFile file = game::decode_text(folder.path("fuzzed.transcript"), bytes);
  if (file.text.find("@include") != std::string::npos) {
    return;
  }
  const auto transcript = skill::transcript::parse_transcript(file, shipped(), problems);
  if (problems.empty()) {
    run(transcript, *skill::transcript::local_stage(shipped()));
  }
}

void fuzz_catalog(std::string_view bytes) {
  static const Scratch folder;
  static const narration::Signatures signatures = narration::signatures_for(shipped().content);
  const narration::Catalog& english = *shipped().locale_for("en").catalog;
  folder.write("fuzzed.arb", std::string(bytes));
  game::Problems problems;
  const narration::Catalog catalog(english.lexicon(), narration::load_arb_folder(folder.path(), problems), signatures,
                                   nullptr, problems);
  check_templates(catalog, problems);
  check_markup(catalog, english, problems);
  check_branches(catalog, problems);
  check_speech(catalog, english, {}, problems);
}

/// A party that can be read is also played: a damaged one may earn an apology, but must not crash the server.
void fuzz_save(std::string_view bytes) {
  skill::Record record;
  try {
    record = skill::decode(bytes);
  } catch (const skill::UnreadableSave&) {
    return;
  }
  insist(skill::decode(encode(record)) == record, "it changed by being saved again");
  auto* party = std::get_if<skill::PartySave>(&record);
  if (party == nullptr || party->state.party.heroes.empty()) {
    return;
  }
  skill::MemoryStore store;
  Table table(store);
  skill::transact(store, [&](skill::Workspace& records) {
    const std::string player = party->state.party.heroes.front().id.text;
    records.put(table.request("ana", "").caller.account_id(), skill::Account{.players = {player}});
    records.put(player, skill::Player{.party = "fuzzed"});
    records.put("fuzzed", *party);
  });
  for (const char* words : {"status", "attack", "explain that hit", "explore", "inventory", "go home"}) {
    table.say("ana", words);
  }
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{
      {"envelope", fuzz_envelope}, {"framing", fuzz_framing},       {"utterance", fuzz_utterance},
      {"grammar", fuzz_grammar},   {"transcript", fuzz_transcript}, {"catalog", fuzz_catalog},
      {"save", fuzz_save}};
  return targets;
}

}  // namespace lantern::test
