#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/load/document.hpp"

namespace lantern::game {

class ObjectReader;

/// One value in a document. A wrong or missing one is reported and read as a harmless default,
/// so that loading carries on and a single run finds every problem.
class Field {
 public:
  /// Problems call the document by its `name`, or "the file" if it has none.
  Field(const Document& document, Problems& problems, std::string name = "");

  /// False for an optional field that was left out.
  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] const std::string& path() const { return *path_; }
  [[nodiscard]] int line() const { return line_; }

  [[nodiscard]] int integer(int lowest, int highest) const;
  [[nodiscard]] int integer_or(int fallback, int lowest, int highest) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::vector<std::string> texts() const;
  /// A text that must be among `known`, where `what` names their kind: "an item".
  [[nodiscard]] std::string one_of(const std::vector<std::string>& known, std::string_view what) const;

  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return named<Enum>(one_of(strings_of(names(Enum{})), "a choice here")).value_or(Enum{});
  }

  [[nodiscard]] std::vector<Field> items() const;
  /// The members of an object whose keys are the writer's to choose.
  [[nodiscard]] std::vector<Field> members() const;
  /// Reads an object of known fields, then reports any that `read` did not ask for.
  void object(const std::function<void(ObjectReader&)>& read) const;

  /// `what` continues a sentence that begins with this field's name.
  void report(const std::string& what, std::string fix, Severity severity = Severity::error) const;

 private:
  friend class ObjectReader;

  [[nodiscard]] Field child(const Node* node, const std::string& key) const;
  [[nodiscard]] bool is(Node::Type type, std::string_view expected) const;

  const Node* node_;
  const std::string* path_;
  Problems* problems_;
  std::string key_;
  /// The path of keys from the root: "wolf.damage".
  std::string name_;
  int line_;
};

class ObjectReader {
 public:
  Field required(const std::string& key);
  Field optional(const std::string& key);

 private:
  friend class Field;

  explicit ObjectReader(Field object) : object_(std::move(object)) {}
  void report_strays() const;

  Field object_;
  std::vector<std::string> asked_;
  std::vector<std::string> missing_;
};

}  // namespace lantern::game
