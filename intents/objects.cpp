#include "intents/objects.hpp"

#include "game/core/lookup.hpp"
#include "intents/picker.hpp"
#include "intents/table_talk.hpp"

namespace lantern::intents {
namespace {

/// What "everything" stands for, or in a fight "anything".
std::vector<std::string> everything_for(Intent intent, const Sentence& sentence) {
  const Situation& situation = sentence.situation;
  if (intent == Intent::equip || intent == Intent::equip_best) {
    return situation.upgrades;
  }
  if (intent != Intent::sell && intent != Intent::sell_junk) {
    return situation.foes;
  }
  std::vector<std::string> items = situation.spare_items;
  std::erase_if(
      items, [&](const std::string& id) { return sentence.has(Cue::junk) && game::contains(situation.upgrades, id); });
  return items;
}

/// One command for each item that is left, or for the one foe that is.
Chain for_the_rest(const Heard& heard, Slot slot, const std::vector<std::string>& ruled_out, const Sentence& sentence) {
  std::vector<std::string> rest = everything_for(heard.intent, sentence);
  std::erase_if(rest, [&](const std::string& id) { return game::contains(ruled_out, id); });
  const bool sells = heard.intent == Intent::sell || heard.intent == Intent::sell_junk;
  const bool equips = heard.intent == Intent::equip || heard.intent == Intent::equip_best;
  // "Sell something, not the helmet" does not mean all the rest.
  const bool means_all =
      heard.intent == Intent::sell_junk || heard.intent == Intent::equip_best || sentence.has(Cue::everything);
  const bool fits = slot == Slot::item ? (sells || equips) && means_all : slot == Slot::target && rest.size() == 1;
  if (!fits || rest.empty()) {
    return {{Intent::unclear}};
  }
  const Intent of_items = sells ? Intent::sell : Intent::equip;
  Chain chain;
  for (const std::string& id : rest) {
    chain.push_back({slot == Slot::item ? of_items : heard.intent, {{slot, id}}});
  }
  return chain;
}

/// The verb that goes with a bare object: one said earlier, the one offered, or the one that such things usually take.
Intent verb_for(Slot slot, const Sentence& sentence, WordSet standing) {
  const auto suits = [&](Intent intent) {
    return is_command(intent) && !slots_of(intent).empty() && slots_of(intent).front() == slot;
  };
  for (const Span* verb : sentence.verbs(sentence.all() & ~standing)) {
    if (suits(verb->meaning->intent)) {
      return verb->meaning->intent;
    }
  }
  const Situation& situation = sentence.situation;
  const Intent offered = situation.offered ? situation.offered->intent : Intent::unknown;
  if (const Intent single = offered == Intent::equip_best ? Intent::equip : offered; suits(single)) {
    return single;
  }
  if (!sentence.is_qualified()) {
    return Intent::unknown;
  }
  if (slot == Slot::target) {
    return situation.foes.empty() ? Intent::unknown : Intent::attack;
  }
  return slot == Slot::place ? Intent::travel : Intent::unknown;
}

/// "Mend Bo and me", "buy a torch and another torch": a second object that is easily taken for no object at all.
std::optional<Heard> one_more(Heard heard, const Sentence& sentence, WordSet among) {
  const auto items = sentence.values(Slot::item, among);
  if (heard.intent == Intent::buy && items.size() == 2 && items.front()->slots == items.back()->slots &&
      sentence.has(Cue::other, words_between(items.front()->end, items.back()->begin))) {
    return heard;
  }
  const auto names = sentence.values(Slot::name, among);
  const auto joins = [&](const Span& span) { return span.meaning->role == Meaning::Role::conjunction; };
  if (heard.intent != Intent::mend || names.size() != 2 || names.back()->meaning->value != myself ||
      std::ranges::none_of(sentence.chart.spans_from(names.front()->end), joins)) {
    return std::nullopt;
  }
  heard.slots[Slot::name] = myself;
  return heard;
}

}  // namespace

std::vector<const Span*> distinct_values(const Sentence& sentence, Slot slot, WordSet among) {
  std::vector<const Span*> distinct;
  for (const Span* span : sentence.values(slot, among)) {
    const auto same = [&](const Span* other) { return other->begin == span->begin || other->slots == span->slots; };
    if (span->meaning->floats && std::ranges::none_of(distinct, same)) {
      distinct.push_back(span);
    }
  }
  return distinct;
}

Chain for_each_object(const Heard& heard, const Sentence& sentence, WordSet among) {
  if (auto second = one_more(heard, sentence, among)) {
    return {heard, std::move(*second)};
  }
  for (const Slot slot : {Slot::item, Slot::target, Slot::name, Slot::squad, Slot::modifier}) {
    const auto objects = heard.slots.contains(slot) && is_command(heard.intent) && heard.intent != Intent::rename
                             ? distinct_values(sentence, slot, among)
                             : std::vector<const Span*>{};
    if (objects.size() < 2) {
      continue;
    }
    const WordSet between = words_between(objects.front()->end, std::max(objects.front()->end, objects.back()->begin));
    WordSet words = between & sentence.content();
    for (const Span* object : objects) {
      words &= ~words_in(*object);
    }
    const bool listed = std::ranges::any_of(sentence.parts(), [&](const Part& part) {
      return part.joint == Joint::conjunction && part.begin > objects.front()->begin &&
             part.begin <= objects.back()->begin;
    });
    // "Of the boots and the belt, sell only the belt."
    if (sentence.has(Cue::alternative, between) ||
        sentence.has(Cue::restart, words_between(objects.back()->begin, sentence.values(slot, among).back()->begin))) {
      return {{Intent::unclear}};
    }
    if (listed && std::popcount(words) <= 1) {
      Chain chain;
      for (const Span* object : objects) {
        chain.emplace_back(heard).slots[slot] = object->slots.at(slot);
      }
      return chain;
    }
  }
  return {heard};
}

Chain honouring(WordSet denied, const Heard& heard, const Sentence& sentence) {
  for (const Slot slot :
       {Slot::target, Slot::item, Slot::name, Slot::which, Slot::place, Slot::direction, Slot::squad, Slot::spell}) {
    std::vector<std::string> ruled_out;
    for (const Span* span : distinct_values(sentence, slot, denied)) {
      ruled_out.push_back(span->slots.at(slot));
    }
    std::erase(ruled_out, "it");
    const bool takes_all =
        slot == Slot::item && (heard.intent == Intent::sell_junk || heard.intent == Intent::equip_best);
    if (ruled_out.empty() || !(takes_all || game::contains(slots_of(heard.intent), slot)) ||
        (slot == Slot::spell && !heard.slots.contains(slot))) {
      continue;
    }
    const bool picks_another =
        slot == Slot::target && !sentence.values(Slot::which, denied).empty() && heard.slots.contains(Slot::which);
    if (picks_another) {
      continue;
    }
    if (heard.slots.contains(slot) && !game::contains(ruled_out, heard.slot(slot)) &&
        ((slot != Slot::target && slot != Slot::item) || !sentence.values(slot, ~denied).empty())) {
      return {heard};
    }
    return for_the_rest(heard, slot, ruled_out, sentence);
  }
  const bool also_denied = std::ranges::any_of(sentence.phrases(denied), [&](const Span* phrase) {
    const bool about_another = std::ranges::any_of(phrase->slots, [&](const auto& filled) {
      return filled.first == Slot::spell ||
             (heard.slots.contains(filled.first) && heard.slot(filled.first) != filled.second);
    });
    const bool ends_in_a_blow = heard.intent == Intent::flank && phrase->meaning->intent == Intent::attack;
    return (phrase->meaning->intent == heard.intent || ends_in_a_blow) && !about_another;
  });
  const bool excepts = sentence.has(Cue::exclusion, denied) && sentence.phrases(denied).empty() &&
                       !told_attack(sentence, ~denied & sentence.all()) && heard.slots.empty();
  return {also_denied || excepts ? Heard{Intent::unclear} : heard};
}

std::optional<Heard> implied_command(const Sentence& sentence) {
  WordSet standing = 0;
  for (const Part& part : sentence.parts()) {
    standing = (part.joint >= Joint::revision ? 0 : standing) | (part.denied ? 0 : part.words());
  }
  const std::vector<const Span*> named = sentence.objects(standing);
  WordSet unexplained =
      standing & sentence.content() &
      ~(sentence.words_of(Cue::common) | sentence.words_of(Cue::restart) | sentence.words_of(Cue::self));
  for (const Span* object : named) {
    unexplained &= ~words_in(*object);
  }
  if (unexplained != 0 || sentence.is_foreign() || sentence.strangers(sentence.all()) > 0) {
    return std::nullopt;
  }
  for (const Span* object : named) {
    const bool picks_a_foe = object->meaning->slot == Slot::which;
    const Slot slot = picks_a_foe ? Slot::target : object->meaning->slot;
    Heard heard{verb_for(slot, sentence, standing)};
    if (heard.intent == Intent::unknown || distinct_values(sentence, slot, standing).size() > 1) {
      continue;
    }
    if (heard.intent == Intent::attack) {
      aim(heard, sentence, standing);
      return heard;
    }
    if (!picks_a_foe) {
      heard.slots[slot] = object->slots.at(slot);
      return heard;
    }
  }
  return std::nullopt;
}

bool drops_an_object(const Chain& chain, const Sentence& sentence, WordSet among) {
  const auto is_used = [&](const Span* object) {
    return std::ranges::any_of(chain, [&](const Heard& heard) {
      return std::ranges::any_of(heard.slots, [&](const auto& filled) {
        return std::ranges::any_of(sentence.chart.spans_from(object->begin), [&](const Span& reading) {
          return reading.meaning->role == Meaning::Role::value && reading.slots.begin()->second == filled.second;
        });
      });
    });
  };
  // "The first wolf the third."
  std::vector<const Span*> ordinals = distinct_values(sentence, Slot::which, among & sentence.content());
  std::erase_if(ordinals, [](const Span* span) { return !number_in(span->meaning->value); });
  if (ordinals.size() > 1 && chain.size() == 1 && chain.front().slots.contains(Slot::which)) {
    return true;
  }
  return std::ranges::any_of(
      std::array{Slot::item, Slot::squad, Slot::name, Slot::place, Slot::direction}, [&](Slot slot) {
        const bool is_about_one = std::ranges::any_of(chain, [&](const Heard& heard) {
          return is_command(heard.intent) && heard.intent != Intent::rename && heard.slots.contains(slot) &&
                 slots_of(heard.intent).front() == slot;
        });
        const auto named =
            distinct_values(sentence, slot, among & sentence.content() & ~sentence.words_of(Cue::flourish));
        // A second place says where the first is, or what is being left.
        const bool one_place = slot == Slot::place && !sentence.has(Cue::alternative);
        return is_about_one && !one_place && named.size() > 1 && !std::ranges::all_of(named, is_used);
      });
}

}  // namespace lantern::intents
