#include "skill/dialogue/respond.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "game/play/bearings.hpp"
#include "game/play/venues.hpp"
#include "intents/adventure_references.hpp"
#include "intents/handlers.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/bearings.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/hero_sheet.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/recap.hpp"
#include "narration/telling/surroundings.hpp"
#include "skill/dialogue/asking.hpp"
#include "skill/dialogue/attempts.hpp"
#include "skill/dialogue/commands.hpp"
#include "skill/dialogue/guidance.hpp"
#include "skill/dialogue/inspecting.hpp"
#include "skill/dialogue/kit_questions.hpp"
#include "skill/dialogue/moment_questions.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/dialogue/questions.hpp"
#include "skill/dialogue/story_questions.hpp"
#include "skill/dialogue/teaching.hpp"
#include "skill/dialogue/upgrades.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using narration::line;

class Responder {
 public:
  Responder(const Conversation& talk, const Meaning& meant)
      : talk_(talk), meant_(meant), heard_(meant.understood.chain.front()) {}

  /// Asks briefly, then gives examples, and the third time leaves: the speech may be meant for somebody else.
  void misheard() {
    const auto& perhaps = meant_.understood.perhaps;
    talk_.outcome.kind = OutcomeKind::misheard;
    Dialogue& dialogue = talk_.dialogue;
    const auto guess = perhaps && !dialogue.question ? phrase_for(*perhaps) : std::nullopt;
    if (++dialogue.misheard >= 3) {
      dialogue.misheard = 0;
      leave(line("goodbye_misheard"));
    } else if (guess) {
      ask_whether(talk_, *perhaps, line("ask_perhaps", talk_.catalog().phrase(*guess)));
    } else {
      say(dialogue.misheard == 1 ? line("misheard") : line("misheard_again", spoken_choices(talk_)));
    }
  }

  /// "How much health has the wolf" is no look around, and a "why" with no blow to explain is about the world.
  bool answer_about_one() {
    const std::string place = heard_.slot(intents::Slot::place);
    if (heard_.slots.contains(intents::Slot::verb) && !place.empty() &&
        game::contains(game::setting_of(view()).places, place)) {
      answer_attempt(talk_,
                     {Intent::attempt,
                      {{intents::Slot::verb, heard_.slot(intents::Slot::verb)}, {intents::Slot::subject, place}}});
      return true;
    }
    if (!heard_.slots.contains(intents::Slot::subject) || heard_.intent == Intent::ask ||
        heard_.intent == Intent::examine || kind_of(heard_.intent) != intents::Kind::question) {
      return false;
    }
    const game::CombatMemory& memory = view().hero().memory;
    const WorldQuery query = read_query(heard_, talk_);
    // A venue's reports are short already, and of its own figures.
    if (is_venue(view().hero().place) && query.subjects.empty() && query.name.empty()) {
      return false;
    }
    if (heard_.intent == Intent::explain &&
        (talk_.dialogue.question || (!memory.dealt && !memory.taken && !query.subjects.empty()))) {
      ask();
      return true;
    }
    return heard_.intent != Intent::explain && answer_moment(talk_, query);
  }

  /// True if the speaker's venue has an answer of its own.
  bool answer_in_venue() {
    const auto query = game::named<narration::Query>(name_of(heard_.intent));
    const bool helps_with_question = heard_.intent == Intent::help && talk_.dialogue.question;
    const bool in_venue = talk_.has_hero() && is_venue(talk_.view().hero().place);
    auto script = query && in_venue && !helps_with_question ? narration::narrator_here(view()).answer(*query, view())
                                                            : std::nullopt;
    if (script) {
      note_use(talk_.dialogue, heard_.intent);
      talk_.outcome.script = std::move(*script);
    }
    return script.has_value();
  }

  /// A first question about the game is honoured like a first command.
  game::View view() {
    ensure_hero(talk_);
    return talk_.view();
  }

