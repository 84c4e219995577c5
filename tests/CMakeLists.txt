add_library(lantern_test_paths INTERFACE)
target_compile_definitions(lantern_test_paths INTERFACE
  LANTERN_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" LANTERN_PROGRAM="$<TARGET_FILE:lantern>")

if(LANTERN_BENCHMARKS)
  find_package(benchmark REQUIRED)
  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(lantern_bench EXCLUDE_FROM_ALL ${benchmarks})
  target_link_libraries(lantern_bench PRIVATE lantern_skill lantern_test_paths benchmark::benchmark_main)
  lantern_group_in_units(lantern_bench)
endif()

if(LANTERN_FUZZ)
  add_executable(lantern_fuzz fuzz/main.cpp fuzz/targets.cpp support/scratch.cpp)
  target_link_libraries(lantern_fuzz PRIVATE lantern_skill lantern_test_paths)
  target_link_options(lantern_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(NOT LANTERN_TESTS)
  return()
endif()

add_subdirectory(toy)

add_executable(lantern_rehearse EXCLUDE_FROM_ALL understanding/judged/rehearse.cpp)
target_link_libraries(lantern_rehearse PRIVATE lantern_skill)

find_package(Catch2 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS game/*.cpp intents/*.cpp narration/*.cpp skill/*.cpp support/*.cpp)
# Only the skill's tests start threads.
if(LANTERN_SANITIZE STREQUAL "thread")
  list(FILTER sources EXCLUDE REGEX "/tests/(game|intents|narration)/[^/]*$")
endif()
add_executable(lantern_tests ${sources} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/targets.cpp)
target_link_libraries(lantern_tests PRIVATE lantern_skill lantern_test_paths Catch2::Catch2 ICU::uc)
# The tests spend their time in the libraries, and build three times as fast unoptimised.
target_compile_options(lantern_tests PRIVATE -O0)
# The linker keeps the first copy of each template, so the libraries go first, or they would run the unoptimised ones.
target_link_options(lantern_tests PRIVATE LINKER:--whole-archive $<TARGET_FILE:lantern_skill> $<TARGET_FILE:lantern_intents>
  $<TARGET_FILE:lantern_narration> $<TARGET_FILE:lantern_game> LINKER:--no-whole-archive)
target_precompile_headers(lantern_tests PRIVATE ${lantern_standard_headers})
lantern_group_in_units(lantern_tests)
# With Catch2 2 this file holds the whole framework, which is slow to instrument and none of ours.
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -fno-sanitize=all)
target_compile_definitions(lantern_tests PRIVATE LANTERN_TOY="$<TARGET_FILE:lantern_toy>")
add_dependencies(lantern_tests lantern lantern_toy)

# Every test case that needs no PostgreSQL carries one of these tags, and the last test fails if one does not.
set(untagged "~[postgres]~[negation]~[remarks]~[figures]~[misses]")
foreach(tag IN ITEMS game intents narration lint turn saving platforms http transcript property story program faults lab)
  add_test(NAME ${tag} COMMAND lantern_tests [${tag}])
  string(APPEND untagged "~[${tag}]")
endforeach()
# The longest start first, so that no core is left waiting for them at the end.
set_tests_properties(property lint faults PROPERTIES COST 100)
set_tests_properties(http program platforms PROPERTIES COST 50)
add_test(NAME every_case_is_tagged COMMAND lantern_tests ${untagged} --list-tests)
set_tests_properties(every_case_is_tagged PROPERTIES PASS_REGULAR_EXPRESSION "(^|\n)0 matching test cases")
# Sanitizers would add minutes to these, and the [intents] and [lab] tests run the same code.
if(NOT LANTERN_SANITIZE)
  add_test(NAME negation COMMAND lantern_tests [negation])
  add_test(NAME remarks COMMAND lantern_tests [remarks])
  set_tests_properties(negation remarks PROPERTIES COST 100)
  # Each fails when a result leaves its band.
  add_test(NAME balance_board COMMAND lantern sim board --fights 1500)
  add_test(NAME balance_careers COMMAND lantern sim career)
  add_test(NAME balance_expeditions COMMAND lantern sim expedition)
endif()
add_test(NAME balance_census COMMAND lantern sim census)
add_test(NAME transcripts COMMAND lantern replay ${CMAKE_CURRENT_SOURCE_DIR}/transcripts)
