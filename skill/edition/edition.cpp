#include "skill/edition/edition.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <ranges>
#include <set>

#include "game/load/document.hpp"
#include "game/load/load_content.hpp"
#include "game/load/text_file.hpp"
#include "game/play/ruleset.hpp"
#include "intents/nouns.hpp"
#include "narration/catalog/line.hpp"
#include "narration/catalog/pseudo.hpp"
#include "narration/telling/narrator.hpp"
#include "narration/telling/signatures.hpp"
#include "skill/edition/borrowing.hpp"
#include "skill/edition/vocabulary.hpp"
#include "skill/system/digest.hpp"
#include "skill/system/files.hpp"

namespace lantern::skill {
namespace {

namespace fs = std::filesystem;

/// "en_gb" and "EN-gb" are both "en-GB".
std::string canonical_tag(std::string_view written) {
  std::string tag;
  bool in_region = false;
  for (const char letter : written) {
    in_region = in_region || letter == '-' || letter == '_';
    const auto byte = static_cast<unsigned char>(letter == '_' ? '-' : letter);
    tag += static_cast<char>(in_region ? std::toupper(byte) : std::tolower(byte));
  }
  return tag;
}

std::map<std::string, fs::path> locale_folders(const fs::path& locales) {
  std::map<std::string, fs::path> folders;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(locales, error)) {
    if (entry.is_directory(error) && !entry.path().filename().string().starts_with('.')) {
      folders.emplace(canonical_tag(entry.path().filename().string()), entry.path());
    }
  }
  return folders;
}

class EditionLoader {
 public:
  EditionLoader(Edition& edition, const Edition* previous, game::Problems& problems)
      : edition_(edition),
        previous_(previous),
        problems_(problems),
        folders_(locale_folders(edition.folders.locales)) {}

  bool load() {
    if (!folders_.contains("en")) {
      problems_.push_back({.path = edition_.folders.locales.string(),
                           .what = "there is no \"en\" folder here",
                           .fix = "name the folder that holds en/"});
      return false;
    }
    load_language("en");
    for (const auto& [tag, folder] : folders_) {
      const std::string language = tag.substr(0, tag.find('-'));
      if (!folders_.contains(language)) {
        problems_.push_back({.path = folder.string(),
                             .what = "this region has no language to add to",
                             .fix = "add a folder named " + language});
      } else if (tag == language && tag != "en" && edition_.locales.contains("en")) {
        load_language(tag);
      }
    }
    if (edition_.locales.contains("en")) {
      generate_pseudo_locale(edition_.locales.at("en"));
    }
    return edition_.locales.contains("en");
  }

 private:
  void generate_pseudo_locale(const Locale& english) {
    std::vector<narration::ArbEntry> entries = english.entries;
    for (narration::ArbEntry& entry : entries) {
      entry = {.key = entry.key, .text = narration::pseudo_pattern(entry.text)};
    }
    game::Problems reported_already;
    edition_.pseudo = {.tag = "en-XA",
                       .catalog = std::make_shared<const narration::Catalog>(
                           narration::pseudo_lexicon(english.catalog->lexicon(), edition_.content.code_words), entries,
                           *edition_.signatures, nullptr, reported_already),
                       .listener = english.listener};
  }
  void load_language(const std::string& language) {
    std::vector<fs::path> sources = edition_files(edition_.folders);
    std::erase_if(sources, [&](const fs::path& file) {
      const bool ours = file.string().starts_with(folders_.at(language).string()) ||
                        file.string().starts_with(edition_.folders.assets.string());
      return !ours || file.extension() == ".arb";
    });
    std::string stamp = stamp_of(sources);
    std::vector<std::string> tags;
    std::vector<intents::Examples> lines;
    for (const auto& [tag, folder] : folders_) {
      if ((tag == language || tag.starts_with(language + "-")) && load_catalog(tag, language)) {
        tags.push_back(tag);
        for (const narration::ArbEntry& entry : edition_.locales.at(tag).vocabulary) {
          stamp = sha256_hex({stamp, entry.key, entry.text});
        }
        for (const auto& [subject, text] : lines.emplace_back(lines_by_subject(edition_.locales.at(tag), edition_))) {
          stamp = sha256_hex({stamp, subject, text});
        }
      }
    }
    const bool unchanged = previous_ != nullptr && previous_->locales.contains(language) &&
                           previous_->locales.at(language).listener_stamp == stamp;
    const auto listener = unchanged ? previous_->locales.at(language).listener : load_listener(language, tags, lines);
    for (const std::string& tag : tags) {
      edition_.locales.at(tag).listener = listener;
      edition_.locales.at(tag).listener_stamp = stamp;
    }
  }

