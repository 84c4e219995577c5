#include "intents/scoring.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "game/core/lookup.hpp"
#include "intents/picker.hpp"

namespace lantern::intents {
namespace {

using Role = Meaning::Role;

/// The best way found to cover the words so far, with or without the phrase that every account needs.
struct Cover {
  int score = 0;
  std::size_t from = 0;
  bool had_phrase = false;
  const Span* span = nullptr;
};

class Coverer {
 public:
  Coverer(const Chart& chart, Intent intent, bool values_suffice)
      : chart_(chart), intent_(intent), values_suffice_(values_suffice) {}

  std::optional<Candidate> cover(std::size_t begin, std::size_t end) {
    best_.assign(end + 1, {});
    best_[begin][0] = Cover{};
    for (std::size_t at = begin; at < end; ++at) {
      for (const bool has_phrase : {false, true}) {
        if (const auto& so_far = best_[at].at(has_phrase ? 1 : 0)) {
          extend(at, has_phrase, so_far->score);
        }
      }
    }
    return best_[end][1] ? std::optional(trace(begin, end)) : std::nullopt;
  }

 private:
  [[nodiscard]] bool anchors(const Span& span) const {
    return span.meaning->role == (values_suffice_ ? Role::value : Role::phrase);
  }

  /// Nothing if the span cannot be part of this intent.
  [[nodiscard]] std::optional<int> gain(const Span& span, bool has_phrase) const {
    const Meaning& meaning = *span.meaning;
    const auto length = static_cast<int>(span.end - span.begin);
    switch (meaning.role) {
      case Role::phrase:
        if (meaning.intent == intent_ && !values_suffice_) {
          return has_phrase ? std::min(span.score, span.score / 2) : span.score;
        }
        break;
      case Role::companion:
        if (meaning.intent == intent_) {
          return span.guessed ? -worth::companion : std::max(worth::companion * length, span.score / 3);
        }
        break;
      case Role::value:
        if (game::contains(slots_of(intent_), meaning.slot) && floats(span)) {
          return span.score;
        }
        // Naming an ally or an enemy is no evidence against anything: "Bo, run from the wolf".
        if ((meaning.slot == Slot::name || meaning.slot == Slot::target) && !span.guessed && !values_suffice_) {
          return -1;
        }
        break;
      case Role::filler:
      case Role::conjunction:
        // One word is left to `Chart::penalty`, which knows that a filler may also raise a doubt.
        return length > 1 ? std::optional(length - 1) : std::nullopt;
      case Role::foreign:
      case Role::doubt: break;
    }
    return std::nullopt;
  }

  /// Slots that only break ties between heroes count in a phrase or an answer, never adrift.
  [[nodiscard]] bool floats(const Span& span) const {
    const Slot slot = span.meaning->slot;
    const bool tie_breaker = slot != slots_of(intent_).front() && intent_ != Intent::attack && slot != Slot::count;
    const bool homophone = span.guessed && span.end == span.begin + 1 && chart_.is_filler(span.begin);
    return slot != Slot::code && (values_suffice_ || (span.meaning->floats && !homophone && !tie_breaker));
  }

  void extend(std::size_t at, bool has_phrase, int score) {
    const auto offer = [&](std::size_t end, bool with_phrase, int gained, const Span* span) {
      if (end >= best_.size()) {
        return;
      }
      auto& best = best_[end].at(with_phrase ? 1 : 0);
      if (!best || score + gained > best->score) {
        best = Cover{.score = score + gained, .from = at, .had_phrase = has_phrase, .span = span};
      }
    };
    offer(at + 1, has_phrase, chart_.penalty(at, is_costly(intent_)), nullptr);
    for (const Span& span : chart_.spans_from(at)) {
      if (const auto gained = gain(span, has_phrase)) {
        offer(span.end, has_phrase || anchors(span), *gained, &span);
      }
    }
  }

  /// Walks backwards, so that where two spans fill one slot the earlier has the last word.
  [[nodiscard]] Candidate trace(std::size_t begin, std::size_t end) const {
    Candidate candidate{.heard = {.intent = intent_}, .score = best_[end][1].value().score};
    bool has_phrase = true;
    bool has_sure_phrase = false;
    for (std::size_t at = end; at > begin;) {
      const Cover& cover = best_[at].at(has_phrase ? 1 : 0).value();
      if (cover.span != nullptr) {
        for (const auto& [slot, value] : cover.span->slots) {
          if (game::contains(slots_of(intent_), slot)) {
            candidate.heard.slots[slot] = value;
          }
        }
        candidate.guessed = candidate.guessed || cover.span->guessed;
        const Role role = cover.span->meaning->role;
        candidate.covered |= role == Role::phrase ? cover.span->spelt : words_between(cover.from, at);
        if (role == Role::phrase || (role == Role::companion && at - cover.from > 1)) {
          candidate.spelt |= cover.span->spelt;
        }
        has_sure_phrase = has_sure_phrase || (role == Role::phrase && !cover.span->guessed);
      } else if (!chart_.is_filler(cover.from)) {
        ++candidate.unexplained;
      }
      at = cover.from;
      has_phrase = cover.had_phrase;
    }
    candidate.far_fetched = !has_sure_phrase && candidate.unexplained > 0 && !chart_.about_the_game();
    return candidate;
  }

