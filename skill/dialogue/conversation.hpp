#pragma once

#include "game/model/state.hpp"
#include "intents/judge.hpp"
#include "intents/listener.hpp"
#include "narration/catalog/catalog.hpp"
#include "narration/telling/lore.hpp"
#include "skill/dialogue/dialogue.hpp"
#include "skill/dialogue/outcome.hpp"

namespace lantern::skill {

/// All that a conversation reads and cannot change.
struct Context {
  const game::Content& content;
  const narration::Catalog& catalog;
  const intents::Listener& listener;
  const game::Facts& facts;
  const narration::Signatures& signatures;
  const intents::Judge& judge;
  /// An unused code, where the player means to start a party.
  game::Code party_code;
};

/// The values that the parts of one response work on. None of them is a store, a clock or a lock.
struct Conversation {
  Context context;
  game::State& state;
  Dialogue& dialogue;
  Outcome& outcome;

  [[nodiscard]] bool has_hero() const { return find_id(state.party.heroes, context.facts.speaker) != nullptr; }
  [[nodiscard]] game::View view() const { return {state, context.facts, context.content}; }
  [[nodiscard]] const narration::Catalog& catalog() const { return context.catalog; }
  [[nodiscard]] const intents::Listener& listener() const { return context.listener; }
  [[nodiscard]] narration::Lore lore() const;
  /// The pedlar has shown his wares, and the hero has not moved on.
  [[nodiscard]] bool is_shopping() const;

  /// A question that follows something played leaves the outcome as played.
  void ask(Question question) const {
    dialogue.question = std::move(question);
    outcome.kind = outcome.kind == OutcomeKind::played ? outcome.kind : OutcomeKind::asked;
  }
};

/// Gives the speaker the default hero, unless they have one. True if it did.
bool ensure_hero(const Conversation& talk);

}  // namespace lantern::skill
