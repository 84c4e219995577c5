#include "skill/save/codec.hpp"

#include "game/play/saving.hpp"
#include "game/save/reader.hpp"
#include "game/save/writer.hpp"

namespace lantern::skill {
namespace {

template <class... Kinds>
constexpr auto kinds_of(const std::variant<Kinds...>& /*record*/) {
  return game::name_list(Kinds::kind...);
}

}  // namespace

std::string encode(const Record& record) {
  return std::visit(
      []<class Kind>(const Kind& held) { return game::save::Writer().write_save(save_format, Kind::kind, held); },
      static_cast<const AnyKind&>(record));
}

Record decode(std::string_view bytes) {
  Record record;
  game::save::Reader::open(bytes, [&](game::save::Reader& reader) {
    int format = 0;
    reader.field("format", format);
    game::save::require(format >= 1, "it has no format version");
    if (format > save_format) {
      throw UnreadableSave("the save has format " + std::to_string(format) +
                           ", from a newer version of Hollow Lantern; upgrade to open it");
    }
    reader.read_alternative(record, kinds_of(record));
  });
  return record;
}

std::shared_ptr<const Record> decode_row(const std::string& key, std::string_view bytes) {
  try {
    return std::make_shared<const Record>(decode(bytes));
  } catch (const UnreadableSave& fault) {
    // An account's key holds a platform's id for the player, which is not for logs.
    throw UnreadableSave((key.starts_with(Account::kind) ? "an account" : key) + ": " + fault.what());
  }
}

/// These are read on every turn.
bool is_worth_caching(const Record& record) {
  return std::holds_alternative<Account>(record) || std::holds_alternative<Player>(record) ||
         std::holds_alternative<PartySave>(record);
}

std::pair<std::string, std::shared_ptr<const Record>> health_mark() {
  return {key_of<Mark>("health"), std::make_shared<const Record>(Mark{})};
}

bool has_games_or_keys(Store& store) {
  return !store.keys_starting(key_of<Account>("")).empty() || !store.keys_starting(key_of<ApiKey>("")).empty();
}

}  // namespace lantern::skill
