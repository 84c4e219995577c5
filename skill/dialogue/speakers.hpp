#pragma once

#include "skill/dialogue/conversation.hpp"

namespace lantern::skill {

/// Who is here to be asked, and who would answer what. Refers to the conversation.
class Speakers {
 public:
  explicit Speakers(const Conversation& talk);

  [[nodiscard]] bool is_here(const std::string& id) const { return game::contains(here_, id); }
  [[nodiscard]] const std::vector<std::string>& companions() const { return companions_; }

  /// The line on a topic of whoever is best placed to give one, be it the narrator.
  [[nodiscard]] std::optional<narration::WorldKey> key_for(const std::string& topic,
                                                           const std::string& addressee) const;
  [[nodiscard]] intents::Relevance relevance_of(const std::string& topic, const std::string& addressee) const;

 private:
  const Chat& chat_;
  game::View view_;
  narration::Lore lore_;
  /// Whoever spoke last comes first.
  std::vector<std::string> here_;
  std::vector<std::string> companions_;
};

}  // namespace lantern::skill
