#include "narration/rulesets/hunts/telling.hpp"

#include <iterator>

#include "game/rulesets/hunts/reading.hpp"

namespace lantern::narration::hunts {
namespace {

struct HuntTeller {
  const game::View& view;
  const hunts::Lodge& lodge;
  const hunts::Rules& rules;
  Script& script;

  [[nodiscard]] const hunts::Hunter* hunter() const { return hunter_of(lodge, view.facts.speaker); }

  void tell_wave() const {
    if (const Nouns beasts = foe_nouns(view); beasts.total() > 0) {
      script.important(line("hunt_wave", beasts));
    }
  }

  void tell_ending(const hunts::Ending& ending) const {
    if (!ending.won) {
      script.essential(ending.called_off ? line("hunt_called_off") : line("hunt_lost"));
    } else if (ending.parts.empty()) {
      script.essential(line("hunt_won_without_you"));
    } else {
      script.essential(line("hunt_won", ending.experience, ending.gold));
      script.important(line("hunt_parts", nouns_for(ending.parts)));
    }
  }

  void tell_blows(const hunts::HuntNews& news) const {
    const auto knock = news.knock && game::contains(news.slain, news.knock->beast) ? std::nullopt : news.knock;
    if (knock && knock->tied) {
      script.important(knock->own ? line("hunt_tie_won", noun(knock->beast.text))
                                  : line("hunt_tie_lost", noun(knock->beast.text), person(knock->by)));
    } else if (knock && news.avoided && news.lost == 0) {
      script.important(line("hunt_knocked", noun(knock->beast.text)));
    }
    const Nouns beast = noun(news.struck_by.text);
    const bool by_one = !news.struck_by.text.empty();
    if (news.fell && by_one) {
      script.essential(line("hunt_fell", beast, news.lost));
    } else if (news.lost > 0 && (news.fell || hunter() == nullptr)) {
      script.essential(line("round_taken_plain", news.lost));
    } else if (news.lost > 0) {
      script.essential(by_one ? line("hunt_struck", beast, news.lost, hunter()->health)
                              : line("round_taken", news.lost, hunter()->health));
    } else if (news.avoided) {
      script.important(line("hunt_avoided"));
    }
  }

  /// `late` news are of an earlier move. Without a word of that, they would be heard as the result of this one.
  void tell(const hunts::HuntNews& news, bool late) const {
    if (!news.slain.empty() && (!news.ending || news.slain.size() == 1)) {
      script.important(line("trial_slain", nouns_of(news.slain, [](const game::EnemyKindId& id) { return id.text; })));
    }
    if (news.staggered && !game::contains(news.slain, *news.staggered)) {
      script.important(line("hunt_staggered", noun(news.staggered->text)));
    }
    if (late && (news.lost > 0 || news.avoided)) {
      script.sentences.push_back({line("hunt_earlier"), news.lost > 0 ? Priority::essential : Priority::important});
    }
    tell_blows(news);
    if (news.ending) {
      tell_ending(*news.ending);
    } else if (news.bled_out) {
      script.essential(line("hunt_bled_out"));
    } else if (news.revived_by && hunter() != nullptr) {
      script.essential(line("hunt_revived_by", person(*news.revived_by), hunter()->health));
    } else if (hunter() != nullptr && !hunter()->stands() && news.fell) {
      script.essential(line("hunt_bleeding", hunter()->bleeding));
    }
    if (news.new_wave && !news.ending) {
      tell_wave();
    }
  }

  void tell_deed(const hunts::Deed& deed, const hunts::Acted& acted) const {
    const auto& blow = acted.blow;
    if (deed.move == hunts::Move::dash) {
      script.essential(blow ? line("hunt_dash_cut", noun(blow->foe.text), blow->damage()) : line("hunt_dashed"));
    } else if (blow) {
      const bool glanced = blow->hit->has(game::StepKind::glancing);
      script.essential(line(glanced ? Key<Nouns, int>("hunt_glanced") : Key<Nouns, int>("hunt_dealt"),
                            noun(blow->foe.text), blow->damage()));
    } else if (deed.move == hunts::Move::step) {
      script.essential(line("hunt_stepped", std::string(name_of(deed.spot))));
    } else if (deed.move == hunts::Move::revive) {
      script.essential(acted.revived ? line("hunt_revived", person(*acted.revived)) : line("hunt_too_late"));
    } else {
      script.essential(line("hunt_waited"));
    }
  }

  void operator()(const hunts::Lingered& lingered) const {
    tell(lingered.parting, /*late=*/true);
    Script lodge_itself = answer(lodge, Query::look, view).value();
    std::ranges::move(lodge_itself.sentences, std::back_inserter(script.sentences));
    script.held_back = std::move(lodge_itself.held_back);
  }

  void operator()(const hunts::Joined& joined) const {
    if (joined.late) {
      script.essential(line("hunt_joined", noun(joined.hunt.text), foe_nouns(view)));
      return;
    }
    if (trophies_of(lodge, view.facts.speaker).won.empty()) {
      script.important(line("hunt_welcome"));
    }
    script.important(line_for(joined.hunt));
    tell_wave();
  }

  void operator()(const hunts::Armed& armed) const {
    script.essential(armed.crafted ? line("hunt_crafted", noun(armed.weapon.text))
                                   : line("hunt_wielded", noun(armed.weapon.text)));
    script.important(hook_of(with_id(rules.weapons, armed.weapon)));
  }

  void operator()(const hunts::Acted& acted) const {
    tell(acted.before, /*late=*/true);
    if (script.sentences.empty()) {
      script.budget = acted.after.ending ? victory_budget : round_budget;
    }
    if (acted.deed) {
      tell_deed(*acted.deed, acted);
    } else if (hunter() != nullptr && !acted.before.fell) {
      script.essential(line("hunt_bleeding", hunter()->bleeding));
    }
    tell(acted.after, /*late=*/false);
    if (const hunts::Hunter* own = hunter();
        own != nullptr && own->deed && own->deed->warned && !wind_ups(*lodge.chase, lodge.chase->beat, rules).empty()) {
      script.important(line("hunt_pending"));
    }
  }

  void operator()(const hunts::HuntNewsArrived& arrived) const { tell(arrived.news, /*late=*/true); }
};

}  // namespace

Nouns nouns_for(const std::map<hunts::Part, int>& parts) {
  Nouns nouns;
  for (const auto& [part, count] : parts) {
    nouns.items.push_back({noun_for(part), count});
  }
  return nouns;
}

Line hook_of(const hunts::Weapon& weapon) {
  return line("hunt_hook", noun(weapon.id.text), std::string(weapon.hook ? game::name_of(*weapon.hook) : "none"),
              weapon.amount);
}

Script tell(const hunts::Event& event, const game::View& view) {
  Script script;
  std::visit(HuntTeller{view, view.party_state<Lodge>(), view.content.rules.get<hunts::Rules>(), script}, event);
  return script;
}

}  // namespace lantern::narration::hunts
