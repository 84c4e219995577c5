#include <editline/readline.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <iostream>
#include <optional>

#include "game/load/text_file.hpp"
#include "intents/words.hpp"
#include "skill/cli/setup.hpp"
#include "skill/system/clock.hpp"
#include "skill/system/digest.hpp"
#include "skill/tools/transcript/recorder.hpp"
#include "skill/turn/engine.hpp"

namespace lantern::skill::cli {
namespace {

std::optional<std::string> read_line(bool interactive) {
  std::string line;
  if (!interactive) {
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
  }
  const std::unique_ptr<char, decltype(&std::free)> typed(readline("> "), &std::free);
  if (!typed) {
    return std::nullopt;
  }
  add_history(typed.get());
  return typed.get();
}

/// The SSML is one argument, and no shell ever sees it.
void say_aloud(std::string ssml, std::string language) {
  std::string program = "espeak-ng";
  std::string flags = "-mv";
  const std::array<char*, 5> arguments{program.data(), flags.data(), language.data(), ssml.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error("--speak needs espeak-ng on the PATH; install it, or play without");
  }
  waitpid(child, nullptr, 0);
}

void show(const Reply& reply, bool interactive) {
  std::cout << reply.speech() << '\n';
  if (interactive && !reply.end_session) {
    std::cout << "\033[2m" << game::joined(reply.suggestions, " · ") << "\033[0m\n";
  }
  std::cout << std::flush;
}

}  // namespace

Exit play(const Options& options) {
  static_cast<void>(std::setlocale(LC_CTYPE, ""));  // NOLINT(concurrency-mt-unsafe): there is one thread
  const bool interactive = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  const auto edition = require_edition(options);
  const Locale& locale = require_locale(*edition, options.locale);
  const auto store = open_store(options, Missing::create);
  const std::uint64_t seed = options.seed.value_or(random64());
  Engine engine(*store, {.seed = seed});

  Request request{.caller = {.scope = "terminal", .account = options.player.empty() ? "Player" : options.player},
                  .said = said({intents::Intent::launch}),
                  .locale = options.locale,
                  .now = wall_clock()};
  std::optional<transcript::Recorder> recorder;
  if (!options.record.empty()) {
    recorder.emplace(options.record, *store, request, seed);
  }
  while (true) {
    const Reply reply = engine.take_turn(*edition, request).reply;
    if (recorder) {
      recorder->add(request, reply);
    }
    show(reply, interactive);
    if (options.speak) {
      say_aloud(reply.ssml(), locale.language());
    }
    std::optional<std::string> line = reply.end_session ? std::nullopt : read_line(interactive);
    while (line && intents::split_words(*line).empty()) {
      line = read_line(interactive);
    }
    if (!line) {
      return Exit::fine;
    }
    request.said = transcript::straighten(game::decode_text("", *line).text);
    request.now = wall_clock();
  }
}

}  // namespace lantern::skill::cli
