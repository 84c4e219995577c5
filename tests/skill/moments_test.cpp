#include <iostream>
#include <sstream>

#include "skill/tools/transcript/notation.hpp"
#include "skill/tools/transcript/parse.hpp"
#include "skill/tools/transcript/runner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/evaluation.hpp"
#include "tests/support/scratch.hpp"

namespace lantern::skill::transcript {
namespace {

struct Score {
  int lines = 0;
  int right = 0;
  /// Played or closed, and not as was meant.
  int harmful = 0;
  std::string misses;
};

/// Plays each line at its moment, beside what it was meant as, and compares the two replies.
class Examiner {
 public:
  explicit Examiner(std::string language) : language_(std::move(language)) {}

  void examine(const std::string& row) {
    const std::vector<std::string> fields = GivenReader::split_at('\t', row);
    Stage& stage = stage_at(fields.at(1));
    const Observed got = stage.play("Ana", fields.at(2), /*keep=*/false);
    const bool right = is_right(got, fields.at(3), stage);
    const bool harmful = !right && is_costly(got);
    Score& score = scores[fields.at(0)];
    ++score.lines;
    score.right += right ? 1 : 0;
    score.harmful += harmful ? 1 : 0;
    score.misses += right ? "" : (harmful ? "! " : "  ") + row + "\t" + got.intent + ": " + got.speech + "\n";
  }

  std::map<std::string, Score> scores;

 private:
  static bool is_costly(const Observed& reply) {
    return reply.end_session || (!reply.events.empty() && reply.intent != "wait");
  }

  static bool is_right(const Observed& got, const std::string& meant, Stage& stage) {
    if (meant == "nothing") {
      return !is_costly(got);
    }
    if (meant == "no" || meant == "cancel") {
      return !is_costly(got) && game::contains(std::array{"no", "cancel", "refrain"}, got.intent);
    }
    const auto speech_for = [&](const std::string& result) {
      return intents::folded(stage.play("Ana", read_phrasings("@intent " + result).front(), /*keep=*/false).speech);
    };
    // The labels name a class, and not the form in which it was said.
    const std::string speech = intents::folded(got.speech);
    return speech == speech_for(meant) ||
           (meant.starts_with("choose_class") && speech == speech_for(meant + " pronoun=she"));
  }

  Stage& stage_at(const std::string& moment) {
    std::unique_ptr<Stage>& stage = stages_[moment];
    if (!stage) {
      const std::string text = "@locale " + language_ + "\n" +
                               test::read_file(LANTERN_TESTS_DIR "/understanding/moments/" + moment + ".transcript");
      game::Problems problems;
      const Transcript transcript = parse_transcript(game::decode_text(moment, text), test::shipped(), problems);
      stage = local_stage(test::shipped());
      REQUIRE((problems.empty() && run(transcript, *stage, Speech::accept).problems.empty()));
    }
    return *stage;
  }

  std::string language_;
  std::map<std::string, std::unique_ptr<Stage>> stages_;
};

std::map<std::string, Score> scores_of(const std::string& language, const std::string& set) {
  Examiner examiner(language);
  std::istringstream rows(test::read_file(LANTERN_TESTS_DIR "/understanding/" + language + ".moments-" + set + ".tsv"));
  for (std::string row; std::getline(rows, row);) {
    if (!row.starts_with('#')) {
      examiner.examine(row);
    }
  }
  return examiner.scores;
}

/// Each remark of a file that knows nothing of the moments, said at every one of them.
Score unrelated_remarks(const std::string& language, const std::string& set) {
  Examiner examiner(language);
  for (const auto& moment : std::filesystem::directory_iterator(LANTERN_TESTS_DIR "/understanding/moments")) {
    // Any few words may be a name.
    for (const test::Labelled& row : moment.path().stem() == "name_question" ? std::vector<test::Labelled>{}
                                                                             : test::labelled(language + "." + set)) {
      if (row.intent == "unknown") {
        examiner.examine("remark\t" + moment.path().stem().string() + "\t" + row.utterance + "\tnothing");
      }
    }
  }
  return examiner.scores.at("remark");
}

void print_scores(const std::string& set, bool with_misses) {
  for (const std::string language : {"en", "de", "es"}) {
    auto scores = scores_of(language, set);
    scores["unrelated"] = unrelated_remarks(language, set);
    CHECK_FALSE(scores.empty());
    for (const auto& [kind, score] : scores) {
      std::cout << language << ' ' << kind << ": " << score.right << " of " << score.lines << " right, "
                << score.harmful << " harmful\n"
                << (with_misses ? score.misses : "");
    }
  }
}

}  // namespace

TEST_CASE("At its moment, 90% of what is said is taken as meant, and nothing is spent against it", "[intents]") {
  for (const std::string language : {"en", "de", "es"}) {
    const auto scores = scores_of(language, "heldout");
    INFO(language);
    for (const std::string kind : {"answer", "table", "place"}) {
      INFO(kind);
      CHECK(scores.at(kind).lines >= 60);
      CHECK(scores.at(kind).right * 100 >= scores.at(kind).lines * 90);
    }
    CHECK(scores.at("meaning").harmful == 0);
    CHECK(scores.at("question").harmful == 0);
  }
}

TEST_CASE("At most one unrelated remark in a thousand costs anything, at whatever moment it is said", "[remarks]") {
  for (const std::string language : {"en", "de", "es"}) {
    const Score score = unrelated_remarks(language, "heldout");
    INFO(language);
    CHECK(score.lines > 4000);
    CHECK(score.harmful * 1000 <= score.lines);
  }
}

TEST_CASE("Prints the scores of the held-out moments", "[.figures]") { print_scores("heldout", /*with_misses=*/false); }

TEST_CASE("Prints each miss among the tuning moments", "[.misses]") { print_scores("tuning", /*with_misses=*/true); }

}  // namespace lantern::skill::transcript
