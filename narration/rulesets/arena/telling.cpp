#include "narration/rulesets/arena/telling.hpp"

#include <algorithm>
#include <variant>

#include "game/rulesets/arena/builds.hpp"
#include "game/rulesets/arena/resolve.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"

namespace lantern::narration::arena {
namespace {

struct ArenaTeller {
  const arena::Career& career;
  const arena::Rules& rules;
  Script& script;

  static Nouns perks_of(const arena::Fighter& fighter) {
    Nouns perks;
    for (const arena::Perk perk : game::values_of<arena::Perk>()) {
      if (fighter[perk] > 0) {
        perks.items.push_back({noun_for(perk), fighter[perk]});
      }
    }
    return perks;
  }

  [[nodiscard]] const game::Build& build() const {
    return career.mode == arena::Mode::draft ? career.drafted[game::Side::player] : career.build;
  }

  void tell_where() const {
    switch (career.mode) {
      case arena::Mode::ladder: script.essential(line("arena_where", std::string("ladder"), career.rung)); break;
      case arena::Mode::gauntlet:
        script.essential(line("arena_where", std::string("gauntlet"), career.run_wins + 1));
        break;
      case arena::Mode::draft:
        script.essential(line("arena_where", std::string("draft"),
                              std::min(static_cast<int>(build().size()) + 1, rules.play.draft_picks)));
        break;
    }
  }

  /// What the player is about to be asked to choose from.
  void tell_choices(Priority priority) const {
    const std::size_t before = script.sentences.size();
    for (const game::PieceId& id : on_offer(career)) {
      script.sentences.push_back(
          {line("arena_item", noun(id.text), perks_of(with_id(rules.pieces, id).perks)), priority});
    }
    if (career.mode == arena::Mode::ladder && career.rewards.empty()) {
      Nouns beasts = nouns_of(career.beasts, [](const game::EnemyKindId& id) { return id.text; });
      beasts.either = true;
      script.sentences.push_back(
          {is_night(career, rules) ? line("arena_night", beasts) : line("arena_day", beasts), priority});
    }
    script.leading_in = script.sentences.size() - before;
  }

  /// `detail` is the priority of all but the turning point and the result.
  void tell_course(const arena::Story& story, Priority detail) const {
    using arena::Ending;
    const std::string way = story.verdict.winner == game::Side::player ? "for" : "against";
    if (story.turning_point > 0) {
      script.important(line("arena_turning", story.turning_point, way));
    }
    if (story.telling) {
      script.sentences.push_back({line("arena_telling", noun(noun_for(*story.telling)), way), detail});
    }
    int rose_on = 0;
    for (const arena::Frenzy& rise : rules.bout.frenzy) {
      rose_on = rise.turn <= story.turns ? std::max(rose_on, rise.turn) : rose_on;
    }
    if (rose_on > 0) {
      script.important(line("arena_frenzy", rose_on, frenzy_on(story.turns, rules.bout)));
    }
    switch (story.verdict.ending) {
      case Ending::knockout: script.essential(line("arena_knockout", way, story.turns, story.winners_health)); break;
      case Ending::time: script.essential(line("arena_on_time", way)); break;
      case Ending::draw: script.essential(line("arena_draw")); break;
      default: script.essential(line("arena_both_fell", way, std::string(game::name_of(story.verdict.ending)))); break;
    }
  }

  void operator()(const arena::Arrived& /*event*/) const {
    if (career.build.empty() && career.mode == arena::Mode::ladder) {
      script.important(line("arena_welcome"));
    } else {
      tell_where();
    }
    tell_choices(Priority::essential);
  }

  void operator()(const arena::Picked& picked) const {
    script.essential(line("arena_took", noun(picked.piece.text)));
    if (picked.dropped) {
      script.important(line("arena_dropped", noun(picked.dropped->text)));
    }
    if (picked.house_pick) {
      script.important(line("arena_house_took", noun(picked.house_pick->text)));
    }
    tell_choices(Priority::essential);
  }

