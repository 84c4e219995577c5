#include "skill/dialogue/asking.hpp"

#include "game/play/company.hpp"
#include "game/play/overworld.hpp"
#include "game/play/places.hpp"
#include "narration/telling/facts.hpp"
#include "narration/telling/kit_counsel.hpp"
#include "narration/telling/narrator.hpp"
#include "skill/dialogue/moment_questions.hpp"
#include "skill/dialogue/questions.hpp"
#include "skill/dialogue/speakers.hpp"
#include "skill/dialogue/story_questions.hpp"

namespace lantern::skill {
namespace {

using intents::Aspect;
using narration::Line;
using narration::line;
using narration::WorldKey;

class Answerer {
 public:
  Answerer(const Conversation& talk, const intents::Heard& heard)
      : talk_(talk),
        view_(talk.view()),
        lore_(talk.lore()),
        speakers_(talk),
        addressee_(heard.slot(intents::Slot::thing)),
        query_(read_query(heard, talk)) {}

  void answer() {
    if (!addressee_.empty() && !is_here(addressee_)) {
      // Somebody else may have the very answer, unless it is about whoever was asked.
      const bool is_about_them = !query_.subjects.empty() && game::contains(query_.subjects.front(), addressee_);
      if (query_.wants(Aspect::topic) && !is_about_them && answer_story(talk_, query_, "", speakers_)) {
        return;
      }
      tell_away();
      if (query_.subjects.empty() || query_.wants(Aspect::topic)) {
        return;
      }
    }
    if (!addressee_.empty()) {
      chat().partner = addressee_;
    }
    if (query_.subjects.empty() && !query_.asks() && !addressee_.empty() &&
        speak(addressee_, {WorldKey::Kind::talk, addressee_})) {
      offer_topics(addressee_);
    } else if (!answer_story(talk_, query_, addressee_, speakers_) && !answer_moment(talk_, query_)) {
      talk_.outcome.misses_the_point = query_.asks() && intents::is_pointed(query_.aspects.back());
      if (!answer_by_those_spoken_to() && !answer_by_anybody() && !answer_about_the_scene()) {
        evade();
      }
    }
  }

 private:
  [[nodiscard]] Chat& chat() const { return talk_.dialogue.chat; }

  [[nodiscard]] bool is_here(const std::string& id) const { return speakers_.is_here(id); }

  void tell_away() {
    const std::string absent = std::exchange(addressee_, "");
    if (!is_known(absent, view_) || !talk_.catalog().lexicon().nouns.contains(absent)) {
      talk_.outcome.say(line("not_heard_of"));
    } else {
      talk_.outcome.say(
          narration::whereabouts_of(absent, view_).value_or(line("not_here_to_ask", narration::noun(absent))));
    }
  }

  bool speak(const std::string& speaker, const WorldKey& key) {
    const auto said = lore_.find(key);
    if (said) {
      talk_.outcome.script.important(*said);
      chat().partner = speaker.empty() ? chat().partner : speaker;
      chat().subject = key.subject.empty() ? chat().subject : key.subject;
    }
    return said.has_value();
  }

  bool speak_on(const std::string& speaker, const std::string& subject) {
    return speak(speaker, {WorldKey::Kind::talk, speaker, subject == speaker ? "self" : subject});
  }

  /// The partner, or anybody here whom the words name beside something else: "who are you Wick".
  bool answer_by_those_spoken_to() {
    const std::size_t likeliest = addressee_.empty() ? 3 : query_.subjects.size();
    std::vector<std::string> speakers;
    for (const auto& group : addressee_.empty() && query_.subjects.size() > 1 ? query_.subjects : intents::Subjects{}) {
      std::ranges::copy_if(group, std::back_inserter(speakers),
                           [&](const std::string& id) { return is_here(id) && id != chat().partner; });
    }
    // Companions are always about, so they keep the floor only when they are spoken to.
    if (is_here(chat().partner) && (!addressee_.empty() || !query_.wants(Aspect::meaning) ||
                                    !game::contains(speakers_.companions(), chat().partner))) {
      speakers.insert(addressee_.empty() && is_about_the_listener() ? speakers.end() : speakers.begin(),
                      chat().partner);
    }
    for (const std::string& speaker : speakers) {
      for (const auto& group : std::span(query_.subjects).first(std::min(likeliest, query_.subjects.size()))) {
        const bool is_only_named = game::contains(group, speaker) && query_.subjects.size() > 1;
        if (!is_only_named &&
            std::ranges::any_of(group, [&](const std::string& subject) { return speak_on(speaker, subject); })) {
          return true;
        }
        if (!is_only_named && speaker == speakers.back() &&
            std::ranges::any_of(group, [&](const std::string& id) { return has_figures(id); })) {
          break;
        }
      }
    }
    return false;
  }

