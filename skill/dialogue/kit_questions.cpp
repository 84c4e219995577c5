#include "skill/dialogue/kit_questions.hpp"

#include <ranges>

#include "game/model/loot.hpp"
#include "game/play/venues.hpp"
#include "game/world/merchant.hpp"
#include "game/world/outfitting.hpp"
#include "intents/picker.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/belongings.hpp"
#include "narration/telling/facts.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "narration/telling/piece_counsel.hpp"
#include "skill/dialogue/upgrades.hpp"

namespace lantern::skill {
namespace {

using intents::Aspect;
using narration::Line;
using Lines = std::vector<Line>;

class KitAnswerer {
 public:
  KitAnswerer(const Conversation& talk, const WorldQuery& query)
      : talk_(talk),
        view_(talk.view()),
        whose_(talk.is_shopping() ? narration::Whose::pedlars : narration::Whose::own) {
    for (const std::string& id : std::views::join(query.subjects)) {
      if (!game::contains(named_, id)) {
        named_.push_back(id);
      }
    }
    std::ranges::copy_if(named_, std::back_inserter(pieces_),
                         [&](const std::string& id) { return narration::is_a_piece(id, view_.content); });
  }

  [[nodiscard]] Lines answer(Aspect aspect) const {
    switch (aspect) {
      case Aspect::powers: return skills(named_);
      case Aspect::skill: return skill_or_element();
      case Aspect::price: return is_venue(view_.hero().place) ? Lines{} : prices();
      case Aspect::worth: return pieces_.empty() ? narration::worth_of_junk(view_) : of_each(narration::worth_of);
      case Aspect::loot: return {line_for(talk_.dialogue.chat.haul, view_.content)};
      case Aspect::upgrade: return merits(with_latest(pieces_));
      case Aspect::choice:
      case Aspect::advice: return weighed();
      case Aspect::spares: return narration::spares_of(view_);
      case Aspect::place: return whereabouts();
      case Aspect::wearing: return pieces_.empty() ? outfit() : whereabouts();
      case Aspect::element: return first_of(named_, narration::source_of_element);
      default: return {};
    }
  }

 private:
  static Lines as_lines(std::optional<Line> said) { return said ? Lines{std::move(*said)} : Lines{}; }
  static Lines as_lines(Lines said) { return said; }

  [[nodiscard]] Lines first_of(const std::vector<std::string>& ids, auto answer_for) const {
    for (const std::string& id : ids) {
      if (Lines lines = as_lines(answer_for(id, view_)); !lines.empty()) {
        talk_.dialogue.chat.subject = id;
        return lines;
      }
    }
    return {};
  }

  /// "What about my old boots and shield."
  [[nodiscard]] Lines of_each(auto answer_for) const {
    Lines lines = first_of(pieces_, answer_for);
    if (pieces_.size() > 1) {
      lines = {lines.front(), answer_for(pieces_[1], view_).front()};
    }
    return lines;
  }

  /// What "it" would be: an upgrade, what was last spoken of, and then the newest in the bag.
  [[nodiscard]] std::vector<std::string> with_latest(std::vector<std::string> ids) const {
    std::ranges::copy(upgrades_to_offer(talk_), std::back_inserter(ids));
    std::ranges::copy(talk_.dialogue.chat.pieces, std::back_inserter(ids));
    for (const game::Gear& gear : std::views::reverse(view_.hero().kit.bag)) {
      ids.push_back(gear.item.text);
    }
    return ids;
  }

  [[nodiscard]] Lines skills(const std::vector<std::string>& ids) const {
    Lines lines = first_of(ids, [](const std::string& id, const game::View& view) {
      const auto use = narration::how_to_use(id, view);
      Lines facts = use ? narration::facts_about(id, view) : Lines{};
      if (use) {
        std::erase(facts, *use);
        facts.insert(facts.begin(), *use);
      }
      return facts;
    });
    return lines.empty() ? narration::powers_of(view_) : lines;
  }

  /// "Use the lightning" is not about whatever was found last.
  [[nodiscard]] Lines skill_or_element() const {
    const auto is_a_skill = [&](const std::string& id) { return narration::how_to_use(id, view_).has_value(); };
    Lines element = std::ranges::any_of(named_, is_a_skill) ? Lines{} : first_of(named_, narration::source_of_element);
    if (!element.empty() && element.front().key == "fact_element") {
      element.push_back(narration::line("fact_fires_itself"));
    }
    return element.empty() ? skills(with_latest(named_)) : element;
  }

  [[nodiscard]] Lines prices() const {
    talk_.dialogue.chat.partner = view_.content.tuning.merchant.character.text;
    if (!pieces_.empty()) {
      return of_each(narration::price_of);
    }
    // "The fire gem", which has gone.
    if (!first_of(named_, narration::source_of_element).empty()) {
      return narration::out_of_stock("", view_);
    }
    if (const std::string& subject = talk_.dialogue.chat.subject; narration::is_for_sale(subject, view_)) {
      return narration::price_of(subject, view_);
    }
    Lines lines;
    std::ranges::transform(narration::shop(view_).sentences, std::back_inserter(lines), &narration::Sentence::line);
    return lines;
  }

  [[nodiscard]] Lines weighed() const {
    if (pieces_.size() < 2) {
      return {};
    }
    const auto upgrade = std::ranges::find_first_of(pieces_, upgrades_to_offer(talk_));
    talk_.dialogue.chat.subject = upgrade == pieces_.end() ? pieces_.front() : *upgrade;
    return narration::better_of({pieces_[0], pieces_[1]}, whose_, view_);
  }

