#pragma once

#include <charconv>

#include "skill/account/request.hpp"

// `lantern replay --url` plays one speaker through two routes and expects the transcript's dice. A local
// server therefore gives ids of this one form a scope of their own, and takes their seed from the id.

namespace lantern::skill {

inline constexpr std::string_view throwaway_prefix = "lantern-replay.";

/// "lantern-replay.RUN.SEED.SPEAKER"
inline std::string throwaway_id(const std::string& run, const DiceSeed& dice_seed) {
  return std::string(throwaway_prefix) + run + "." + std::to_string(dice_seed.seed) + "." + dice_seed.name;
}

inline void recognise_throwaway(Caller& caller) {
  const std::string_view id = caller.account;
  const std::size_t dot =
      id.starts_with(throwaway_prefix) ? id.find('.', throwaway_prefix.size()) : std::string_view::npos;
  if (dot == std::string_view::npos) {
    return;
  }
  const std::string_view rest = id.substr(dot + 1);
  DiceSeed dice_seed{.name = std::string(rest.substr(rest.find('.') + 1))};
  std::from_chars(rest.data(), rest.data() + rest.size(), dice_seed.seed);
  caller.scope = "replay";
  caller.dice_seed = dice_seed;
}

}  // namespace lantern::skill
