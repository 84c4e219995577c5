#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <sstream>

#include "game/core/lookup.hpp"
#include "game/load/field.hpp"
#include "narration/catalog/lexicon.hpp"

namespace lantern::narration {
namespace {

using game::Field;
using game::ObjectReader;

class LexiconReader {
 public:
  explicit LexiconReader(Lexicon& lexicon) : lexicon_(lexicon) {}

  void read_language(ObjectReader& in, bool overlay) {
    const auto field = [&](const std::string& key) { return overlay ? in.optional(key) : in.required(key); };
    if (const Field name = field("name")) {
      lexicon_.name = name.text();
    }
    lexicon_.words_per_minute = field("words_per_minute").integer_or(lexicon_.words_per_minute, 60, 400);
    lexicon_.full_stop_marks_ordinals =
        in.optional("full_stop_marks_ordinals").flag() || lexicon_.full_stop_marks_ordinals;
    if (const Field locales = in.optional("alexa_locales")) {
      lexicon_.alexa_locales = locales.texts();
    }
    if (const Field genders = in.optional("genders")) {
      lexicon_.genders = genders.texts();
      required_.emplace_back("gender");
    }
    for (const Field& word : field("noun_words").members()) {
      if (auto fallback = read_template(word, known_words())) {
        fallbacks_.emplace_back(word.key(), std::move(*fallback));
      } else if (word.text().empty()) {
        required_.push_back(word.key());
      }
    }
    std::vector<std::string> usable = known_words();
    usable.emplace_back("count");
    const Field forms = field("noun_forms");
    for (const Field& form : forms.members()) {
      if (auto rule = read_template(form, usable)) {
        lexicon_.forms.insert_or_assign(form.key(), std::move(*rule));
      }
    }
    if (forms && !lexicon_.forms.contains("")) {
      forms.report("lacks the bare form", "add one with the key \"\"");
    }
  }

  void read_noun(const Field& entry) {
    Noun noun;
    entry.object([&](ObjectReader& in) {
      for (const std::string& name : required_) {
        const Field word = in.required(name);
        noun.words[name] =
            name == "gender" ? word.one_of(lexicon_.genders, "a gender of this language") : read_word(word);
      }
      for (const auto& [name, fallback] : fallbacks_) {
        std::vector<Template::Argument> arguments;
        std::ranges::transform(fallback.names(), std::back_inserter(arguments),
                               [&](const std::string& used) { return noun.words[used]; });
        const Field word = in.optional(name);
        noun.words[name] = word ? read_word(word) : fallback.format(arguments);
      }
      noun.aliases = in.optional("aliases").texts();
    });
    if (!noun.words.empty()) {
      noun.words.shrink_to_fit();
      lexicon_.nouns[entry.key()] = std::move(noun);
    }
  }

  static std::string read_word(const Field& field) {
    std::string word = field.text();
    if (field && (word.empty() || word.find_first_of("{}") != std::string::npos)) {
      field.report("is not a word to say", "write plain text, with no braces");
    }
    return word;
  }

 private:
  [[nodiscard]] std::vector<std::string> known_words() const {
    std::vector<std::string> known = required_;
    std::ranges::transform(fallbacks_, std::back_inserter(known), [](const auto& entry) { return entry.first; });
    return known;
  }

  [[nodiscard]] std::optional<Template> read_template(const Field& field,
                                                      const std::vector<std::string>& usable) const {
    const std::string text = field.text();
    auto parsed = Template::parse(text, lexicon_.locale);
    if (!parsed) {
      field.report(parsed.error().what, parsed.error().fix);
    }
    if (!parsed || text.empty()) {
      return std::nullopt;
    }
    for (const Placeholder& placeholder : parsed->placeholders()) {
      if (!game::contains(usable, placeholder.name)) {
        field.report("uses {" + placeholder.name + "}, which nouns do not have",
                     game::suggest(placeholder.name, usable));
        return std::nullopt;
      }
      if (placeholder.type != Placeholder::Type::plain &&
          (placeholder.name == "count") == (placeholder.type == Placeholder::Type::select)) {
        field.report("branches on {" + placeholder.name + "} in the wrong way",
                     "use plural for count, and select for words");
        return std::nullopt;
      }
    }
    return std::move(*parsed);
  }

  Lexicon& lexicon_;
  std::vector<std::string> required_{"one"};
  std::vector<std::pair<std::string, Template>> fallbacks_;
};

game::Document as_noun_file(const ArbEntry& entry) {
  using game::Node;
  Node noun{.type = Node::Type::object, .key = entry.key.substr(noun_prefix.size()), .line = entry.line};
  std::istringstream words(entry.text);
  for (std::string word; std::getline(words >> std::ws, word, ';');) {
    const std::size_t equals = word.find('=');
    const bool is_named = equals != std::string::npos;
    noun.children.push_back({.type = Node::Type::text,
                             .key = is_named ? word.substr(0, equals) : "one",
                             .line = entry.line,
                             .text = is_named ? word.substr(equals + 1) : word});
  }
  return {entry.path, {.type = Node::Type::object, .children = {std::move(noun)}}};
}

}  // namespace

std::vector<std::filesystem::path> noun_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files = game::files_in(folder / "nouns", ".json");
  files.insert(files.begin(), folder / "nouns.json");
  return files;
}

Lexicon load_lexicon(const std::string& locale, const std::vector<std::filesystem::path>& folders,
                     const std::vector<ArbEntry>& nouns, game::Problems& problems) {
  Lexicon lexicon{.locale = locale};
  LexiconReader reader(lexicon);
  const auto read = [&](const std::filesystem::path& path, bool required,
                        const std::function<void(const Field&)>& use) {
    if (const auto document =
            required || std::filesystem::exists(path) ? game::read_document(path, problems) : std::nullopt) {
      use(Field(*document, problems));
    }
  };
  for (const auto& folder : folders) {
    const bool overlay = folder != folders.front();
    read(folder / "language.json", !overlay,
         [&](const Field& file) { file.object([&](ObjectReader& in) { reader.read_language(in, overlay); }); });
  }
  for (const auto& folder : folders) {
    std::map<std::string, std::string> homes;
    for (const std::filesystem::path& path : noun_files(folder)) {
      read(path, folder == folders.front(), [&](const Field& file) {
        for (const Field& entry : file.members()) {
          if (const std::string& home = homes.emplace(entry.key(), entry.path()).first->second; home != entry.path()) {
            entry.report("is already a noun in " + home, "remove one, or give one of the things another id");
          }
          reader.read_noun(entry);
        }
      });
    }
    read(folder / "code_words.json", false, [&](const Field& file) {
      for (const Field& word : file.members()) {
        lexicon.code_words[word.key()] = LexiconReader::read_word(word);
      }
    });
  }
  for (const ArbEntry& entry : nouns) {
    const game::Document document = as_noun_file(entry);
    reader.read_noun(Field(document, problems).members().front());
  }
  return lexicon;
}

}  // namespace lantern::narration
