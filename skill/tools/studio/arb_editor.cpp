#include "skill/tools/studio/arb_editor.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "game/load/document.hpp"
#include "skill/platforms/json_body.hpp"
#include "skill/system/files.hpp"

namespace lantern::skill::studio {
namespace {

using game::Node;

std::pair<game::TextFile, Node> open_arb(const std::filesystem::path& path) {
  game::Problems problems;
  const auto file = std::filesystem::exists(path) ? game::read_text_file(path, problems)
                                                  : game::TextFile{.path = path.string(), .text = "{\n}\n"};
  auto document = file ? game::parse_document(*file, problems) : std::nullopt;
  if (!file || !document || document->root.type != Node::Type::object) {
    throw Rejection(problems.empty() ? path.string() + " is not an object of messages" : describe(problems.front()),
                    422);
  }
  return {*file, std::move(document->root)};
}

/// Inside a JSON string every quote has a backslash before it, so the first going back that has none opens it.
std::size_t opening_quote(const std::string& text, std::size_t end) {
  std::size_t at = text.rfind('"', end - 2);
  while (text[at - 1] == '\\') {
    at = text.rfind('"', at - 1);
  }
  return at;
}

}  // namespace

std::optional<std::string> text_on_disk(const std::filesystem::path& file, const std::string& key) {
  const Node root = open_arb(file).second;
  const Node* entry = root.find(key);
  return entry == nullptr ? std::nullopt : std::optional(entry->text);
}

void write_text(const std::filesystem::path& file, const std::string& key, const std::string& message,
                const std::string& text) {
  auto [edited, root] = open_arb(file);
  std::string& source = edited.text;
  const Node* anchor = nullptr;
  const auto of_this_message = [&](const Node& member) {
    return member.key == message || member.key == message + "_brief" ||
           (member.key.starts_with(message + "_") &&
            member.key.find_first_not_of("0123456789", message.size() + 1) == std::string::npos);
  };
  for (const Node& member : root.children) {
    if (member.type == Node::Type::text &&
        (anchor == nullptr || !of_this_message(*anchor) || of_this_message(member))) {
      anchor = &member;
    }
  }
  const std::string entry = dump(key) + ": " + dump(text);
  if (const Node* existing = root.find(key)) {
    if (existing->type != Node::Type::text) {
      throw Rejection(key + " is not text in " + file.string() + "; mend it there", 422);
    }
    const std::size_t begin = opening_quote(source, existing->end);
    source.replace(begin, existing->end - begin, dump(text));
  } else if (anchor != nullptr) {
    const std::size_t line = source.rfind('\n', anchor->end - 1) + 1;
    source.insert(anchor->end, ",\n" + source.substr(line, source.find_first_not_of(" \t", line) - line) + entry);
  } else {
    source.insert(source.find('{') + 1, "\n  " + entry + (root.children.empty() ? "" : ","));
  }
  write_atomically(file, game::encode_text(edited));
}

}  // namespace lantern::skill::studio
