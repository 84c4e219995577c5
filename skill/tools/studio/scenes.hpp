#pragma once

#include "skill/edition/edition.hpp"
#include "skill/platforms/json_body.hpp"

namespace lantern::skill::studio {

/// Plays the first transcript in assets/scenes that speaks the message, or else the first of all, and
/// gives its `turns` and the `focus` where the message is first heard. That message is reported under `wording`.
Json play_scene(const Edition& edition, const std::string& locale, const std::string& message,
                const std::string& wording);

}  // namespace lantern::skill::studio
