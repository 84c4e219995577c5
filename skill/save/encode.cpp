#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "skill/save/codec.hpp"
#include "skill/save/fields.hpp"

namespace lantern::skill {
namespace {

/// Writes straight to text: building a JSON tree first would cost several times as much, on every turn.
class Writer {
 public:
  std::string finish() { return std::move(out_); }

  template <class Value>
  Writer& operator()(std::string_view name, const Value& value) {
    // Every list starts empty, so an empty one need not be written.
    if constexpr (requires { typename Value::allocator_type; } && !std::is_same_v<Value, std::string>) {
      if (value.empty() && out_.back() != '{') {
        return *this;
      }
    }
    separate();
    out_.append("\"").append(name).append("\":");
    write(value);
    return *this;
  }

  template <class Value>
  Writer& operator()(std::string_view name, const std::optional<Value>& value) {
    return value ? (*this)(name, *value) : *this;
  }

  template <class Kind>
  void write_record(const Kind& record) {
    out_ += '{';
    (*this)("format", save_format)(Kind::kind, record);
    out_ += '}';
  }

 private:
  void separate() {
    if (out_.back() != '{' && out_.back() != '[') {
      out_ += ',';
    }
  }

  void write(const std::string& text) {
    if (std::ranges::all_of(text,
                            [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; })) {
      out_.append("\"").append(text).append("\"");
    } else {
      out_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }
  void write(bool flag) { out_ += flag ? "true" : "false"; }
  void write(game::Time time) { write(time.time_since_epoch().count()); }
  void write(const narration::Value& value) {
    out_ += '{';
    std::visit([&](const auto& held) { (*this)(saved::value_tags.at(value.index()), held); }, value);
    out_ += '}';
  }

  template <class Tag>
  void write(const game::Id<Tag>& id) {
    write(id.text);
  }

  void write(const std::set<std::string>& items) { write_list(items); }

  template <class Item>
  void write(const std::vector<Item>& items) {
    write_list(items);
  }

  template <class Items>
  void write_list(const Items& items) {
    out_ += '[';
    for (const auto& item : items) {
      separate();
      write(item);
    }
    out_ += ']';
  }

  template <class Key, class Item>
  void write(const std::map<Key, Item>& items) {
    out_ += '{';
    for (const auto& [key, item] : items) {
      separate();
      write(key);
      out_ += ':';
      write(item);
    }
    out_ += '}';
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      write(std::string(game::name_of(value)));
    } else if constexpr (std::is_integral_v<Value>) {
      out_ += std::to_string(value);
    } else {
      out_ += '{';
      saved::fields(*this, const_cast<Value&>(value));  // NOLINT(*-const-cast): the list is shared with reading
      out_ += '}';
    }
  }

  std::string out_;
};

}  // namespace

std::string encode(const Record& record) {
  Writer writer;
  std::visit([&](const auto& kind) { writer.write_record(kind); }, record);
  return writer.finish();
}

}  // namespace lantern::skill
