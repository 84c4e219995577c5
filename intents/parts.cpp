#include "intents/parts.hpp"

#include <cctype>

namespace lantern::intents {
namespace {

/// Where one part ends, and how the next follows.
struct Seam {
  Joint joint = Joint::stop;
  std::size_t next = 0;
  bool presumed = false;

  auto operator<=>(const Seam&) const = default;
};

class Divider {
 public:
  explicit Divider(const Sentence& sentence)
      : sentence_(sentence),
        chart_(sentence.chart),
        denials_(sentence.words_of(Cue::negation) | sentence.words_of(Cue::exclusion) |
                 sentence.words_of(Cue::dismissal)) {}

  std::vector<Part> divide() {
    for (std::size_t at = part_.begin = start_of_later_command(); at < chart_.size();) {
      if (const auto seam = seam_before(at)) {
        close(at, *seam);
        at = seam->next;
        continue;
      }
      part_.denied = part_.denied || (denials_ & words_between(at, at + 1)) != 0;
      const bool ordinal = std::isdigit(static_cast<unsigned char>(chart_.words()[at].folded.back())) != 0;
      if (sentence_.has_mark_after(at, ",:")) {
        close(at + 1, {Joint::comma, at + 1});
      } else if (sentence_.has_mark_after(at, ordinal ? "!?;" : ".!?;")) {
        close(at + 1, {Joint::stop, at + 1});
      }
      ++at;
    }
    close(chart_.size(), {Joint::stop, chart_.size()});
    // Taking back the last thing said leaves nothing after it.
    if (part_.joint == Joint::correction) {
      parts_.push_back({chart_.size(), chart_.size(), Joint::correction});
    }
    carry_denials();
    return std::move(parts_);
  }

 private:
  /// After the "before we" of "before we go north drink a potion". 0 if there are no two such commands.
  [[nodiscard]] std::size_t start_of_later_command() const {
    const auto opening = std::ranges::find_if(
        sentence_.cues(), [](const CueMatch& match) { return match.cue == Cue::ahead_of && match.begin == 0; });
    return opening != sentence_.cues().end() && denials_ == 0 && verbs_from(opening->end).size() > 1 ? opening->end : 0;
  }

  [[nodiscard]] std::vector<const Span*> verbs_from(std::size_t at) const {
    return sentence_.verbs(words_between(at, chart_.size()));
  }

  void close(std::size_t end, const Seam& seam) {
    part_.end = end;
    const bool empty = (part_.words() & sentence_.content()) == 0 && !part_.denied &&
                       !sentence_.has(Cue::answer, part_.words()) && sentence_.phrases(part_.words()).empty() &&
                       (part_.joint != Joint::conjunction || sentence_.values(Slot::name, part_.words()).empty());
    if (!empty) {
      parts_.push_back(part_);
    }
    part_ = {
        .begin = seam.next, .joint = empty ? std::max(seam.joint, part_.joint) : seam.joint, .presumed = seam.presumed};
  }

  /// A list of things stays denied to its end. A new verb after "don't attack and" may or may not be.
  void carry_denials() {
    bool negated = false;
    bool excepts = false;
    for (std::size_t index = 1; index < parts_.size(); ++index) {
      const Part& previous = parts_[index - 1];
      Part& part = parts_[index];
      if ((previous.words() & denials_) != 0) {
        excepts = index > 1 && sentence_.has(Cue::exclusion, previous.words());
        negated = !excepts && !sentence_.has(Cue::dismissal, previous.words());
      }
      const bool in_list = excepts || (index + 1 < parts_.size() && parts_[index + 1].joint == Joint::conjunction) ||
                           sentence_.has(Cue::alternative, part.words());
      const bool goes_on = part.joint == Joint::conjunction || (part.joint == Joint::comma && in_list);
      if (!previous.denied || part.denied || !goes_on) {
        continue;
      }
      const bool has_verb = !sentence_.verbs(part.words()).empty() || sentence_.has(Cue::violence, part.words());
      part.denied = !has_verb || sentence_.has(Cue::alternative, part.words());
      part.presumed =
          !part.denied && negated && part.joint == Joint::conjunction && !sentence_.has(Cue::restart, part.words());
    }
  }

