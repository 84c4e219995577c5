#include "narration/telling/tally.hpp"

#include <tuple>
#include <utility>

#include "game/play/places.hpp"
#include "narration/catalog/catalog.hpp"
#include "narration/catalog/line.hpp"

namespace lantern::narration {
namespace {

namespace wilds = game::wilds;
namespace world = game::world;

/// There is no catch-all here: a new event does not compile until this says how it sounds.
class Folder {
 public:
  Folder(Tally& tally, const game::View& view, const Catalog& catalog)
      : tally_(tally), view_(view), hero_(view.hero()), catalog_(catalog) {}

  template <class... Members>
  void operator()(const std::variant<Members...>& family) {
    std::visit(*this, family);
  }

  void operator()(const game::Healed& healed) {
    if (healed.remedy == game::Remedy::potion) {
      tally_.potions += healed.charges;
      tally_.healed_by_potions += healed.amount;
    } else if (healed.remedy == game::Remedy::mend) {
      announce(healed.hero == hero_.id ? line("mended_self", healed.amount)
                                       : line("mended_ally", ally(healed.hero), healed.amount));
    }
  }
  void operator()(const game::Harmed& harmed) {
    tally_.taken += harmed.lost;
    tally_.absorbed += harmed.absorbed_by_cap;
  }
  void operator()(const game::Rewarded& /*summed when the fight is won*/) {}
  void operator()(const game::Levelled& levelled) { tally_.levelled = tally_.levelled || levelled.hero == hero_.id; }
  void operator()(const game::Downed& /*downed*/) { tally_.downed = true; }
  void operator()(const game::Died& died) { tally_.died_losing = died.experience_lost; }
  void operator()(const game::NewsArrived& /*told by the digest*/) {}

  void operator()(const world::CameHome& /*event*/) { announce(line("came_home", hero_.health)); }
  void operator()(const world::ReachedAlly& reached) {
    announce(line("reached_ally", person(reached.ally), noun(game::location_of(view_))));
    tally_.arrived = true;
  }
  void operator()(const world::Renamed& /*event*/) { announce(line("renamed", person(hero_.person))); }
  void operator()(const world::PronounChosen& /*event*/) { announce(line("pronoun_chosen", person(hero_.person))); }
  void operator()(const world::ClassChosen& /*event*/) {
    announce(line("class_chosen", noun(hero_.hero_class.text), noun(hero_.weapon.text), hero_.health));
  }
  void operator()(const world::Equipped& equipped) {
    announce(equipped.favoured ? line("equipped_favoured", noun(equipped.item.text))
                               : line("equipped", noun(equipped.item.text)));
  }
  void operator()(const world::Invited& invited) {
    announce(line("party_code", catalog_.say_code(invited.code),
                  static_cast<int>(view_.content.tuning.party.code_lasts.count())));
  }
  void operator()(const world::Joined& joined) { announce(line("party_joined", person(joined.leader))); }
  void operator()(const world::Left& /*event*/) { announce(line("party_left")); }
  void operator()(const world::Removed& removed) { announce(line("party_removed", person(removed.member))); }

  void operator()(const wilds::Entered& entered) {
    announce(line_for(entered.zone));
    tally_.arrived = true;
  }
  void operator()(const wilds::Walked& walked) { tally_.walked = walked.direction; }
  void operator()(const wilds::Reached& reached) { tally_.reached = reached.landmark; }
  void operator()(const wilds::Fled& fled) { tally_.fled = fled.direction; }
  void operator()(const wilds::Waited& /*event*/) { announce(line("waited")); }
  void operator()(const wilds::Braced& braced) { tally_.stance = braced.stance; }
  void operator()(const wilds::HeroStruck& struck) {
    Strikes& strikes = struck.counterattack ? tally_.counters : tally_.attacks;
    const auto& hit = struck.blow.hit;
    if (counted_.insert({struck.enemy, struck.counterattack, hit.has_value()}).second) {
      (hit ? strikes.hit : strikes.missed).add(struck.blow.foe.text);
    }
    strikes.damage += struck.blow.damage();
    strikes.from_behind = strikes.from_behind || (hit && hit->has(game::StepKind::back));
    strikes.critical = strikes.critical || (hit && hit->has(game::StepKind::critical));
  }
  void operator()(const wilds::EnemySlain& slain) { tally_.slain.add(slain.kind.text); }
  void operator()(const wilds::EnemyStruck& /*summed by Harmed*/) { tally_.attacked = true; }
  void operator()(const wilds::EnemyAdvanced& advanced) { advancing_.add(advanced.kind.text); }
  void operator()(const wilds::EnemyGaveUp& gave_up) { tally_.gave_up.add(gave_up.kind.text); }
  void operator()(const wilds::BlowAnnounced& /*read from the state, so that every reply repeats it*/) {}
  void operator()(const wilds::RoundEnded& /*event*/) {
    ++tally_.rounds;
    tally_.advancing = std::exchange(advancing_, {});
  }
  void operator()(const wilds::FightWon& won) {
    tally_.won = true;
    tally_.spoils = won.spoils;
    tally_.zone_cleared = won.zone_cleared;
  }
  void operator()(const wilds::Resurrected& raised) { announce(line("resurrected", ally(raised.hero))); }

 private:
  void announce(Line line) {
    std::erase(tally_.announcements, line);
    tally_.announcements.push_back(std::move(line));
  }
  [[nodiscard]] People ally(const game::HeroId& id) const { return person(with_id(view_.party().heroes, id).person); }

  Tally& tally_;
  const game::View& view_;
  const game::Hero& hero_;
  const Catalog& catalog_;
  /// An enemy struck in two rounds of one chain is still one enemy.
  std::set<std::tuple<wilds::EnemyNumber, bool, bool>> counted_;
  Nouns advancing_;
};

}  // namespace

Tally tally_of(const game::Events& events, const game::View& after, const Catalog& catalog) {
  Tally tally;
  Folder folder(tally, after, catalog);
  for (const game::Event& event : events) {
    folder(event);
  }
  return tally;
}

}  // namespace lantern::narration
