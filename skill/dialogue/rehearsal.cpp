#include "skill/dialogue/rehearsal.hpp"

#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "skill/dialogue/respond.hpp"
#include "skill/dialogue/speakers.hpp"

namespace lantern::skill {
namespace {

using intents::Evidence;
using intents::Heard;
using intents::Keyword;
using intents::WordSet;

std::string id_of_command(const Heard& heard) {
  std::string id(game::name_of(heard.intent));
  for (const auto& [slot, value] : heard.slots) {
    id += ":" + value;
  }
  return id;
}

std::string id_of_line(const narration::Line& line) {
  std::string id = line.key;
  for (const auto& argument : line.arguments) {
    if (const auto* nouns = std::get_if<narration::Nouns>(&argument); nouns != nullptr && nouns->items.size() == 1) {
      id += ":" + nouns->items.front().noun;
    }
  }
  return id;
}

class Rehearser {
 public:
  Rehearser(const Conversation& talk, const intents::Readings& readings)
      : talk_(talk),
        readings_(readings),
        last_reply_(talk.listener().keywords_of(text_of(talk.dialogue.last.sentences))) {}

  [[nodiscard]] Rehearsal rehearse(const intents::Reading& reading) const {
    const Meaning meant = interpret(reading.understood, talk_.dialogue);
    Response response = respond(talk_.context, talk_.state, talk_.dialogue, meant);
    const Conversation after{talk_.context, response.state, response.dialogue, response.outcome};
    ensure_hero(after);
    const Outcome& outcome = response.outcome;
    const Heard& heard = meant.understood.chain.front();
    Rehearsal rehearsal{.reading = reading,
                        .is_costly = outcome.kind == OutcomeKind::played || outcome.social ||
                                     (outcome.farewell && outcome.kind != OutcomeKind::misheard)};
    Evidence& evidence = rehearsal.reading.evidence;
    evidence.note_kind("intent", game::name_of(heard.intent));
    evidence.note_kind("outcome", game::name_of(outcome.kind));
    evidence.note("is_command", is_command(heard.intent));
    evidence.note("is_costly", rehearsal.is_costly);
    evidence.note("takes_offer", talk_.dialogue.offer == heard);
    if (outcome.misses_the_point) {
      rehearsal.reading.serves.clear();
    }
    note_lines(rehearsal, after);
    if (heard.intent == intents::Intent::unknown) {
      rehearsal.id = meant.understood.perhaps ? "perhaps:" + id_of_command(*meant.understood.perhaps) : "unknown";
    } else if (rehearsal.id.empty() || outcome.kind == OutcomeKind::asked ||
               (rehearsal.is_costly && heard.intent != intents::Intent::attempt)) {
      rehearsal.id = id_of_command(heard);
    }
    const bool has_its_object = rehearsal.is_costly && heard.intent != intents::Intent::attack;
    rehearsal.key = rehearsal.id.substr(0, rehearsal.id.find_first_of(has_its_object ? "+" : "+:"));
    const std::string addressee = heard.intent == intents::Intent::ask ? heard.slot(intents::Slot::thing) : "";
    evidence.note("addressee_answers", !addressee.empty() && rehearsal.id.find("_" + addressee) != std::string::npos);
    return rehearsal;
  }

  /// Compares the reply's words with the player's, and with those that the player was answering.
  void note_words(Rehearsal& rehearsal) const {
    const std::vector<Keyword>& said = readings_.keywords;
    const std::vector<Keyword> reply = talk_.listener().keywords_of(rehearsal.speech);
    const WordSet answered = shared_keywords(said, reply);
    const WordSet unexplained = ~(answered | rehearsal.reading.explained);
    Evidence& evidence = rehearsal.reading.evidence;
    evidence.note("reply_words", reply.size());
    evidence.note("words_in_reply", worth_of(said, answered) / worth_of(said));
    evidence.note("worth_in_reply", worth_of(said, answered));
    evidence.note("words_explained", worth_of(said, ~unexplained) / worth_of(said));
    evidence.note("worth_unexplained", worth_of(said, unexplained));
    evidence.note("echoes_explained", worth_of(said, ~unexplained & shared_keywords(said, last_reply_)));
    for (std::size_t at = 0; at < said.size(); ++at) {
      const bool is_explained = (unexplained & intents::words_between(at, at + 1)) == 0;
      evidence.note(is_explained ? "rarest_explained" : "rarest_unexplained", said[at].worth);
    }
    evidence.note("reply_in_last_reply", worth_of(reply, shared_keywords(reply, last_reply_)) / (1 + worth_of(reply)));
  }

 private:
  void note_lines(Rehearsal& rehearsal, const Conversation& after) const {
    constexpr std::size_t lines_in_id = 2;
    const narration::Lore lore = after.lore();
    Evidence& evidence = rehearsal.reading.evidence;
    std::vector<std::string> ids;
    for (const narration::Sentence& sentence : after.outcome.script.sentences) {
      const narration::Line line = lore.fitted(sentence.line);
      rehearsal.speech += talk_.catalog().phrase(line) + " ";
      if (ids.size() == lines_in_id || line.key == "offer_topics") {
        continue;
      }
      const bool is_written_for_it = talk_.context.signatures.is_declared(line.key);
      evidence.note_kind("says", is_written_for_it ? line.key.substr(0, line.key.find('_')) : line.key);
      evidence.note("has_case", line.key.find(narration::case_joint) != std::string::npos);
      evidence.note("key_parts", is_written_for_it ? std::ranges::count(sentence.line.key, '_') : 0);
      evidence.note("was_just_said",
                    std::ranges::count(talk_.dialogue.last.sentences, line.key, &narration::Spoken::message));
      for (std::size_t age = 0; age < talk_.dialogue.chat.scenes.size(); ++age) {
        const bool is_of_scene = line.key.find(talk_.dialogue.chat.scenes[age]) != std::string::npos;
        evidence.note(age == 0 ? "is_of_latest_scene" : "is_of_earlier_scene", is_of_scene);
      }
      ids.push_back(id_of_line(line));
    }
    rehearsal.id = game::joined(ids, "+");
  }

