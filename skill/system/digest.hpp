#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace lantern::skill {

/// SHA-256 of the parts, each marked with its length, as 64 hexadecimal digits.
std::string sha256_hex(std::initializer_list<std::string_view> parts);

/// The first 64 bits of the same.
std::uint64_t hash64(std::initializer_list<std::string_view> parts);

std::string hex(std::uint64_t number);

/// From the operating system.
/// Fifteen hexadecimal digits of a hash: as many as a string holds with no allocation of its own.
std::string short_id(std::initializer_list<std::string_view> parts);

std::uint64_t random64();

}  // namespace lantern::skill
