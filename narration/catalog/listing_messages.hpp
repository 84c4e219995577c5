#pragma once

#include <array>

#include "narration/catalog/signature.hpp"

namespace lantern::narration {

inline constexpr auto listing_messages = std::to_array<Signature>({
    // The listing in Amazon's skill store
    {"store_summary", Role::phrase},
    {"store_description", Role::phrase},
    {"store_keyword", Role::phrase},
    {"store_launch_phrase", Role::phrase, "invocation:text"},
    {"say_store_example", Role::phrase},
    {"store_testing_instructions", Role::phrase},

    // The page for playing in a browser
    {"page_say", Role::phrase},
    {"page_send", Role::phrase},
    {"page_listen", Role::phrase},
    {"page_voice", Role::phrase},
    {"page_language", Role::phrase},
    {"page_health", Role::phrase},
    {"page_party", Role::phrase},
    {"page_party_code", Role::phrase},
    {"page_map", Role::phrase},
    {"page_suggestions", Role::phrase},
    {"page_story", Role::phrase},
    {"page_you", Role::phrase},
    {"page_enemy", Role::phrase},
    {"page_unaware", Role::phrase},
    {"page_ally", Role::phrase},
    {"page_landmark", Role::phrase},
    {"page_key", Role::phrase},
    {"page_key_needed", Role::phrase},
    {"page_offline", Role::phrase},
    {"page_no_microphone", Role::phrase},
    {"page_resume", Role::phrase},
});

}  // namespace lantern::narration
