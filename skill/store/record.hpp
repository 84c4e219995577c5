#pragma once

#include <memory>

#include "game/save/reader.hpp"

namespace lantern::skill {

// All that a store knows of what it keeps. skill/save defines these.

struct Record;

using game::save::UnreadableSave;

/// JSON, with stable names for every field and enum.
std::string encode(const Record& record);
/// Throws `UnreadableSave`, naming the key so that an operator can find the row to repair.
std::shared_ptr<const Record> decode_row(const std::string& key, std::string_view bytes);

bool is_worth_caching(const Record& record);

/// A record that means nothing, and its key: writing it proves that the store can be written.
std::pair<std::string, std::shared_ptr<const Record>> health_mark();

}  // namespace lantern::skill
