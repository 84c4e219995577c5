#include "skill/turn/respond.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "game/core/match.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "intents/orders.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/bearings.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/hero_sheet.hpp"
#include "narration/telling/recap.hpp"
#include "narration/telling/surroundings.hpp"
#include "narration/venues/venues.hpp"
#include "skill/journal/reports.hpp"
#include "skill/turn/commands.hpp"
#include "skill/turn/guidance.hpp"
#include "skill/turn/heroes.hpp"
#include "skill/turn/inspecting.hpp"
#include "skill/turn/parties.hpp"
#include "skill/turn/phrasing.hpp"
#include "skill/turn/questions.hpp"
#include "skill/turn/seating.hpp"
#include "skill/turn/teaching.hpp"
#include "skill/turn/warbands.hpp"

namespace lantern::skill {
namespace {

using intents::Heard;
using intents::Intent;
using intents::Slot;
using narration::line;

class Responder {
 public:
  explicit Responder(Turn& turn) : turn_(turn) {}

  /// Asks briefly, then gives examples, and the third time leaves: the speech may be meant for somebody else.
  void misheard(const std::optional<Heard>& perhaps) {
    Dialogue& dialogue = turn_.dialogue();
    const auto guess = perhaps && !dialogue.question ? phrase_for(*perhaps) : std::nullopt;
    if (++dialogue.misheard >= 3) {
      dialogue.misheard = 0;
      leave(line("goodbye_misheard"));
    } else if (guess) {
      ask_whether(turn_, *perhaps, line("ask_perhaps", turn_.catalog().phrase(*guess)));
    } else {
      say(dialogue.misheard == 1 ? line("misheard") : line("misheard_again", spoken_choices(turn_)));
    }
  }

  void answer(const Heard& heard, bool confirmed = false) {
    turn_.asks_about_kit =
        game::contains(std::array{Intent::compare, Intent::inventory, Intent::star_map, Intent::status}, heard.intent);
    if (answer_in_venue(heard)) {
      return;
    }
    switch (heard.intent) {
      case Intent::examine: examine(turn_, heard, confirmed); break;
      case Intent::start_warband: start_warband(turn_); break;
      case Intent::join_warband: join_warband(turn_, heard); break;
      case Intent::leave_warband: leave_warband(turn_, heard, confirmed); break;
      case Intent::warband: report_warband(turn_); break;
      case Intent::rank: say(line("rank_elsewhere")); break;
      case Intent::hint: tell(heard.intent, narration::hint); break;
      case Intent::quests: tell(heard.intent, narration::quest_log); break;
      case Intent::who: tell(heard.intent, narration::who_is_here); break;
      case Intent::shop: tell(heard.intent, narration::shop); break;
      case Intent::star_map: tell(heard.intent, narration::star_map); break;
      case Intent::compare: compare(turn_, heard); break;
      case Intent::join_party: join_party(turn_, heard); break;
      case Intent::leave_party: leave_party(turn_, heard, confirmed); break;
      case Intent::remove_member: remove_member(turn_, heard, confirmed); break;
      case Intent::new_hero: new_hero(turn_, heard, confirmed); break;
      case Intent::switch_hero: switch_hero(turn_, heard); break;
      case Intent::move_hero: move_hero(turn_); break;
      case Intent::claim_hero: claim_hero(turn_, heard); break;

      case Intent::look: turn_.script = narration::look(view()); break;
      case Intent::inventory: turn_.script = narration::inventory(view()); break;
      case Intent::status: turn_.script = narration::status(view()); break;
      case Intent::party: turn_.script = narration::party_report(view()); break;
      case Intent::combat_log: recap(heard.intent, narration::combat_log); break;
      case Intent::explain: recap(heard.intent, narration::explanation); break;
      case Intent::help: turn_.script = help(turn_); break;

      case Intent::launch: greet(); break;
      case Intent::repeat: repeat(); break;
      case Intent::more: more(); break;
      case Intent::again: again(); break;
      case Intent::yes: yes(); break;
      case Intent::no: no(); break;
      case Intent::stop: leave(line("goodbye")); break;
      case Intent::cancel: cancel(); break;
      case Intent::brief: set_detail(narration::Detail::brief, line("set_brief")); break;
      case Intent::detailed: set_detail(narration::Detail::full, line("set_detailed")); break;
      case Intent::faster: change_pace(+1, line("set_faster")); break;
      case Intent::slower: change_pace(-1, line("set_slower")); break;
      case Intent::report_problem: report_problem(turn_); break;
      case Intent::answer:
      case Intent::unknown: misheard(std::nullopt); break;
      default: play_commands(turn_, {heard}, confirmed); break;
    }
  }

