#pragma once

#include "intents/by_example.hpp"
#include "intents/evidence.hpp"
#include "intents/gists.hpp"
#include "intents/keywords.hpp"
#include "intents/precedents.hpp"

namespace lantern::intents {

/// One thing that some words might mean.
struct Reading {
  Understanding understood;
  Evidence evidence;
  /// The words that it accounts for.
  WordSet explained = 0;
  GistLabels serves;
};

/// All that some words might mean. The first is the listener's own choice, and is alone if that is beyond doubt.
struct Readings {
  std::vector<Reading> all{Reading{}};
  /// The signs that are the same for each.
  Evidence shared;
  /// One for each word.
  std::vector<Keyword> keywords;
  std::vector<Gist> gists;
  /// Nearest first.
  std::vector<Recollection> recollections;
};

/// Subjects that stand for having no answer. They are always worth weighing, since they are never far wrong.
namespace stock_subject {
inline constexpr const char* reason = "no_reason";
inline constexpr const char* remark = "remark";
}  // namespace stock_subject

/// What a sentence is compared with.
struct Sources {
  const Grammar& grammar;
  const SubjectIndex& subjects;
  const ExampleIndex& examples;
  /// The answers themselves.
  const ExampleIndex& lines;
  const Precedents& precedents;
  /// Of the precedents.
  const ExampleIndex& sayings;
};

Readings list_readings(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Sources& sources,
                       const Guesser& guesser, const Ruling& ruling, std::vector<Gist> gists);

}  // namespace lantern::intents
