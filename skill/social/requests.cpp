#include "skill/social/requests.hpp"

#include "intents/handlers.hpp"
#include "skill/social/heroes.hpp"
#include "skill/social/parties.hpp"
#include "skill/social/reports.hpp"
#include "skill/social/warbands.hpp"

namespace lantern::skill {
namespace {

using intents::Intent;

constexpr auto services = std::to_array<intents::Handler<void (*)(Transaction&, const SocialRequest&)>>({
    {Intent::join_party, [](Transaction& turn, const SocialRequest& asked) { join_party(turn, asked.heard); }},
    {Intent::leave_party,
     [](Transaction& turn, const SocialRequest& asked) { leave_party(turn, asked.heard, asked.confirmed); }},
    {Intent::remove_member,
     [](Transaction& turn, const SocialRequest& asked) { remove_member(turn, asked.heard, asked.confirmed); }},
    {Intent::start_warband, [](Transaction& turn, const SocialRequest& /*asked*/) { start_warband(turn); }},
    {Intent::join_warband, [](Transaction& turn, const SocialRequest& asked) { join_warband(turn, asked.heard); }},
    {Intent::leave_warband,
     [](Transaction& turn, const SocialRequest& asked) { leave_warband(turn, asked.heard, asked.confirmed); }},
    {Intent::warband, [](Transaction& turn, const SocialRequest& /*asked*/) { report_warband(turn); }},
    {Intent::new_hero,
     [](Transaction& turn, const SocialRequest& asked) { new_hero(turn, asked.heard, asked.confirmed); }},
    {Intent::switch_hero, [](Transaction& turn, const SocialRequest& asked) { switch_hero(turn, asked.heard); }},
    {Intent::move_hero, [](Transaction& turn, const SocialRequest& /*asked*/) { move_hero(turn); }},
    {Intent::claim_hero, [](Transaction& turn, const SocialRequest& asked) { claim_hero(turn, asked.heard); }},
    {Intent::report_problem, [](Transaction& turn, const SocialRequest& /*asked*/) { report_problem(turn); }},
});
static_assert(intents::handles_all(services, {intents::Kind::social}));

}  // namespace

void serve(Transaction& turn, const SocialRequest& request) {
  handler_for(request.heard.intent, services)(turn, request);
}

}  // namespace lantern::skill