 private:
  bool answer_in_venue(const Heard& heard) {
    const bool eyes_foe = heard.intent == Intent::examine && heard.slots.contains(Slot::target);
    const auto query = eyes_foe ? narration::Query::look : game::named<narration::Query>(name_of(heard.intent));
    const bool helps_with_question = heard.intent == Intent::help && turn_.dialogue().question;
    auto script = query && turn_.has_hero() && !helps_with_question ? venue_answer(*query, turn_.view()) : std::nullopt;
    if (script) {
      note_use(turn_.dialogue(), heard.intent);
      turn_.script = std::move(*script);
    }
    return script.has_value();
  }

  /// A first question about the game is honoured like a first command.
  game::View view() {
    ensure_hero(turn_);
    return turn_.view();
  }

  void say(narration::Line line) { turn_.script.essential(std::move(line)); }

  void tell(Intent intent, narration::Script (*script_for)(const game::View&)) {
    turn_.script = script_for(view());
    note_use(turn_.dialogue(), intent);
  }

  void recap(Intent intent, narration::Script (*script_for)(const game::CombatMemory&)) {
    turn_.script = script_for(view().hero().memory);
    note_use(turn_.dialogue(), intent);
  }

  void greet() {
    say(turn_.has_hero() ? narration::welcome_back(turn_.view()) : line("welcome"));
    // The question that follows is about a list.
    if (turn_.has_hero() && turn_.view().hero().place == game::Place::arena) {
      std::ranges::move(narration::look(turn_.view()).sentences, std::back_inserter(turn_.script.sentences));
    }
  }

  /// A yes or no makes no sense after a break. A question that wants a value still does.
  void leave(narration::Line farewell) {
    auto& question = turn_.dialogue().question;
    if (question && !question->slot) {
      question.reset();
    }
    turn_.farewell = std::move(farewell);
  }

  void repeat() {
    turn_.repeats = !turn_.dialogue().last.sentences.empty();
    if (!turn_.repeats) {
      greet();
    }
  }

  void more() {
    for (narration::Line& held : std::exchange(turn_.dialogue().more, {})) {
      if (turn_.catalog().can_say(held)) {
        turn_.script.important(std::move(held));
      }
    }
    if (turn_.script.sentences.empty()) {
      say(line("nothing_more"));
    }
  }

  void again() {
    const intents::Chain last = turn_.dialogue().last_action;
    if (last.empty()) {
      say(line("nothing_to_repeat"));
    } else {
      play_commands(turn_, last, /*confirmed=*/false);
    }
  }

  void yes() {
    const Dialogue& dialogue = turn_.dialogue();
    if (dialogue.question && !dialogue.question->slot) {
      answer(Heard(dialogue.question->heard), /*confirmed=*/true);
    } else if (dialogue.offer && !dialogue.question) {
      answer(Heard(*dialogue.offer));
    } else {
      say(line("declined", spoken_choices(turn_)));
    }
  }

  void no() {
    if (turn_.dialogue().question) {
      cancel();
    } else {
      turn_.declined = turn_.dialogue().offer.has_value();
      say(line("declined", spoken_choices(turn_)));
    }
  }

  void cancel() {
    if (std::exchange(turn_.dialogue().question, std::nullopt)) {
      say(line("cancelled"));
    } else {
      leave(line("goodbye"));
    }
  }

  void set_detail(narration::Detail detail, narration::Line confirmation) {
    turn_.dialogue().delivery.detail = detail;
    say(std::move(confirmation));
  }

  void change_pace(int steps, narration::Line confirmation) {
    int& pace = turn_.dialogue().delivery.pace;
    pace = std::clamp(pace + steps, -2, 2);
    say(std::move(confirmation));
  }

