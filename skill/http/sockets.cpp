#include "skill/http/sockets.hpp"

#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <string>

namespace lantern::skill {
namespace {

/// The usual soft limit of 1,024 files is too few for a thousand connections and a database.
void allow_many_files() {
  constexpr rlim_t wanted = 16'384;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted) {
    files.rlim_cur = std::min(files.rlim_max, wanted);
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace

int listen_on(const std::string& host, int port) {
  constexpr int backlog = 4096;
  allow_many_files();
  const addrinfo hints{.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) == 0 ? 0 : EINVAL;
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> addresses(found, &freeaddrinfo);
  for (const addrinfo* address = found; address != nullptr && error != EADDRINUSE; address = address->ai_next) {
    const int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 && listen(listener, backlog) == 0) {
      return listener;
    }
    error = errno;
    close(listener);
  }
  const std::string cause = error == EADDRINUSE ? "the port is in use; stop what has it, or choose another --port"
                                                : "check --host and --port";
  throw std::runtime_error("cannot listen on " + host + " port " + std::to_string(port) + ": " + cause);
}

/// Both kinds of address keep their port in the same place.
int port_of(int listener) {
  sockaddr address{};
  socklen_t size = sizeof address;
  getsockname(listener, &address, &size);
  return ntohs(std::bit_cast<sockaddr_in>(address).sin_port);
}

bool has_unread_bytes(int socket) {
  int waiting = 0;
  return ioctl(socket, FIONREAD, &waiting) == 0 && waiting > 0;
}

}  // namespace lantern::skill
