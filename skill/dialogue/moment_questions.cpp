#include "skill/dialogue/moment_questions.hpp"

#include <ranges>

#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/counsel.hpp"
#include "narration/telling/facts.hpp"
#include "narration/telling/foe_counsel.hpp"
#include "narration/telling/hero_sheet.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/guidance.hpp"
#include "skill/dialogue/kit_questions.hpp"

namespace lantern::skill {
namespace {

using intents::Aspect;
using narration::Line;

bool say_all(const Conversation& talk, const std::vector<Line>& lines) {
  std::ranges::for_each(lines, [&](const Line& each) { talk.outcome.script.important(each); });
  return !lines.empty();
}

bool say_all(const Conversation& talk, const std::optional<Line>& said) {
  return said && say_all(talk, std::vector{*said});
}

bool tell_of_somebody(const Conversation& talk, const std::string& name) {
  const game::View view = talk.view();
  for (const game::Hero& ally : view.party().heroes) {
    if (ally.person.name == name && ally.id != view.facts.speaker) {
      return say_all(talk, narration::ally_report(ally, view));
    }
  }
  return say_all(talk, narration::narrator_here(view).facts(name, view));
}

bool tell_weakness(const Conversation& talk, const std::string& foe) {
  if (find_id(talk.context.content.enemies, game::EnemyKindId{foe}) == nullptr) {
    return false;
  }
  std::vector<Line> lines = narration::facts_about(foe, talk.view());
  std::erase_if(lines, [](const Line& each) { return each.key != "enemy_fears" && each.key != "enemy_resists"; });
  if (lines.empty() || lines.back().key != "enemy_fears") {
    lines.push_back(narration::line("fact_no_weakness"));
  }
  std::ranges::reverse(lines);
  return say_all(talk, lines);
}

bool weigh(const Conversation& talk, const std::vector<std::string>& ids) {
  const narration::Lore lore = talk.lore();
  for (const std::string& id : std::span(ids).first(2)) {
    talk.outcome.script.important(narration::facts_about(id, talk.view()).front());
    if (auto about = lore.find({narration::WorldKey::Kind::about, "", id})) {
      talk.outcome.script.held_back.push_back(std::move(*about));
    }
  }
  return true;
}

bool tell_where(const Conversation& talk, const WorldQuery& query) {
  const game::View view = talk.view();
  for (const auto& group : query.subjects) {
    const std::string& id = group.front();
    if (is_known(id, view) && talk.catalog().lexicon().nouns.contains(id)) {
      const auto where = narration::whereabouts_of(id, view);
      return say_all(talk, where);
    }
  }
  return false;
}

bool say_script(const Conversation& talk, narration::Script script) {
  talk.outcome.script = std::move(script);
  return !talk.outcome.script.sentences.empty();
}

/// The first answer that any subject gets, or else one of the others.
bool say_of_any(const Conversation& talk, const WorldQuery& query, auto answer,
                const std::vector<std::string>& others = {}) {
  intents::Subjects subjects = query.subjects;
  subjects.push_back(others);
  return std::ranges::any_of(std::views::join(subjects), [&](const std::string& id) {
    const bool is_answered = is_known(id, talk.view()) && say_all(talk, answer(id, talk.view()));
    if (is_answered && !id.empty()) {
      talk.dialogue.chat.subject = id;
    }
    return is_answered;
  });
}

bool tell_foes(const Conversation& talk) {
  narration::Script script;
  narration::narrator_here(talk.view()).tell_foes(script, talk.view());
  return say_script(talk, std::move(script)) ||
         (foes_in_view(talk.view()).empty() && say_all(talk, narration::line("fact_no_foes")));
}

/// Each place has its own bag, shop and dangers.
std::optional<narration::Query> query_in_venue(Aspect aspect) {
  using narration::Query;
  switch (aspect) {
    case Aspect::odds:
    case Aspect::count:
    case Aspect::threat:
    case Aspect::distance: return Query::look;
    case Aspect::drink:
    case Aspect::ailing:
    case Aspect::own_health:
    case Aspect::level:
    case Aspect::figures:
    case Aspect::cause:
    case Aspect::progress: return Query::status;
    case Aspect::powers:
    case Aspect::spares:
    case Aspect::wearing:
    case Aspect::gold:
    case Aspect::potions:
    case Aspect::skill:
    case Aspect::loot: return Query::inventory;
    case Aspect::upgrade: return Query::compare;
    case Aspect::worth:
    case Aspect::price: return Query::shop;
    case Aspect::target:
    case Aspect::advice: return Query::hint;
    case Aspect::options: return Query::help;
    default: return std::nullopt;
  }
}

/// Health and potions are often asked after together.
bool tell_condition(const Conversation& talk, const WorldQuery& query, Aspect aspect) {
  const auto names = [&](const std::string& id) {
    return std::ranges::count(std::views::join(query.subjects), id) > 0;
  };
  if (aspect == Aspect::own_health || query.wants(Aspect::health) || names("rule_health")) {
    say_all(talk, narration::own_health(talk.view()));
  }
  if (aspect == Aspect::potions || names("rule_potions")) {
    say_all(talk, narration::remedies_of(talk.view()));
  }
  return true;
}

/// Advice to drink is an offer too.
bool tell_whether_to_drink(const Conversation& talk) {
  const Line advice = narration::whether_to_drink(talk.view());
  if (advice.arguments.front() == narration::Value(std::string("yes"))) {
    talk.outcome.offer = intents::Heard{intents::Intent::potion};
  }
  return say_all(talk, advice);
}

bool tell_of_hero(const Conversation& talk, const WorldQuery& query, Aspect aspect) {
  const game::View view = talk.view();
  const game::Hero& hero = view.hero();
  const auto own_figure = [](const std::string& id, const game::View& seen) {
    return game::named<game::Stat>(id) ? narration::facts_about(id, seen) : std::vector<Line>{};
  };
  switch (aspect) {
    case Aspect::own_health:
    case Aspect::potions: return tell_condition(talk, query, aspect);
    case Aspect::drink: return tell_whether_to_drink(talk);
    case Aspect::gold: return say_all(talk, narration::line("fact_gold", hero.gold));

    case Aspect::level: return say_all(talk, narration::level_of(view));
    case Aspect::identity:
      return say_all(talk, narration::line("fact_identity", narration::person(hero.person), hero.level,
                                           narration::noun(hero.hero_class.text)));
    case Aspect::figures: return say_of_any(talk, query, own_figure) || say_all(talk, narration::figures_of(view));
    case Aspect::ailing: return say_all(talk, narration::effects_on_hero(view));
    case Aspect::cause: return say_of_any(talk, query, narration::cause_of, {""});
    case Aspect::progress: return say_all(talk, narration::progress_of(view));
    case Aspect::distance: return say_of_any(talk, query, narration::distance_of, {""});
    default: return false;
  }
}

bool tell_of_foes(const Conversation& talk, const WorldQuery& query, Aspect aspect) {
  const game::View view = talk.view();
  switch (aspect) {
    case Aspect::odds: {
      const std::vector<std::string> measured = with_figures(query, view);
      return say_all(talk, narration::odds_against(measured.empty() ? "" : measured.front(), view));
    }
    case Aspect::count: return tell_foes(talk);
    case Aspect::threat: return say_of_any(talk, query, narration::threat_of, {""});
    case Aspect::temper: return say_of_any(talk, query, narration::temper_of, {""});
    case Aspect::target: return say_all(talk, narration::best_target(view).value_or(narration::line("fact_no_foes")));
    default: return false;
  }
}

bool tell_how_things_stand(const Conversation& talk, const WorldQuery& query) {
  const game::View view = talk.view();
  // Their words leave no doubt, whatever else the question is like.
  const auto named = std::ranges::find_first_of(query.aspects, std::array{Aspect::ailing, Aspect::distance});
  const Aspect aspect = named != query.aspects.end() && !query.wants(Aspect::cause) && !query.wants(Aspect::level)
                            ? *named
                            : query.aspects.back();
  const auto asked = is_venue(view.hero().place) ? query_in_venue(aspect) : std::nullopt;
  if (auto own = asked ? narration::narrator_here(view).answer(*asked, view) : std::nullopt) {
    return say_script(talk, std::move(*own));
  }
  if (aspect == Aspect::options) {
    return say_all(talk, talk.dialogue.question ? narration::line("fact_only_answers")
                                                : narration::line("declined", spoken_choices(talk)));
  }
  return tell_of_hero(talk, query, aspect) || answer_about_kit(talk, query, aspect) ||
         tell_of_foes(talk, query, aspect);
}

}  // namespace

bool answer_moment(const Conversation& talk, const WorldQuery& query) {
  const game::View view = talk.view();
  if (!query.name.empty() && tell_of_somebody(talk, query.name)) {
    return true;
  }
  if ((query.wants(Aspect::choice) || query.wants(Aspect::advice)) && !is_venue(view.hero().place) &&
      answer_about_kit(talk, query, Aspect::choice)) {
    return true;
  }
  if (query.asks() && tell_how_things_stand(talk, query)) {
    return true;
  }
  if (query.wants(Aspect::ways)) {
    talk.outcome.script = narration::ways_out(view);
    return true;
  }
  const std::vector<std::string> measured = with_figures(query, view);
  const auto foe = std::ranges::find_first_of(measured, foes_in_view(view));
  if (query.wants(Aspect::choice) && measured.size() > 1) {
    weigh(talk, measured);
    say_all(talk, foe != measured.end() && !is_venue(view.hero().place) ? narration::best_target(view) : std::nullopt);
    return true;
  }
  if (const auto foes = foes_in_view(view);
      query.wants(Aspect::choice) && measured.size() < 2 && !foes.empty() && foes.front() != foes.back()) {
    weigh(talk, {foes.front(), foes.back()});
    say_all(talk, narration::best_target(view));
    return true;
  }
  if (query.wants(Aspect::choice) && measured.size() < 2 && is_venue(view.hero().place)) {
    if (auto weighed = narration::narrator_here(view).answer(narration::Query::compare, view)) {
      talk.outcome.script = std::move(*weighed);
      return true;
    }
  }
  if (query.wants(Aspect::weakness) &&
      std::ranges::any_of(measured, [&](const std::string& id) { return tell_weakness(talk, id); })) {
    return true;
  }
  if (query.wants(Aspect::health) && foe != measured.end()) {
    talk.dialogue.chat.subject = *foe;
    say_all(talk, narration::health_of_foes(*foe, view));
    say_all(talk, narration::blows_left(*foe, view));
    return true;
  }
  return query.wants(Aspect::place) && !query.subjects.empty() && tell_where(talk, query);
}

}  // namespace lantern::skill
