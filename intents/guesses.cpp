#include "intents/guesses.hpp"

#include <numeric>

#include "game/core/lookup.hpp"
#include "intents/guards.hpp"
#include "intents/objects.hpp"
#include "intents/table_talk.hpp"
#include "intents/world_talk.hpp"

namespace lantern::intents {
namespace {

constexpr float bonus_step = 0.1F;

float bonus_for(Relevance relevance) {
  switch (relevance) {
    case Relevance::current: return bonus_step;
    case Relevance::faint: return -bonus_step;
    default: return 0;
  }
}

/// "That's robbery, can you do it cheaper": people react first, and then come to the point. 0 if they do not.
std::size_t start_of_point(const Sentence& sentence) {
  constexpr std::size_t shortest_point = 3;
  std::size_t begin = 0;
  std::size_t end_of_opening = 0;
  for (const CueMatch& match : sentence.cues()) {
    const bool opens = game::contains(std::array{Cue::request, Cue::inquiry, Cue::restart, Cue::self}, match.cue);
    if (opens && match.begin > end_of_opening && match.begin + shortest_point <= sentence.chart.size()) {
      begin = match.begin;
    }
    end_of_opening = opens ? std::max(end_of_opening, match.end) : end_of_opening;
  }
  return (words_between(0, begin) & sentence.content()) == 0 ? 0 : begin;
}

}  // namespace

Guesser::Guesser(const Sentence& sentence, const std::vector<SubjectMatch>& matches, const Grammar& grammar,
                 const ExampleIndex& examples)
    : sentence_(sentence),
      matches_(matches),
      cast_(grammar.cast),
      addressee_(find_addressee(sentence, matches, grammar)),
      plain_question_(as_question(sentence, matches, addressee_)) {
  const std::vector<std::string> said = words(grammar, /*masked=*/false);
  const std::vector<std::string> masked = words(grammar, /*masked=*/true);
  likenesses_ = examples.nearest(said, masked);
  if (const std::size_t begin = start_of_point(sentence); begin > 0) {
    add_likenesses(examples.nearest(words(grammar, /*masked=*/false, begin), words(grammar, /*masked=*/true, begin)));
  }
  // Examples of orders mostly have * for their nouns, and those of topics mostly spell them out.
  const auto as_said = examples.modes_of(said);
  const auto in_shape = examples.modes_of(masked);
  std::ranges::transform(as_said.values, in_shape.values, chances_.values.begin(),
                         [](float one, float other) { return std::midpoint(one, other); });
}

std::vector<std::string> Guesser::words(const Grammar& grammar, bool masked, std::size_t begin) const {
  WordSet named = 0;
  for (const SubjectMatch& match : masked ? std::span(matches_) : std::span<const SubjectMatch>()) {
    // "Attack" is a subject too, but not in "attack the wolf".
    const bool closes = match.is_particular() && match.end == sentence_.chart.size() && match.begin > 0 &&
                        sentence_.chart.is_filler(match.begin - 1);
    named |= grammar.nouns.contains(match.id) || match.is_kind() || closes ? words_in(match) : 0;
  }
  // An opening word is more likely a verb: "strike", "guard".
  named &= sentence_.chart.size() > 1 && (named & 2U) == 0 ? ~WordSet{1} : ~WordSet{0};
  // "The *" is like too much.
  named = (sentence_.content() & ~named) == 0 && sentence_.asking() == 0 ? 0 : named;
  const WordSet address = addressee_ == nullptr || words_in(*addressee_) == sentence_.all() ? 0 : words_in(*addressee_);
  std::vector<std::string> said;
  for (std::size_t at = begin; at < sentence_.chart.size(); ++at) {
    const WordSet word = words_between(at, at + 1);
    if ((word & address) == 0 && ((word & named) == 0 || said.empty() || said.back() != any_subject)) {
      said.push_back((word & named) == 0 ? sentence_.chart.words()[at].folded : std::string(any_subject));
    }
  }
  return said;
}

void Guesser::add_likenesses(std::vector<Likeness> of_a_part) {
  constexpr float discount = 0.85F;
  std::ranges::for_each(of_a_part, [](Likeness& like) { like.score *= discount; });
  std::vector<Likeness> all;
  std::ranges::merge(likenesses_, of_a_part, std::back_inserter(all), std::greater(), &Likeness::score,
                     &Likeness::score);
  likenesses_ = std::move(all);
}

std::optional<Guess> Guesser::guess_from(const Likeness& like) const {
  const std::string label(like.label);
  const Mode mode = mode_of(label);
  const float score = like.score + bonus_step * (chances_[mode] - 0.5F);
  if (label.starts_with(intent_prefix)) {
    const auto intent = game::named<Intent>(label.substr(intent_prefix.size()));
    auto heard = intent ? as_intent(*intent, /*is_sure=*/false) : std::nullopt;
    return heard ? std::optional(Guess{std::move(*heard), mode, score}) : std::nullopt;
  }
  if (mode == Mode::attempt) {
    return Guess{as_attempt(sentence_, matches_, label), mode, score};
  }
  Heard heard = plain_question();
  std::string& subjects = heard.slots[Slot::subject];
  if (label.starts_with(aspect_prefix)) {
    subjects.append(subjects.empty() ? "" : " ").append(label);
    return Guess{std::move(heard), mode, score};
  }
  const auto& relevance_of = sentence_.situation.relevance;
  const Relevance relevance = relevance_of ? relevance_of(label, heard.slot(Slot::thing)) : Relevance::none;
  subjects = label + " " + id_of(Aspect::topic);
  // A topic may be something to try as well as something to say.
  const float either = like.score + bonus_step * (chances_[Mode::talk] + chances_[Mode::attempt] - 0.5F);
  return relevance == Relevance::none ? std::nullopt
                                      : std::optional(Guess{std::move(heard), mode, either + bonus_for(relevance)});
}

std::optional<Heard> Guesser::guess_from_gist(const Gist& gist) const {
  constexpr float sure = 0.5F;
  if (gist.label.starts_with(aspect_prefix) || gist.label == open_gist::rest) {
    const auto guess = guess_from({gist.label == open_gist::rest ? resting_topic : gist.label});
    return guess ? std::optional(guess->heard) : std::nullopt;
  }
  auto intent = gist.label.starts_with(intent_prefix) ? game::named<Intent>(gist.label.substr(intent_prefix.size()))
                                                      : std::nullopt;
  intent = gist.label == open_gist::avoid ? Intent::explore : intent;
  const bool names_an_item = !sentence_.values(Slot::item, sentence_.all()).empty();
  if (!intent || intent == Intent::unknown || (intent == Intent::sell_junk && names_an_item)) {
    return std::nullopt;
  }
  // "And the hammer too" and "I'll take it" are purchases, just after a ware has been spoken of.
  if (const Situation& now = sentence_.situation; intent == Intent::buy && !names_an_item) {
    return game::contains(now.wares, now.focus) ? std::optional(Heard{Intent::buy, {{Slot::item, now.focus}}})
                                                : std::nullopt;
  }
  return as_intent(intent == Intent::equip_best && names_an_item ? Intent::equip : *intent, gist.chance > sure);
}

std::optional<Heard> Guesser::as_intent(Intent intent, bool is_sure) const {
  const auto& offer = sentence_.situation.offered;
  if (intent == Intent::yes || intent == Intent::no || intent == Intent::cancel || intent == Intent::refrain) {
    return as_yes_or_no(intent == Intent::yes ? intent : Intent::no);
  }
  // The gist is of any answer, and the intent only of the story's and the venues'.
  if (const auto& awaited = sentence_.situation.awaited;
      intent == Intent::choose && awaited && awaited->heard.intent != intent) {
    return std::nullopt;
  }
  // "Wick, help me" wants no manual.
  if ((intent == Intent::help || intent == Intent::hint) && is_addressed() && sentence_.situation.is_mid_fight) {
    return std::nullopt;
  }
  Heard heard = with_floating_values(sentence_.chart, intent);
  if (intent == Intent::attack) {
    heard.slots.clear();
    aim(heard, sentence_, sentence_.all());
    // "Third time lucky" picks nobody out, where "the dragon" is somebody who is not here.
    if (is_sure && !is_playable(heard, sentence_.situation) &&
        sentence_.values(Slot::target, sentence_.all()).empty() && sentence_.chart.size() > 3) {
      heard.slots.clear();
    }
  }
  if (is_costly(intent) && intent != Intent::attack && intent != Intent::explore &&
      ((intent != Intent::travel && !is_sure && drops_an_object({heard}, sentence_, sentence_.all())) ||
       (!slots_of(intent).empty() &&
        distinct_values(sentence_, slots_of(intent).front(), sentence_.all()).size() > 1))) {
    return std::nullopt;
  }
  if (const auto person =
          std::ranges::find_if(matches_, [&](const SubjectMatch& match) { return game::contains(cast_, match.id); });
      intent == Intent::travel && heard.slots.empty() && person != matches_.end() && &*person != addressee_) {
    heard.slots[Slot::place] = person->id;
  }
  // "Give Bo a potion" is nothing that the speaker drinks.
  const auto is_a_hero = [](const Span* name) { return name->meaning->value.empty(); };
  if (is_costly(intent) && std::ranges::any_of(sentence_.values(Slot::name, sentence_.content()), is_a_hero)) {
    return std::nullopt;
  }
  const Intent offered = offer ? offer->intent : Intent::unknown;
  const bool sets_out = intent == Intent::explore && (offered == Intent::travel || offered == Intent::go_back);
  const bool greets = intent == Intent::talk && offered == intent && heard.slots.empty();
  return sets_out || greets ? Heard{Intent::yes} : heard;
}

std::optional<Heard> Guesser::as_yes_or_no(Intent intent) const {
  const Situation& situation = sentence_.situation;
  const auto answer = std::ranges::find(situation.answers, name_of(intent),
                                        [](const Option& option) { return option.heard.slot(Slot::choice); });
  if (answer != situation.answers.end()) {
    return answer->heard;
  }
  const bool names_something = intent == Intent::yes && (!sentence_.objects(sentence_.all()).empty());
  return situation.offered && !names_something ? std::optional(Heard{intent}) : std::nullopt;
}

}  // namespace lantern::intents
