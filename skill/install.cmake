# Installs a tree that runs from any folder, and needs nothing from the machine but glibc.
# This file is read twice: to declare the rules, and again while installing, to bundle the libraries.

# Not lib itself, where under /usr/local they would replace the system's for every program.
set(lantern_libraries lib/lantern)
set(lantern_run_path "$ORIGIN/../${lantern_libraries}")

if(NOT DEFINED lantern_built)
  # Makes room for the run path. The older kind of entry is the one that also finds the libraries' own libraries.
  set_property(TARGET lantern APPEND PROPERTY BUILD_RPATH ${lantern_run_path})
  target_link_options(lantern PRIVATE LINKER:--disable-new-dtags)

  # install(TARGETS) would pad the built program's run path with empty entries, which mean the current folder.
  install(PROGRAMS $<TARGET_FILE:lantern> DESTINATION bin)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/locales DESTINATION share/lantern)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/lantern)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/lantern)
  install(CODE "
    set(lantern_built [[$<TARGET_FILE:lantern>]])
    set(lantern_strip [[${CMAKE_STRIP}]])
    include([[${CMAKE_CURRENT_LIST_FILE}]])")
  return()
endif()

cmake_policy(VERSION 3.22)

# Rewrites a path inside a library. Leading slashes keep its length, so nothing in the file moves.
function(lantern_repoint library from to)
  string(LENGTH "${from}" room)
  string(LENGTH "${to}" needed)
  if(needed GREATER room)
    return()
  endif()
  math(EXPR spare "${room} - ${needed}")
  string(REPEAT / ${spare} padding)
  string(REGEX REPLACE "[][.*^$|\\]" "\\\\\\0" pattern "${from}")
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C sed -i "s|${pattern}|${padding}${to}|g" ${library}
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# conda writes its environment's path into libraries, which then look there for trusted certificates and settings.
# The copies look where the system keeps those.
function(lantern_leave_conda library environment)
  lantern_repoint(${library} ${environment}/ssl /etc/ssl)
  lantern_repoint(${library} ${environment}/etc /etc)
  lantern_repoint(${library} ${environment}/var /var)
  lantern_repoint(${library} ${environment} /usr)
endfunction()

function(lantern_finish file)
  if(CMAKE_INSTALL_DO_STRIP)
    execute_process(COMMAND ${lantern_strip} --strip-unneeded ${file} COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()

get_filename_component(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
file(RPATH_SET FILE ${prefix}/bin/lantern NEW_RPATH ${lantern_run_path})
lantern_finish(${prefix}/bin/lantern)

execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ldd ${lantern_built} OUTPUT_VARIABLE loaded COMMAND_ERROR_IS_FATAL ANY)
if(loaded MATCHES "([^\t\n ]+) => not found")
  message(FATAL_ERROR "${lantern_built} cannot find ${CMAKE_MATCH_1}; build it again")
endif()
string(REGEX MATCHALL "[^\t\n ]+ => [^\n]+ \\(0x" loaded "${loaded}")
list(FILTER loaded EXCLUDE REGEX "^(/|ld-|lib(anl|c|dl|m|mvec|pthread|resolv|rt|util)\\.so)")

file(REMOVE_RECURSE ${prefix}/${lantern_libraries})
file(MAKE_DIRECTORY ${prefix}/${lantern_libraries})
foreach(line IN LISTS loaded)
  string(REGEX MATCH "^([^ ]+) => (.+) \\(0x$" line "${line}")
  set(copy ${prefix}/${lantern_libraries}/${CMAKE_MATCH_1})
  file(REAL_PATH ${CMAKE_MATCH_2} original)
  message(STATUS "Installing: ${copy}")
  file(COPY_FILE ${original} ${copy})
  file(CHMOD ${copy} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${lantern_libraries}/${CMAKE_MATCH_1})
  lantern_finish(${copy})
  cmake_path(GET original PARENT_PATH folder)
  cmake_path(GET folder PARENT_PATH environment)
  if(IS_DIRECTORY ${environment}/conda-meta)
    lantern_leave_conda(${copy} ${environment})
  endif()
endforeach()
