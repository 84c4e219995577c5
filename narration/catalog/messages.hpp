#pragma once

#include <span>

#include "narration/catalog/common_messages.hpp"
#include "narration/catalog/listing_messages.hpp"
#include "narration/catalog/world_messages.hpp"

namespace lantern::narration {

template <std::size_t... Sizes>
constexpr auto one_table(const std::array<Signature, Sizes>&... tables) {
  std::array<Signature, (Sizes + ...)> all{};
  auto next = all.begin();
  ((next = std::ranges::copy(tables, next).out), ...);
  return all;
}

/// Messages by key. It is hashed, since the compiler looks up every use of every message.
template <std::size_t Size>
class MessageTable {
 public:
  consteval explicit MessageTable(const std::array<Signature, Size>& rows) : rows_(rows) {
    for (std::size_t row = 0; row < Size; ++row) {
      buckets_.at(bucket_for(rows.at(row).key)) = row + 1;
    }
  }

  [[nodiscard]] constexpr std::span<const Signature> rows() const { return rows_; }

  [[nodiscard]] constexpr std::optional<Signature> find(std::string_view key) const {
    const std::size_t row = buckets_.at(bucket_for(key));
    return row == 0 ? std::nullopt : std::optional(rows_.at(row - 1));
  }

 private:
  /// The one that holds the key, or else the empty one that would.
  [[nodiscard]] constexpr std::size_t bucket_for(std::string_view key) const {
    std::size_t bucket = 0;
    for (const char letter : key) {
      bucket = (bucket * 31 + static_cast<unsigned char>(letter)) % buckets_.size();
    }
    while (buckets_.at(bucket) != 0 && rows_.at(buckets_.at(bucket) - 1).key != key) {
      bucket = (bucket + 1) % buckets_.size();
    }
    return bucket;
  }

  std::array<Signature, Size> rows_;
  /// Rows are counted from 1 here.
  std::array<std::size_t, 4 * Size + 1> buckets_{};
};

/// The messages that belong to no ruleset, with their arguments. The compiler checks each use against
/// this table, and loading checks each template against it. Rulesets and content add keys of their own.
inline constexpr MessageTable shared_messages(one_table(common_messages, listing_messages, world_messages));

}  // namespace lantern::narration
