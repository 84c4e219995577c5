# Debian builds cpp-httplib as a library and describes it to pkg-config. Elsewhere it is one header.
add_library(lantern_httplib INTERFACE)
find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
file(STRINGS ${HTTPLIB_INCLUDE_DIR}/httplib.h httplib_definitions REGEX "^inline .*Server::listen\\(")
if(httplib_definitions)
  target_include_directories(lantern_httplib SYSTEM INTERFACE ${HTTPLIB_INCLUDE_DIR})
  target_compile_definitions(lantern_httplib INTERFACE CPPHTTPLIB_OPENSSL_SUPPORT)
  target_link_libraries(lantern_httplib INTERFACE OpenSSL::SSL $<$<PLATFORM_ID:Linux>:anl>)
else()
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  target_link_libraries(lantern_httplib INTERFACE PkgConfig::httplib OpenSSL::SSL)
endif()

lantern_layer(lantern_skill)
target_link_libraries(lantern_skill
  PUBLIC lantern_intents lantern_narration nlohmann_json::nlohmann_json OpenSSL::Crypto Threads::Threads
  PRIVATE lantern_httplib CLI11::CLI11 ICU::i18n ICU::uc PkgConfig::libedit PkgConfig::libpq PkgConfig::sqlite
          pugixml::pugixml spdlog::spdlog)
target_compile_definitions(lantern_skill PRIVATE
  LANTERN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LANTERN_VERSION="${PROJECT_VERSION}")

add_executable(lantern cli/main.cpp)
target_link_libraries(lantern PRIVATE lantern_skill)

include(install.cmake)
