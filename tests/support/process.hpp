#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace lantern::test {

/// The real program, running in a folder of its own with its output in a file. Killed if it outlives this.
class Process {
 public:
  explicit Process(std::vector<std::string> arguments, const std::string& input = "",
                   const std::string& program = LANTERN_PROGRAM);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(Process&&) = delete;
  ~Process();

  /// The exit status, or 128 plus the signal that ended it.
  int wait();
  int stop(int signal);
  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] std::string output() const;
  [[nodiscard]] std::string errors() const;
  /// Waits for a server to say where it listens: "http://127.0.0.1:PORT".
  [[nodiscard]] std::string origin() const;

 private:
  Scratch files_;
  pid_t id_ = 0;
};

/// Polls for up to a minute. False if the condition never held.
bool eventually(const std::function<bool()>& condition);

}  // namespace lantern::test
