# What differs between systems has a form for each in system/. The Windows build brings its own
# libraries, and has no SDK.
file(GLOB sdk_sources CONFIGURE_DEPENDS sdk/*.c)
if(WIN32)
  set(system windows)
  list(FILTER sdk_sources EXCLUDE REGEX "/(game_module|game_template|game_tests|sdk)\\.c$")
else()
  set(system posix)
  pkg_check_modules(LIBELF REQUIRED IMPORTED_TARGET libelf)
  pkg_check_modules(LIBDW REQUIRED IMPORTED_TARGET libdw)
  pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip zlib)
  find_path(DEMANGLER_HEADERS demangle.h PATH_SUFFIXES libiberty REQUIRED)
  find_library(DEMANGLER iberty REQUIRED)
  add_library(demangler INTERFACE)
  target_include_directories(demangler SYSTEM INTERFACE ${DEMANGLER_HEADERS})
  target_link_libraries(demangler INTERFACE ${DEMANGLER})
endif()

# The baker needs these, so they cannot depend on the games.
host_library(files FOLDERS files system/${system} SOURCES terminal.c uptime.c USES base)
host_library(symbols SOURCES ${ASSET_FOLDER}/symbols.c AFTER images_source)
host_library(host FOLDERS flash image inspect media
             SOURCES ${sdk_sources} board_lookup.c script_file.c session_symbols.c target_lookup.c
             USES files ui symbols LINKS PkgConfig::LIBELF PkgConfig::LIBDW demangler PNG::PNG GIF::GIF
             PkgConfig::MINIZIP ${CMAKE_DL_LIBS})

if(WIN32)
  return()
endif()
include(GNUInstallDirs)
cmake_path(ABSOLUTE_PATH SDK_DESTINATION BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE sdk)
file(RELATIVE_PATH to_sdk ${CMAKE_INSTALL_FULL_BINDIR} ${sdk})
set_source_files_properties(sdk/sdk.c PROPERTIES COMPILE_DEFINITIONS
                            "SDK_INSTALLED_FOLDER=\"${to_sdk}\";SDK_CHECKOUT=\"${PROJECT_SOURCE_DIR}\"")
