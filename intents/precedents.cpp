#include "intents/precedents.hpp"

#include <ranges>

#include "game/core/lookup.hpp"
#include "intents/fitted_file.hpp"

namespace lantern::intents {

bool Precedent::was_fitted_by(std::string_view reply) const { return game::contains(list(0), reply); }
bool Precedent::was_failed_by(std::string_view reply) const { return game::contains(list(1), reply); }

std::vector<std::string_view> Precedent::list(std::size_t place) const {
  std::vector<std::string_view> items;
  for (const auto field : std::views::split(verdicts_, '\t') | std::views::drop(place) | std::views::take(1)) {
    for (const auto item : std::views::split(field, ' ')) {
      items.emplace_back(item.begin(), item.end());
    }
  }
  return items;
}

Precedents Precedents::load(const std::filesystem::path& path, game::Problems& problems) {
  constexpr std::ptrdiff_t tabs_in_line = 3;
  Precedents precedents;
  const auto read = [&](const std::string& line, int number) {
    const std::size_t tab = line.find('\t');
    precedents.sayings.emplace(std::to_string(number), line.substr(0, tab));
    precedents.judged.emplace(std::to_string(number), std::string_view(line).substr(tab + 1));
    return std::ranges::count(line, '\t') == tabs_in_line;
  };
  return read_fitted_file(path, "this precedent does not have four parts with tabs between them", problems, read)
             ? std::move(precedents)
             : Precedents{};
}

}  // namespace lantern::intents
