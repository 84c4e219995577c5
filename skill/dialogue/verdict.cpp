#include "skill/dialogue/verdict.hpp"

namespace lantern::skill {
namespace {

using intents::Evidence;

/// Where the gist is clearly a command or a fact, no likeness to some topic should easily outbid it, least of all if
/// the grammar agrees. The gists know little of the venues.
double support_for(const Rehearsal& rehearsal) {
  const Evidence& evidence = rehearsal.reading.evidence;
  const double is_pointed = evidence["gist_is_state"] + evidence["gist_is_move"] + evidence["gist_is_do_no"];
  const double gist = evidence["gist"];
  // "Open dresser" can only be tried.
  if (evidence["intent=attempt"] > 0 && evidence["from=listener"] > 0 && evidence["opens_with_attempt"] > 0 &&
      evidence["words"] <= 2) {
    return 1.5;
  }
  if (rehearsal.is_costly || evidence["in_venue"] > 0) {
    return 0;
  }
  return (evidence["from=listener"] > 0 ? 0.3 + (2.2 * is_pointed) : 1.6 * is_pointed) * gist * gist;
}

/// A command that the grammar reads cleanly, and that the gists have nothing against.
bool is_well_formed(const Rehearsal& rehearsal) {
  const Evidence& evidence = rehearsal.reading.evidence;
  const bool is_favoured = rehearsal.is_costly && evidence["grammar_leaves"] == 0 && evidence["gist"] > 0.1;
  return evidence["is_command"] > 0 && evidence["agrees_with_grammar"] > 0 && evidence["grammar_is_clean"] > 0 &&
         evidence["asks"] == 0 && (evidence["gist_likeliest"] == 0 || is_favoured);
}

/// The judge ranks by what is likeliest, but mistakes differ in what they cost. The weights are those that gave the
/// fewest costly mistakes on unseen lines, for no more missed moves.
double caution_for(const Rehearsal& rehearsal) {
  const Evidence& evidence = rehearsal.reading.evidence;
  if (evidence["intent=unknown"] > 0) {
    return 0.5;
  }
  if (!rehearsal.is_costly) {
    return 0;
  }
  // Half of a telephone call opens with "yeah", and the gists hear little else.
  if (evidence["takes_offer"] > 0 && evidence["unrelated"] >= 5 && evidence["strangers"] >= 2 &&
      evidence["echoes"] == 0) {
    return 3;
  }
  // In a fight, "sing to the wolf" is much like any other blow to the gists.
  const bool outbids_an_attempt =
      evidence["listener=attempt"] > 0 && evidence["opens_with_attempt"] > 0 && evidence["intent=explore"] == 0;
  // Likewise, any sentence with an answer's word in it is like that answer.
  const bool is_overrated = outbids_an_attempt || (evidence["answers"] > 0 && evidence["unrelated"] > 1);
  const double gist = evidence["gist"] * (is_overrated ? 0.6 : 1);
  const bool is_listeners = evidence["from=listener"] > 0;
  // The gists know nothing of which words make a name, and little of the venues.
  if (evidence["gist_likeliest"] == 0 || (is_listeners && evidence["intent=rename"] > 0)) {
    return is_listeners ? 0 : 0.8;
  }
  const double usual = evidence["in_venue"] > 0 ? -1 : 0.5;
  return (is_listeners ? usual : 2.8) - (4 * gist * gist) + (6 * evidence["gist_is_do_unknown"]);
}

}  // namespace

double fit_of(const Rehearsal& rehearsal, const intents::Judge& judge) {
  return judge.fit_of(rehearsal.reading.evidence) + support_for(rehearsal) + (is_well_formed(rehearsal) ? 1.5 : 0) -
         caution_for(rehearsal);
}

Rehearsal best_of(std::vector<Rehearsal> rehearsals, const intents::Judge& judge) {
  std::vector<double> fits;
  std::ranges::transform(rehearsals, std::back_inserter(fits),
                         [&](const Rehearsal& each) { return fit_of(each, judge); });
  return std::move(rehearsals[static_cast<std::size_t>(std::ranges::max_element(fits) - fits.begin())]);
}

}  // namespace lantern::skill
