#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <iostream>
#include <thread>
#include <vector>

#include "skill/tools/lab/experiments.hpp"

namespace lantern::skill::lab {

game::tools::Runner threaded_runner(int threads) {
  const unsigned wanted =
      threads > 0 ? static_cast<unsigned>(threads) : std::max(1U, std::thread::hardware_concurrency());
  return [wanted](std::size_t count, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::vector<std::future<void>> workers;
    workers.reserve(wanted);
    for (unsigned thread = 0; thread < wanted; ++thread) {
      workers.push_back(std::async(std::launch::async, [&] {
        for (std::size_t index = next++; index < count; index = next++) {
          task(index);
          ++done;
        }
      }));
    }
    for (std::future<void>& worker : workers) {
      while (worker.wait_for(std::chrono::seconds(2)) == std::future_status::timeout) {
        std::cerr << done << " of " << count << " done\n";
      }
      worker.get();
    }
  };
}

}  // namespace lantern::skill::lab
