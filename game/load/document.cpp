#include "game/load/document.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

namespace lantern::game {
namespace {

/// Builds nodes from the parser's events, and asks the stream how far the parser has read.
class NodeBuilder final : public nlohmann::json::json_sax_t {
 public:
  NodeBuilder(const TextFile& file, std::istream& stream, Problems& problems)
      : file_(file), stream_(stream), problems_(problems), open_(1) {}

  Node finish() { return std::move(open_.front().children.front()); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add({.type = Node::Type::boolean, .integer = value ? 1 : 0}); }
  bool number_integer(std::int64_t value) override { return add({.type = Node::Type::integer, .integer = value}); }
  bool number_unsigned(std::uint64_t value) override {
    return number_integer(static_cast<std::int64_t>(std::min<std::uint64_t>(value, INT64_MAX)));
  }
  bool number_float(double value, const std::string& /*written*/) override {
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    return whole ? number_integer(static_cast<std::int64_t>(value)) : add({.type = Node::Type::fraction});
  }
  bool string(std::string& value) override { return add({.type = Node::Type::text, .end = offset(), .text = value}); }
  bool binary(nlohmann::json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Node::Type::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_ = name;
    key_line_ = line();
    if (const Node* earlier = open_.back().find(name)) {
      problems_.push_back(
          {.path = file_.path,
           .line = key_line_,
           .what = in_quotes(name) + " is a duplicate of the key on line " + std::to_string(earlier->line),
           .fix = "remove or rename one of them",
           .key = name});
    }
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception& error) override {
    const std::string_view nearby = std::string_view(file_.text).substr(std::max<std::size_t>(offset(), 1) - 1);
    if (nearby.starts_with("\u00A0") || nearby.starts_with("“") || nearby.starts_with("”")) {
      return fail("this is not valid JSON (it has a no-break space or a curly quote outside a text)",
                  "retype it as a plain space or a straight quote");
    }
    std::string cause = error.what();
    cause = cause.substr(cause.find(" - ") == std::string::npos ? 0 : cause.find(" - ") + 3);
    return fail("this is not valid JSON (" + cause.substr(0, cause.find(';')) + ")",
                "look for a missing or extra comma, quote or bracket just before here");
  }

 private:
  std::size_t offset() { return static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)); }

  /// The last character read is left out: after a number it is already the one that follows.
  int line() {
    for (const std::size_t read = offset(); counted_ + 1 < read; ++counted_) {
      line_ += file_.text[counted_] == '\n' ? 1 : 0;
    }
    return line_;
  }

  Node placed(Node node) {
    const bool keyed = open_.back().type == Node::Type::object;
    node.key = keyed ? key_ : "";
    node.line = keyed ? key_line_ : line();
    return node;
  }

  bool add(Node node) {
    open_.back().children.push_back(placed(std::move(node)));
    return true;
  }

  bool open(Node::Type type) {
    constexpr std::size_t deepest = 32;
    open_.push_back(placed({.type = type}));
    return open_.size() <= deepest || fail("this is nested too deeply", "look for brackets that are never closed");
  }

  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(node));
    return true;
  }

  bool fail(std::string what, std::string fix) {
    problems_.push_back({.path = file_.path, .line = line(), .what = std::move(what), .fix = std::move(fix)});
    return false;
  }

  const TextFile& file_;
  std::istream& stream_;
  Problems& problems_;
  std::vector<Node> open_;
  std::string key_;
  int key_line_ = 1;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

const Node* Node::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

std::optional<Document> parse_document(const TextFile& file, Problems& problems) {
  std::istringstream stream(file.text);
  NodeBuilder builder(file, stream, problems);
  if (!nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                                 /*ignore_comments=*/true)) {
    return std::nullopt;
  }
  return Document{.path = file.path, .root = builder.finish()};
}

std::optional<Document> read_document(const std::filesystem::path& path, Problems& problems) {
  const auto file = read_text_file(path, problems);
  return file ? parse_document(*file, problems) : std::nullopt;
}

}  // namespace lantern::game