  narration::Lore lore() {
    ensure_hero(talk_);
    return talk_.lore();
  }

  void say(narration::Line line) { talk_.outcome.say(std::move(line)); }

  template <narration::Script (*ScriptFor)(const game::View&)>
  void report() {
    talk_.outcome.script = ScriptFor(view());
  }

  /// For the questions that tips teach.
  template <narration::Script (*ScriptFor)(const game::View&)>
  void tell() {
    report<ScriptFor>();
    note_use(talk_.dialogue, heard_.intent);
  }

  void combat_log() {
    talk_.outcome.script = narration::combat_log(view().hero().memory);
    note_use(talk_.dialogue, heard_.intent);
  }

  bool countered_harder() {
    const auto& rounds = view().hero().memory.rounds;
    return !rounds.empty() && rounds.front().dealt > 2 * rounds.front().taken;
  }

  /// After a dodge that failed, it is the blow taken that puzzles.
  void explain() {
    const bool was_caught = talk_.dialogue.last_action == intents::Chain{{Intent::dodge}} &&
                            !is_venue(view().hero().place) && view().hero().memory.taken &&
                            view().hero().memory.taken->hit && !countered_harder();
    talk_.outcome.script = narration::explanation(view().hero().memory, was_caught);
    if (was_caught) {
      auto& sentences = talk_.outcome.script.sentences;
      sentences.insert(sentences.begin(), {line("explain_dodge"), narration::Priority::important});
    }
    note_use(talk_.dialogue, heard_.intent);
  }

  /// With a question open, "which is better" is about its answers.
  void compare() {
    ensure_hero(talk_);
    if (!heard_.slot(intents::Slot::item).empty() ||
        !answer_story(talk_, {.aspects = {intents::Aspect::choice}}, "", Speakers(talk_))) {
      skill::compare(talk_, heard_);
    }
  }

  void shop() {
    tell<narration::shop>();
    talk_.dialogue.chat.partner = talk_.context.content.tuning.merchant.character.text;
  }

  void help() { talk_.outcome.script = skill::help(talk_); }
  void rank() { say(line("rank_elsewhere")); }
  void stop() { leave(line("goodbye")); }
  void brief() { set_detail(narration::Detail::brief, line("set_brief")); }
  void detailed() { set_detail(narration::Detail::full, line("set_detailed")); }
  void faster() { change_pace(+1, line("set_faster")); }
  void slower() { change_pace(-1, line("set_slower")); }

  void greet() {
    say(talk_.has_hero() ? narration::welcome_back(talk_.view()) : line("welcome"));
    if (talk_.has_hero() && talk_.context.facts.now - talk_.dialogue.last_spoken >= std::chrono::days(1)) {
      if (const auto past = lore().past(); !past.empty()) {
        talk_.outcome.script.important(past.back());
      }
    }
    if (talk_.has_hero() && narration::narrator_here(view()).looks_on_return()) {
      std::ranges::move(narration::look(talk_.view()).sentences, std::back_inserter(talk_.outcome.script.sentences));
    }
  }

  /// A yes or no makes no sense after a break. A question that wants a value still does.
  void leave(narration::Line farewell) {
    auto& question = talk_.dialogue.question;
    if (question && !question->slot) {
      question.reset();
    }
    talk_.outcome.farewell = std::move(farewell);
  }

  void repeat() {
    talk_.outcome.repeats = !talk_.dialogue.last.sentences.empty();
    if (!talk_.outcome.repeats) {
      greet();
    }
  }

  void more() {
    for (narration::Line& held : std::exchange(talk_.dialogue.more, {})) {
      if (talk_.catalog().can_say(held)) {
        talk_.outcome.script.important(std::move(held));
      }
    }
    if (talk_.outcome.script.sentences.empty() &&
        !(talk_.dialogue.question &&
          answer_story(talk_, {.aspects = {intents::Aspect::options}}, "", Speakers(talk_)))) {
      say(line("nothing_more"));
    }
  }

