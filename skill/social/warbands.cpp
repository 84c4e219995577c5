#include "skill/social/warbands.hpp"

#include <string>
#include <utility>

#include "game/model/warband.hpp"
#include "game/play/places.hpp"
#include "narration/catalog/line.hpp"
#include "skill/account/codes.hpp"
#include "skill/account/speakers.hpp"
#include "skill/dialogue/questions.hpp"

namespace lantern::skill {
namespace {

using narration::line;

/// These turns read a record that no snapshot holds, so they cannot be replayed.
game::Hero& warband_member(Transaction& turn) {
  ensure_hero(turn.conversation());
  turn.used_account = true;
  return with_id(turn.state().party.heroes, turn.facts.speaker);
}

Warband* warband_of(Workspace& records, const game::Hero& hero) {
  return hero.allegiance.warband.empty() ? nullptr : records.find<Warband>(hero.allegiance.warband);
}

void enlist(game::Hero& hero, const std::string& id, Warband& warband, const game::Tuning& tuning) {
  warband.members.push_back(hero.id.text);
  hero.allegiance = {.warband = id, .level = warband_level(warband.experience, tuning.warband)};
}

}  // namespace

void start_warband(Transaction& turn) {
  game::Hero& hero = warband_member(turn);
  const game::Tuning& tuning = turn.edition.content.tuning;
  turn.dialogue().question.reset();
  Warband* warband = warband_of(turn.records, hero);
  if (warband == nullptr) {
    const std::string id = fresh_id<Warband>(turn, [&] { return draw_id(turn); });
    warband = &turn.records.put(id, Warband{});
    enlist(hero, id, *warband, tuning);
  }
  withdraw_code(turn.records, warband->code, hero.allegiance.warband);
  const game::Code code = draw_code(turn, party_code_words);
  warband->code = code_id(code);
  turn.records.put(warband->code,
                   CodeTarget{.target = hero.allegiance.warband, .expires = turn.facts.now + tuning.party.code_lasts});
  turn.outcome.secret = turn.catalog().say_code(code);
  turn.outcome.report_done(
      line("warband_code", turn.outcome.secret, static_cast<int>(tuning.party.code_lasts.count())));
}

void join_warband(Transaction& turn, const intents::Heard& heard) {
  game::Hero& hero = warband_member(turn);
  const game::Tuning& tuning = turn.edition.content.tuning;
  turn.dialogue().question.reset();
  if (warband_of(turn.records, hero) != nullptr) {
    turn.outcome.refuse(line("warband_already"));
    return;
  }
  if (heard.slot(intents::Slot::code).empty()) {
    ask_for(turn.conversation(), heard, {intents::Slot::code}, {});
    return;
  }
  const auto code = find_code(turn, heard.slot(intents::Slot::code), party_code_words);
  const std::string id = code ? turn.records.get<CodeTarget>(*code).target : "";
  if (Warband* warband = code ? turn.records.find<Warband>(id) : nullptr; warband == nullptr) {
    turn.outcome.refuse(wrong_code(turn));
  } else if (std::ssize(warband->members) >= tuning.warband.most_members) {
    turn.outcome.refuse(line("warband_full"));
  } else {
    enlist(hero, id, *warband, tuning);
    turn.outcome.report_done(line("warband_joined", hero.allegiance.level));
  }
}

void leave_warband(Transaction& turn, const intents::Heard& heard, bool confirmed) {
  game::Hero& hero = warband_member(turn);
  turn.dialogue().question.reset();
  if (hero.allegiance.level == 0) {
    turn.outcome.say(line("warband_none"));
  } else if (!confirmed) {
    ask_whether(turn.conversation(), heard, line("ask_leave_warband"));
  } else {
    strike_from_warband(turn.records, hero);
    turn.outcome.report_done(line("warband_left"));
  }
}

void report_warband(Transaction& turn) {
  game::Hero& hero = warband_member(turn);
  const game::WarbandTuning& tuning = turn.edition.content.tuning.warband;
  const Warband* warband = warband_of(turn.records, hero);
  if (warband != nullptr) {
    hero.allegiance.level = warband_level(warband->experience, tuning);
  }
  if (hero.allegiance.level == 0) {
    turn.outcome.say(line("warband_none"));
    return;
  }
  const game::WarbandPerks perks = perks_at(hero.allegiance.level, tuning);
  turn.outcome.say(line("warband_report", hero.allegiance.level,
                        warband != nullptr ? static_cast<int>(warband->members.size()) : 1, perks.bonus.value));
  if (perks.revives > 0) {
    turn.outcome.script.important(line("warband_perks", perks.revives, perks.rare_drops.value));
  }
}

void pay_tribute(Transaction& turn, intents::Intent intent) {
  game::Hero* hero = find_id(turn.state().party.heroes, turn.facts.speaker);
  const bool due = hero != nullptr && (hero->allegiance.tribute > 0 || intent == intents::Intent::launch);
  Warband* warband = due && !in_combat(turn.view()) ? warband_of(turn.records, *hero) : nullptr;
  if (warband == nullptr) {
    return;
  }
  warband->experience += std::exchange(hero->allegiance.tribute, 0);
  const int level = warband_level(warband->experience, turn.edition.content.tuning.warband);
  if (hero->allegiance.level != level) {
    hero->allegiance.level = level;
    hero->news.warband_level = level;
    turn.party->segment.clear();
  }
}

void strike_from_warband(Workspace& records, game::Hero& hero) {
  if (Warband* warband = warband_of(records, hero)) {
    warband->experience += hero.allegiance.tribute;
    std::erase(warband->members, hero.id.text);
    if (warband->members.empty()) {
      withdraw_code(records, warband->code, hero.allegiance.warband);
      records.erase<Warband>(hero.allegiance.warband);
    }
  }
  hero.allegiance = {};
}

}  // namespace lantern::skill
