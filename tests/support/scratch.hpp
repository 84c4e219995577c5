#pragma once

#include <filesystem>
#include <string>

#include "skill/tools/lint/lint.hpp"

namespace lantern::test {

/// The shipped assets and locales, loaded once.
const skill::Edition& shipped();
std::shared_ptr<const skill::Edition> shipped_pointer();

std::string read_file(const std::filesystem::path& path);

/// A temporary folder, removed with its contents.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(const std::string& name = "") const { return (folder_ / name).string(); }
  std::string write(const std::string& name, const std::string& bytes) const;  // NOLINT(modernize-use-nodiscard)
  /// Throws if the text is not in the file, so that a test cannot pass by editing nothing.
  void replace(const std::string& name, const std::string& text, const std::string& with) const;

 private:
  std::filesystem::path folder_;
};

/// A copy of the assets and of some languages, to edit as a writer would.
class DataCopy : public Scratch {
 public:
  /// The follow-up topics and precedents are most of the text and of the time that it takes to load, and few tests need
  /// them.
  enum class FollowUps : std::uint8_t { emptied, kept };

  explicit DataCopy(const std::vector<std::string>& locales = {"en"}, FollowUps follow_ups = FollowUps::emptied);

  [[nodiscard]] skill::DataFolders folders() const { return {.assets = path("assets"), .locales = path("locales")}; }
  /// Gives a message this one wording, in place of all that it had.
  void reword(const std::string& key, const std::string& text, const std::string& locale = "en") const;
  /// Adds or replaces one key.
  void set(const std::string& key, const std::string& text, const std::string& locale = "en") const;
  void erase(const std::string& key, const std::string& locale = "en") const;

  /// Throws if it has errors.
  [[nodiscard]] std::shared_ptr<const skill::Edition> load(skill::Scrutiny scrutiny = skill::Scrutiny::markup) const;
  /// What `lantern lint` would print.
  [[nodiscard]] std::string lint() const;
};

}  // namespace lantern::test