  /// `interpret` has found nothing for it to stand for.
  void again() { talk_.outcome.refuse(line("nothing_to_repeat")); }

  /// An open question has no yes, so it is put again as one that has.
  void yes() {
    const auto best = talk_.dialogue.question ? std::nullopt : best_advice(talk_);
    if (const auto phrase = best ? phrase_for(*best) : std::nullopt) {
      ask_whether(talk_, *best, line("ask_perhaps", talk_.catalog().phrase(*phrase)));
    } else {
      say(line("declined", spoken_choices(talk_)));
    }
  }

  void ask() {
    answer_question(talk_, heard_);
    note_use(talk_.dialogue, heard_.intent);
  }

  void attempt() { answer_attempt(talk_, heard_); }

  void story_recap() { talk_.outcome.script = lore().story_so_far(); }

  /// At a riddle or a choice, it is about that.
  void hint() {
    const auto& question = talk_.dialogue.question;
    if (auto clue = question ? lore().find({narration::WorldKey::Kind::clue, "", question->step}) : std::nullopt) {
      say(std::move(*clue));
    } else {
      tell<narration::hint>();
    }
  }

  void unclear() { talk_.outcome.refuse(line("not_all_understood")); }

  void refrain() {
    if (talk_.dialogue.question && !talk_.dialogue.question->slot) {
      cancel();
      return;
    }
    talk_.outcome.declined = talk_.dialogue.offer.has_value();
    say(line("refrained"));
  }

  void undo() {
    if (talk_.dialogue.question) {
      cancel();
    } else {
      talk_.outcome.refuse(line("cannot_undo"));
    }
  }

  void no() {
    if (talk_.dialogue.question) {
      cancel();
      return;
    }
    const Intent offered = talk_.dialogue.offer.value_or(Heard{}).intent;
    talk_.outcome.declined = talk_.dialogue.offer.has_value();
    if (offered == Intent::attack && !is_venue(view().hero().place)) {
      say(line("declined_fight"));
    } else if (set_offer_aside(talk_)) {
      say(line("declined_upgrade"));
    } else {
      say(line("taken_as_no"));
      say(line("declined", spoken_choices(talk_)));
    }
  }

  void cancel() {
    if (talk_.dialogue.question) {
      talk_.dialogue.question.reset();
      say(line("cancelled"));
    } else {
      leave(line("goodbye"));
    }
  }

  void set_detail(narration::Detail detail, narration::Line confirmation) {
    talk_.dialogue.delivery.detail = detail;
    say(std::move(confirmation));
  }

  void change_pace(int steps, narration::Line confirmation) {
    int& pace = talk_.dialogue.delivery.pace;
    pace = std::clamp(pace + steps, -2, 2);
    say(std::move(confirmation));
  }

 private:
  const Conversation& talk_;
  const Meaning& meant_;
  const Heard& heard_;
};

constexpr auto responses = std::to_array<intents::Handler<void (Responder::*)()>>({
    {Intent::hint, &Responder::hint},
    {Intent::quests, &Responder::tell<narration::quest_log>},
    {Intent::who, &Responder::tell<narration::who_is_here>},
    {Intent::shop, &Responder::shop},
    {Intent::star_map, &Responder::tell<narration::star_map>},
    {Intent::look, &Responder::report<narration::look>},
    {Intent::inventory, &Responder::report<narration::inventory>},
    {Intent::status, &Responder::report<narration::status>},
    {Intent::party, &Responder::report<narration::party_report>},
    {Intent::combat_log, &Responder::combat_log},
    {Intent::explain, &Responder::explain},
    {Intent::launch, &Responder::greet},
    {Intent::answer, &Responder::misheard},
    {Intent::unknown, &Responder::misheard},
    {Intent::compare, &Responder::compare},
    {Intent::rank, &Responder::rank},
    {Intent::help, &Responder::help},
    {Intent::repeat, &Responder::repeat},
    {Intent::more, &Responder::more},
    {Intent::again, &Responder::again},
    {Intent::yes, &Responder::yes},
    {Intent::no, &Responder::no},
    {Intent::stop, &Responder::stop},
    {Intent::cancel, &Responder::cancel},
    {Intent::brief, &Responder::brief},
    {Intent::detailed, &Responder::detailed},
    {Intent::faster, &Responder::faster},
    {Intent::slower, &Responder::slower},
    {Intent::undo, &Responder::undo},
    {Intent::refrain, &Responder::refrain},
    {Intent::ask, &Responder::ask},
    {Intent::unclear, &Responder::unclear},
    {Intent::attempt, &Responder::attempt},
    {Intent::story_recap, &Responder::story_recap},
});
static_assert(intents::handles_all(responses, {intents::Kind::question, intents::Kind::conversation}));

