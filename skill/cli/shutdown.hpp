#pragma once

#include <chrono>
#include <csignal>

namespace lantern::skill::cli {

/// Holds back SIGINT and SIGTERM so that the main thread can wait for them and let requests finish.
/// Make it before any other thread, since threads inherit what is held back.
class Shutdown {
 public:
  Shutdown() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  [[nodiscard]] bool requested_within(std::chrono::milliseconds wait) const {
    const timespec timeout{.tv_sec = wait.count() / 1000, .tv_nsec = wait.count() % 1000 * 1'000'000};
    return sigtimedwait(&signals_, nullptr, &timeout) > 0;
  }

 private:
  sigset_t signals_{};
};

}  // namespace lantern::skill::cli
