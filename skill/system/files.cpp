#include "skill/system/files.hpp"

#include <unistd.h>

#include <cstdio>
#include <memory>

#include "skill/system/digest.hpp"

namespace lantern::skill {

namespace fs = std::filesystem;

void write_atomically(const fs::path& path, std::string_view bytes) {
  // Resolved, so that a link goes on pointing at the file.
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  const fs::path draft = target.parent_path() / ("." + target.filename().string() + "." + hex(random64()));
  const auto close = [](std::FILE* open) { static_cast<void>(std::fclose(open)); };  // NOLINT(*-owning-memory)
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(draft.c_str(), "wbx"), close);
  std::error_code error;
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0 ||
      fsync(fileno(file.get())) != 0) {
    error.assign(errno, std::generic_category());
  } else if (fs::exists(target)) {
    fs::permissions(draft, fs::status(target).permissions(), error);
  }
  if (!error) {
    fs::rename(draft, target, error);
  }
  if (error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw std::system_error(error, "cannot write " + path.string());
  }
}

fs::path shipped_data() {
  std::error_code error;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  for (const fs::path& folder : {prefix / "share" / "lantern", prefix}) {
    if (fs::exists(folder / "assets" / "tuning.json", error)) {
      return folder;
    }
  }
  return LANTERN_SOURCE_DIR;
}

}  // namespace lantern::skill