  const Conversation& talk_;
  const intents::Readings& readings_;
  std::vector<Keyword> last_reply_;
};

void note_precedents(Rehearsal& rehearsal, std::span<const intents::Recollection> recollections) {
  Evidence& evidence = rehearsal.reading.evidence;
  float votes = 0;
  for (const auto& [precedent, likeness] : recollections) {
    evidence.note("precedent_nearest", likeness);
    if (precedent->was_fitted_by(rehearsal.key)) {
      evidence.note("precedent", likeness);
      votes += likeness * likeness;
    } else if (precedent->was_failed_by(rehearsal.key)) {
      evidence.note("precedent_against", likeness);
      votes -= likeness * likeness;
    }
  }
  evidence.note("precedent_votes", votes);
}

/// A rival of the same kind as the listener's move could only lose what was named: "wear them" for "wear the boots".
void drop_vaguer_rivals(std::vector<Rehearsal>& rehearsals) {
  const auto slots_in = [](const Rehearsal& each) { return each.reading.understood.chain.front().slots.size(); };
  const Rehearsal own = rehearsals.front();
  std::erase_if(rehearsals, [&](const Rehearsal& rival) {
    return own.is_costly && rival.is_costly && slots_in(rival) < slots_in(own) &&
           std::ranges::includes(rival.reading.serves, own.reading.serves) && !own.reading.serves.empty();
  });
}

/// A sign says more beside the best that any rival has of it.
void note_rivals(std::vector<Rehearsal>& rehearsals) {
  for (const std::string sign :
       {"guess", "likeness", "nearest_example", "words_in_examples", "words_in_reply", "words_explained",
        "line_likeness", "point_guess", "gist", "precedent", "precedent_votes"}) {
    std::vector<float> values{0, 0};
    std::ranges::transform(rehearsals, std::back_inserter(values),
                           [&](const Rehearsal& each) { return each.reading.evidence[sign]; });
    std::ranges::sort(values, std::greater());
    for (Rehearsal& each : rehearsals) {
      const float own = each.reading.evidence[sign];
      const float rival = own == values[0] ? values[1] : values[0];
      each.reading.evidence.note(sign + "_lead", own - rival);
      each.reading.evidence.note(sign + "_best", values[0]);
    }
  }
}

Evidence evidence_of_moment(const Conversation& talk, const Rehearsal& listeners_choice) {
  Evidence evidence;
  evidence.note("scene_is_fresh", talk.dialogue.chat.scene_is_fresh);
  evidence.note("follows_a_scene", talk.dialogue.last.was_a_scene);
  evidence.note("follows_a_blow", talk.dialogue.last.was_a_blow);
  evidence.note("in_venue", talk.has_hero() && is_venue(talk.view().hero().place));
  evidence.note("listener_acts", listeners_choice.is_costly);
  evidence.note("listener_is_refused", listeners_choice.reading.evidence["outcome=refused"]);
  evidence.note_kind("listener", game::name_of(listeners_choice.reading.understood.chain.front().intent));
  return evidence;
}

}  // namespace

std::vector<Rehearsal> rehearse(const Conversation& talk, const intents::Readings& readings) {
  const Rehearser rehearser(talk, readings);
  std::vector<Rehearsal> rehearsals;
  for (const intents::Reading& reading : readings.all) {
    Rehearsal rehearsal = rehearser.rehearse(reading);
    if (const auto same = std::ranges::find(rehearsals, rehearsal.id, &Rehearsal::id); same != rehearsals.end()) {
      same->reading.evidence.add(reading.evidence);
      same->reading.explained |= reading.explained;
      same->reading.serves.merge(rehearsal.reading.serves);
    } else {
      rehearsals.push_back(std::move(rehearsal));
    }
  }
  const Evidence moment = evidence_of_moment(talk, rehearsals.front());
  for (Rehearsal& rehearsal : rehearsals) {
    rehearser.note_words(rehearsal);
    note_precedents(rehearsal, readings.recollections);
    rehearsal.reading.evidence.note("gist", chance_of(rehearsal.reading.serves, readings.gists));
    rehearsal.reading.evidence.add(readings.shared);
    rehearsal.reading.evidence.add(moment);
  }
  // An attempt is free unless it finds a secret, and "don't put it on the scales" must not.
  const auto defies = [](const Rehearsal& each) {
    return each.is_costly && each.reading.evidence["intent=attempt"] > 0 && each.reading.evidence["is_qualified"] > 0;
  };
  if (!std::ranges::all_of(rehearsals, defies)) {
    std::erase_if(rehearsals, defies);
  }
  drop_vaguer_rivals(rehearsals);
  note_rivals(rehearsals);
  return rehearsals;
}

}  // namespace lantern::skill
