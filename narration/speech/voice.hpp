#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "narration/catalog/catalog.hpp"
#include "narration/speech/script.hpp"
#include "narration/speech/variants.hpp"

namespace lantern::narration {

enum class Detail : std::uint8_t { normal, brief, full };

constexpr auto names(Detail /*tag*/) { return game::name_list("normal", "brief", "full"); }

/// How one player likes to be spoken to, and which variants they have heard.
struct Delivery {
  Detail detail = Detail::normal;
  /// Steps faster than normal, from -2 to 2.
  int pace = 0;
  Variants variants;

  bool operator==(const Delivery&) const = default;
};

auto fields(auto io, Delivery& v) { return io("detail", v.detail)("pace", v.pace).spliced(v.variants); }

/// One sentence as it was said.
struct Spoken {
  std::string message;
  /// The key of the variant or brief form: "round_dealt_3".
  std::string wording;
  std::string ssml;

  bool operator==(const Spoken&) const = default;
};

auto fields(auto io, Spoken& v) { return io("message", v.message)("wording", v.wording)("ssml", v.ssml); }

struct Speech {
  std::vector<Spoken> sentences;
  /// Important sentences that did not fit, then whatever the script held back.
  std::vector<Line> more;
  int words = 0;
  /// One of the sentences says that there is more.
  bool offers_more = false;

  void append(Speech other);
};

std::string text_of(const std::vector<Spoken>& sentences);
/// A whole `<speak>` document.
std::string ssml_of(const std::vector<Spoken>& sentences, int pace);

/// Puts scripts into one listener's words, within their budgets.
class Voice {
 public:
  Voice(const Catalog& catalog, Delivery& delivery, Hearer listener = {})
      : catalog_(catalog), delivery_(delivery), listener_(std::move(listener)) {}

  /// Chooses whole sentences by priority, and tries a sentence's brief form before dropping it.
  /// `words_said` counts what this reply already holds, which shares the longest budget.
  Speech speak(const Script& script, int words_said = 0);

  /// Offers as many of the choices as fit in a reprompt, up to three.
  Speech reprompt(std::vector<std::string> choices);

 private:
  const Catalog& catalog_;
  Delivery& delivery_;
  Hearer listener_;
};

}  // namespace lantern::narration