  std::shared_ptr<const intents::Listener> load_listener(const std::string& language,
                                                         const std::vector<std::string>& tags,
                                                         const std::vector<intents::Examples>& lines) {
    std::vector<fs::path> grammars;
    for (const std::string& tag : tags) {
      std::ranges::move(game::files_in(folders_.at(tag) / "grammar", ".json"), std::back_inserter(grammars));
    }
    const std::vector<fs::path> borrowed = borrowed_files(folders_.at(language), language, ".json");
    grammars.insert(grammars.end(), borrowed.begin(), borrowed.end());
    intents::Grammar grammar = intents::load_grammar(language, grammars, problems_);
    for (const std::string& tag : tags) {
      teach_vocabulary(grammar, edition_.locales.at(tag), edition_.content, problems_);
    }
    for (const auto& [subject, text] : std::views::join(lines)) {
      grammar.lines[subject] += text;
    }
    intents::Experience experience;
    if (const auto file = fitted_file(folders_.at(language), language, "gists.txt")) {
      experience.gists = intents::GistModel::load(*file, problems_);
    }
    if (const auto file = fitted_file(folders_.at(language), language, "precedents.txt")) {
      experience.precedents = intents::Precedents::load(*file, problems_);
    }
    return std::make_shared<const intents::Listener>(std::move(grammar), std::move(experience), problems_);
  }

  bool load_catalog(const std::string& tag, const std::string& language) {
    const bool regional = tag != language;
    if (regional && !edition_.locales.contains(language)) {
      return false;
    }
    const std::vector<fs::path> folders =
        regional ? std::vector{folders_.at(language), folders_.at(tag)} : std::vector{folders_.at(tag)};
    Locale locale{
        .tag = tag, .folder = folders.back(), .entries = narration::load_arb_folder(folders.back(), problems_)};
    borrow_messages(locale.folder, tag, locale.entries);
    set_vocabulary_apart(locale);
    std::vector<narration::ArbEntry> nouns =
        regional ? noun_entries(edition_.locales.at(language)) : std::vector<narration::ArbEntry>{};
    std::ranges::move(noun_entries(locale), std::back_inserter(nouns));
    narration::Lexicon lexicon = narration::load_lexicon(tag, folders, nouns, problems_);
    if (!lexicon.forms.contains("")) {
      return false;
    }
    if (tag == "en") {
      edition_.world_ids = world_ids_of(lexicon, locale.vocabulary);
      narration::Signatures signatures = narration::signatures_for(edition_.content);
      narration::declare_messages(signatures, locale.entries, edition_.world_ids, edition_.content);
      edition_.signatures = std::make_shared<const narration::Signatures>(std::move(signatures));
    }
    const auto fallback = tag == "en" ? nullptr : edition_.locales.at(regional ? language : "en").catalog;
    locale.catalog = std::make_shared<const narration::Catalog>(std::move(lexicon), locale.entries,
                                                                *edition_.signatures, fallback, problems_);
    edition_.locales.emplace(tag, std::move(locale));
    return true;
  }

  Edition& edition_;
  const Edition* previous_;
  game::Problems& problems_;
  std::map<std::string, fs::path> folders_;
};

std::string fingerprint_of(const DataFolders& folders) {
  std::string running;
  game::Problems reported_already;
  for (const fs::path& path : edition_files(folders)) {
    running = sha256_hex({running, game::read_text_file(path, reported_already).value_or(game::TextFile{}).text});
  }
  return running.substr(0, 12);
}

/// A region reads its language's nouns again, and would report their faults again.
void drop_repeats(game::Problems& problems) {
  game::Problems unique;
  std::ranges::copy_if(problems, std::back_inserter(unique),
                       [&](const game::Problem& problem) { return std::ranges::count(unique, problem) == 0; });
  problems = std::move(unique);
}

}  // namespace