  /// About whoever is spoken to.
  [[nodiscard]] bool is_personal(const std::string& subject) const {
    const auto kind = view_.content.talk.kinds.find(subject);
    return kind != view_.content.talk.kinds.end() && kind->second == "personal";
  }

  /// "Thanks Tansy" is for Tansy, whoever spoke last.
  [[nodiscard]] bool is_about_the_listener() const {
    return std::ranges::any_of(query_.subjects, [&](const auto& group) { return is_personal(group.front()); });
  }

  [[nodiscard]] bool has_figures(const std::string& id) const { return !narration::facts_about(id, view_).empty(); }

  bool narrate(const std::string& subject) {
    if (subject.starts_with(intents::kind_prefix) && !addressee_.empty()) {
      return false;
    }
    if (!is_known(subject, view_)) {
      unheard_of_ = true;
      return false;
    }
    // Said by itself in a fight, a skill's name is a wish to use it.
    if (!query_.asks() && in_combat(view_) && game::contains(view_.hero().kit.skills, game::AbilityId{subject})) {
      talk_.outcome.say(line("fact_automatic", narration::noun(subject)));
      return true;
    }
    const bool described = speak("", {WorldKey::Kind::about, "", subject});
    std::vector<Line> facts = narration::facts_about(subject, view_);
    if (auto use = narration::how_to_use(subject, view_); use && use->key == "fact_talent") {
      facts.insert(facts.begin(), std::move(*use));
    }
    std::ranges::for_each(facts, [&](const Line& fact) { talk_.outcome.script.important(fact); });
    chat().subject = facts.empty() ? chat().subject : subject;
    return described || !facts.empty();
  }

  /// The narrator says what a thing is. Whatever else is asked of it goes to a companion first.
  bool answer_by_anybody() {
    // What is asked of one person about themselves is not for another to answer.
    const std::vector<std::string> companions =
        addressee_.empty() ? speakers_.companions() : std::vector<std::string>{};
    const auto by_companion = [&](const std::string& subject) {
      return std::ranges::any_of(companions, [&](const std::string& speaker) { return speak_on(speaker, subject); });
    };
    return std::ranges::any_of(query_.subjects, [&](const std::vector<std::string>& group) {
      const auto any = [&](auto how) { return std::ranges::any_of(group, how); };
      const auto by_narrator = [&](const std::string& subject) {
        return (addressee_.empty() || !is_personal(subject)) && narrate(subject);
      };
      const bool defines = query_.wants(Aspect::meaning) || !query_.asks() || !addressee_.empty();
      return defines && !is_about_the_listener() ? any(by_narrator) || any(by_companion)
                                                 : any(by_companion) || any(by_narrator);
    });
  }

  /// "Who wrote that in there?" is about the ledger that has just been opened.
  bool answer_about_the_scene() {
    const std::string subject = chat().subject;
    return addressee_.empty() && !unheard_of_ && !query_.wants(Aspect::topic) && talk_.dialogue.last.was_a_scene &&
           !is_here(subject) && !subject.empty() && narrate(subject);
  }

  void evade() {
    const std::vector<std::string>& companions = speakers_.companions();
    std::string speaker = companions.empty() ? "" : companions.front();
    speaker = is_here(chat().partner) ? chat().partner : speaker;
    if (!unheard_of_ && !speaker.empty() && speak(speaker, {WorldKey::Kind::evade, speaker})) {
      offer_topics(speaker);
    } else {
      talk_.outcome.say(unheard_of_ ? line("not_heard_of") : line("cannot_answer"));
    }
  }

  /// Two that can be named, taken in turn.
  void offer_topics(const std::string& speaker) {
    std::vector<std::string> topics;
    for (const auto& [id, noun] : talk_.catalog().lexicon().nouns) {
      if (id != speaker && lore_.find({WorldKey::Kind::talk, speaker, id}) && is_known(id, view_) && is_familiar(id)) {
        topics.push_back(id);
      }
    }
    if (topics.empty()) {
      return;
    }
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(topics, chat().offered) - topics.begin());
    narration::Nouns offered{.either = true};
    for (std::size_t count = 0; count < std::min<std::size_t>(2, topics.size()); ++count) {
      chat().offered = topics[(next + count) % topics.size()];
      offered.add(chat().offered);
    }
    talk_.outcome.script.important(line("offer_topics", offered));
  }

