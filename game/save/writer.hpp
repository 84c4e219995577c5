#pragma once

#include <charconv>
#include <type_traits>
#include <variant>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"
#include "game/core/time.hpp"
#include "game/save/fields.hpp"
#include "game/save/json_text.hpp"

namespace lantern::game::save {

/// Writes straight to text: building a JSON tree first would cost several times as much, on every turn.
class Writer {
 public:
  /// A whole save: one record under the name of its kind.
  template <class Record>
  std::string write_save(int format, std::string_view kind, const Record& record) {
    put('{');
    always("format", format);
    always(kind, record);
    put('}');
    return out_.substr(0, size_);
  }

  /// Leaves out a field that is zero, false or empty, since that is what reading starts from.
  template <class Value>
  void field(std::string_view name, const Value& value) {
    bool blank = false;
    if constexpr (std::is_integral_v<Value>) {
      blank = value == Value{};
    } else if constexpr (requires { value.empty(); }) {
      blank = value.empty();
    }
    if (!blank) {
      always(name, value);
    }
  }

  template <class Value>
  void field(std::string_view name, const std::optional<Value>& value) {
    if (value) {
      always(name, *value);
    }
  }

  template <class Value>
  void always(std::string_view name, const Value& value) {
    separate();
    write_name(name);
    put(':');
    write(value);
  }

 private:
  /// Where the next bytes go. Appending to a string checks its capacity and ends it anew for every byte.
  char* room_for(std::size_t bytes) {
    if (size_ + bytes > out_.size()) {
      out_.resize(2 * (size_ + bytes));
    }
    return &out_[std::exchange(size_, size_ + bytes)];
  }

  void put(char mark) { *room_for(1) = mark; }
  void put(std::string_view text) { text.copy(room_for(text.size()), text.size()); }

  void separate() {
    if (out_[size_ - 1] != '{' && out_[size_ - 1] != '[') {
      put(',');
    }
  }

  void write_name(std::string_view plain) {
    put('"');
    put(plain);
    put('"');
  }

  void write(const std::string& text) {
    if (needs_no_escapes(text)) {
      write_name(text);
    } else {
      put(json_text(text));
    }
  }

  void write(bool flag) { put(flag ? "true" : "false"); }
  void write(Time time) { write(time.time_since_epoch().count()); }

  template <class... Alternatives>
  void write(const std::variant<Alternatives...>& value) {
    put('{');
    std::visit([&](const auto& held) { always(alternative_names(value).at(value.index()), held); }, value);
    put('}');
  }

  template <class Enum, class Value>
  void write(const Per<Enum, Value>& values) {
    put('{');
    for (const Enum key : values_of<Enum>()) {
      field(name_of(key), values[key]);
    }
    put('}');
  }

  template <class Tag>
  void write(const Id<Tag>& id) {
    write(id.text);
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      write_name(name_of(value));
    } else if constexpr (std::is_integral_v<Value>) {
      constexpr std::size_t most_digits = 20;
      char* digits = room_for(most_digits);
      size_ = static_cast<std::size_t>(std::to_chars(digits, digits + most_digits, value).ptr - out_.data());
    } else if constexpr (requires { typename Value::mapped_type; }) {
      write_members(value);
    } else if constexpr (requires { value.begin(); }) {
      write_items(value);
    } else {
      put('{');
      list_fields(*this, const_cast<Value&>(value));  // NOLINT(*-const-cast): the list is shared with reading
      put('}');
    }
  }

  void write_items(const auto& items) {
    put('[');
    for (const auto& item : items) {
      separate();
      write(item);
    }
    put(']');
  }

  void write_members(const auto& members) {
    put('{');
    for (const auto& [key, member] : members) {
      separate();
      write(key);
      put(':');
      write(member);
    }
    put('}');
  }

  std::string out_ = std::string(4096, '\0');
  std::size_t size_ = 0;
};

}  // namespace lantern::game::save
