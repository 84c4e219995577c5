// The listener's second look at a sentence whose gist is a move that none of its readings makes.

#include "intents/anchors.hpp"
#include "intents/guards.hpp"
#include "intents/listener.hpp"
#include "intents/stretches.hpp"

namespace lantern::intents {

void Listener::add_missing_move(Readings& readings, const Sentence& sentence) const {
  const GistLabels move = missing_move(readings, sentence.situation);
  if (move.empty()) {
    return;
  }
  const auto words_of = [&](const Stretch& stretch) { return sentence.chart.written(stretch.begin, stretch.end); };
  std::optional<Stretch> best;
  float best_chance = 0.5F;
  for (const Stretch& stretch : free_stretches(sentence, chance_of(move, readings.gists) > certain_gist)) {
    // Of stretches that are all but certain, the first and longest keeps what the move is aimed at.
    constexpr float sure = 0.9F;
    const auto gists = experience_.gists.gists_of(features_of(words_of(stretch), sentence.situation));
    if (const float chance = std::min(chance_of(move, gists), sure); chance > best_chance) {
      best = stretch;
      best_chance = chance;
    }
  }
  if (best) {
    add_stretch(readings, read(words_of(*best), sentence.situation, Breadth::rivals), *best, move, sentence);
  }
  if (auto anchored =
          missing_move(readings, sentence.situation).empty() ? std::nullopt : anchored_move(sentence, readings.gists)) {
    Reading& reading = readings.all.emplace_back(Reading{.understood = {{*anchored}}, .explained = sentence.all()});
    reading.serves = gists_served(*anchored, sentence.situation);
    reading.evidence.note_kind("from", "anchor");
  }
}

std::optional<Heard> Listener::clear_move(std::string_view words, const Situation& situation) const {
  constexpr float clear = 0.6F;
  const Readings readings = read(words, situation, Breadth::rivals);
  const auto gists = experience_.gists.gists_of(features_of(words, situation));
  for (const Reading& reading : readings.all) {
    const Heard& heard = reading.understood.chain.front();
    const bool accepts = heard.intent == Intent::yes && situation.offered;
    if (reading.understood.chain.size() == 1 && (accepts || is_command(heard.intent)) &&
        chance_of(gists_served(heard, situation), gists) > clear) {
      return accepts ? situation.offered : heard;
    }
  }
  return std::nullopt;
}

std::optional<Chain> Listener::missing_chain(const Readings& readings, const Sentence& sentence) const {
  constexpr float likely = 0.5F;
  const std::vector<Part>& parts = sentence.parts();
  const bool is_likely = chance_of({std::string(open_gist::chain)}, readings.gists) > likely;
  if (readings.gists.empty() || !(is_likely || is_a_move(readings.gists.front().label)) || sentence.is_idle() ||
      sentence.is_foreign() || sentence.has(Cue::beforehand) || sentence.has(Cue::ahead_of) ||
      sentence.has(Cue::alternative) || sentence.has(Cue::revision) || sentence.has(Cue::correction) ||
      std::ranges::count(parts, Joint::conjunction, &Part::joint) != 1 ||
      std::ranges::any_of(readings.all, [](const Reading& each) { return each.understood.chain.size() > 1; })) {
    return std::nullopt;
  }
  const auto second = std::ranges::find(parts, Joint::conjunction, &Part::joint);
  if (second == parts.begin()) {
    return std::nullopt;
  }
  const auto first = clear_move(sentence.chart.written(0, std::prev(second)->end), sentence.situation);
  const auto last = clear_move(sentence.chart.written(second->begin, sentence.chart.size()), sentence.situation);
  if (!first || !last || gists_served(*first, {}) == gists_served(*last, {})) {
    return std::nullopt;
  }
  // Much else that comes with a blow is only its manner, but a change of gear never is.
  const auto sees_to_kit = [&](const Heard& heard) {
    return (kind_of(heard.intent) == Kind::kit || kind_of(heard.intent) == Kind::trade) &&
           is_playable(heard, sentence.situation);
  };
  return is_likely || sees_to_kit(*first) || sees_to_kit(*last) ? std::optional(Chain{*first, *last}) : std::nullopt;
}

}  // namespace lantern::intents
