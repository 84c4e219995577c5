#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/load/problem.hpp"
#include "game/load/text_file.hpp"

namespace lantern::game {

/// A JSON value that remembers where it was written.
struct Node {
  enum class Type : std::uint8_t { null, boolean, integer, fraction, text, list, object };

  Type type = Type::null;
  /// Its name in the enclosing object.
  std::string key;
  int line = 1;
  /// The offset just past the closing quote of a text.
  std::size_t end = 0;
  std::string text;
  std::int64_t integer = 0;
  std::vector<Node> children;

  [[nodiscard]] const Node* find(std::string_view name) const;
};

struct Document {
  std::string path;
  Node root;
};

/// Reports bad syntax and duplicate keys. Comments are allowed.
std::optional<Document> parse_document(const TextFile& file, Problems& problems);
std::optional<Document> read_document(const std::filesystem::path& path, Problems& problems);

}  // namespace lantern::game