  [[nodiscard]] std::optional<Seam> seam_before(std::size_t at) const {
    std::optional<Seam> seam = end_of_denial(at);
    const auto offer = [&](Joint joint, std::size_t next) { seam = std::max(seam, std::optional(Seam{joint, next})); };
    if (parts_.empty() && part_.begin < at && part_.begin == start_of_later_command() && part_.begin > 0 &&
        verbs_from(part_.begin).back()->begin == at) {
      offer(Joint::conjunction, at);
    }
    for (const Span& span : chart_.spans_from(at)) {
      if (span.meaning->role == Meaning::Role::conjunction && !is_in_answer(span) && !is_mid_phrase(span) &&
          !is_in_opening_filler(span)) {
        offer(Joint::conjunction, span.end);
      }
    }
    for (const CueMatch& match : sentence_.cues()) {
      // In "don't wait", the word is what is denied.
      const bool is_denied = part_.denied && (words_in(match) & denials_) == 0 &&
                             (match.cue == Cue::revision || !sentence_.verbs(words_in(match)).empty()) &&
                             (words_between(part_.begin, at) & sentence_.content() & ~denials_) == 0;
      if (match.begin != at || is_denied) {
        continue;
      }
      // A "no" that stands by itself is an answer or a correction, and denies nothing that follows.
      const bool alone = match.cue == Cue::negation && part_.begin == at && match.end < chart_.size() &&
                         sentence_.has_mark_after(match.end - 1, ",.!;");
      if (match.cue == Cue::correction || alone) {
        offer(Joint::correction, resumption_after(match));
      } else if (match.cue == Cue::revision || match.cue == Cue::contrast) {
        offer(match.cue == Cue::revision ? Joint::revision : Joint::contrast, match.end);
      } else if (match.cue == Cue::exclusion && (words_between(part_.begin, at) & ~denials_) != 0) {
        offer(Joint::contrast, at);
      }
    }
    return seam;
  }

  /// "Go on then", "desde luego que no" and a closing "later" join nothing.
  [[nodiscard]] bool is_in_answer(const Span& conjunction) const {
    return std::ranges::any_of(sentence_.cues(), [&](const CueMatch& match) {
      return (match.cue == Cue::answer || match.cue == Cue::negation) &&
             (words_in(match) & words_in(conjunction)) != 0 &&
             ((words_in(match) & ~words_in(conjunction)) != 0 || match.end == chart_.size());
    });
  }

  /// German puts "then" inside the command: "kauf mir dann einen Trank".
  [[nodiscard]] bool is_mid_phrase(const Span& conjunction) const {
    const WordSet before = words_between(part_.begin, conjunction.begin) & sentence_.content();
    return sentence_.has(Cue::sequence, words_between(conjunction.begin, conjunction.begin + 1)) &&
           std::ranges::any_of(sentence_.verbs(words_between(part_.begin, chart_.size())), [&](const Span* verb) {
             const WordSet skipped = words_in(*verb) & ~verb->spelt & ~words_in(conjunction) & sentence_.content();
             return (verb->spelt & before) != 0 && verb->end > conjunction.end && skipped == 0;
           });
  }

  /// "Right then, attack" is no step to the right.
  [[nodiscard]] bool is_in_opening_filler(const Span& conjunction) const {
    return part_.begin < conjunction.begin && std::ranges::any_of(
                                                  chart_.spans_from(part_.begin),
                                                  [&](const Span& span) {
                                                    return span.meaning->role == Meaning::Role::filler &&
                                                           span.end >= conjunction.end;
                                                  });
  }

  /// "No, call me Sam" is known for a correction by words that belong to the new command.
  [[nodiscard]] std::size_t resumption_after(const CueMatch& correction) const {
    const auto later = sentence_.verbs(words_between(correction.begin + 1, chart_.size()));
    return !later.empty() && later.front()->end > correction.end && !sentence_.has_mark_after(correction.end - 1, ",.!")
               ? std::min(later.front()->begin, correction.end)
               : correction.end;
  }

