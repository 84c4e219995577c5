#include "narration/catalog/arb.hpp"

#include "game/load/document.hpp"

namespace lantern::narration {
namespace {

using game::Node;

std::string text_of(const Node& object, std::string_view key) {
  const Node* found = object.find(key);
  if (found == nullptr) {
    return "";
  }
  return found->type == Node::Type::integer ? std::to_string(found->integer) : found->text;
}

void read_notes(const Node& notes, ArbEntry& entry) {
  entry.description = text_of(notes, "description");

  if (const Node* placeholders = notes.find("placeholders")) {
    for (const Node& placeholder : placeholders->children) {
      entry.placeholders[placeholder.key] = {.type = text_of(placeholder, "type"),
                                             .example = text_of(placeholder, "example")};
    }
  }
}

}  // namespace

std::vector<ArbEntry> load_arb_folder(const std::filesystem::path& folder, game::Problems& problems) {
  std::vector<ArbEntry> entries;
  std::map<std::string, std::string> first_seen_in;
  for (const auto& path : game::files_in(folder, ".arb")) {
    const auto document = game::read_document(path, problems);
    if (document && document->root.type != Node::Type::object) {
      problems.push_back(
          {.path = path.string(), .what = "the file is not an object of messages", .fix = "put them inside { and }"});
    }
    if (!document || document->root.type != Node::Type::object) {
      continue;
    }
    for (const Node& member : document->root.children) {
      if (member.key.starts_with('@')) {
        continue;
      }
      ArbEntry entry{.key = member.key, .text = member.text, .path = document->path, .line = member.line};
      if (const Node* notes = document->root.find("@" + member.key)) {
        read_notes(*notes, entry);
      }
      const auto [first, fresh] = first_seen_in.emplace(entry.key, entry.path);
      if (member.type != Node::Type::text) {
        problems.push_back(entry.problem("is not text", "put the message in double quotes"));
      } else if (fresh) {
        entries.push_back(std::move(entry));
      } else if (first->second != entry.path) {
        problems.push_back(
            entry.problem("is a duplicate of a key in " + first->second, "remove or rename one of them"));
      }
    }
  }
  return entries;
}

}  // namespace lantern::narration
