#include "skill/turn/teaching.hpp"

#include <algorithm>

#include "game/play/introductions.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/surroundings.hpp"
#include "narration/venues/hunts.hpp"
#include "skill/turn/questions.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;
using narration::line;

constexpr int enough = 2;

int practice_of(const Dialogue& dialogue, std::string_view what) {
  const auto found = dialogue.practice.find(std::string(what));
  return found == dialogue.practice.end() ? 0 : found->second;
}

void practise(Dialogue& dialogue, std::string_view what) {
  int& count = dialogue.practice[std::string(what)];
  count = std::min(count + 1, enough);
}

bool won_a_fight(const Turn& turn) { return !game::events_of<game::wilds::FightWon>(turn.events).empty(); }

}  // namespace

void note_use(Dialogue& dialogue, Intent intent) { practise(dialogue, name_of(intent)); }

void continue_introductions(Turn& turn, const std::optional<Question>& answered) {
  const auto ask_once = [&](Intent intent, intents::Slot slot) {
    if (practice_of(turn.dialogue(), name_of(intent)) == 0 && !in_combat(turn.view()) &&
        turn.view().hero().standing()) {
      note_use(turn.dialogue(), intent);
      ask_for(turn, {intent}, {slot}, {});
    }
  };
  if (won_a_fight(turn)) {
    ask_once(Intent::rename, intents::Slot::name);
  } else if (answered && answered->heard.intent == Intent::rename &&
             !game::events_of<game::world::Renamed>(turn.events).empty()) {
    turn.script.colour(line("teach_rename"));
    ask_once(Intent::choose_class, intents::Slot::hero_class);
  }
}

std::optional<narration::Line> tip_for(const Turn& turn, Intent intent) {
  const Dialogue& dialogue = turn.dialogue();
  if (!turn.has_hero() || dialogue.question) {
    return std::nullopt;
  }
  const auto unlearnt = [&](std::initializer_list<Intent> commands, narration::Key<> tip) {
    int uses = 0;
    for (const Intent command : commands) {
      uses += practice_of(dialogue, name_of(command));
    }
    const bool just_told = std::ranges::count(dialogue.last.sentences, tip.text, &narration::Spoken::message) > 0;
    return uses < enough && practice_of(dialogue, tip.text) < enough && !just_told ? std::optional(line(tip))
                                                                                   : std::nullopt;
  };
  if (const auto tip = narration::hunting_tip(turn.view()); tip && intent != Intent::help && intent != Intent::hint) {
    if (auto told = unlearnt({}, *tip)) {
      return told;
    }
  }
  const auto outlook = turn.view().in_wilds();
  if (narration::cue(turn.view())) {
    return unlearnt({Intent::guard, Intent::dodge}, "teach_cue");
  }
  if (outlook && outlook->hero.rounds == 0 && outlook->hero.standing() && !outlook->enemies_in_sight().empty() &&
      !game::events_of<game::wilds::Entered>(turn.events).empty()) {
    return unlearnt({Intent::attack}, "teach_attack");
  }
  if (won_a_fight(turn)) {
    return unlearnt({Intent::combat_log}, "teach_combat_log");
  }
  if (outlook && outlook->hero.standing() && !game::events_of<game::wilds::Walked>(turn.events).empty() &&
      !outlook->targets().empty()) {
    constexpr int seasoned_rounds = 20;
    if (!outlook->in_combat()) {
      return unlearnt({Intent::flank}, "teach_flank");
    }
    return outlook->hero.rounds >= seasoned_rounds ? unlearnt({Intent::fight_on}, "teach_fight_on") : std::nullopt;
  }
  if (!game::events_of<game::world::ScenePlayed>(turn.events).empty()) {
    return unlearnt({Intent::hint, Intent::quests}, "teach_hint");
  }
  const bool rolled_dice = !game::events_of<game::trials::Clash>(turn.events).empty();
  if (rolled_dice || (intent == Intent::combat_log && turn.view().hero().rounds > 0)) {
    return unlearnt({Intent::explain}, "teach_explain");
  }
  return std::nullopt;
}

void note_tips(Dialogue& dialogue, const std::vector<narration::Spoken>& spoken) {
  for (const narration::Spoken& sentence : spoken) {
    if (sentence.message.starts_with("teach_")) {
      practise(dialogue, sentence.message);
    }
  }
}

narration::Script help(const Turn& turn) {
  narration::Script script{
      .held_back = {line("help_story"), line("help_kit"), line("help_recap"), line("help_hero"), line("help_speech")}};
  if (turn.dialogue().question) {
    script.essential(line("help_question"));
  } else if (!turn.has_hero() || turn.view().hero().place == game::Place::hideout) {
    script.essential(line("help_hideout"));
    if (turn.has_hero()) {
      narration::tell_venues(script, turn.view().hero());
    }
  } else if (!turn.view().hero().standing()) {
    script.essential(line("help_downed"));
  } else {
    script.essential(in_combat(turn.view()) ? line("help_fight") : line("help_exploring"));
  }
  script.important(line("help_anytime"));
  return script;
}

}  // namespace lantern::skill
