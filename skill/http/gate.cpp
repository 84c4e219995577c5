#include "skill/http/gate.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "skill/dialogue/respond.hpp"
#include "skill/http/framing.hpp"
#include "skill/http/sockets.hpp"
#include "skill/platforms/exchange.hpp"

namespace lantern::skill {
namespace {

using Instant = std::chrono::steady_clock::time_point;

/// Most are waiting for the disk at any moment, and all that are share one flush.
constexpr int worker_count = 64;
constexpr std::chrono::seconds time_to_send{5};
constexpr std::chrono::seconds time_to_idle{65};

Instant after(std::chrono::seconds time) { return std::chrono::steady_clock::now() + time; }

void watch(int poller, int operation, int socket, std::uint32_t events, void* owner) {
  epoll_event event{.events = events, .data = {.ptr = owner}};
  epoll_ctl(poller, operation, socket, &event);
}

std::string closing_response(int status, std::string_view cause) {
  const HttpResponse response = error_response(status, std::string(cause));
  return "HTTP/1.1 " + std::to_string(status) +
         " Refused\r\nConnection: close\r\nContent-Type: " + response.content_type +
         "\r\nContent-Length: " + std::to_string(response.body.size()) + "\r\n\r\n" + response.body;
}

}  // namespace

struct Gate::Connection {
  /// Held by the worker that is serving it. The sweeper passes over one that is held.
  std::mutex mutex;
  int socket = -1;
  std::string received;
  std::string unsent;
  Instant deadline = after(time_to_send);
  bool permission_given = false;
  /// Its last response is on its way. What else it sends is thrown away, so that it gets to read that.
  bool finished = false;

