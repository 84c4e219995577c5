#include "intents/gist_features.hpp"

#include <ranges>

#include "game/core/lookup.hpp"

namespace lantern::intents {
namespace {

/// What a subject is at this moment, so that "shoot the wolf" teaches "shoot the toad". Empty if it is nothing much.
std::string role_of(std::string_view subject, const Situation& situation, const Grammar& grammar) {
  const std::string id(subject);
  const auto names_it = [&](const Heard& heard) { return std::ranges::count(std::views::values(heard.slots), id) > 0; };
  if (game::contains(situation.foes, id)) {
    return "@foe";
  }
  if (situation.offered && names_it(*situation.offered)) {
    return "@offered";
  }
  if (std::ranges::any_of(situation.answers, names_it, &Option::heard)) {
    return "@answer";
  }
  if (game::contains(grammar.cast, id)) {
    return "@person";
  }
  for (const Slot slot : {Slot::item, Slot::hero_class, Slot::place, Slot::target}) {
    if (grammar.values.contains(slot) && grammar.values.at(slot).contains(id)) {
      return std::string("@").append(name_of(slot));
    }
  }
  const bool has_a_family = id.starts_with("effect_") || id.starts_with("element_");
  return has_a_family ? "@" + id.substr(0, id.find('_')) : "";
}

/// The stems, with its role in place of each name.
std::vector<std::string> shape_of(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                  const Grammar& grammar) {
  std::vector<std::string> shape;
  for (std::size_t at = 0; at < sentence.chart.size();) {
    std::string token(grammar.sounds.stem(sentence.chart.words()[at].folded));
    std::size_t end = at;
    for (const SubjectMatch& match : matches) {
      const std::string role = match.begin == at ? role_of(match.id, sentence.situation, grammar) : "";
      if (!role.empty() && (match.end > end || role == "@foe" || role == "@offered" || role == "@answer")) {
        token = role;
        end = match.end;
      }
    }
    shape.push_back(std::move(token));
    at = std::max(end, at + 1);
  }
  return shape;
}

void add_words(std::vector<std::string>& features, const Sentence& sentence) {
  constexpr std::size_t run_length = 4;
  for (const Word& word : sentence.chart.words()) {
    features.push_back("word:" + word.folded);
    const std::string spelt = "<" + word.folded + ">";
    for (std::size_t at = 0; word.folded.size() >= run_length && at + run_length <= spelt.size(); ++at) {
      features.push_back("run:" + spelt.substr(at, run_length));
    }
  }
}

void add_shape(std::vector<std::string>& features, const std::vector<std::string>& shape) {
  constexpr std::size_t opening_words = 2;
  constexpr std::size_t closing_words = 3;
  std::string before = "^";
  for (std::size_t at = 0; at < shape.size(); ++at) {
    features.push_back("stem:" + shape[at]);
    features.push_back("pair:" + std::exchange(before, shape[at]) + "+" + shape[at]);
    if (at + 1 < shape.size()) {
      features.push_back("three:" + (at == 0 ? "^" : shape[at - 1]) + "+" + shape[at] + "+" + shape[at + 1]);
    }
    if (at < opening_words) {
      features.push_back("early:" + shape[at]);
    }
    // People react first, and come to the point last.
    if (at + closing_words >= shape.size()) {
      features.push_back("late:" + shape[at]);
    }
  }
  features.push_back("pair:" + before + "+$");
}

void add_moment(std::vector<std::string>& features, const Situation& situation) {
  const auto add = [&](std::string_view fact) { features.push_back(std::string("now:").append(fact)); };
  add(situation.offered ? name_of(situation.offered->intent) : "nothing_offered");
  add(situation.awaited ? name_of(situation.awaited->slot) : "nothing_awaited");
  add(situation.foes.empty() ? "no_foes" : "foes");
  add(situation.is_mid_fight ? "fighting" : "not_fighting");
  add(situation.wares.empty() ? "not_shopping" : "shopping");
  add(situation.answers.empty() ? "no_answers" : "answers");
  for (const std::string& message : situation.messages) {
    features.push_back("after:" + message);
  }
}

/// What is on offer changes what words mean: "up we go" is a climb, unless it is a journey.
void cross_with_offer(std::vector<std::string>& features, const Situation& situation) {
  const std::string_view moment = situation.is_mid_fight ? "fighting" : "idle";
  const std::string prefix = std::string(situation.offered ? name_of(situation.offered->intent) : moment) + "&";
  for (std::size_t at = features.size(); at-- > 0;) {
    const std::string_view kind = std::string_view(features[at]).substr(0, features[at].find(':'));
    if (game::contains(std::array<std::string_view, 3>{"cue", "names", "phrase"}, kind)) {
      features.push_back(prefix + features[at]);
    }
  }
}

}  // namespace

std::vector<std::string> gist_features(const Sentence& sentence, const std::vector<SubjectMatch>& matches,
                                       const Grammar& grammar) {
  std::vector<std::string> features;
  add_words(features, sentence);
  add_shape(features, shape_of(sentence, matches, grammar));
  add_moment(features, sentence.situation);
  for (const CueMatch& match : sentence.cues()) {
    features.push_back(std::string("cue:").append(name_of(match.cue)));
  }
  for (const SubjectMatch& match : matches) {
    if (match.is_aspect() || match.is_verb()) {
      features.push_back(std::string("names:").append(match.id));
    }
  }
  for (const Part& part : sentence.parts()) {
    for (const Span* phrase : sentence.phrases(part.words())) {
      features.push_back(std::string(part.denied ? "denied:" : "phrase:").append(name_of(phrase->meaning->intent)));
    }
  }
  if (!sentence.parts().empty() && sentence.parts().back().denied) {
    features.emplace_back("shape:ends_denied");
  }
  if (const auto& whole = sentence.whole) {
    features.push_back(std::string(whole->clean() ? "clean:" : "whole:").append(name_of(whole->heard.intent)));
  }
  cross_with_offer(features, sentence.situation);
  features.push_back("echoes:" + std::to_string(std::min(std::popcount(sentence.echoes() & sentence.content()), 2)));
  features.push_back("unrelated:" + std::to_string(std::min(sentence.unrelated(sentence.all()), 4)));
  features.push_back("strangers:" + std::to_string(std::min(sentence.strangers(sentence.all()), 4)));
  if (sentence.is_foreign()) {
    features.emplace_back("shape:foreign");
  }
  features.emplace_back(sentence.is_idle() ? "shape:idle" : "shape:plain");
  std::ranges::sort(features);
  features.erase(std::ranges::unique(features).begin(), features.end());
  return features;
}

}  // namespace lantern::intents
