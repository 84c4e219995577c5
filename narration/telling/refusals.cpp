#include "narration/telling/refusals.hpp"

#include "narration/catalog/line.hpp"
#include "narration/telling/narrator.hpp"

namespace lantern::narration {

Line line_for(const game::Refusal& refusal) {
  using game::Reason;
  if (auto own = ask_narrators([&](const Narrator& narrator) { return narrator.refusal(refusal); })) {
    return std::move(*own);
  }
  const People ally = person(refusal.who);
  switch (refusal.reason.as<Reason>().value()) {
    case Reason::downed: break;
    case Reason::at_hideout: return line("refuse_at_hideout");
    case Reason::only_at_hideout: return line("refuse_only_at_hideout");
    case Reason::already_there: return line("refuse_already_there");
    case Reason::in_a_fight: return line("refuse_in_a_fight");
    case Reason::not_in_a_fight: return line("refuse_not_in_a_fight");
    case Reason::ally_unhurt: return line("refuse_ally_unhurt", ally);
    case Reason::ally_elsewhere: return line("refuse_ally_elsewhere", ally);
    case Reason::ally_not_downed: return line("refuse_ally_not_downed", ally);
    case Reason::not_carried: return line("refuse_not_carried");
    case Reason::not_for_sale: return line("refuse_not_for_sale");
    case Reason::too_poor: return line("refuse_too_poor");
    case Reason::potions_full: return line("refuse_potions_full");
    case Reason::potions_barred: return line("refuse_potions_barred");
    case Reason::nothing_better: return line("refuse_nothing_better");
    case Reason::no_junk: return line("refuse_no_junk");
    case Reason::gem_not_set: return line("refuse_gem_not_set");
    case Reason::star_too_far: return line("refuse_star_too_far");
    case Reason::no_paragon_points: return line("refuse_no_paragon_points");
    case Reason::no_way_back: return line("refuse_no_way_back");
    case Reason::no_checkpoint: return line("refuse_no_checkpoint");
    case Reason::endgame_locked: return line("refuse_endgame_locked");
    case Reason::rift_too_deep: return line("refuse_rift_too_deep");
    case Reason::nothing_to_do: return line("refuse_nothing_to_do");
    case Reason::no_question: return line("refuse_no_question");
    case Reason::answer_closed: return line("refuse_answer_closed");
    case Reason::lacks_keepsake: return line("refuse_lacks_keepsake");
    case Reason::not_in_a_party: return line("refuse_not_in_a_party");
    case Reason::already_in_that_party: return line("refuse_already_in_that_party");
    case Reason::party_full: return line("refuse_party_full");
    case Reason::not_the_leader: return line("refuse_not_the_leader", ally);
    case Reason::no_rival: return line("refuse_no_rival");
    case Reason::not_here: return line("refuse_not_here");
  }
  return line("refuse_downed");
}

}  // namespace lantern::narration
