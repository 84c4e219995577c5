#include "game/load/field.hpp"

#include <string_view>
#include <utility>

#include "game/core/lookup.hpp"

namespace lantern::game {

Field::Field(const Document& document, Problems& problems, std::string name)
    : node_(&document.root),
      path_(&document.path),
      problems_(&problems),
      name_(std::move(name)),
      line_(document.root.line) {}

Field Field::child(const Node* node, const std::string& key) const {
  Field field = *this;
  field.node_ = node;
  field.key_ = key;
  field.name_ += name_.empty() || key.empty() ? key : "." + key;
  field.line_ = node != nullptr ? node->line : line_;
  return field;
}

void Field::report(const std::string& what, std::string fix, Severity severity) const {
  problems_->push_back({.path = *path_,
                        .line = line_,
                        .what = (name_.empty() ? "the file" : name_) + " " + what,
                        .fix = std::move(fix),
                        .severity = severity,
                        .key = name_});
}

bool Field::is(Node::Type type, std::string_view expected) const {
  if (node_ != nullptr && node_->type != type) {
    report("has the wrong kind of value", "write " + std::string(expected));
  }
  return node_ != nullptr && node_->type == type;
}

int Field::integer(int lowest, int highest) const { return integer_or(lowest, lowest, highest); }

int Field::integer_or(int fallback, int lowest, int highest) const {
  if (!is(Node::Type::integer, "a whole number, without quotes")) {
    return fallback;
  }
  if (node_->integer < lowest || node_->integer > highest) {
    report("is " + std::to_string(node_->integer), "use " + std::to_string(lowest) + " to " + std::to_string(highest));
    return fallback;
  }
  return static_cast<int>(node_->integer);
}

bool Field::flag() const { return is(Node::Type::boolean, "true or false") && node_->integer != 0; }

std::string Field::text() const { return is(Node::Type::text, "text in double quotes") ? node_->text : ""; }

std::vector<std::string> Field::texts() const {
  std::vector<std::string> texts;
  for (const Field& item : items()) {
    texts.push_back(item.text());
  }
  return texts;
}

std::string Field::one_of(const std::vector<std::string>& known, std::string_view what) const {
  if (!is(Node::Type::text, "text in double quotes")) {
    return "";
  }
  if (!contains(known, node_->text)) {
    report("names " + in_quotes(node_->text) + ", which is not " + std::string(what), suggest(node_->text, known));
  }
  return node_->text;
}

std::vector<Field> Field::items() const {
  std::vector<Field> fields;
  if (is(Node::Type::list, "a list in square brackets")) {
    for (const Node& item : node_->children) {
      fields.push_back(child(&item, ""));
    }
  }
  return fields;
}

std::vector<Field> Field::members() const {
  std::vector<Field> fields;
  if (is(Node::Type::object, "an object in braces")) {
    for (const Node& member : node_->children) {
      fields.push_back(child(&member, member.key));
    }
  }
  return fields;
}

void Field::object(const std::function<void(ObjectReader&)>& read) const {
  if (is(Node::Type::object, "an object in braces")) {
    ObjectReader record(*this);
    read(record);
    record.report_strays();
  }
}

Field ObjectReader::optional(const std::string& key) {
  asked_.push_back(key);
  return object_.child(object_.node_->find(key), key);
}

Field ObjectReader::required(const std::string& key) {
  Field field = optional(key);
  if (!field) {
    missing_.push_back(key);
  }
  return field;
}

/// A misspelt field is one mistake, so it is not reported a second time as a missing one.
void ObjectReader::report_strays() const {
  std::vector<std::string> missing = missing_;
  for (const Node& member : object_.node_->children) {
    if (!contains(asked_, member.key)) {
      const std::string fix = suggest(member.key, asked_);
      Field here = object_;
      here.line_ = member.line;
      here.report("has " + in_quotes(member.key) + ", which is not a field", fix);
      std::erase_if(missing, [&](const std::string& key) { return fix.ends_with(in_quotes(key) + "?"); });
    }
  }
  for (const std::string& key : missing) {
    object_.report("lacks " + in_quotes(key), "add it");
  }
}

}  // namespace lantern::game
