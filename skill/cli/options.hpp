#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "skill/edition/edition.hpp"

namespace lantern::skill::cli {

/// The program's exit statuses.
enum class Exit : std::uint8_t { fine = 0, check_failed = 1, bad_input = 2 };

struct SimOptions {
  std::string mode = "board";
  int runs = 0;
  std::string only;
  std::vector<std::string> settings;
  std::string html;
  /// Of a row, or of the number to sweep.
  std::string name;
  int number = 1;
  int from = 0;
  int to = 0;
  int step = 0;
  std::string against;
};

/// Every command's arguments. Each command reads only those that it declares.
struct Options {
  DataFolders folders = DataFolders::shipped();
  std::string database = "lantern.db";
  std::optional<std::uint64_t> seed;
  std::string locale = "en-US";

  std::string host = "127.0.0.1";
  int port = 8080;
  bool is_public = false;
  std::string skill_id;
  bool allow_local = false;
  bool keep_misheard = false;
  std::string log_level = "info";
  std::string backup_file;

  std::string record;
  bool speak = false;
  std::vector<std::string> names;

  std::vector<std::string> paths;
  bool update = false;
  bool coverage = false;
  bool show = false;
  int jobs = 0;
  std::string junit;
  std::string url;

  int studio_port = 8090;
  bool json = false;
  bool strict = false;
  bool accept = false;
  std::vector<std::string> arguments;

  std::string player;
  std::string report;
  std::string folder;
  std::string endpoint;
  std::string certificate_type = "Trusted";
  std::string key;
  SimOptions sim;
};

Exit serve(const Options& options);
Exit play(const Options& options);
Exit understand(const Options& options);
Exit replay(const Options& options);
Exit lint_files(const Options& options);
Exit preview(const Options& options);
Exit calculate(const Options& options);
Exit simulate(const Options& options);
Exit sweep(const Options& options);
Exit compare(const Options& options);
Exit replay_fight(const Options& options);
Exit serve_studio(const Options& options);
Exit export_alexa(const Options& options);
Exit export_transcript(const Options& options);
Exit keys_add(const Options& options);
Exit keys_list(const Options& options);
Exit keys_revoke(const Options& options);
Exit forget_player(const Options& options);
Exit back_up(const Options& options);
Exit restore(const Options& options);

/// Parses the command line and runs the command.
int run(int count, const char* const* arguments);

}  // namespace lantern::skill::cli
