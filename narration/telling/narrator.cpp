#include "narration/telling/narrator.hpp"

#include "game/play/places.hpp"

namespace lantern::narration {
namespace {

class Silent final : public Narrator {
 public:
  [[nodiscard]] const game::Place& place() const override { return game::hideout; }
  [[nodiscard]] std::span<const Signature> messages() const override { return {}; }
  void tell(const game::RulesetEvent& /*event*/, Tally& /*tally*/, const game::View& /*view*/) const override {}
};

}  // namespace

const Narrator& narrator_of(const game::Place& place) {
  static const Silent silent;
  const auto found = std::ranges::find(narrators(), place, &Narrator::place);
  return found == narrators().end() ? silent : **found;
}

Nouns foe_nouns(const game::View& view) {
  Nouns foes;
  for (const game::EnemyKindId& foe : foes_here(view)) {
    foes.add(foe.text);
  }
  return foes;
}

}  // namespace lantern::narration
