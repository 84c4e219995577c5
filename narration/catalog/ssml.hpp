#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lantern::narration {

/// Makes any text safe to stand inside SSML. Every argument goes through this exactly once.
std::string escape(std::string_view text);

/// Keeps a writer's tags and entities, and escapes each `&`, `<` and `>` that is not part of one.
std::string escape_strays(std::string_view written);

/// Gives each sentence a capital, since one may begin with an argument, and trims doubled spaces.
std::string capitalise_sentences(std::string_view ssml);

/// What a listener hears, and a screen shows.
std::string plain_text(std::string_view ssml);

int count_words(std::string_view plain);

struct SsmlFault {
  std::string what;
  std::string fix;
};

/// Whatever Alexa would reject, in a fragment or a whole `<speak>` document.
std::vector<SsmlFault> check_ssml(std::string_view ssml);

}  // namespace lantern::narration
