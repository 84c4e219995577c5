#pragma once

#include "game/model/state.hpp"
#include "game/world/conditions.hpp"
#include "narration/speech/script.hpp"
#include "narration/telling/world_keys.hpp"

namespace lantern::narration {

/// The messages that hold for one hero, at one moment.
class Lore {
 public:
  Lore(const Signatures& signatures, const game::View& view, game::world::Setting setting);

  /// The line itself, or its most specific case that holds.
  [[nodiscard]] Line fitted(Line line) const;
  /// Nothing if no wording of it holds now.
  [[nodiscard]] std::optional<Line> find(const WorldKey& key) const;
  /// How many scenes ago its subject came up. Nothing for a wording that belongs to no scene.
  [[nodiscard]] std::optional<std::size_t> age_of(const WorldKey& key) const;

  /// What the hero has done that is worth retelling, oldest first.
  [[nodiscard]] std::vector<Line> past() const;
  /// The premise and the latest of it, with the rest held back.
  [[nodiscard]] Script story_so_far() const;

 private:
  [[nodiscard]] const Case* best_case(const std::string& key) const;
  [[nodiscard]] std::optional<std::size_t> age_of(const Case& each) const;

  const Signatures& signatures_;
  game::View view_;
  game::world::Setting setting_;
};

}  // namespace lantern::narration