  Turn& turn_;
};

/// A venue that has just listed things to choose from can be answered with "the second one".
std::optional<intents::Awaited> awaited_by_venue(const Turn& turn) {
  if (!turn.has_hero() || !is_venue(turn.view().hero().place) || turn.dialogue().offer) {
    return std::nullopt;
  }
  const game::Command best = game::advise(turn.view()).front();
  const auto* order = game::command_as<game::Order>(best);
  if (order == nullptr || order->what.id.empty() ||
      (order->what.topic != game::Topic::choice && order->what.topic != game::Topic::target)) {
    return std::nullopt;
  }
  return intents::Awaited{.heard = {intents::heard_for(*order).intent}, .slot = intents::slot_for(order->what.topic)};
}

/// In a hunt, "dodge left" is a step, where a bare "dodge" is a dash. In the Trials, "make it harder" is no modifier.
Heard as_meant_here(const Heard& heard, const std::string& words, const Turn& turn) {
  const game::Place place = turn.view().hero().place;
  if (place == game::Place::hunt && heard.intent == Intent::dodge) {
    const Heard step = turn.listener().read_as(Intent::move, words);
    return step.slots.empty() ? heard : step;
  }
  const bool about_modifiers = heard.intent == Intent::add_modifier || heard.intent == Intent::drop_modifier;
  return place == game::Place::trials && about_modifiers && heard.slots.empty() ? Heard{Intent::difficulty} : heard;
}

intents::Understanding understand_words(const Turn& turn, const std::string& words) {
  intents::Situation situation{.names = names_around(turn)};
  if (const auto& question = turn.dialogue().question; question && question->slot) {
    situation.awaited = intents::Awaited{.heard = question->heard, .slot = *question->slot};
  }
  intents::Understanding understood = turn.listener().understand(words, situation);
  if (understood.chain.size() == 1 && turn.has_hero()) {
    understood.chain.front() = as_meant_here(understood.chain.front(), words, turn);
  }
  if (understood.chain.front().intent != Intent::unknown || turn.dialogue().question) {
    return understood;
  }
  situation.awaited = awaited_by_venue(turn);
  const auto as_answer = situation.awaited ? turn.listener().understand(words, situation) : understood;
  const Heard& answer = as_answer.chain.front();
  const bool names_an_offer =
      situation.awaited && std::ranges::any_of(orders_here(turn.view()), [&](const game::Order& order) {
        return !order.what.id.empty() && order.what.id == answer.slot(situation.awaited->slot);
      });
  return names_an_offer || answer.slots.contains(Slot::which) ? as_answer : understood;
}

}  // namespace

std::vector<std::string> names_around(const Turn& turn) {
  std::vector<std::string> names;
  const auto add = [&](const game::Hero& hero) {
    if (!game::contains(names, hero.person.name)) {
      names.push_back(hero.person.name);
    }
  };
  std::ranges::for_each(turn.state().party.heroes, add);
  std::ranges::for_each(other_heroes(turn), add);
  for (const game::Order& order : turn.has_hero() ? orders_here(turn.view()) : game::Orders{}) {
    if (!order.who.empty() && !game::contains(names, order.who)) {
      names.push_back(order.who);
    }
  }
  return names;
}

intents::Understanding understand(const Turn& turn) {
  intents::Understanding understood = game::match(
      turn.request.said, [&](const std::string& words) { return understand_words(turn, words); },
      [&](const intents::Understanding& given) {
        const Heard& first = given.chain.front();
        return first.intent == Intent::answer ? understand_words(turn, first.slot(Slot::answer)) : given;
      });
  // A platform's open slot takes whatever was said, but a way out is never a name.
  if (const Heard& first = understood.chain.front(); first.intent == Intent::rename) {
    const Intent meant = turn.listener().intent_of_phrase(first.slot(Slot::name));
    if (meant == Intent::stop || meant == Intent::cancel) {
      return {.chain = {{meant}}};
    }
  }
  return understood;
}

void respond(Turn& turn, const intents::Understanding& understood) {
  Responder responder(turn);
  if (understood.chain.front().intent == Intent::unknown) {
    responder.misheard(understood.perhaps);
    return;
  }
  turn.dialogue().misheard = 0;
  if (understood.chain.size() > 1) {
    play_commands(turn, understood.chain, /*confirmed=*/false);
  } else {
    responder.answer(understood.chain.front());
  }
}

}  // namespace lantern::skill
