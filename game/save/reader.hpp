#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <set>
#include <stdexcept>
#include <type_traits>
#include <variant>
#include <vector>

#include "game/core/enum_names.hpp"
#include "game/core/ids.hpp"
#include "game/core/time.hpp"
#include "game/save/fields.hpp"

namespace lantern::game::save {

/// The bytes are damaged, or come from a newer version. They are left as they are.
class UnreadableSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws `UnreadableSave`.
void require(bool condition, std::string_view what);

/// One value of a save. A field that is absent keeps its default, which is how saves from before it existed are read.
class Reader {
 public:
  /// Parses the bytes, and hands their outermost object to `read`.
  static void open(std::string_view bytes, const std::function<void(Reader&)>& read);

  [[nodiscard]] bool has(std::string_view name) const { return member(name).has_value(); }

  template <class Value>
  void field(std::string_view name, Value& value) {
    if (auto found = member(name)) {
      found->read(value);
    }
  }

  template <class Value>
  void always(std::string_view name, Value& value) {
    field(name, value);
  }

  /// Reads whichever alternative's name is a member of the object.
  template <std::size_t Index = 0, class... Alternatives>
  void read_alternative(std::variant<Alternatives...>& variant, const auto& alternatives) {
    if constexpr (Index == sizeof...(Alternatives)) {
      require(false, "it is of no known kind");
    } else if (has(alternatives.at(Index))) {
      field(alternatives.at(Index), variant.template emplace<Index>());
    } else {
      read_alternative<Index + 1>(variant, alternatives);
    }
  }

 private:
  explicit Reader(const nlohmann::json& json) : json_(&json) {}

  [[nodiscard]] std::optional<Reader> member(std::string_view name) const;
  [[nodiscard]] std::vector<Reader> items() const;
  [[nodiscard]] std::vector<std::pair<std::string_view, Reader>> members() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
  void require_object() const;

  void read(bool& flag);
  void read(std::uint64_t& number);
  void read(Time& time);
  void read(std::set<std::string>& texts);

  static void read_text(std::string_view written, std::string& value) { value = written; }

  template <class Tag>
  static void read_text(std::string_view written, Id<Tag>& id) {
    id.text = written;
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static void read_text(std::string_view written, Enum& value) {
    const auto known = named<Enum>(written);
    require(known.has_value(), "a name is unknown");
    value = known.value();
  }

  template <class... Alternatives>
  void read(std::variant<Alternatives...>& value) {
    read_alternative(value, alternative_names(value));
  }

  template <class Item>
  void read(std::optional<Item>& item) {
    read(item.emplace());
  }

  template <class Item>
  void read(std::vector<Item>& list) {
    list.clear();
    for (Reader& item : items()) {
      item.read(list.emplace_back());
    }
  }

  template <class Enum, class Value>
  void read(Per<Enum, Value>& values) {
    for (const Enum key : values_of<Enum>()) {
      field(name_of(key), values[key]);
    }
  }

  template <class Value>
  void read(Value& value) {
    if constexpr (requires { read_text("", value); }) {
      read_text(text(), value);
    } else if constexpr (std::is_integral_v<Value>) {
      value = static_cast<Value>(integer(std::numeric_limits<Value>::min(), std::numeric_limits<Value>::max()));
    } else if constexpr (requires { typename Value::mapped_type; }) {
      for (auto& [name, each] : members()) {
        typename Value::key_type key{};
        read_text(name, key);
        each.read(value[key]);
      }
    } else {
      require_object();
      list_fields(*this, value);
    }
  }

  const nlohmann::json* json_;
};

}  // namespace lantern::game::save
