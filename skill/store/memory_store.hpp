#pragma once

#include <map>
#include <mutex>

#include "skill/store/store.hpp"

namespace lantern::skill {

/// The world of one transcript. Records are shared and never changed in place, so a copy is cheap.
class MemoryStore final : public Store {
 public:
  using Contents = std::map<std::string, Stored>;

  Stored read(const std::string& key) override;
  std::vector<std::string> keys_starting(const std::string& prefix) override;
  bool commit(const std::vector<Change>& changes) override;

  void check_health() override {}

  Contents contents();
  void restore(Contents contents);

 private:
  std::mutex mutex_;
  Contents contents_;
};

}  // namespace lantern::skill
