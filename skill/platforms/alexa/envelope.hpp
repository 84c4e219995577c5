#pragma once

#include <optional>

#include "skill/account/request.hpp"
#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::alexa {

/// What we need from one of Alexa's requests. It holds none of the request's tokens.
struct Envelope {
  std::string type;
  std::string application;
  /// Nothing if it is missing or cannot be read.
  std::optional<game::Time> timestamp;
  /// All but the scope and the time. Its account is empty if Alexa named no user.
  Request request;
  /// A launch, an intent or a touch: the kinds that may be answered with speech.
  bool is_turn = false;
  bool shows_apl = false;
  /// The skill was disabled, and Amazon will never send this user id again.
  bool user_is_gone = false;
  /// The type of error that Alexa reports, if any.
  std::string error;
  /// For a CanFulfillIntentRequest: the slots that it asks about.
  std::vector<std::string> slot_names;
};

/// Lenient about what is missing and about slots; strict about the types of the fields that it needs.
Envelope parse_envelope(const Json& body, const Edition& edition);

/// An unsigned envelope of the kind that Alexa would send for this chain, for testers' tools.
Json make_envelope(const Request& request, const intents::Heard& heard);

}  // namespace lantern::skill::alexa