  const Chart& chart_;
  Intent intent_;
  bool values_suffice_;
  std::vector<std::array<std::optional<Cover>, 2>> best_;
};

bool names_a_hero(const Chart& chart, std::size_t begin, std::size_t end) {
  const auto is_hero = [](const Span& span) {
    return span.meaning->role == Role::value && span.meaning->slot == Slot::name && span.meaning->value.empty();
  };
  for (std::size_t at = begin; at < end; ++at) {
    if (!chart.is_filler(at) && std::ranges::any_of(chart.spans_from(at), is_hero)) {
      return true;
    }
  }
  return false;
}

/// "What?" asks to hear something again, but not as one word of a longer sentence.
bool is_stray_what(const Candidate& candidate, const Chart& chart, std::size_t words) {
  constexpr std::size_t longest = 3;
  if (candidate.heard.intent != Intent::repeat || words <= longest || !std::has_single_bit(candidate.spelt)) {
    return false;
  }
  const auto& word = chart.traits(static_cast<std::size_t>(std::countr_zero(candidate.spelt)));
  return word.filler || word.doubting;
}

/// A set phrase from another use of the speaker ("hit the road") counts against every reading.
int foreign_phrases(const Chart& chart, std::size_t begin, std::size_t end) {
  int penalty = 0;
  for (std::size_t at = begin; at < end; ++at) {
    for (const Span& span : chart.spans_from(at)) {
      penalty += span.meaning->role == Role::foreign && span.end > at + 1 ? worth::foreign : 0;
    }
  }
  return penalty;
}

}  // namespace

bool Candidate::sure() const {
  if (doubted || (far_fetched && is_costly(heard.intent))) {
    return false;
  }
  if (unexplained == 0 && !guessed) {
    return score > 0;
  }
  // "Wake me at seven" sounds like a blow at the seventh of something.
  if (guessed && heard.slots.size() == 1 && number_in(heard.slot(Slot::which))) {
    return false;
  }
  // People shop by speaker too, so a stray word in a trade is reason to ask: "buy an axe for the firewood".
  if (unexplained > 0 && kind_of(heard.intent) == Kind::trade) {
    return false;
  }
  return score >= (is_costly(heard.intent) ? 6 : 3);
}

bool Candidate::plausible() const { return is_costly(heard.intent) && score >= -4; }

std::optional<Candidate> best_candidate(const Chart& chart, std::size_t begin, std::size_t end) {
  std::set<Intent> intents;
  for (std::size_t at = begin; at < end; ++at) {
    for (const Span& span : chart.spans_from(at)) {
      if (span.meaning->role == Role::phrase) {
        intents.insert(span.meaning->intent);
      }
    }
  }
  // On equal scores the harmless intent wins, and then the one declared first.
  const auto merit = [](const Candidate& candidate) {
    return std::pair(candidate.score, !is_costly(candidate.heard.intent));
  };
  std::optional<Candidate> best;
  for (const Intent intent : intents) {
    auto candidate = Coverer(chart, intent, /*values_suffice=*/false).cover(begin, end);
    if (candidate && !is_stray_what(*candidate, chart, end - begin) && (!best || merit(*candidate) > merit(*best))) {
      best = std::move(candidate);
    }
  }
  if (best) {
    best->score += foreign_phrases(chart, begin, end);
    // Nobody else can be given a potion, so one that comes with an ally's name may not be meant for drinking.
    const bool for_another = best->heard.intent == Intent::potion && names_a_hero(chart, begin, end);
    best->doubted = for_another || (is_costly(best->heard.intent) && chart.has_doubting_phrase(begin, end));
  }
  return best;
}

Heard with_floating_values(const Chart& chart, Intent intent) {
  Heard heard{intent};
  for (std::size_t at = 0; at < chart.size(); ++at) {
    for (const Span& span : chart.spans_from(at)) {
      if (span.meaning->role == Role::value && !span.guessed && !slots_of(intent).empty() &&
          span.meaning->slot == slots_of(intent).front()) {
        heard.slots.insert(span.slots.begin(), span.slots.end());
      }
    }
  }
  return heard;
}

std::optional<Candidate> as_bare_values(const Chart& chart, Intent intent) {
  auto candidate = Coverer(chart, intent, /*values_suffice=*/true).cover(0, chart.size());
  return candidate && candidate->unexplained == 0 ? candidate : std::nullopt;
}

}  // namespace lantern::intents
