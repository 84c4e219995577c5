#include "narration/catalog/wording.hpp"

#include <algorithm>
#include <iterator>

namespace lantern::narration {
namespace {

using Part = Facet::Part;
using Type = Placeholder::Type;

std::optional<game::Problem> misuse(const ArbEntry& entry, const Placeholder& placeholder,
                                    const std::vector<Facet>& facets) {
  const std::string written = "{" + placeholder.name + "}";
  const auto facet = std::ranges::find(facets, placeholder.name, &Facet::name);
  if (facet == facets.end()) {
    std::vector<std::string> known;
    std::ranges::transform(facets, std::back_inserter(known), &Facet::name);
    return entry.problem("uses " + written + ", which is not one of its arguments",
                         game::suggest(placeholder.name, known));
  }
  if (placeholder.type != Type::plain && facet->is_of_listener() && facet->part != Part::listener_pronoun) {
    return entry.problem("branches on " + written + ", which is words",
                         "use it plainly, or add a key that ends in _if_ and a class");
  }
  if (placeholder.type == Type::select && facet->is_number()) {
    return entry.problem("selects on " + written + ", which is a number", "use plural");
  }
  if (placeholder.type != Type::plain && placeholder.type != Type::select && !facet->is_number()) {
    const auto count = std::ranges::find_if(
        facets, [&](const Facet& other) { return other.argument == facet->argument && other.part == Part::count; });
    return entry.problem("treats " + written + " as a number, and it is words",
                         count == facets.end() ? "use it plainly" : "use " + count->name);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Facet> facets_of(const Signature& signature, const Lexicon& lexicon) {
  std::vector<Facet> facets;
  for (std::size_t index = 0; const auto parameter = signature.parameter(index); ++index) {
    const auto expose = [&](const std::string& suffix, Part part) {
      facets.push_back({.name = std::string(parameter->name) + (suffix.empty() ? "" : "_" + suffix),
                        .argument = index,
                        .kind = parameter->kind,
                        .part = part,
                        .form = suffix});
    };
    if (parameter->kind == Kind::noun) {
      for (const auto& [form, rule] : lexicon.forms) {
        expose(form, Part::whole);
      }
      expose("gender", Part::gender);
      expose("id", Part::id);
    } else {
      expose("", Part::whole);
    }
    if (parameter->kind == Kind::amount) {
      expose("any", Part::any);
    }
    if (parameter->kind == Kind::person) {
      expose("pronoun", Part::pronoun);
    }
    if (parameter->kind == Kind::noun || parameter->kind == Kind::person || parameter->kind == Kind::amount) {
      expose("count", Part::count);
    }
  }
  facets.push_back({.name = "your_pronoun", .part = Part::listener_pronoun});
  // A default name that knew the hero's name would never end.
  if (signature.role != Role::phrase) {
    facets.push_back({.name = "your_name", .part = Part::listener_name});
    facets.push_back({.name = "your_class", .part = Part::listener_class});
  }
  return facets;
}

std::optional<Wording> compile_wording(const ArbEntry& entry, const Signature& signature, const Lexicon& lexicon,
                                       game::Problems& problems) {
  auto parsed = Template::parse(entry.text, lexicon.locale);
  if (!parsed) {
    problems.push_back(entry.problem(parsed.error().what + ", at column " + std::to_string(parsed.error().column),
                                     parsed.error().fix));
    return std::nullopt;
  }
  const std::vector<Facet> facets = facets_of(signature, lexicon);
  bool sound = true;
  for (const Placeholder& placeholder : parsed->placeholders()) {
    if (const auto problem = misuse(entry, placeholder, facets)) {
      problems.push_back(*problem);
      sound = false;
    }
  }
  if (!sound) {
    return std::nullopt;
  }
  Wording wording{.source = entry, .text = std::move(*parsed)};
  for (const std::string& name : wording.text.names()) {
    wording.facets.push_back(*std::ranges::find(facets, name, &Facet::name));
  }
  return wording;
}

}  // namespace lantern::narration
