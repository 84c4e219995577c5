#include "skill/account/codes.hpp"

#include <string>
#include <utility>
#include <vector>

#include "narration/catalog/line.hpp"

namespace lantern::skill {
namespace {

game::Code repeated(const std::string& word, std::size_t times) {
  game::Code code(times, word);
  return code;
}

}  // namespace

std::string code_id(const game::Code& code) { return game::joined(code, "-"); }

game::Code draw_code(Transaction& turn, std::size_t words) {
  if (!turn.request.code_word.empty()) {
    return repeated(turn.request.code_word, words);
  }
  // A code's record outlives its hour, until its party draws another; an expired one is free to take.
  const auto taken = [&](const game::Code& code) {
    const auto* target = turn.records.find<CodeTarget>(code_id(code));
    return (target != nullptr && turn.facts.now < target->expires) ||
           turn.records.find<Report>(code_id(code)) != nullptr;
  };
  constexpr int most_draws = 200;
  for (int draw = 0; draw < most_draws; ++draw) {
    game::Code code;
    while (code.size() < words) {
      const std::string& word = turn.entropy.one_of(turn.edition.content.code_words);
      if (!game::contains(code, word)) {
        code.push_back(word);
      }
    }
    if (!taken(code)) {
      return code;
    }
  }
  throw StoreFailure("nearly every code is in use; add to assets/code_words.json");
}

void withdraw_code(Workspace& records, const std::string& id, const std::string& target) {
  if (const auto* code = records.find<CodeTarget>(id); code != nullptr && code->target == target) {
    records.erase<CodeTarget>(id);
  }
}

game::Code stand_in_code(const game::Content& content, std::size_t words) {
  return repeated(content.code_words.front(), words);
}

std::vector<game::Code> codes_in(const std::string& words, const Locale& spoken_in, const Edition& edition) {
  std::vector<game::Code> codes;
  const auto listen = [&](const Locale& locale) {
    if (auto code = locale.listener->code_in(words); code && !game::contains(codes, *code)) {
      codes.push_back(std::move(*code));
    }
  };
  listen(spoken_in);
  for (const auto& [tag, locale] : edition.locales) {
    if (!locale.regional() && locale.listener != spoken_in.listener) {
      listen(locale);
    }
  }
  return codes;
}

narration::Line wrong_code(Transaction& turn) {
  // No snapshot holds a rate limit, so a turn that met one cannot be replayed.
  turn.used_account = turn.used_account || !turn.request.may_try_codes;
  turn.tried_wrong_code = turn.request.may_try_codes;
  return turn.request.may_try_codes ? narration::line("code_unknown") : narration::line("code_too_many");
}

std::optional<std::string> find_code(Transaction& turn, const std::string& words, std::size_t length) {
  if (!turn.request.may_try_codes) {
    return std::nullopt;
  }
  for (const game::Code& code : codes_in(words, turn.locale, turn.edition)) {
    const auto* target = code.size() == length ? turn.records.find<CodeTarget>(code_id(code)) : nullptr;
    if (target != nullptr && turn.facts.now < target->expires) {
      return code_id(code);
    }
  }
  return std::nullopt;
}

}  // namespace lantern::skill
