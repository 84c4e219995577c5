#include "narration/telling/tally.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "game/play/places.hpp"
#include "game/wilds/endgame.hpp"
#include "game/wilds/triggers.hpp"
#include "narration/catalog/catalog.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/venues/arena.hpp"
#include "narration/venues/expedition.hpp"
#include "narration/venues/hunts.hpp"
#include "narration/venues/trials.hpp"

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

  void operator()(const game::arena::Event& event) { tally_.orders.push_back(tell(event, view_)); }
  void operator()(const game::trials::Event& event) { tally_.orders.push_back(tell(event, view_)); }
  void operator()(const game::hunts::Event& event) { tally_.orders.push_back(tell(event, view_)); }
  void operator()(const game::expeditions::Event& event) { tally_.orders.push_back(tell(event, view_)); }

  void operator()(const game::Healed& healed) {
    if (healed.remedy == game::Remedy::potion) {
      tally_.potions += healed.charges;
      tally_.healed_by_potions += healed.amount;
    } else if (healed.remedy == game::Remedy::mend) {
      announce(healed.hero == hero_.id ? line("mended_self", healed.amount)
                                       : line("mended_ally", ally(healed.hero), healed.amount));
    } else if (healed.remedy == game::Remedy::regeneration || healed.remedy == game::Remedy::lifesteal) {
      tally_.recovered += healed.amount;
    }
  }
  void operator()(const game::Harmed& harmed) {
    tally_.taken += harmed.lost;
    tally_.absorbed += harmed.absorbed_by_cap;
  }
  void operator()(const game::Rewarded& /*summed when the fight is won*/) {}
  void operator()(const game::Levelled& levelled) { tally_.levelled = tally_.levelled || levelled.hero == hero_.id; }
  void operator()(const game::ParagonEarned& earned) {
    if (earned.hero == hero_.id) {
      remark(line("paragon_earned"));
    }
  }
  void operator()(const game::Affected& affected) { tally_.effects.push_back(affected.effect); }
  void operator()(const game::Refitted& /*too small to be worth the words*/) {}
  void operator()(const game::Downed& /*downed*/) { tally_.downed = true; }
  void operator()(const game::Died& died) { tally_.died_losing = died.experience_lost; }
  void operator()(const game::NewsArrived& /*told by the digest*/) {}

  void operator()(const world::CameHome& /*event*/) {
    announce(wilds::bars_potions(view_.state.wilds) ? line("came_home_dry", hero_.health)
                                                    : line("came_home", hero_.health));
  }
  void operator()(const world::Introduced& introduced) {
    remark(line("venue_introduced", std::string(name_of(introduced.venue))));
  }
  void operator()(const world::ChainCut& /*event*/) { remark(line("chain_cut")); }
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
    const Nouns items = nouns_of(equipped.items, [](const game::ItemId& item) { return item.text; });
    if (equipped.items.size() > items.items.size()) {
      announce(line("equipped_many", static_cast<int>(equipped.items.size())));
    } else if (equipped.items.size() > 1 || !with_id(view_.content.items, equipped.items.front()).weapon) {
      announce(line("equipped_best", items));
    } else {
      announce(equipped.favoured ? line("equipped_favoured", items) : line("equipped", items));
    }
  }
  void operator()(const world::TakenOff& taken) { announce(line("taken_off", noun(taken.item.text))); }
  void operator()(const world::GemSet& set) {
    announce(set.in_place_of ? line("gem_swapped", noun(set.gem.text), noun(set.in_place_of->text))
                             : line("gem_set", noun(set.gem.text)));
  }
  void operator()(const world::GemRemoved& removed) { announce(line("gem_removed", noun(removed.gem.text))); }
  void operator()(const world::StarLit& lit) {
    announce(line("star_lit", noun(lit.star.text),
                  wilds::interval_of(with_id(view_.content.abilities, lit.star), view_.content.tuning.triggers)));
  }
  void operator()(const world::ParagonSpent& spent) {
    announce(line("paragon_spent", spent.points, noun(name_of(spent.stat))));
  }
  void operator()(const world::Sold& sold) { announce(line("sold", sold.pieces, sold.gold)); }
  void operator()(const world::Bought& bought) { announce(line("bought", noun(bought.find.id), bought.gold)); }
  void operator()(const world::PotionsBought& bought) { announce(line("potions_bought", bought.count, bought.gold)); }
  void operator()(const world::ModifiersSet& /*event*/) { announce(line_for(hero_.journey.modifiers)); }
  void operator()(const world::ScenePlayed& played) { tally_.scene = line_for(played.step); }
  void operator()(const world::Answered& answered) { tally_.scene = line_for(answered.step, answered.answer); }
  void operator()(const world::Paid& paid) { remark(line("paid", paid.gold)); }
  void operator()(const world::Received& received) { remark(line_for(received.find, 0)); }
  void operator()(const world::Invited& invited) {
    announce(line("party_code", catalog_.say_code(invited.code),
                  static_cast<int>(view_.content.tuning.party.code_lasts.count())));
  }
  void operator()(const world::Joined& joined) { announce(line("party_joined", person(joined.leader))); }
  void operator()(const world::Left& /*event*/) { announce(line("party_left")); }
  void operator()(const world::Removed& removed) { announce(line("party_removed", person(removed.member))); }

  void operator()(const wilds::Entered& entered) {
    announce(entered.teleported ? line("teleported", noun(entered.zone.text)) : line_for(entered.zone));
    if (const auto outlook = view_.in_wilds(); outlook && outlook->zone.tier > 0) {
      remark(line("rift_entered", outlook->zone.tier));
    }
    tally_.arrived = true;
  }
  void operator()(const wilds::Walked& walked) {
    tally_.walked = walked.direction;
    ++tally_.steps;
  }
  void operator()(const wilds::Reached& reached) {
    tally_.reached = reached.landmark;
    if (reached.new_checkpoint) {
      remark(line("checkpoint_set"));
    }
  }
  void operator()(const wilds::Displaced& /*event*/) {
    announce(line("displaced"));
    tally_.arrived = true;
    tally_.walked.reset();
  }
  void operator()(const wilds::Hindered& hindered) { tally_.hindered = hindered.effect; }
  void operator()(const wilds::AbilityFired& fired) { tally_.abilities.push_back(fired.ability); }
  void operator()(const wilds::EnemyAffected& affected) { tally_.enemy_effects.push_back(affected); }
  void operator()(const wilds::EnemyWithered& withered) { tally_.withered += withered.damage; }
  void operator()(const wilds::EnemyReturned& returned) { tally_.returned.add(returned.kind.text); }
  void operator()(const wilds::RiftCleared& cleared) { remark(line("rift_cleared", cleared.tier)); }
  void operator()(const wilds::Fled& fled) { tally_.fled = fled.direction; }
  void operator()(const wilds::Waited& /*event*/) { announce(line("waited")); }
  void operator()(const wilds::Braced& braced) { tally_.stance = braced.stance; }
  void operator()(const wilds::HeroStruck& struck) {
    Strikes& strikes = struck.counterattack ? tally_.counters : tally_.attacks;
    const auto& hit = struck.blow.hit;
    const auto [known, fresh] = was_hit_.emplace(std::pair(struck.enemy, struck.counterattack), hit.has_value());
    if (hit && !fresh && !std::exchange(known->second, true)) {
      --std::ranges::find(strikes.missed.items, struck.blow.foe.text, &Counted::noun)->count;
      std::erase_if(strikes.missed.items, [](const Counted& missed) { return missed.count == 0; });
      strikes.hit.add(struck.blow.foe.text);
    } else if (fresh) {
      (hit ? strikes.hit : strikes.missed).add(struck.blow.foe.text);
    }
    strikes.damage = std::min(strikes.damage + struck.blow.damage(), game::largest_amount);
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
  void remark(Line line) {
    std::erase(tally_.asides, line);
    tally_.asides.push_back(std::move(line));
  }

  [[nodiscard]] People ally(const game::HeroId& id) const { return person(with_id(view_.party().heroes, id).person); }

  Tally& tally_;
  const game::View& view_;
  const game::Hero& hero_;
  const Catalog& catalog_;
  /// An enemy struck many times is still one enemy, and was missed only if it was never hit.
  std::map<std::pair<wilds::EnemyNumber, bool>, bool> was_hit_;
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
