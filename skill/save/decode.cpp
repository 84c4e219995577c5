#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "skill/save/codec.hpp"
#include "skill/save/fields.hpp"

namespace lantern::skill {
namespace {

using Json = nlohmann::json;

void require(bool condition, std::string_view what) {
  if (!condition) {
    throw UnreadableSave("the save is damaged: " + std::string(what));
  }
}

/// A field that is absent keeps its default, which is how saves from before it existed are read.
class Reader {
 public:
  explicit Reader(const Json& object) : object_(object) { require(object.is_object(), "an object was expected"); }

  template <class Value>
  Reader& operator()(std::string_view name, Value& value) {
    if (const auto found = object_.find(name); found != object_.end()) {
      read(*found, value);
    }
    return *this;
  }

  template <class Value>
  Reader& always(std::string_view name, Value& value) {
    return (*this)(name, value);
  }

  /// Reads whichever alternative's name is a member of the object.
  template <class Variant, class NameOf, std::size_t Index = 0>
  void read_alternative(Variant& variant, NameOf name_of) {
    if constexpr (Index == std::variant_size_v<Variant>) {
      require(false, "it is of no known kind");
    } else if (auto& value = variant.template emplace<Index>(); object_.contains(name_of(value, Index))) {
      (*this)(name_of(value, Index), value);
    } else {
      read_alternative<Variant, NameOf, Index + 1>(variant, name_of);
    }
  }

 private:
  static void read(const Json& json, std::string& text) { json.get_to(text); }
  static void read(const Json& json, bool& flag) { json.get_to(flag); }
  static void read(const Json& json, game::Time& time) {
    std::uint32_t seconds = 0;
    read(json, seconds);
    time = game::Time(std::chrono::seconds(seconds));
  }
  static void read(const Json& json, narration::Value& value) {
    Reader(json).read_alternative(value,
                                  [](const auto& /*held*/, std::size_t index) { return saved::value_tags.at(index); });
  }

  template <class Tag>
  static void read(const Json& json, game::Id<Tag>& id) {
    read(json, id.text);
  }

  template <class Item>
  static void read(const Json& json, std::optional<Item>& item) {
    read(json, item.emplace());
  }

  template <class Item>
  static void read(const Json& json, std::vector<Item>& items) {
    require(json.is_array(), "a list was expected");
    items.clear();
    for (const Json& item : json) {
      read(item, items.emplace_back());
    }
  }

  static void read(const Json& json, std::set<std::string>& items) {
    require(json.is_array(), "a list was expected");
    json.get_to(items);
  }

  template <class Map>
    requires requires { typename Map::mapped_type; }
  static void read(const Json& json, Map& items) {
    require(json.is_object(), "an object was expected");
    for (auto member = json.begin(); member != json.end(); ++member) {
      typename Map::key_type key{};
      read(Json(member.key()), key);
      read(member.value(), items[key]);
    }
  }

  template <class Value>
  static void read(const Json& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      const auto known = game::named<Value>(json.get_ref<const std::string&>());
      require(known.has_value(), "a name is unknown");
      value = known.value();
    } else if constexpr (std::is_integral_v<Value>) {
      require(json.is_number_unsigned() ? std::in_range<Value>(json.get<std::uint64_t>())
                                        : json.is_number_integer() && std::in_range<Value>(json.get<std::int64_t>()),
              "a number is out of range");
      json.get_to(value);
    } else {
      Reader reader(json);
      saved::fields(reader, value);
    }
  }

  const Json& object_;
};

}  // namespace

Record decode(std::string_view bytes) {
  try {
    const Json json = Json::parse(bytes);
    int format = 0;
    Reader reader(json);
    reader("format", format);
    require(format >= 1, "it has no format version");
    if (format > save_format) {
      throw UnreadableSave("the save has format " + std::to_string(format) +
                           ", from a newer version of Hollow Lantern; upgrade to open it");
    }
    Record record;
    reader.read_alternative(record, []<class Kind>(const Kind& /*held*/, std::size_t /*index*/) { return Kind::kind; });
    return record;
  } catch (const Json::exception& error) {
    throw UnreadableSave("the save is damaged: JSON error " + std::to_string(error.id));
  }
}

}  // namespace lantern::skill
