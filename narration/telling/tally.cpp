#include "narration/telling/tally.hpp"

#include <tuple>
#include <utility>

#include "game/model/sheet.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/catalog.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration {
namespace {

namespace world = game::world;

/// There is no catch-all here: a new event does not compile until this says how it sounds.
class Tallier {
 public:
  Tallier(Tally& tally, const game::View& view, const Catalog& catalog)
      : tally_(tally), view_(view), hero_(view.hero()), catalog_(catalog) {}

  template <class... Members>
  void operator()(const std::variant<Members...>& family) {
    std::visit(*this, family);
  }

  void operator()(const game::RulesetEvent& event) { tell_event(event, tally_, view_); }

  void operator()(const game::Healed& healed) {
    if (healed.remedy == game::Remedy::potion) {
      tally_.potions += healed.charges;
      tally_.healed_by_potions += healed.amount;
    } else if (healed.remedy == game::Remedy::mend) {
      tally_.announce(healed.hero == hero_.id ? line("mended_self", healed.amount)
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
  void operator()(const game::Levelled& levelled) {
    if (levelled.hero != hero_.id) {
      return;
    }
    tally_.levelled = true;
    const auto& talent = with_id(view_.content.classes, hero_.hero_class).talent;
    if (talent && with_id(view_.content.abilities, *talent).level == levelled.level && !game::is_venue(hero_.place)) {
      tally_.remark(line("talent_learnt", noun(talent->text)));
    }
  }
  void operator()(const game::ParagonEarned& earned) {
    if (earned.hero == hero_.id) {
      tally_.remark(line("paragon_earned"));
    }
  }
  void operator()(const game::Affected& affected) { tally_.effects.push_back(affected.effect); }
  void operator()(const game::Refitted& /*too small to be worth the words*/) {}
  void operator()(const game::Downed& /*downed*/) { tally_.downed = true; }
  void operator()(const game::Died& died) { tally_.died_losing = died.experience_lost; }
  void operator()(const game::NewsArrived& /*told by the digest*/) {}

  void operator()(const world::CameHome& /*event*/) {
    tally_.announce(game::overworld().bars_potions(view_.state) ? line("came_home_dry", hero_.health)
                                                                : line("came_home", hero_.health));
  }
  void operator()(const world::Introduced& introduced) { tally_.remark(narrator_of(introduced.venue).introduction()); }
  void operator()(const world::ChainCut& /*event*/) { tally_.remark(line("chain_cut")); }
  void operator()(const world::ChainBroken& /*event*/) { tally_.remark(line("chain_broken")); }
  void operator()(const world::ReachedAlly& reached) {
    tally_.announce(line("reached_ally", person(reached.ally), noun(game::location_of(view_))));
    tally_.arrived = true;
  }
  void operator()(const world::Renamed& /*event*/) { tally_.announce(line("renamed", person(hero_.person))); }
  void operator()(const world::PronounChosen& /*event*/) {
    tally_.announce(line("pronoun_chosen", person(hero_.person)));
  }
  void operator()(const world::ClassChosen& /*event*/) {
    tally_.announce(line("class_chosen", noun(hero_.hero_class.text), noun(hero_.weapon.text), hero_.health));
    if (const int full = max_health(hero_, view_.content); hero_.health < full) {
      tally_.remark(line("class_keeps_wounds", full));
    }
  }
  void operator()(const world::Equipped& equipped) {
    const Nouns items = nouns_of(equipped.items, [](const game::ItemId& item) { return item.text; });
    if (equipped.items.size() > items.items.size()) {
      tally_.announce(line("equipped_many", static_cast<int>(equipped.items.size())));
    } else if (equipped.items.size() > 1 || !with_id(view_.content.items, equipped.items.front()).weapon) {
      tally_.announce(line("equipped_best", items));
    } else {
      tally_.announce(equipped.favoured ? line("equipped_favoured", items) : line("equipped", items));
    }
  }
  void operator()(const world::TakenOff& taken) { tally_.announce(line("taken_off", noun(taken.item.text))); }
  void operator()(const world::GemSet& set) {
    tally_.announce(set.in_place_of ? line("gem_swapped", noun(set.gem.text), noun(set.in_place_of->text))
                                    : line("gem_set", noun(set.gem.text)));
  }
  void operator()(const world::GemRemoved& removed) { tally_.announce(line("gem_removed", noun(removed.gem.text))); }
  void operator()(const world::StarLit& lit) {
    tally_.announce(line("star_lit", noun(lit.star.text),
                         game::interval_of(with_id(view_.content.abilities, lit.star), view_.content.tuning.triggers)));
  }
  void operator()(const world::ParagonSpent& spent) {
    tally_.announce(line("paragon_spent", spent.points, noun(name_of(spent.stat))));
  }
  void operator()(const world::Sold& sold) {
    world::Sold& sales = tally_.sales;
    std::erase(tally_.announcements, line("sold", sales.pieces, sales.gold));
    sales.pieces += sold.pieces;
    sales.gold += sold.gold;
    tally_.announce(line("sold", sales.pieces, sales.gold));
  }
  void operator()(const world::Bought& bought) { tally_.announce(line("bought", noun(bought.find.id), bought.gold)); }
  void operator()(const world::PotionsBought& bought) {
    tally_.announce(line("potions_bought", bought.count, bought.gold));
  }
  void operator()(const world::ModifiersSet& /*event*/) { tally_.announce(line_for(hero_.journey.modifiers)); }
  void operator()(const world::ScenePlayed& played) { tally_.scene.push_back(line_for(played.step)); }
  void operator()(const world::Answered& answered) { tally_.scene.push_back(line_for(answered.step, answered.answer)); }
  void operator()(const world::Paid& paid) { tally_.remark(line("paid", paid.gold)); }
  void operator()(const world::Received& received) { tally_.remark(line_for(received.find, 0)); }
  void operator()(const world::Invited& invited) {
    tally_.code = line("party_code", catalog_.say_code(invited.code),
                       static_cast<int>(view_.content.tuning.party.code_lasts.count()));
    tally_.announce(*tally_.code);
  }
  void operator()(const world::Joined& joined) { tally_.announce(line("party_joined", person(joined.leader))); }
  void operator()(const world::Left& /*event*/) { tally_.announce(line("party_left")); }
  void operator()(const world::Removed& removed) { tally_.announce(line("party_removed", person(removed.member))); }

 private:
  [[nodiscard]] People ally(const game::HeroId& id) const { return person(with_id(view_.party().heroes, id).person); }

  Tally& tally_;
  const game::View& view_;
  const game::Hero& hero_;
  const Catalog& catalog_;
};

}  // namespace

void tell_event(const game::RulesetEvent& event, Tally& tally, const game::View& after) {
  for (const Narrator* narrator : narrators()) {
    narrator->tell(event, tally, after);
  }
}

Tally tally_of(const game::Events& events, const game::View& after, const Catalog& catalog) {
  Tally tally;
  Tallier tallier(tally, after, catalog);
  for (const game::Event& event : events) {
    tallier(event);
  }
  return tally;
}

}  // namespace lantern::narration
