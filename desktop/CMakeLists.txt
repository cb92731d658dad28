host_library(console FOLDERS console media USES emulator LINKS PNG::PNG GIF::GIF)
host_library(store FOLDERS store USES support)

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
host_library(window FOLDERS window USES console store LINKS PkgConfig::SDL)
