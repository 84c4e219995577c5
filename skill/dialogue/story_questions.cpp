#include "skill/dialogue/story_questions.hpp"

#include "game/play/places.hpp"
#include "game/play/venues.hpp"
#include "narration/catalog/line.hpp"
#include "narration/telling/foe_counsel.hpp"
#include "narration/telling/recap.hpp"
#include "skill/dialogue/guidance.hpp"
#include "skill/dialogue/phrasing.hpp"
#include "skill/dialogue/speakers.hpp"

namespace lantern::skill {
namespace {

using intents::Aspect;
using intents::Intent;
namespace own_subject = narration::own_subject;

class StoryAnswerer {
 public:
  StoryAnswerer(const Conversation& talk, const WorldQuery& query, const std::string& addressee,
                const Speakers& speakers)
      : talk_(talk), query_(query), addressee_(addressee), speakers_(speakers), chat_(talk.dialogue.chat) {}

  bool answer(Aspect aspect) {
    const auto& question = talk_.dialogue.question;
    const bool story_asks = question && !question->step.empty();
    switch (aspect) {
      case Aspect::topic: return !query_.subjects.empty() && speak(query_.subjects.front().front());
      case Aspect::choice: return query_.subjects.size() < 2 || story_asks ? advise_on_question() : false;
      case Aspect::advice: return advise_on_question() || (with_figures(query_, talk_.view()).size() < 2 && advise());
      case Aspect::consequence: return story_asks ? speak(own_subject::consequence) : speak_of_prompt();
      case Aspect::options:
        return story_asks ? speak(own_subject::consequence) : asks_class() && speak(own_subject::classes);
      case Aspect::text:
        return speak(own_subject::wording) || ((story_asks || is_about_the_scene()) && tell_scene_again());
      case Aspect::elaborate: return elaborate();
      case Aspect::purpose: return speak(own_subject::purpose);
      default: return false;
    }
  }

 private:
  bool speak(const std::string& topic) {
    const auto key = speakers_.key_for(topic, addressee_);
    const auto said = key ? talk_.lore().find(*key) : std::nullopt;
    if (said) {
      talk_.outcome.script.important(*said);
      chat_.partner = key->owner.empty() ? chat_.partner : key->owner;
    }
    return said.has_value();
  }

  [[nodiscard]] bool asks_class() const {
    return talk_.dialogue.question && talk_.dialogue.question->heard.intent == Intent::choose_class;
  }

  [[nodiscard]] bool is_about_the_scene() const {
    return chat_.scene_is_fresh && std::ranges::all_of(query_.subjects, [&](const auto& group) {
             return game::contains(group, chat_.subject);
           });
  }

  bool tell_scene_again() {
    const game::QuestStep* step =
        chat_.scenes.empty() ? nullptr : game::world::step_named(chat_.scenes.front(), talk_.context.content);
    if (step == nullptr || step->deed == game::Deed::defeat) {
      return false;
    }
    talk_.outcome.say(narration::line_for(step->id));
    return true;
  }

  /// The choice of class, and of a way to meet a heavy blow, each have a rule that explains them.
  bool speak_of_prompt() {
    if (asks_class()) {
      return speak(own_subject::best_class);
    }
    const auto best = is_venue(talk_.view().hero().place) ? std::nullopt : best_advice(talk_);
    return best && (best->intent == Intent::guard || best->intent == Intent::dodge) &&
           speak(own_subject::guard_or_dodge);
  }

  bool advise_on_question() {
    const auto& question = talk_.dialogue.question;
    return question && !question->step.empty() ? speak(own_subject::advice) : speak_of_prompt();
  }

  /// In a fight, or with something on offer, it is the next move that is wanted.
  bool advise() {
    const bool is_practical = in_combat(talk_.view()) || !chat_.scene_is_fresh || talk_.dialogue.offer;
    const auto best = talk_.dialogue.offer ? talk_.dialogue.offer : best_advice(talk_);
    if (is_venue(talk_.view().hero().place)) {
      return false;
    }
    if (best && is_practical &&
        (kind_of(best->intent) != intents::Kind::journey ||
         (talk_.dialogue.offer && best->intent != Intent::talk && best->slots.contains(intents::Slot::thing))) &&
        best->intent != Intent::travel && best->intent != Intent::explore) {
      if (const auto phrase = phrase_for(*best)) {
        const auto foes = foes_in_view(talk_.view());
        const bool has_a_choice =
            best->intent == Intent::attack && std::ranges::adjacent_find(foes, std::not_equal_to()) != foes.end();
        const auto target = has_a_choice ? narration::best_target(talk_.view()) : std::nullopt;
        if (best->intent == Intent::attack && !target && !foes.empty()) {
          talk_.outcome.say(narration::odds_against("", talk_.view()).back());
        }
        talk_.outcome.say(target.value_or(narration::line("fact_advice", talk_.catalog().phrase(*phrase))));
        return true;
      }
    }
    return (!addressee_.empty() && speak(own_subject::advice)) || speak(own_subject::purpose) ||
           speak(own_subject::advice);
  }

  bool elaborate() {
    if (chat_.scene_is_fresh && !in_combat(talk_.view())) {
      return speak(own_subject::gist);
    }
    if (speak_of_prompt()) {
      return true;
    }
    const bool names_nothing = query_.subjects.size() <= (query_.wants(Aspect::it) ? 1U : 0U);
    if (names_nothing && in_combat(talk_.view()) && !is_venue(talk_.view().hero().place)) {
      talk_.outcome.script = narration::combat_log(talk_.view().hero().memory);
      return true;
    }
    return query_.subjects.empty() && speak(own_subject::purpose);
  }

  const Conversation& talk_;
  const WorldQuery& query_;
  const std::string& addressee_;
  const Speakers& speakers_;
  Chat& chat_;
};

}  // namespace

bool answer_story(const Conversation& talk, const WorldQuery& query, const std::string& addressee,
                  const Speakers& speakers) {
  return query.asks() && StoryAnswerer(talk, query, addressee, speakers)
                             .answer(query.wants(Aspect::topic) ? Aspect::topic : query.aspects.back());
}

}  // namespace lantern::skill
