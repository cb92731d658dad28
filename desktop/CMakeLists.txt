host_library(native FOLDERS native USES runtime)
host_library(media FOLDERS media USES emulator LINKS PNG::PNG GIF::GIF)
# Scripts stand apart so that a game's tests need not link every other game.
host_library(script SOURCES console/script.c USES support)
file(GLOB console_sources CONFIGURE_DEPENDS console/*.c)
list(FILTER console_sources EXCLUDE REGEX "/script\\.c$")
host_library(console SOURCES ${console_sources} USES emulator games media native script)
host_library(store FOLDERS store USES support)
host_library(flash FOLDERS flash USES console store)

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
host_library(window FOLDERS window USES console store LINKS PkgConfig::SDL)
