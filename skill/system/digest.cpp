#include "skill/system/digest.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>
#include <bit>
#include <span>
#include <stdexcept>

namespace lantern::skill {
namespace {

using Digest = std::array<unsigned char, 32>;

Digest sha256(std::initializer_list<std::string_view> parts) {
  // Fetched once: looking the algorithm up costs more than hashing a short text.
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  std::string joined;
  for (const std::string_view part : parts) {
    joined.append(std::to_string(part.size())).append(":").append(part);
  }
  Digest digest{};
  if (EVP_Digest(joined.data(), joined.size(), digest.data(), nullptr, algorithm, nullptr) != 1) {
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  }
  return digest;
}

std::uint64_t word_at(const Digest& digest, std::size_t offset) {
  std::uint64_t word = 0;
  for (const unsigned char byte : std::span(digest).subspan(offset, sizeof word)) {
    word = (word << 8U) | byte;
  }
  return word;
}

}  // namespace

std::string sha256_hex(std::initializer_list<std::string_view> parts) {
  const Digest digest = sha256(parts);
  std::string digits;
  for (std::size_t offset = 0; offset < digest.size(); offset += sizeof(std::uint64_t)) {
    digits += hex(word_at(digest, offset));
  }
  return digits;
}

std::uint64_t hash64(std::initializer_list<std::string_view> parts) { return word_at(sha256(parts), 0); }

std::string hex(std::uint64_t number) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, number >>= 4U) {
    *digit = digits[number % digits.size()];
  }
  return text;
}

std::string short_id(std::initializer_list<std::string_view> parts) { return hex(hash64(parts)).substr(0, 15); }

std::uint64_t random64() {
  std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error("the system has no randomness to give");
  }
  return std::bit_cast<std::uint64_t>(bytes);
}

}  // namespace lantern::skill
