#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "game/tools/toolkit.hpp"
#include "skill/cli/options.hpp"
#include "skill/tools/calc/calc.hpp"

namespace lantern::skill::cli {
namespace {

using Command = Exit (*)(const Options&);

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1);
    app_.set_version_flag("--version", LANTERN_VERSION);
    add_data_options(app_);
    add_serve();
    add_play();
    add_testers_commands();
    add_writers_commands();
    add_designers_commands();
    add_lab();
    add_exports();
    add_operators_commands();
  }

  int run(int count, const char* const* arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return static_cast<int>(app_.exit(error) == 0 ? Exit::fine : Exit::bad_input);
    }
    return static_cast<int>(chosen_(options_));
  }

 private:
  CLI::App& command(CLI::App& parent, const std::string& name, const std::string& description, Command action) {
    CLI::App& added = *parent.add_subcommand(name, description);
    added.callback([this, action] { chosen_ = action; });
    add_data_options(added);
    return added;
  }

  void add_data_options(CLI::App& to) {
    const auto folder = [&](const std::string& flag, std::filesystem::path& path, const std::string& variable) {
      to.add_option_function<std::string>(
            flag, [&path](const std::string& given) { path = given; }, "Use this folder in place of the shipped one")
          ->type_name("DIR")
          ->check(CLI::ExistingDirectory.description(""))
          ->envname(&to == &app_ ? variable : "");
    };
    folder("--locales", options_.folders.locales, "LANTERN_LOCALES");
    folder("--assets", options_.folders.assets, "LANTERN_ASSETS");
  }

  void add_database(CLI::App& to) {
    to.add_option("--db", options_.database, "Where games are saved: a SQLite file, or a postgresql:// address")
        ->capture_default_str()
        ->envname("LANTERN_DB");
  }
  void add_locale(CLI::App& to) {
    to.add_option("--locale", options_.locale, "The language to use")->capture_default_str();
  }
  void add_seed(CLI::App& to) {
    to.add_option("--seed", options_.seed, "With a player's id, fixes a new game's dice")
        ->check(CLI::NonNegativeNumber.description(""))
        ->envname("LANTERN_SEED");
  }

  void add_serve() {
    CLI::App& to = command(app_, "serve", "Run the webhook", serve);
    to.add_option("--port", options_.port, "0 takes any free port")
        ->capture_default_str()
        ->check(CLI::Range(0, 65535).description(""))
        ->envname("LANTERN_PORT");
    to.add_option("--host", options_.host, "The address to listen on")->capture_default_str()->envname("LANTERN_HOST");
    add_database(to);
    add_seed(to);
    to.add_flag("--public", options_.is_public, "Serve others: every turn needs a key")->envname("LANTERN_PUBLIC");
    to.add_option("--skill-id", options_.skill_id, "Serve this Alexa skill, verifying each request; implies --public")
        ->envname("LANTERN_SKILL_ID");
    to.add_flag("--allow-local", options_.allow_local, "Serve locally from a database that has been served publicly")
        ->envname("LANTERN_ALLOW_LOCAL");
    to.add_flag("--keep-misheard", options_.keep_misheard, "Keep words that were not understood in the journal")
        ->envname("LANTERN_KEEP_MISHEARD");
    to.add_option("--log-level", options_.log_level, "At info, each request is logged")
        ->capture_default_str()
        ->check(CLI::IsMember({"info", "warning", "error"}))
        ->envname("LANTERN_LOG_LEVEL");
  }

  void add_play() {
    CLI::App& to = command(app_, "play", "Play in this terminal", play);
    add_locale(to);
    add_database(to);
    add_seed(to);
    to.add_option("--player", options_.player, "Whose game to play")->default_str("Player");
    to.add_option("--record", options_.record, "Write the session as a transcript")->type_name("FILE");
    to.add_flag("--speak", options_.speak, "Say each reply aloud through espeak-ng");
  }

  void add_testers_commands() {
    CLI::App& listen =
        command(app_, "understand", "Print the intent and slots of each line of standard input", understand);
    add_locale(listen);
    listen.add_option("--names", options_.names, "The heroes who are present, such as Ana,Bo")->delimiter(',');

    CLI::App& to = command(app_, "replay", "Run transcripts", replay);
    to.add_option("path", options_.paths,
                  "Transcripts or folders of them; or captured Alexa requests (.jsonl), or ask dialog files (.json)")
        ->required();
    CLI::Option* update =
        to.add_flag("--update", options_.update, "Write the speech under each turn that has no @ checks");
    to.add_option("--junit", options_.junit, "Write a JUnit report")->type_name("FILE");
    to.add_option("--url", options_.url, "Play against a running local server")->excludes(update);
    to.add_flag("--coverage", options_.coverage, "List the intents and messages that no transcript reaches");
    to.add_flag("--show", options_.show, "Print every turn and its reply");
    to.add_option("--jobs", options_.jobs, "How many files to run at once; by default, one a core")
        ->check(CLI::Range(1, 256).description(""));
  }

  void add_writers_commands() {
    CLI::App& check = command(app_, "lint", "Check the locales and assets", lint_files);
    check.add_flag("--json", options_.json, "Print the problems as a JSON list");
    check.add_flag("--strict", options_.strict, "Fail on warnings too");
    check.add_flag("--accept", options_.accept, "Record every translation, and Alexa's model, as up to date");

    CLI::App& show = command(app_, "preview", "Print every variant and branch of a message", preview);
    show.add_option("key", options_.key, "The message")->required();
    show.add_option("values", options_.arguments, "Arguments to fix, such as damage=31 or enemy=\"2 wolf\"");
    add_locale(show);

    command(app_, "studio", "Serve the writers' page, on this machine only", serve_studio)
        .add_option("--port", options_.studio_port, "0 takes any free port")
        ->capture_default_str()
        ->check(CLI::Range(0, 65535).description(""));
  }

  void add_designers_commands() {
    CLI::App& rule =
        command(app_, "calc", "Answer from the live formulas; with no rule, for each line of JSON on standard input",
                calculate);
    rule.add_option("rule", options_.arguments, "A rule, then its inputs as key=value");
    rule.footer("Rules: " + game::joined(calc::rule_names(), ", "));
  }

  CLI::App& lab_command(CLI::App& group, const std::string& name, const std::string& description, Command action) {
    CLI::App& to = command(group, name, description, action);
    to.add_option("--seed", options_.seed, "Fixes every roll")
        ->default_str("1")
        ->check(CLI::NonNegativeNumber.description(""));
    to.add_option("--set", options_.sim.settings, "Override a number in the assets, such as tuning.damage.back=150")
        ->allow_extra_args(false);
    return to;
  }

  CLI::App& lab_report(CLI::App& group, const std::string& name, const std::string& description, Command action) {
    CLI::App& to = lab_command(group, name, description, action);
    to.add_option("--fights,--runs", options_.sim.runs, "Fights a row (5000), or careers (20 or 40)")
        ->check(CLI::Range(1, 10'000'000).description(""));
    to.add_option("--only", options_.sim.only, "Only the rows that begin with this");
    to.add_option("--jobs", options_.jobs, "Threads; by default, one a core")
        ->check(CLI::Range(1, 256).description(""));
    to.add_flag("--json", options_.json, "Print JSON in place of the table");
    to.add_option("--html", options_.sim.html, "Also write a report with charts")->type_name("FILE");
    return to;
  }

  void add_lab() {
    CLI::App& group =
        *app_.add_subcommand("sim", "The balance lab. Exits 1 if a result is out of its band")->require_subcommand(1);
    add_data_options(group);
    SimOptions& sim = options_.sim;
    std::vector<std::string> rolled;
    for (const game::tools::Study& study : game::tools::studies()) {
      lab_report(group, study.id, study.description, simulate).preparse_callback([&sim, id = study.id](std::size_t) {
        sim.mode = id;
      });
      if (study.usual_runs > 0) {
        rolled.push_back(study.id);
      }
    }
    CLI::App& range = lab_report(group, "sweep", "One number of the assets, over a range", sweep);
    range.add_option("name", sim.name, "Such as tuning.damage.back")->required();
    range.add_option("from", sim.from)->required();
    range.add_option("to", sim.to)->required();
    range.add_option("step", sim.step, "By default, a tenth of the range")->check(CLI::PositiveNumber.description(""));
    CLI::App& two = lab_report(group, "compare", "What moved by more than noise", compare);
    two.add_option("against", sim.against, "A run saved with --json, or another assets folder")
        ->check(CLI::ExistingPath.description(""));
    for (CLI::App* to : {&range, &two}) {
      to->add_option("--of", sim.mode, "What to measure")->capture_default_str()->check(CLI::IsMember(rolled));
    }
    CLI::App& one = lab_command(group, "fight", "Replay one fight of the board, with its narration", replay_fight);
    one.add_option("row", sim.name)->required();
    one.add_option("number", sim.number, "Counted from 1")->check(CLI::PositiveNumber.description(""));
    add_locale(one);
  }

  void add_exports() {
    CLI::App& group = *app_.add_subcommand("export", "Write an Alexa skill package, or a player's recent turns")
                           ->require_subcommand(1);
    CLI::App& skill = command(group, "alexa", "Write a skill package for the ASK command line", export_alexa);
    skill.add_option("folder", options_.folder, "Where to write it")->required();
    skill.add_option("--endpoint", options_.endpoint, "The public address of POST /alexa")
        ->required()
        ->type_name("URL");
    skill.add_option("--certificate", options_.certificate_type, "The kind of TLS certificate that the endpoint has")
        ->capture_default_str()
        ->check(CLI::IsMember({"Trusted", "Wildcard", "SelfSigned"}));

    CLI::App& turns = command(group, "transcript", "Print a player's recent turns as a transcript", export_transcript);
    add_database(turns);
    CLI::Option* player =
        turns.add_option("--player", options_.player, "The player's id, or SCOPE/ID if several routes have it");
    turns.add_option("--report", options_.report, "The words that \"report a problem\" gave the player")
        ->excludes(player)
        ->type_name("CODE");
  }

  void add_operators_commands() {
    CLI::App& keys =
        *app_.add_subcommand("keys", "Manage the keys that a public server asks for")->require_subcommand(1);
    add_database(keys);
    CLI::App& add = command(keys, "add", "Make a key and print it, once", keys_add);
    add.add_option("name", options_.key, "What the key is for");
    CLI::App& revoke = command(keys, "revoke", "Stop a key from working", keys_revoke);
    revoke.add_option("key", options_.key, "The key's id or name")->required();
    for (CLI::App* each : {&add, &revoke, &command(keys, "list", "List the keys", keys_list)}) {
      each->fallthrough()->footer("Takes --db, as \"lantern keys\" does.");
    }

    CLI::App& copy = command(app_, "backup", "Copy the database to a SQLite file, while it is being served", back_up);
    CLI::App& fill = command(app_, "restore", "Copy a backup, or any other database, into an empty --db", restore);
    for (CLI::App* each : {&copy, &fill}) {
      each->add_option("file", options_.backup_file, "The backup")->required();
      add_database(*each);
    }

    CLI::App& erase = command(app_, "forget", "Erase everything that is saved about a player", forget_player);
    add_database(erase);
    erase.add_option("--player", options_.player, "The player's id, or SCOPE/ID if several routes have it")->required();
  }

  CLI::App app_{"Hollow Lantern, an adventure played by voice", "lantern"};
  Options options_;
  Command chosen_ = nullptr;
};

}  // namespace

int run(int count, const char* const* arguments) {
  // A full disk or a closed socket should fail one write, not end the program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  try {
    return CommandLine().run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "lantern: " << error.what() << '\n';
    return static_cast<int>(Exit::bad_input);
  }
}

}  // namespace lantern::skill::cli