  [[nodiscard]] Lines merits(const std::vector<std::string>& ids) const {
    const Lines both = weighed();
    return !both.empty() ? both : first_of(ids, [&](const std::string& id, const game::View& view) {
      return narration::merits_of(id, whose_, view);
    });
  }

  [[nodiscard]] Lines whereabouts() const {
    if (pieces_.empty()) {
      return {};
    }
    Lines lines = of_each(narration::whereabouts_of_piece);
    if (const Haul& haul = talk_.dialogue.chat.haul; game::contains(haul.lost, pieces_.front()) && haul.gold > 0) {
      lines.insert(lines.begin(), line_for(haul, view_.content));
    }
    return lines;
  }

  [[nodiscard]] Lines outfit() const {
    const Lines one = first_of(named_, [](const std::string& id, const game::View& view) {
      const auto skill = narration::how_to_use(id, view);
      return skill ? skill : narration::use_of(id, view);
    });
    return one.empty() ? narration::outfit_of(view_) : one;
  }

  const Conversation& talk_;
  game::View view_;
  narration::Whose whose_;
  std::vector<std::string> named_;
  std::vector<std::string> pieces_;
};

intents::Piece piece_called(const std::string& id, const game::Content& content) {
  using Sort = intents::Piece::Sort;
  if (const game::Item* item = find_id(content.items, game::ItemId{id})) {
    const Sort worn = item->slot == game::GearSlot::off_hand ? Sort::off_hand : Sort::armor;
    return {.id = id, .sort = item->weapon ? Sort::weapon : worn};
  }
  const auto element = narration::element_of(with_id(content.abilities, game::AbilityId{id}));
  return {.id = id, .sort = Sort::gem, .element = element ? narration::noun_for(*element) : ""};
}

}  // namespace

bool answer_about_kit(const Conversation& talk, const WorldQuery& query, Aspect aspect) {
  Lines lines = KitAnswerer(talk, query).answer(aspect);
  for (Line& each : lines) {
    talk.outcome.script.important(std::move(each));
  }
  // An upgrade that has just been spoken of is offered, and no other, since "it" would then be unclear.
  talk.outcome.asks_about_kit = !lines.empty() && game::contains(upgrades_to_offer(talk), talk.dialogue.chat.subject);
  return !lines.empty();
}

bool answer_idle_change(const Conversation& talk, const intents::Heard& heard) {
  if (!talk.has_hero() || is_venue(talk.view().hero().place)) {
    return false;
  }
  const std::string id = intents::Picker(heard, talk.listener()).value(intents::Slot::item);
  const std::vector<intents::Piece> pieces = pieces_at_hand(talk);
  const intents::Piece* piece = game::find_id(pieces, id);
  const bool is_idle = heard.intent == intents::Intent::equip && piece != nullptr && piece->is_in_use &&
                       !piece->is_upgrade && talk.view().hero().place != game::hideout;
  return is_idle && answer_about_kit(talk, {.subjects = {{id}}}, Aspect::wearing);
}

std::vector<intents::Piece> pieces_at_hand(const Conversation& talk) {
  using intents::Piece;
  const game::View view = talk.view();
  const game::Hero& hero = view.hero();
  std::vector<Piece> pieces;
  const auto piece = [&](const std::string& id) -> Piece& {
    if (game::find_id(pieces, id) == nullptr) {
      pieces.push_back(piece_called(id, view.content));
    }
    return game::with_id(pieces, id);
  };
  for (const std::string& id : talk.dialogue.chat.pieces) {
    if (narration::is_a_piece(id, view.content)) {
      piece(id).was_spoken_of = true;
    }
  }
  std::ranges::for_each(upgrades_on_offer(talk), [&](const std::string& id) { piece(id).is_offered = true; });
  for (const game::Gear& gear : std::views::reverse(hero.kit.bag)) {
    piece(gear.item.text).is_spare = true;
    piece(gear.item.text).is_upgrade |= gain_from(gear, hero, view.content) > 0;
  }
  for (const game::AbilityId& gem : std::views::reverse(hero.kit.gems)) {
    const bool is_set = game::contains(hero.kit.skills, gem);
    piece(gem.text).is_in_use = is_set;
    piece(gem.text).is_spare = !is_set;
  }
  std::ranges::for_each(narration::in_hand(view).items, [&](const auto& held) { piece(held.noun).is_in_use = true; });
  std::ranges::for_each(hero.kit.worn, [&](const game::Gear& gear) { piece(gear.item.text).is_in_use = true; });
  for (const game::world::Ware& ware : game::world::wares_for(hero, view.content)) {
    piece(ware.id).is_for_sale = true;
  }
  return pieces;
}

void note_pieces(const Conversation& talk, const narration::Script& script) {
  constexpr std::size_t most_kept = 4;
  std::vector<std::string> named;
  for (const narration::Sentence& sentence : script.sentences) {
    // A round names the weapon, and is not about it.
    if (sentence.line.key.starts_with("round_")) {
      continue;
    }
    for (const narration::Value& argument : sentence.line.arguments) {
      const auto* nouns = std::get_if<narration::Nouns>(&argument);
      for (const narration::Counted& each : nouns != nullptr ? nouns->items : decltype(nouns->items){}) {
        const bool is_kit = narration::is_a_piece(each.noun, talk.context.content) ||
                            find_id(talk.context.content.abilities, game::AbilityId{each.noun}) != nullptr;
        if (is_kit && !game::contains(named, each.noun) && named.size() < most_kept) {
          named.push_back(each.noun);
        }
      }
    }
  }
  if (!named.empty()) {
    talk.dialogue.chat.pieces = std::move(named);
  }
}

}  // namespace lantern::skill