  /// With no mark to go by, a denial ends where it has named something and the speaker starts afresh.
  [[nodiscard]] std::optional<Seam> end_of_denial(std::size_t at) const {
    const WordSet before = words_between(part_.begin, at);
    const WordSet after = words_between(at, chart_.size());
    if (!part_.denied || sentence_.has(Cue::alternative, after)) {
      return std::nullopt;
    }
    const auto verbs = sentence_.verbs(before & ~denials_);
    const auto objects = sentence_.objects(before);
    if (verbs.empty() && objects.empty() && !sentence_.has(Cue::violence, before) &&
        !sentence_.has(Cue::weapon, before)) {
      return std::nullopt;
    }
    if (starts(Cue::restart, at) && !is_inside_a_phrase(at)) {
      return Seam{Joint::contrast, at};
    }
    const bool follows_closely =
        (!verbs.empty() && verbs.back()->end == at) || (!objects.empty() && objects.back()->end == at) ||
        (!verbs.empty() && chart_.is_filler(at - 1) && starts(Cue::self, at - 1) && verbs.back()->end + 1 == at);
    if (!follows_closely || is_inside_a_phrase(at)) {
      return std::nullopt;
    }
    const auto next_verbs = sentence_.verbs(after);
    const bool opens_with_verb =
        !next_verbs.empty() &&
        (next_verbs.front()->begin == at ||
         (starts(Cue::self, at) && (words_between(at, next_verbs.front()->begin) & sentence_.content()) == 0));
    // In "nicht Bo heilen", the verb is the denial's own.
    if (opens_with_verb &&
        (!verbs.empty() || starts(Cue::self, at) || !sentence_.objects(words_in(*next_verbs.front())).empty())) {
      const bool said_again = !verbs.empty() && chart_.words()[verbs.back()->begin].folded == chart_.words()[at].folded;
      return Seam{Joint::contrast, at, !said_again && !sentence_.has(Cue::exclusion, before)};
    }
    // "Not the wolf the goblin": an article, and another of the same kind.
    const auto next_objects = sentence_.objects(after);
    const bool swaps = !objects.empty() && !next_objects.empty() && next_objects.front()->begin == at + 1 &&
                       (verbs.empty() || next_verbs.empty()) && chart_.is_filler(at) &&
                       objects.front()->begin > part_.begin &&
                       chart_.words()[at].folded == chart_.words()[objects.front()->begin - 1].folded;
    return swaps ? std::optional(Seam{Joint::contrast, at}) : std::nullopt;
  }

  [[nodiscard]] bool starts(Cue cue, std::size_t at) const {
    return std::ranges::any_of(sentence_.cues(),
                               [&](const CueMatch& match) { return match.cue == cue && match.begin == at; });
  }

  /// Whether the words on each side of this place are spelt out by one command.
  [[nodiscard]] bool is_inside_a_phrase(std::size_t at) const {
    const WordSet both = words_between(at - 1, at + 1);
    for (std::size_t begin = part_.begin; begin < at; ++begin) {
      if (std::ranges::any_of(chart_.spans_from(begin), [&](const Span& span) {
            return span.meaning->role == Meaning::Role::phrase && !span.guessed && (span.spelt & both) == both &&
                   is_command(span.meaning->intent);
          })) {
        return true;
      }
    }
    return false;
  }

  const Sentence& sentence_;
  const Chart& chart_;
  WordSet denials_;
  std::vector<Part> parts_;
  Part part_;
};

}  // namespace

std::vector<Part> find_parts(const Sentence& sentence) {
  const std::vector<Part> parts = Divider(sentence).divide();
  // Mere fillers are one part, so that there is always a first and a last.
  return parts.empty() ? std::vector{Part{.end = sentence.chart.size()}} : parts;
}

}  // namespace lantern::intents
