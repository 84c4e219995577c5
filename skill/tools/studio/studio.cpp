#include "skill/tools/studio/studio.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "game/core/lookup.hpp"
#include "skill/http/locality.hpp"
#include "skill/http/pages.hpp"
#include "skill/tools/lint/fingerprints.hpp"
#include "skill/tools/lint/lint.hpp"
#include "skill/tools/lint/problem_json.hpp"
#include "skill/tools/studio/arb_editor.hpp"
#include "skill/tools/studio/draft.hpp"
#include "skill/tools/studio/scenes.hpp"

namespace lantern::skill::studio {
namespace {

/// By message, in the file's order.
std::map<std::string, Json> wordings_in(const Locale& locale, const narration::Signatures& signatures) {
  std::map<std::string, Json> wordings;
  for (const narration::ArbEntry& entry : locale.entries) {
    wordings[signatures.message_of(entry.key)].push_back({{"key", entry.key}, {"text", entry.text}});
  }
  return wordings;
}

}  // namespace

Studio::Studio(DataFolders folders) : folders_(std::move(folders)) {
  refresh();
  if (!edition_) {
    throw std::runtime_error(describe(problems_.front()));
  }
}

void Studio::refresh() {
  std::vector<std::filesystem::path> files = edition_files(folders_);
  for (const auto& [tag, locale] : edition_ ? edition_->locales : std::map<std::string, Locale>{}) {
    files.push_back(fingerprints_file(locale));
  }
  if (const std::string now = stamp_of(files); now != stamp_ || !edition_) {
    stamp_ = now;
    const Edition* previous = has_errors(problems_) ? nullptr : edition_.get();
    problems_.clear();
    linted_.clear();
    if (auto edition = load_edition(folders_, problems_, previous)) {
      edition_ = std::move(edition);
    }
  }
}

HttpResponse Studio::handle(const HttpRequest& request) {
  require_local(request, "the studio edits files, so it serves only its own page on this machine");
  if (request.method == "GET" && (request.path == "/" || request.path.starts_with("/web/"))) {
    return web_file(folders_.assets,
                    request.path == "/" ? "studio/index.html" : request.path.substr(std::string_view("/web/").size()));
  }
  const std::scoped_lock lock(mutex_);
  refresh();
  if (request.method == "GET" && request.path == "/api/messages") {
    return {.body = dump(messages(locale_named(request.query.contains("locale") ? request.query.at("locale") : "")))};
  }
  if (request.method != "POST" || !game::contains(post_paths(), request.path)) {
    throw Rejection("there is no such route", 404);
  }
  const Json body = parse_body(request.body);
  return request.path == "/api/save" ? save(Member(body)) : HttpResponse{.body = dump(preview(Member(body)))};
}

const Locale& Studio::locale_named(const std::string& tag) const {
  const auto found = edition_->locales.find(tag.empty() ? "en" : tag);
  if (found == edition_->locales.end()) {
    throw Rejection("there is no locale " + game::in_quotes(tag), 404);
  }
  return found->second;
}

const game::Problems& Studio::problems_of(const Locale& locale) {
  const auto [linted, is_new] = linted_.try_emplace(locale.tag, problems_);
  if (is_new) {
    lint(*edition_, Scrutiny::everything, linted->second, &locale);
  }
  return linted->second;
}

Json Studio::messages(const Locale& locale) {
  const narration::Signatures& signatures = *edition_->signatures;
  const Locale& english = edition_->locales.at("en");
  auto in_english = wordings_in(english, signatures);
  auto translated = wordings_in(locale, signatures);
  game::Problems relevant = problems_of(locale);
  std::erase_if(relevant, [&](const game::Problem& problem) {
    return problem.path.starts_with(folders_.locales.string()) &&
           !(problem.path + "/").starts_with((locale.folder / "").string());
  });
  Json listing{{"problems", problems_as_json(relevant)}};
  for (const auto& [tag, each] : edition_->locales) {
    listing["locales"].push_back(
        {{"tag", tag}, {"name", each.catalog->lexicon().name + (each.regional() ? " (" + tag + ")" : "")}});
  }
  for (const std::string& key : signatures.keys()) {
    const narration::Signature signature = signatures.find(key).value();
    const auto described = std::ranges::find(english.entries, key, &narration::ArbEntry::key);
    Json arguments = Json::array();
    std::ranges::transform(facets_of(signature, locale.catalog->lexicon()), std::back_inserter(arguments),
                           &narration::Facet::name);
    listing["messages"].push_back({{"key", key},
                                   {"role", game::name_of(signature.role)},
                                   {"description", described == english.entries.end() ? "" : described->description},
                                   {"arguments", arguments},
                                   {"english", in_english.try_emplace(key, Json::array()).first->second},
                                   {"wordings", translated.try_emplace(key, Json::array()).first->second}});
  }
  return listing;
}

Json Studio::preview(const Member& request) const {
  const Locale& locale = locale_named(request["locale"].id());
  if (!request["key"]) {
    Json scene = play_scene(*edition_, locale.tag, "", "");
    scene["branches"] = scene["problems"] = Json::array();
    return scene;
  }
  const Draft draft(*edition_, locale, request["key"].id(), request["text"].text());
  Json scene = play_scene(draft.in_play(), locale.tag, draft.message(), request["key"].id());
  scene["branches"] = draft.branches();
  scene["problems"] = problems_as_json(draft.problems());
  return scene;
}

HttpResponse Studio::save(const Member& request) {
  const Locale& locale = locale_named(request["locale"].id());
  const std::string key = request["key"].id();
  const Draft draft(*edition_, locale, key, request["text"].text());
  const std::optional<std::string> current = text_on_disk(draft.file(), key);
  if (current != (request["base"] ? std::optional(request["base"].text()) : std::nullopt)) {
    return {.status = 409,
            .body = dump({{"error", key + " has been edited elsewhere since it was loaded"},
                          {"current", current ? Json(*current) : Json()}})};
  }
  if (has_errors(draft.problems())) {
    return {.status = 422,
            .body = dump({{"error", key + " has errors, so it was not saved"},
                          {"problems", problems_as_json(draft.problems())}})};
  }
  write_text(draft.file(), key, draft.message(), request["text"].text());
  accept_translation(locale, *edition_, draft.message());
  // A second save within the clock's resolution could leave the files' times as they were.
  stamp_.clear();
  return {.body = dump({{"saved", true}})};
}

}  // namespace lantern::skill::studio
