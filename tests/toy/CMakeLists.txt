# The program with a sixth ruleset. All that differs in shared code is one more line in the list.
set(list ${PROJECT_SOURCE_DIR}/game/rulesets/all.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(READ ${list} rulesets)
file(CONFIGURE OUTPUT game/rulesets/all.hpp CONTENT "${rulesets}RULESET(fair)\n")

add_executable(lantern_toy narrator.cpp ruleset.cpp ${PROJECT_SOURCE_DIR}/skill/cli/main.cpp
  ${PROJECT_SOURCE_DIR}/game/rulesets/all.cpp ${PROJECT_SOURCE_DIR}/narration/rulesets/all.cpp)
target_include_directories(lantern_toy BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lantern_toy PRIVATE lantern_skill)
target_compile_options(lantern_toy PRIVATE -O0)
set_target_properties(lantern_toy PROPERTIES UNITY_BUILD ${LANTERN_UNITY})
set_source_files_properties(${PROJECT_SOURCE_DIR}/skill/cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
