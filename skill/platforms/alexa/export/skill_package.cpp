#include "skill/platforms/alexa/export/skill_package.hpp"

#include <nlohmann/json.hpp>

#include "narration/catalog/line.hpp"
#include "skill/platforms/alexa/export/interaction_model.hpp"
#include "skill/system/files.hpp"

namespace lantern::skill::alexa {
namespace {

namespace fs = std::filesystem;
using narration::line;

void write_json(const fs::path& path, const Json& json) {
  fs::create_directories(path.parent_path());
  write_atomically(path, dump(json, 2) + "\n");
}

Json listing(const Locale& locale) {
  const narration::Catalog& catalog = *locale.catalog;
  const std::string invocation = locale.listener->grammar().invocation;
  const std::string forest = catalog.phrase(line("say_store_example"));
  Json keywords = Json::array();
  for (std::size_t variant = 0; variant < catalog.find("store_keyword")->variants.size(); ++variant) {
    keywords.push_back(catalog.phrase(line("store_keyword"), variant));
  }
  return {{"name", catalog.phrase(line("title"))},
          {"summary", catalog.phrase(line("store_summary"))},
          {"description", catalog.phrase(line("store_description"))},
          {"examplePhrases",
           {catalog.phrase(line("store_launch_phrase", invocation)), forest, catalog.phrase(line("say_start_party"))}},
          {"keywords", keywords},
          {"smallIconUri", "file://assets/images/icon_108.png"},
          {"largeIconUri", "file://assets/images/icon_512.png"}};
}

Json manifest(const Edition& edition, const Json& listings, const Json& endpoint) {
  return {{"manifestVersion", "1.0"},
          {"publishingInformation",
           {{"locales", listings},
            {"category", "GAMES"},
            {"isAvailableWorldwide", true},
            {"distributionCountries", Json::array()},
            {"testingInstructions", edition.locale_for("en").catalog->phrase(line("store_testing_instructions"))}}},
          {"apis",
           {{"custom", {{"endpoint", endpoint}, {"interfaces", Json::array({{{"type", "ALEXA_PRESENTATION_APL"}}})}}}}},
          {"permissions", Json::array({{{"name", "alexa::person_id:read"}}})},
          {"events", {{"endpoint", endpoint}, {"subscriptions", Json::array({{{"eventName", "SKILL_DISABLED"}}})}}},
          {"privacyAndCompliance",
           {{"allowsPurchases", false},
            {"usesPersonalInfo", false},
            {"isChildDirected", false},
            {"isExportCompliant", true},
            {"containsAds", false}}}};
}

}  // namespace

std::vector<std::string> write_skill_package(const Edition& edition, const fs::path& folder,
                                             const std::string& endpoint, const std::string& certificate_type) {
  const fs::path package = folder / "skill-package";
  std::vector<std::string> written;
  Json listings;
  for (const auto& [language, general] : edition.locales) {
    for (const std::string& tag :
         general.regional() ? std::vector<std::string>{} : general.catalog->lexicon().alexa_locales) {
      const Locale& locale = edition.locale_for(tag);
      listings[tag] = listing(locale);
      write_json(package / "interactionModels" / "custom" / (tag + ".json"),
                 interaction_model(locale, edition.content));
      written.push_back(tag);
    }
  }
  write_json(
      package / "skill.json",
      {{"manifest", manifest(edition, listings, {{"uri", endpoint}, {"sslCertificateType", certificate_type}})}});
  write_json(folder / "ask-resources.json",
             {{"askcliResourcesVersion", "2020-03-31"},
              {"profiles", {{"default", {{"skillMetadata", {{"src", "./skill-package"}}}}}}}});
  fs::create_directories(package / "assets" / "images");
  for (const char* icon : {"icon_108.png", "icon_512.png"}) {
    fs::copy_file(edition.folders.assets / "alexa" / icon, package / "assets" / "images" / icon,
                  fs::copy_options::overwrite_existing);
  }
  return written;
}

}  // namespace lantern::skill::alexa