  void operator()(const arena::Fought& fought) const {
    const std::string first = fought.story.first == game::Side::player ? "you" : "them";
    script.important(fought.rival ? line("arena_duel_opening", person(fought.rival->person), first)
                                  : line("arena_opening", noun(fought.opponent.text), first));
    tell_course(fought.story, Priority::colour);
    if (fought.experience + fought.gold > 0) {
      script.important(line("arena_winnings", fought.experience, fought.gold));
    }
    if (fought.find) {
      script.important(line_for(*fought.find, 0));
    }
    if (fought.run_over) {
      script.important(line("arena_run_over", *fought.run_over));
    }
    if (career.mode == arena::Mode::gauntlet) {
      tell_where();
    } else if (career.mode == arena::Mode::ladder && !fought.rival && (!fought.on_ladder || career.rewards.empty())) {
      script.important(line("arena_slipped", career.rung));
    }
    tell_choices(Priority::essential);
  }

  void tell_rank(const game::View& view) const {
    script.essential(line("arena_rank", view.facts.rivals.rank, career.fame()));
    const auto leader = std::ranges::max_element(view.facts.rivals.known, {}, &game::Rival::fame);
    if (view.facts.rivals.rank != 1 && leader != view.facts.rivals.known.end() && leader->fame > 0) {
      script.important(line("arena_leader", person(leader->person), leader->fame));
    }
  }

  void tell_build() const {
    arena::Fighter fighter = fighter_with(build(), rules);
    --fighter[arena::Perk::strikes];
    script.essential(line("arena_sheet", perks_of(fighter)));
    if (!build().empty()) {
      script.important(
          line("arena_build", nouns_of(build(), [](const game::PieceId& id) { return id.text; }, build().size())));
    }
  }
};

}  // namespace

Script tell(const arena::Event& event, const game::View& view) {
  Script script;
  std::visit(ArenaTeller{view.hero_state<Career>(), view.content.rules.get<arena::Rules>(), script}, event);
  return script;
}

std::vector<Line> facts(const std::string& id, const game::View& view) {
  const auto& rules = view.content.rules.get<arena::Rules>();
  if (const auto* piece = find_id(rules.pieces, game::PieceId{id})) {
    return {line("arena_item", noun(id), ArenaTeller::perks_of(piece->perks))};
  }
  for (const auto* beasts : {&rules.day_beasts, &rules.night_beasts}) {
    if (const auto* beast = find_id(*beasts, game::EnemyKindId{id})) {
      arena::Fighter fighter = as_met(*beast, view.hero_state<Career>(), rules);
      --fighter[arena::Perk::strikes];
      return {line("arena_item", noun(id), ArenaTeller::perks_of(fighter))};
    }
  }
  return {};
}

std::optional<Script> answer(const arena::Career& career, Query query, const game::View& view) {
  Script script;
  const ArenaTeller teller{career, view.content.rules.get<arena::Rules>(), script};
  const bool weighs = (query == Query::compare || query == Query::hint) && !on_offer(career).empty();
  if (weighs) {
    script.essential(line("arena_better", noun(advise(career, view).front().what.id)));
  } else if (query == Query::compare && career.mode == arena::Mode::ladder && career.beasts.size() > 1) {
    script.essential(line("arena_easier", noun(easiest_beast(career, teller.rules).text)));
  } else if (query == Query::look || query == Query::hint || query == Query::shop) {
    teller.tell_where();
    teller.tell_choices(Priority::essential);
  } else if (query == Query::status || query == Query::inventory) {
    teller.tell_build();
  } else if (query == Query::rank) {
    teller.tell_rank(view);
  } else if (query == Query::combat_log && career.last_bout) {
    teller.tell_course(*career.last_bout, Priority::important);
    script.important(line("arena_totals", career.last_bout->dealt, career.last_bout->taken));
  } else if (query == Query::help) {
    script.essential(line("arena_help"));
    script.important(line("arena_help_effects"));
  } else {
    return std::nullopt;
  }
  return script;
}

std::optional<Prompt> offer(const arena::Career& career, const game::Order& order, const game::View& /*view*/) {
  if (order.verb == game::Verb::choose) {
    return Prompt{.line = line("prompt_arena_choose"), .offers = false};
  }
  const bool has_choice = career.mode == arena::Mode::ladder && career.beasts.size() > 1;
  return Prompt{.line = has_choice ? line("prompt_arena_opponent") : line("prompt_arena_fight"), .offers = !has_choice};
}

}  // namespace lantern::narration::arena