DataFolders DataFolders::shipped() {
  return {.assets = shipped_data() / "assets", .locales = shipped_data() / "locales"};
}

const Locale& Edition::locale_for(std::string_view tag) const {
  const std::string wanted = canonical_tag(tag);
  if (wanted == pseudo.tag) {
    return pseudo;
  }
  for (const std::string& candidate : {wanted, wanted.substr(0, wanted.find('-'))}) {
    if (const auto found = locales.find(candidate); found != locales.end()) {
      return found->second;
    }
  }
  return locales.at("en");
}

bool Edition::speaks(std::string_view tag) const {
  return locales.contains(canonical_tag(tag.substr(0, tag.find_first_of("-_"))));
}

std::shared_ptr<const Edition> load_edition(const DataFolders& folders, game::Problems& problems,
                                            const Edition* previous) {
  auto edition = std::make_shared<Edition>();
  edition->folders = folders;
  edition->fingerprint = fingerprint_of(folders);
  edition->content = game::load_content(folders.assets, problems);
  borrow_talk(folders.assets, edition->content);
  edition->judge = intents::Judge::load(own_or_borrowed(folders.assets, "talk/judge.txt"), problems);
  if (const fs::path screen = folders.assets / "alexa" / "screen.json"; fs::exists(screen)) {
    const auto file = game::read_text_file(screen, problems);
    edition->alexa_screen = file && game::parse_document(*file, problems) ? file->text : "";
  }
  const bool loaded = EditionLoader(*edition, previous, problems).load();
  drop_repeats(problems);
  std::erase_if(problems, [&](const game::Problem& problem) { return is_borrowed(problem, folders); });
  return loaded ? edition : nullptr;
}

std::vector<std::string> needed_nouns(const game::Content& content) {
  std::set<std::string> needed;
  const auto need = [&](const std::vector<std::string>& ids) { needed.insert(ids.begin(), ids.end()); };
  for (const auto& [slot, ids] : intents::nouns_by_slot(content)) {
    need(ids);
  }
  need(game::ids_of(content.abilities));
  need(game::strings_of(names(game::Stat{})));
  for (const game::EffectKind effect : game::values_of<game::EffectKind>()) {
    needed.insert(narration::noun_for(effect));
  }
  for (const narration::Narrator* narrator : narration::narrators()) {
    need(narrator->nouns());
  }
  for (const game::Term term : game::values_of<game::Term>()) {
    needed.insert(narration::noun_for(term));
  }

  for (const game::DamageType type : game::values_of<game::DamageType>()) {
    needed.insert(narration::noun_for(type));
  }
  return game::strings_of(needed);
}

std::vector<fs::path> edition_files(const DataFolders& folders) {
  std::vector<fs::path> files;
  const auto add = [&](const fs::path& folder, std::string_view extension) {
    std::ranges::move(game::files_in(folder, extension), std::back_inserter(files));
  };
  for (const char* kind : {"", "abilities", "alexa", "classes", "enemies", "items", "quests", "talk", "zones"}) {
    add(folders.assets / kind, ".json");
  }
  add(folders.assets / "talk", ".txt");
  for (const game::Ruleset* ruleset : game::rulesets()) {
    if (!ruleset->asset_folder().empty()) {
      add(folders.assets / ruleset->asset_folder(), ".json");
    }
  }
  for (const auto& [tag, folder] : locale_folders(folders.locales)) {
    add(folder, ".arb");
    add(folder, ".json");
    add(folder / "grammar", ".json");
    add(folder / "grammar", ".txt");
    add(folder / "nouns", ".json");
  }
  std::erase_if(files, [](const fs::path& path) { return path.filename() == "fingerprints.json"; });
  return files;
}

std::string stamp_of(const std::vector<fs::path>& files) {
  std::string stamp;
  for (const fs::path& file : files) {
    std::error_code missing;
    stamp += file.string() + " " + std::to_string(fs::last_write_time(file, missing).time_since_epoch().count()) + " " +
             std::to_string(fs::file_size(file, missing)) + "\n";
  }
  return stamp;
}

}  // namespace lantern::skill
