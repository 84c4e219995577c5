#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace lantern::test {

Process::Process(std::vector<std::string> arguments, const std::string& input, const std::string& program) {
  // Loading three grammars is most of a start-up, and under the sanitizers that adds up.
  static const DataCopy english_only;
  if (std::ranges::count(arguments, "--locales") == 0) {
    arguments.insert(arguments.end(), {"--locales", english_only.path("locales")});
  }
  arguments.insert(arguments.begin(), program);
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, files_.path().c_str());
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, files_.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, files_.write("err", "").c_str(), O_WRONLY, 0);
  const int error = posix_spawn(&id_, program.c_str(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + program);
  }
}

Process::~Process() {
  if (id_ != 0) {
    stop(SIGKILL);
  }
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int Process::stop(int signal) {
  if (id_ == 0) {
    return -1;
  }
  kill(id_, signal);
  return wait();
}

std::string Process::output() const { return read_file(files_.path("out")); }
std::string Process::errors() const { return read_file(files_.path("err")); }

std::string Process::origin() const {
  if (!eventually([&] { return output().find('\n') != std::string::npos; })) {
    throw std::runtime_error("the server did not start: " + errors());
  }
  const std::string text = output().substr(output().find("http://"));
  return text.substr(0, text.find_first_not_of("0123456789", text.find(':', 5) + 1));
}

bool eventually(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 3000; ++attempt) {
    if (condition()) {
      return true;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace lantern::test
