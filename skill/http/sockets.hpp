#pragma once

#include <string>

namespace lantern::skill {

/// A listening socket that never blocks. Throws with the remedy if the address cannot be had.
int listen_on(const std::string& host, int port);

int port_of(int listener);
bool has_unread_bytes(int socket);

}  // namespace lantern::skill
