#include "skill/tools/transcript/parse.hpp"

#include <sstream>

#include "game/core/lookup.hpp"
#include "skill/tools/transcript/directives.hpp"
#include "skill/tools/transcript/imports.hpp"
#include "skill/tools/transcript/notation.hpp"

namespace lantern::skill::transcript {
namespace {

namespace fs = std::filesystem;

class Parser {
 public:
  Parser(const Edition& edition, game::Problems& problems) : edition_(edition), problems_(problems) {}

  void read(const game::TextFile& file, std::vector<Step>& steps) {
    open_files_.push_back(fs::weakly_canonical(file.path));
    std::istringstream lines(file.text);
    // Checks under a turn that could not be read are still checked themselves, and then thrown away.
    SpokenTurn discarded;
    SpokenTurn* turn = nullptr;
    std::string raw;
    for (int number = 1; std::getline(lines, raw); ++number) {
      const std::string text = straighten(raw);
      if (text.empty() || text.starts_with('#')) {
        continue;
      }
      try {
        if (!raw.starts_with(text.front()) && straighten("." + raw).starts_with(". ")) {
          read_indented(text, number, turn);
          continue;
        }
        turn = text.starts_with('@') ? nullptr : &discarded;
        if (text == "@include" || text.starts_with("@include ")) {
          include(file.path, split_arguments(text), steps);
        } else {
          steps.push_back(
              {file.path, number, text.starts_with('@') ? read_directive(text, raw, edition_) : read_turn(text)});
          turn = std::get_if<SpokenTurn>(&steps.back().action);
          exported_ = exported_ || std::holds_alternative<Restore>(steps.back().action);
          if (turn != nullptr && !exported_) {
            check_slot_ids(*turn, edition_);
          }
        }
      } catch (const Unplayable& fault) {
        problems_.push_back({.path = file.path, .line = number, .what = fault.what(), .fix = fault.fix});
      }
    }
    open_files_.pop_back();
  }

 private:
  static Action read_turn(const std::string& text) {
    const std::size_t mark = text.find('>');
    if (mark == std::string::npos || mark == 0) {
      throw Unplayable("this is not a turn, a directive or a comment",
                       "write a turn as \"Name> words\", and indent the speech expected under it");
    }
    return SpokenTurn{.speaker = straighten(text.substr(0, mark)), .phrasings = read_phrasings(text.substr(mark + 1))};
  }

  void read_indented(const std::string& text, int number, SpokenTurn* turn) const {
    if (turn == nullptr) {
      throw Unplayable("an indented line checks the turn above it, and there is none",
                       "remove the indent, or put the turn first");
    }
    if (text.starts_with('@')) {
      for (Check& check : read_checks(text, edition_, *edition_.signatures)) {
        check.line = number;
        turn->checks.push_back(std::move(check));
      }
    } else if (!text.starts_with('\\') && text.find('>') < text.find(' ')) {
      throw Unplayable("this turn is indented, so it would be taken for speech", "remove the indent");
    } else {
      turn->speech.append(turn->speech.empty() ? "" : " ").append(text.substr(text.starts_with('\\') ? 1 : 0));
      turn->speech_lines.push_back(number);
    }
  }

  void include(const fs::path& from, const std::vector<std::string>& arguments, std::vector<Step>& steps) {
    constexpr int most_includes = 200;
    if (arguments.size() != 2) {
      throw Unplayable("@include takes one file", "name it relative to this one, in double quotes if it has spaces");
    }
    const fs::path path = (from.parent_path() / arguments[1]).lexically_normal();
    if (game::contains(open_files_, fs::weakly_canonical(path)) || ++includes_ > most_includes) {
      throw Unplayable(path.string() + " includes itself, or too much is included", "remove this line");
    }
    game::Problems unread;
    const auto file = fs::is_regular_file(path) ? game::read_text_file(path, unread) : std::nullopt;
    if (!file) {
      throw Unplayable("cannot read " + path.string(), "name the file relative to this one");
    }
    read(*file, steps);
  }

  const Edition& edition_;
  game::Problems& problems_;
  std::vector<fs::path> open_files_;
  int includes_ = 0;
  /// After a snapshot, slots hold whatever real players were heard to say.
  bool exported_ = false;
};

}  // namespace

Transcript parse_transcript(const game::TextFile& file, const Edition& edition, game::Problems& problems) {
  Transcript transcript{.file = file};
  Parser(edition, problems).read(file, transcript.steps);
  return transcript;
}

Transcript read_transcript(const fs::path& path, const Edition& edition, game::Problems& problems) {
  const std::size_t problems_before = problems.size();
  const auto file = game::read_text_file(path, problems);
  if (!file) {
    return {.file = {.path = path.string()}};
  }
  const bool foreign = path.extension() == ".jsonl" || path.extension() == ".json";
  Transcript transcript =
      foreign ? import_transcript(*file, edition, problems) : parse_transcript(*file, edition, problems);
  if (transcript.steps.empty() && !foreign && problems.size() == problems_before) {
    problems.push_back(
        {.path = file->path, .what = "there is nothing to replay", .fix = "add a turn, such as \"Ana> attack\""});
  }
  return transcript;
}

}  // namespace lantern::skill::transcript
