#pragma once

#include <string>
#include <vector>

#include "intents/grammar.hpp"
#include "intents/heard.hpp"

// What our intents and slots are called in an interaction model.

namespace lantern::skill::alexa {

/// Two commands in one breath. Its slots hold words, which our own grammar then reads.
inline constexpr std::string_view chain_intent = "ChainIntent";
inline constexpr std::string_view chain_type = "CommandType";
inline constexpr auto chain_slots = game::name_list("first", "second");

/// A code arrives a word to a slot, so that each is recognised against the closed list.
inline constexpr auto code_slots = game::name_list("code_one", "code_two", "code_three", "code_four", "code_five");

/// "CombatLogIntent", or Amazon's built-in where there is one.
std::string intent_name(intents::Intent intent);

/// `unknown` for any name that is not ours.
intents::Intent intent_named(std::string_view name);

/// Amazon's built-ins that mean one of our intents, beyond those that `intent_name` gives.
std::vector<std::string> other_built_ins();

/// Each question word and verb has an intent whose one slot takes whatever follows. By its name, those words.
std::map<std::string, std::string> carrier_intents(const intents::Grammar& grammar);
inline constexpr std::string_view carried_slot = "words";

std::string type_name(intents::Slot slot);

}  // namespace lantern::skill::alexa
