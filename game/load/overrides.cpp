#include "game/load/overrides.hpp"

namespace lantern::game {

// NOLINTNEXTLINE(misc-no-recursion): parsing has bounded the depth
void apply_overrides(Node& node, const std::string& path, const std::vector<Override>& overrides,
                     std::vector<std::string>& known) {
  if (node.type == Node::Type::integer) {
    known.push_back(path);
    for (const Override& change : overrides) {
      node.integer = change.path == path ? change.value : node.integer;
    }
  }
  int position = 0;
  for (Node& child : node.children) {
    apply_overrides(child, path + "." + (node.type == Node::Type::list ? std::to_string(++position) : child.key),
                    overrides, known);
  }
}

}  // namespace lantern::game
