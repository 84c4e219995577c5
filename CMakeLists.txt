cmake_minimum_required(VERSION 3.22)
project(hollow_lantern VERSION 0.1.0 LANGUAGES CXX)

option(LANTERN_TESTS "Build the tests" OFF)
option(LANTERN_BENCHMARKS "Build the benchmarks" OFF)
option(LANTERN_FUZZ "Build the fuzzer; needs clang" OFF)
option(LANTERN_UNITY "Compile sources together in units; turn off for an editor's compile_commands.json" ON)
option(LANTERN_WERROR "Treat compiler warnings as errors" OFF)
set(LANTERN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# -O2 runs about a tenth faster, and takes a fifth longer to build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Boost REQUIRED CONFIG COMPONENTS locale)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)

add_library(lantern_options INTERFACE)
target_include_directories(lantern_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(lantern_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow
  -Werror=switch  # A new intent, event or refusal does not compile until it is handled.
  -Wno-missing-field-initializers  # Designated initializers leave defaults out on purpose.
  # GCC's guesses here are wrong about look-ups by a temporary key, and about std::variant.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference;-Wno-maybe-uninitialized>"
  $<$<BOOL:${LANTERN_WERROR}>:-Werror>)
# GCC spends up to a fifth of its time collecting its own garbage, which it need not do where each core has 2 GB.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR megabytes_a_core "${megabytes} / ${cores}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND megabytes_a_core GREATER 2000)
  target_compile_options(lantern_options INTERFACE --param=ggc-min-heapsize=1000000)
endif()
if(LANTERN_SANITIZE)
  target_compile_options(lantern_options INTERFACE -fsanitize=${LANTERN_SANITIZE} -fno-sanitize-recover=all)
  target_compile_definitions(lantern_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(lantern_options INTERFACE -fsanitize=${LANTERN_SANITIZE})
endif()

if(LANTERN_FUZZ)
  target_compile_options(lantern_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Sources are compiled in units, since most of a file's cost is in templates that its neighbours use too.
# A source goes in the first of these that matches, or else with the rest of its folder.
set(lantern_units
  game_tools "^game/(tools/|rulesets/.*/(calc|toolkit)\\.cpp)"
  game_loading "^game/(load/load_|rulesets/.*/load)"
  game_rulesets_outside "^game/rulesets/.*/(ruleset|lab|trips)\\.cpp"
  game_rules_a_to_m "^game/rulesets/[a-m].*/"
  game_rules_n_to_z "^game/rulesets/[n-z].*/"
  game_shared "^game/(core|model|world|play)/"
  game_files "^game/(load|save)/"
  narration_of_each_ruleset "^narration/rulesets/.*/"
  narration_shared "^narration/(catalog|lint|speech|telling)/"
  skill_turn "^skill/(account|admin|journal|social|turn)/"
  skill_saving "^skill/(save|store|system)/"
  skill_httplib "^skill/http/(server|client)\\.cpp"
  skill_arguments "^skill/cli/arguments\\.cpp"
  skill_writing "^skill/(edition|reload|tools/(lint|studio))/"
  skill_commands "^skill/(cli|tools/(calc|lab)|platforms/alexa/export)/"
  skill_transcripts "^skill/tools/transcript/"
  skill_fronts "^skill/(http|platforms)/"
  tests_shared "^tests/(fuzz|intents|narration|support)/")

function(lantern_group_in_units target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" unit)
    set(rules ${lantern_units})
    while(rules)
      list(POP_FRONT rules name pattern)
      if(relative MATCHES "${pattern}")
        set(unit ${name})
        break()
      endif()
    endwhile()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LANTERN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

set(lantern_standard_headers
  <algorithm> <array> <charconv> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional>
  <ranges> <set> <span> <sstream> <string> <unordered_map> <variant> <vector>
  <any> <forward_list> <nlohmann/json.hpp> <boost/container/flat_map.hpp>)

# Holds the one precompiled header that every layer shares.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(lantern_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(lantern_precompiled PRIVATE lantern_options Boost::headers nlohmann_json::nlohmann_json)
target_precompile_headers(lantern_precompiled PRIVATE ${lantern_standard_headers})

# Makes a library of every source under the calling folder.
function(lantern_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC lantern_options)
  target_precompile_headers(${name} REUSE_FROM lantern_precompiled)
  lantern_group_in_units(${name})
endfunction()

add_subdirectory(game)
add_subdirectory(intents)
add_subdirectory(narration)
add_subdirectory(skill)

if(LANTERN_TESTS OR LANTERN_BENCHMARKS OR LANTERN_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
