#include "skill/cli/options.hpp"

int main(int count, char** arguments) { return lantern::skill::cli::run(count, arguments); }
