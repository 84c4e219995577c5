#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace lantern::skill {

/// Holds the connections. A thread is spent only on a request that has arrived whole, so neither idle
/// connections nor slow senders can use up the threads, as they do when the HTTP library holds them.
class Gate {
 public:
  struct Response {
    std::string bytes;
    bool then_close = false;
  };

  /// Takes one whole request. `last` means that the connection will be closed after it.
  using Responder = std::function<Response(std::string_view head, std::string_view body, bool last)>;

  /// Listens at once. Throws if it cannot. Port 0 takes any that is free.
  Gate(const std::string& host, int port, Responder respond);
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;
  Gate(Gate&&) = delete;
  Gate& operator=(Gate&&) = delete;

  /// Stops taking connections, and answers every request that has begun to arrive.
  ~Gate();

  [[nodiscard]] int port() const { return port_; }

 private:
  struct Connection;

  void work();
  void accept_waiting();
  /// False once the connection is finished with.
  bool advance(Connection& connection);
  void answer_whole_requests(Connection& connection);
  /// Hangs up on each connection that is out of time, or idle while the gate closes. True if any is left.
  bool sweep();

  Responder respond_;
  int listener_ = -1;
  int poller_ = -1;
  /// Becomes readable when the workers should stop.
  int stop_signal_ = -1;
  int port_ = 0;
  std::atomic<bool> closing_ = false;
  std::mutex mutex_;
  std::condition_variable closing_began_;
  std::map<int, std::unique_ptr<Connection>> connections_;
  std::vector<std::thread> workers_;
  std::thread sweeper_;
};

}  // namespace lantern::skill
