#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::studio {

/// One wording as a writer has typed it, tried against an edition without touching any file.
class Draft {
 public:
  /// Throws a `Rejection` if the key is no message's.
  Draft(const Edition& edition, const Locale& locale, const std::string& key, const std::string& text);

  [[nodiscard]] const std::string& message() const { return message_; }
  /// Where it is, or would be, saved.
  [[nodiscard]] const std::string& file() const { return entry_.path; }
  [[nodiscard]] const game::Problems& problems() const { return problems_; }

  [[nodiscard]] Json branches() const;

  /// The edition with the draft as its message's only wording, so that a scene is sure to speak it.
  [[nodiscard]] Edition in_play() const;

 private:
  [[nodiscard]] Edition edition_with(const std::vector<narration::ArbEntry>& entries, game::Problems& problems) const;

  const Edition& edition_;
  const Locale& locale_;
  const narration::Signatures& signatures_;
  std::string message_;
  narration::ArbEntry entry_;
  game::Problems problems_;
};

}  // namespace lantern::skill::studio
