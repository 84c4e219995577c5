#include "game/save/reader.hpp"

#include <nlohmann/json.hpp>

namespace lantern::game::save {

void require(bool condition, std::string_view what) {
  if (!condition) {
    throw UnreadableSave("the save is damaged: " + std::string(what));
  }
}

void Reader::open(std::string_view bytes, const std::function<void(Reader&)>& read) {
  try {
    const auto json = nlohmann::json::parse(bytes);
    Reader reader(json);
    read(reader);
  } catch (const nlohmann::json::exception& error) {
    throw UnreadableSave("the save is damaged: JSON error " + std::to_string(error.id));
  }
}

void Reader::require_object() const { require(json_->is_object(), "an object was expected"); }

std::optional<Reader> Reader::member(std::string_view name) const {
  require_object();
  const auto found = json_->find(name);
  return found == json_->end() ? std::nullopt : std::optional(Reader(*found));
}

std::vector<Reader> Reader::items() const {
  require(json_->is_array(), "a list was expected");
  std::vector<Reader> all;
  all.reserve(json_->size());
  for (const nlohmann::json& item : *json_) {
    all.push_back(Reader(item));
  }
  return all;
}

std::vector<std::pair<std::string_view, Reader>> Reader::members() const {
  require_object();
  std::vector<std::pair<std::string_view, Reader>> all;
  for (auto each = json_->begin(); each != json_->end(); ++each) {
    all.emplace_back(each.key(), Reader(each.value()));
  }
  return all;
}

std::string_view Reader::text() const { return json_->get_ref<const std::string&>(); }

std::int64_t Reader::integer(std::int64_t lowest, std::int64_t highest) const {
  require(json_->is_number_unsigned() ? std::cmp_less_equal(json_->get<std::uint64_t>(), highest)
                                      : json_->is_number_integer() && json_->get<std::int64_t>() >= lowest,
          "a number is out of range");
  return json_->get<std::int64_t>();
}

void Reader::read(bool& flag) { json_->get_to(flag); }

void Reader::read(std::uint64_t& number) {
  require(json_->is_number_unsigned(), "a number is out of range");
  json_->get_to(number);
}

void Reader::read(Time& time) { time = Time(std::chrono::seconds(integer(0, UINT32_MAX))); }

void Reader::read(std::set<std::string>& texts) {
  for (const Reader& item : items()) {
    texts.emplace(item.text());
  }
}

}  // namespace lantern::game::save
