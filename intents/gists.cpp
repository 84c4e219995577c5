#include "intents/gists.hpp"

#include "game/core/lookup.hpp"
#include "intents/examples.hpp"
#include "intents/subjects.hpp"

namespace lantern::intents {
namespace {

GistLabels labels_of_question(const Heard& heard) {
  const Subjects subjects = subjects_in(heard.slot(Slot::subject));
  const std::string last = subjects.empty() ? "" : subjects.back().back();
  const auto aspect =
      last.starts_with(aspect_prefix) ? game::named<Aspect>(last.substr(aspect_prefix.size())) : std::nullopt;
  if (aspect == Aspect::topic && subjects.front().front() == resting_topic) {
    return {std::string(open_gist::rest), std::string(open_gist::rule)};
  }
  if (aspect == Aspect::topic) {
    for (const std::string_view family : {open_gist::rule, open_gist::chat}) {
      if (subjects.front().front().starts_with(std::string(family) + "_")) {
        return {std::string(family)};
      }
    }
    return {std::string(open_gist::story)};
  }
  return {aspect && is_pointed(*aspect) ? last : id_of(Aspect::meaning)};
}

/// Intents that are said in much the same words share a gist.
GistLabels labels_of(const Heard& heard) {
  switch (heard.intent) {
    case Intent::ask: return labels_of_question(heard);
    case Intent::attempt: return {std::string(open_gist::attempt)};
    case Intent::explore: return {label_of(Intent::explore), std::string(open_gist::avoid)};
    case Intent::examine: return {std::string(open_gist::deed), id_of(Aspect::meaning)};
    case Intent::take:
    case Intent::open:
    case Intent::use: return {std::string(open_gist::deed)};
    case Intent::equip: return {label_of(Intent::equip_best)};
    case Intent::sell: return {label_of(Intent::sell_junk)};
    case Intent::unclear: return {std::string(open_gist::chain)};
    case Intent::refrain:
    case Intent::cancel: return {label_of(Intent::no)};
    case Intent::wait: return {std::string(open_gist::chat)};
    case Intent::again: return {label_of(Intent::attack)};
    case Intent::quests: return {label_of(Intent::hint)};
    case Intent::party: return {label_of(Intent::who)};
    case Intent::compare: return {id_of(Aspect::upgrade)};
    default: return {kind_of(heard.intent) == Kind::order ? std::string(open_gist::order) : label_of(heard.intent)};
  }
}

}  // namespace

GistLabels gists_served(const Heard& heard, const Situation& situation) {
  GistLabels labels = labels_of(heard);
  if (const auto& offer = situation.offered; offer && (heard.intent == Intent::yes || heard == *offer)) {
    labels.merge(labels_of(*offer));
    labels.erase(id_of(Aspect::meaning));
    labels.insert(label_of(Intent::yes));
    if (offer->intent == Intent::travel || offer->intent == Intent::go_back) {
      labels.erase(label_of(Intent::travel));
      labels.insert(label_of(Intent::explore));
    }
  }
  // "Yes, to the barrow."
  if (heard.intent == Intent::travel && situation.offered == Heard{Intent::explore}) {
    labels.insert(label_of(Intent::explore));
  }
  for (const auto* options : {&situation.answers, &situation.at_hand}) {
    if (std::ranges::count(*options, heard, &Option::heard) > 0 && heard.intent != Intent::flank) {
      labels.insert(label_of(Intent::choose));
    }
  }
  return labels;
}

bool is_a_move(std::string_view gist) {
  return gist == open_gist::avoid || gist == open_gist::deed ||
         (mode_of(gist) == Mode::order && gist != label_of(Intent::no));
}

std::optional<std::string> fact_sought(const Heard& heard, std::span<const Gist> gists) {
  constexpr float clear = 0.7F;
  if ((heard.intent != Intent::inventory && heard.intent != Intent::status) || gists.empty() ||
      gists.front().chance < clear) {
    return std::nullopt;
  }
  for (const Aspect aspect : {Aspect::gold, Aspect::potions, Aspect::wearing, Aspect::spares, Aspect::level}) {
    if (gists.front().label == id_of(aspect)) {
      return id_of(aspect);
    }
  }
  return std::nullopt;
}

float chance_of(const GistLabels& labels, std::span<const Gist> gists) {
  float sum = 0;
  for (const Gist& gist : gists) {
    sum += labels.contains(gist.label) ? gist.chance : 0;
  }
  return sum;
}

void describe_gists(Evidence& evidence, std::span<const Gist> gists) {
  game::FlatMap<std::string, float> kinds;
  for (const auto& [label, chance, margin] : gists) {
    std::string kind(label);
    if (is_a_move(label)) {
      kind = "move";
    } else if (label.starts_with(aspect_prefix) && label != id_of(Aspect::meaning)) {
      kind = "state";
    } else if (label.starts_with(intent_prefix) && mode_of(label) != Mode::noise) {
      kind = mode_of(label) == Mode::order ? kind : "state";
    }
    kinds[kind] += chance;
  }
  for (const auto& [kind, chance] : kinds) {
    evidence.note("gist_is_" + kind, chance);
  }
  if (!gists.empty()) {
    evidence.note("gist_likeliest", gists.front().chance);
    evidence.note("gist_margin", gists.front().margin);
  }
  for (const Gist& gist : gists) {
    evidence.note("noise_margin", gist.label == label_of(Intent::unknown) ? gist.margin : 0);
  }
}

}  // namespace lantern::intents