void answer_one(const Conversation& talk, const Meaning& meant) {
  const Heard& heard = meant.understood.chain.front();
  talk.outcome.asks_about_kit =
      game::contains(std::array{Intent::inventory, Intent::star_map, Intent::status}, heard.intent);
  Responder responder(talk, meant);
  // What has been confirmed is no longer in question, though it may come to nothing.
  if (meant.confirmed > 0 && intents::deed_of(heard.intent)) {
    talk.dialogue.question.reset();
  }
  if (responder.answer_about_one() || responder.answer_in_venue() || answer_idle_change(talk, heard) ||
      (intents::deed_of(heard.intent) && answer_idle_deed(talk, heard))) {
    return;
  }
  if (const auto handle = handler_for(heard.intent, responses)) {
    (responder.*handle)();
  } else if (kind_of(heard.intent) == intents::Kind::social) {
    talk.outcome.social = {heard, meant.confirmed > 0};
  } else {
    play_commands(talk, {heard}, meant.confirmed);
  }
}

/// A question at the end is answered once the commands have been played.
void answer_chain(const Conversation& talk, const Meaning& meant) {
  intents::Chain commands = meant.understood.chain;
  const Heard last = commands.back();
  if (!is_command(last.intent)) {
    commands.pop_back();
  }
  play_commands(talk, commands, meant.confirmed);
  if (is_command(last.intent) || (talk.outcome.kind != OutcomeKind::played && last.intent != Intent::stop)) {
    return;
  }
  Outcome answer;
  answer_one({talk.context, talk.state, talk.dialogue, answer}, {{{last}}});
  narration::Script& script = talk.outcome.script;
  for (narration::Sentence& sentence : answer.script.sentences) {
    script.important(std::move(sentence.line));
  }
  script.budget = narration::long_budget;
  talk.outcome.farewell = std::move(answer.farewell);
}

}  // namespace

Response respond(const Context& context, game::State state, Dialogue dialogue, const Meaning& meant) {
  Response response{.state = std::move(state), .dialogue = std::move(dialogue)};
  const Conversation talk{context, response.state, response.dialogue, response.outcome};
  const intents::Chain& chain = meant.understood.chain;
  // Talk that the game could make nothing of neither counts as noise nor shows that anybody is playing.
  if (!game::contains(std::array{Intent::unknown, Intent::ask, Intent::attempt, Intent::refrain, Intent::unclear},
                      chain.front().intent)) {
    talk.dialogue.misheard = 0;
  }
  // A guess at what was meant is not asked twice.
  if (auto& question = talk.dialogue.question;
      question && question->prompt.key == narration::Key<std::string>("ask_perhaps").text && meant.confirmed == 0 &&
      !game::contains(std::array{Intent::no, Intent::cancel, Intent::refrain, Intent::undo, Intent::repeat},
                      chain.front().intent)) {
    question.reset();
  }
  if (chain.size() > 1) {
    answer_chain(talk, meant);
  } else {
    answer_one(talk, meant);
  }
  return response;
}

}  // namespace lantern::skill
