#include "narration/telling/digest.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "narration/catalog/line.hpp"
#include "narration/telling/tally.hpp"

namespace lantern::narration {
namespace {

using game::NoticeKind;

struct NoticeKey {
  NoticeKind kind;
  Key<People> key;
};

/// In the order that they are told, which is also the order of their claim on the budget.
constexpr std::array<NoticeKey, names(NoticeKind{}).size()> notice_keys{{
    {NoticeKind::removed_you, "news_removed_you"},
    {NoticeKind::fell, "news_fell"},
    {NoticeKind::raised_you, "news_raised_you"},
    {NoticeKind::mended_you, "news_mended_you"},
    {NoticeKind::died, "news_died"},
    {NoticeKind::joined, "news_joined"},
    {NoticeKind::left, "news_left"},
    {NoticeKind::left_you_leading, "news_left_you_leading"},
}};

/// A fall is old news once the ally is up again.
bool still_true(const game::Notice& notice, const game::Party& party) {
  return notice.kind != NoticeKind::fell || std::ranges::any_of(party.heroes, [&](const game::Hero& ally) {
           return ally.life == game::Life::downed && ally.person == notice.who;
         });
}

void tell_news(Script& script, const game::News& news, const game::View& view) {
  const game::Hero& hero = view.hero();
  if (news.zone_vanished) {
    script.essential(line("zone_vanished"));
  }
  if (news.kit_replaced) {
    script.essential(line("kit_replaced", noun(hero.hero_class.text), noun(hero.weapon.text)));
  }
  if (news.paid_for_lost_gear > 0) {
    script.sentences.push_back({line("gear_paid_for", news.paid_for_lost_gear),
                                news.kit_replaced ? Priority::important : Priority::essential});
  }
  for (const auto& [kind, key] : notice_keys) {
    People who;
    for (const game::Notice& notice : news.notices) {
      if (notice.kind == kind && still_true(notice, view.party())) {
        who.items.push_back(notice.who);
      }
    }
    if (!who.items.empty()) {
      const bool vital = kind == NoticeKind::fell || kind == NoticeKind::removed_you;
      script.sentences.push_back({line(key, who), vital ? Priority::essential : Priority::important});
    }
  }
  if (news.defeated > 0) {
    script.important(line("news_spoils", news.defeated, news.gold));
  }
  if (news.found > 0) {
    script.important(line("news_found", news.found));
  }
  if (news.warband_level > 0) {
    script.important(line("news_warband", news.warband_level));
  }
  if (news.levelled) {
    script.important(line("news_levelled", hero.level));
  }
}

}  // namespace

Script digest(const game::Events& owed, const game::View& view) {
  Script script{.budget = digest_budget};
  Tally told;
  for (const game::Event& event : owed) {
    if (const auto* own = std::get_if<game::RulesetEvent>(&event)) {
      tell_event(*own, told, view);
    }
  }
  for (Script& news : told.orders) {
    std::ranges::move(news.sentences, std::back_inserter(script.sentences));
  }
  for (const game::NewsArrived& arrived : game::events_of<game::NewsArrived>(owed)) {
    tell_news(script, arrived.news, view);
  }
  for (const game::Healed& healed : game::events_of<game::Healed>(owed)) {
    script.essential(line("rose", healed.amount));
  }
  return script;
}

}  // namespace lantern::narration