  /// The story has come to it, or it belongs to no one place.
  [[nodiscard]] bool is_familiar(const std::string& id) const {
    const std::vector<std::string> homes = homes_of(id, view_);
    const bool is_an_answer = talk_.listener().grammar().values.at(intents::Slot::choice).contains(id);
    return !is_an_answer &&
           (homes.empty() || game::contains(homes, location_of(view_)) || last_seen({id}, view_) != nullptr);
  }

  const Conversation& talk_;
  game::View view_;
  narration::Lore lore_;
  Speakers speakers_;
  std::string addressee_;
  WorldQuery query_;
  bool unheard_of_ = false;
};

/// A boss's end is a scene too.
void note_scenes(const Conversation& talk, const game::Events& events) {
  constexpr std::size_t remembered = 3;
  Chat& chat = talk.dialogue.chat;
  const game::Highlights seen = game::overworld().highlights(events);
  chat.scene_is_fresh = chat.scene_is_fresh && !seen.played_round;
  const auto note = [&](const game::StepId& step) {
    std::erase(chat.scenes, step.text);
    chat.scenes.insert(chat.scenes.begin(), step.text);
    chat.scenes.resize(std::min(chat.scenes.size(), remembered));
    chat.scene_is_fresh = true;
  };
  for (const game::Quest& quest : talk.context.content.quests) {
    for (const game::QuestStep& step : quest.steps) {
      if (step.deed == game::Deed::defeat && game::contains(seen.slain, game::EnemyKindId{step.thing.text})) {
        note(step.id);
      }
    }
  }
  std::ranges::for_each(game::events_of<game::world::Answered>(events), note, &game::world::Answered::step);
  std::ranges::for_each(game::events_of<game::world::ScenePlayed>(events), note, &game::world::ScenePlayed::step);
}

}  // namespace

void answer_question(const Conversation& talk, const intents::Heard& heard) {
  ensure_hero(talk);
  Answerer(talk, heard).answer();
  offer_class_in_focus(talk);
}

std::optional<Line> aside_for(const Conversation& talk) {
  constexpr int turns_between = 8;
  const game::Highlights seen = game::overworld().highlights(talk.outcome.events);
  int& turns = talk.dialogue.chat.turns_since_aside;
  turns = std::min(turns + (talk.outcome.events.empty() ? 0 : 1), turns_between);
  std::string subject = seen.reached ? seen.reached->text : "";
  subject = seen.won_fight && seen.last_struck ? seen.last_struck->text : subject;
  if (turns < turns_between || subject.empty() || in_combat(talk.view()) || !talk.view().hero().standing()) {
    return std::nullopt;
  }
  const narration::Lore lore = talk.lore();
  const Speakers speakers(talk);
  for (const std::string& speaker : speakers.companions()) {
    if (auto aside = lore.find({WorldKey::Kind::aside, speaker, subject});
        aside && !talk.dialogue.practice.contains(aside->key)) {
      turns = 0;
      return aside;
    }
  }
  return std::nullopt;
}

std::optional<game::StepId> last_scene(const game::Events& events) {
  std::optional<game::StepId> played;
  std::ranges::for_each(game::events_of<game::world::Answered>(events),
                        [&](const auto& answer) { played = answer.step; });
  std::ranges::for_each(game::events_of<game::world::ScenePlayed>(events),
                        [&](const auto& scene) { played = scene.step; });
  return played;
}

void follow_scene(const Conversation& talk, const game::Events& events) {
  Chat& chat = talk.dialogue.chat;
  const auto played = last_scene(events);
  const game::QuestStep* step = played ? game::world::step_named(played->text, talk.context.content) : nullptr;
  chat.subject = step != nullptr && step->is_about_a_thing() ? step->thing.text : "";
  const bool trades =
      std::ranges::any_of(
          events, [](const game::Event& event) { return std::holds_alternative<game::world::KitEvent>(event); }) &&
      step == nullptr && talk.is_shopping();
  chat.partner = trades ? chat.partner : chat.subject;
  note_scenes(talk, events);
  if (const auto reached = game::overworld().highlights(events).reached; reached && step == nullptr) {
    chat.subject = reached->text;
  }
}

}  // namespace lantern::skill
