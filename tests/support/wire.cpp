#include "tests/support/wire.hpp"

#include <netinet/in.h>
#include <unistd.h>

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace lantern::test {

skill::Json turn_at(const std::string& origin, const std::string& words, const std::string& player,
                    const std::string& id) {
  const auto response = skill::send_request(
      origin,
      {.path = "/v1/turn", .body = skill::Json{{"player", player}, {"text", words}, {"request_id", id}}.dump()});
  return response ? skill::Json::parse(response->body) : skill::Json();
}

RawConnection::RawConnection(const std::string& origin) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const auto port = static_cast<std::uint16_t>(std::stoi(origin.substr(origin.rfind(':') + 1)));
  const auto address = std::bit_cast<sockaddr>(
      sockaddr_in{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}});
  if (connect(socket_, &address, sizeof address) != 0) {
    throw std::runtime_error("cannot connect to " + origin);
  }
}

RawConnection::~RawConnection() { close(socket_); }

const RawConnection& RawConnection::send(const std::string& bytes) const {
  ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  return *this;
}

std::string RawConnection::reply() const {
  std::string bytes;
  for (char byte = 0; recv(socket_, &byte, 1, 0) > 0;) {
    bytes += byte;
  }
  return bytes;
}

}  // namespace lantern::test
