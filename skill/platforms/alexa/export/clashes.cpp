#include "skill/platforms/alexa/export/clashes.hpp"

#include <deque>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "skill/platforms/alexa/names.hpp"

namespace lantern::skill::alexa {
namespace {

/// A node in a tree of words: the one of all samples, or that of a slot type's values.
struct WordNode {
  std::map<std::string, WordNode*> words;
  /// By the root of the slot's type.
  std::map<const WordNode*, WordNode*> slots;
  bool ends_value = false;
  std::vector<Sample> samples;
};

/// How far one reading has come. Inside a value, `resume` is where its sample goes on.
struct Cursor {
  const WordNode* node = nullptr;
  const WordNode* resume = nullptr;

  auto operator<=>(const Cursor&) const = default;
};

/// Filled in, the samples are millions of phrases. So it walks the trees, and only as far as two readings keep step.
class ClashFinder {
 public:
  explicit ClashFinder(const Json& model) {
    for (const Json& type : model.at("types")) {
      WordNode& root = types_[type.at("name")];
      for (const Json& value : type.at("values")) {
        add_value(root, value.at("name").at("value"));
        for (const std::string synonym : value.at("name").value("synonyms", Json::array())) {
          add_value(root, synonym);
        }
      }
    }
    for (const Json& intent : model.at("intents")) {
      // A chain is passed on as words, and so does whatever they would.
      if (intent.at("name") != chain_intent) {
        std::ranges::for_each(intent.at("samples"), [&](const Json& sample) { add_sample(intent, sample); });
      }
    }
  }

  std::vector<Clash> find() {
    start_from(samples_, "");
    std::ranges::sort(clashes_, {},
                      [](const Clash& clash) { return std::tie(clash.first, clash.second, clash.words); });
    return std::move(clashes_);
  }

 private:
  WordNode* grown(WordNode*& child) { return child = child != nullptr ? child : &nodes_.emplace_back(); }

  void add_value(WordNode& root, const std::string& value) {
    WordNode* node = &root;
    std::istringstream words(value);
    for (std::string word; words >> word;) {
      node = grown(node->words[word]);
    }
    node->ends_value = true;
  }

  void add_sample(const Json& intent, const std::string& sample) {
    WordNode* node = &samples_;
    std::istringstream words(sample);
    for (std::string word; words >> word;) {
      if (!word.starts_with('{')) {
        node = grown(node->words[word]);
        continue;
      }
      const std::string name = word.substr(1, word.size() - 2);
      const auto slot =
          std::ranges::find_if(intent.at("slots"), [&](const Json& each) { return each.at("name") == name; });
      node = grown(node->slots[&types_[slot->at("type")]]);
    }
    node->samples.push_back({intent.at("name"), sample});
  }

  static void enter(const Cursor& cursor, std::set<Cursor>& cursors) {
    cursors.insert(cursor);
    if (cursor.node->ends_value) {
      enter({cursor.resume}, cursors);
    }
    for (const auto& [type, next] : cursor.node->slots) {
      cursors.insert({type, next});
    }
  }

  /// Two readings can part at any node of a sample, and at any value that begins a longer one.
  void start_from(const WordNode& node, const std::string& said) {
    std::set<Cursor> cursors;
    enter({&node}, cursors);
    follow(cursors, said);
    for (const auto& [word, next] : node.words) {
      start_from(*next, said + " " + word);
    }
    for (const auto& [type, next] : node.slots) {
      if (!next->words.empty() || !next->slots.empty()) {
        start_inside_values(*type, *next, said);
      }
      std::string example;
      for (const WordNode* at = type; !at->ends_value && !at->words.empty(); at = at->words.begin()->second) {
        example += " " + at->words.begin()->first;
      }
      if (!example.empty()) {
        start_from(*next, said + example);
      }
    }
  }

  void start_inside_values(const WordNode& type, const WordNode& resume, const std::string& said) {
    for (const auto& [words, fork] : forks_of(type)) {
      std::set<Cursor> cursors;
      enter({fork, &resume}, cursors);
      follow(cursors, said + words);
    }
  }

  const std::vector<std::pair<std::string, const WordNode*>>& forks_of(const WordNode& type) {
    const auto [known, fresh] = forks_.try_emplace(&type);
    std::vector<std::pair<std::string, const WordNode*>> open{{"", &type}};
    while (fresh && !open.empty()) {
      const auto [said, node] = open.back();
      open.pop_back();
      if (node->ends_value && !node->words.empty()) {
        known->second.emplace_back(said, node);
      }
      for (const auto& [word, next] : node->words) {
        open.emplace_back(said + " " + word, next);
      }
    }
    return known->second;
  }

  void follow(const std::set<Cursor>& cursors, const std::string& said) {
    if (cursors.size() < 2 || !seen_.insert(cursors).second) {
      return;
    }
    note_endings(cursors, said);
    // A word that two readings share is among those of all but the widest.
    const Cursor widest =
        *std::ranges::max_element(cursors, {}, [](const Cursor& each) { return each.node->words.size(); });
    std::map<std::string_view, std::vector<Cursor>> by_word;
    for (const Cursor& cursor : cursors) {
      if (cursor == widest) {
        continue;
      }
      for (const auto& [word, next] : cursor.node->words) {
        by_word[word].push_back({next, cursor.resume});
      }
    }
    for (auto& [word, moved] : by_word) {
      if (const auto shared = widest.node->words.find(std::string(word)); shared != widest.node->words.end()) {
        moved.push_back({shared->second, widest.resume});
      }
      if (moved.size() > 1) {
        std::set<Cursor> next;
        std::ranges::for_each(moved, [&](const Cursor& cursor) { enter(cursor, next); });
        follow(next, said + " " + std::string(word));
      }
    }
  }

  void note_endings(const std::set<Cursor>& cursors, const std::string& said) {
    std::set<Sample> ended;
    for (const Cursor& cursor : cursors) {
      ended.insert(cursor.node->samples.begin(), cursor.node->samples.end());
    }
    for (const Sample& first : ended) {
      for (const Sample& second : ended) {
        if (first.intent < second.intent) {
          clashes_.push_back({said.substr(1), first, second});
        }
      }
    }
  }

  std::deque<WordNode> nodes_;
  WordNode samples_;
  std::map<std::string, WordNode> types_;
  std::map<const WordNode*, std::vector<std::pair<std::string, const WordNode*>>> forks_;
  std::set<std::set<Cursor>> seen_;
  std::vector<Clash> clashes_;
};

}  // namespace

std::vector<Clash> find_clashes(const Json& model) { return ClashFinder(model).find(); }

}  // namespace lantern::skill::alexa