  [[nodiscard]] bool idle() const { return received.empty() && unsent.empty(); }
};

Gate::Gate(const std::string& host, int port, Responder respond)
    : respond_(std::move(respond)),
      listener_(listen_on(host, port)),
      poller_(epoll_create1(EPOLL_CLOEXEC)),
      stop_signal_(eventfd(0, EFD_CLOEXEC)),
      port_(port_of(listener_)) {
  watch(poller_, EPOLL_CTL_ADD, listener_, EPOLLIN | EPOLLET, &listener_);
  watch(poller_, EPOLL_CTL_ADD, stop_signal_, EPOLLIN, &stop_signal_);
  for (int count = 0; count < worker_count; ++count) {
    workers_.emplace_back([this] { work(); });
  }
  sweeper_ = std::thread([this] {
    while (!closing_) {
      sweep();
      // Connections that arrived while the process was out of file descriptors are still waiting.
      accept_waiting();
      std::unique_lock lock(mutex_);
      closing_began_.wait_for(lock, std::chrono::milliseconds(500), [this] { return closing_.load(); });
    }
  });
}

Gate::~Gate() {
  accept_waiting();
  shutdown(listener_, SHUT_RDWR);
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  closing_began_.notify_one();
  sweeper_.join();
  while (sweep()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  eventfd_write(stop_signal_, 1);
  std::ranges::for_each(workers_, &std::thread::join);
  for (const int descriptor : {listener_, poller_, stop_signal_}) {
    close(descriptor);
  }
}

void Gate::work() {
  // Otherwise each worker that wakes takes the core from one that is halfway through a turn.
  const sched_param none{};
  pthread_setschedparam(pthread_self(), SCHED_BATCH, &none);
  for (epoll_event event{}; event.data.ptr != &stop_signal_;) {
    if (epoll_wait(poller_, &event, 1, -1) != 1 || event.data.ptr == &stop_signal_) {
      continue;
    }
    if (event.data.ptr == &listener_) {
      accept_waiting();
      continue;
    }
    Connection& connection = *static_cast<Connection*>(event.data.ptr);
    std::unique_lock serving(connection.mutex);
    if (advance(connection)) {
      watch(poller_, EPOLL_CTL_MOD, connection.socket, EPOLLONESHOT | (connection.unsent.empty() ? EPOLLIN : EPOLLOUT),
            &connection);
      continue;
    }
    const int socket = connection.socket;
    serving.unlock();
    const std::scoped_lock lock(mutex_);
    connections_.erase(socket);
    close(socket);
  }
}

void Gate::accept_waiting() {
  for (int socket = 0; (socket = accept4(listener_, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)) >= 0;) {
    const std::scoped_lock lock(mutex_);
    Connection& connection = *(connections_[socket] = std::make_unique<Connection>());
    const std::scoped_lock setting_up(connection.mutex);
    connection.socket = socket;
    watch(poller_, EPOLL_CTL_ADD, socket, EPOLLONESHOT | EPOLLIN, &connection);
  }
}

bool Gate::advance(Connection& connection) {
  if (connection.unsent.empty()) {
    std::array<char, largest_head> buffer;  // NOLINT(*-member-init): filled by recv
    const ssize_t size = recv(connection.socket, buffer.data(), buffer.size(), 0);
    if (size <= 0 || connection.finished) {
      return size > 0 || (size < 0 && errno == EAGAIN);
    }
    connection.deadline = connection.idle() ? after(time_to_send) : connection.deadline;
    connection.received.append(buffer.data(), static_cast<std::size_t>(size));
    answer_whole_requests(connection);
  }
  if (!connection.unsent.empty()) {
    const ssize_t size = send(connection.socket, connection.unsent.data(), connection.unsent.size(), MSG_NOSIGNAL);
    if (size < 0) {
      return errno == EAGAIN;
    }
    connection.unsent = connection.unsent.substr(static_cast<std::size_t>(size));
  }
  if (connection.finished && connection.unsent.empty()) {
    shutdown(connection.socket, SHUT_WR);
  } else if (connection.idle()) {
    connection.deadline = after(time_to_idle);
  }
  return true;
}

void Gate::answer_whole_requests(Connection& connection) {
  while (!connection.finished && !connection.received.empty()) {
    const std::string_view bytes = connection.received;
    const Framing framing = frame_request(bytes);
    if (framing.state == Framing::State::lacks_head || framing.state == Framing::State::lacks_body) {
      if (framing.awaits_permission && !connection.permission_given) {
        connection.permission_given = true;
        connection.unsent += "HTTP/1.1 100 Continue\r\n\r\n";
      }
      return;
    }
    const Response response =
        framing.state == Framing::State::refused
            ? Response{closing_response(framing.status, framing.cause), /*then_close=*/true}
            : respond_(bytes.substr(0, framing.head), bytes.substr(framing.head, framing.body), closing_);
    connection.unsent += response.bytes;
    connection.finished = response.then_close;
    connection.received = connection.finished ? std::string() : std::string(bytes.substr(framing.head + framing.body));
    connection.permission_given = false;
    connection.deadline = after(time_to_send);
  }
}

/// Hanging up wakes a worker, which then closes the connection: only workers ever free one.
bool Gate::sweep() {
  const Instant now = std::chrono::steady_clock::now();
  const std::scoped_lock lock(mutex_);
  for (const auto& [socket, connection] : connections_) {
    const std::unique_lock resting(connection->mutex, std::try_to_lock);
    if (!resting || (connection->idle() && !connection->finished && has_unread_bytes(socket))) {
      continue;
    }
    if (now > connection->deadline && !connection->received.empty()) {
      const std::string goodbye = closing_response(408, "the request took too long to arrive: the limit is 5 seconds");
      send(socket, goodbye.data(), goodbye.size(), MSG_NOSIGNAL);
      connection->received.clear();
      connection->finished = true;
    }
    if (now > connection->deadline || (closing_ && connection->idle())) {
      shutdown(socket, SHUT_RDWR);
    }
  }
  return !connections_.empty();
}

}  // namespace lantern::skill
