#pragma once

#include "skill/dialogue/reply.hpp"
#include "skill/platforms/alexa/envelope.hpp"

namespace lantern::skill::alexa {

/// The smaller of the two limits that have been reported for a whole response.
inline constexpr std::size_t largest_response = 24'576;

/// Speech, a card, dynamic entities for what is present and, if asked, the APL screen.
Json render(const Reply& reply, const Edition& edition, const Locale& locale, bool with_apl);

/// For every request that may not be answered with speech.
Json empty_response();

Json can_fulfil_response(const Envelope& envelope);

}  // namespace lantern::skill::alexa
