pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr)
pkg_check_modules(LIBELF REQUIRED IMPORTED_TARGET libelf)

host_library(support FOLDERS support)
host_library(emulator FOLDERS . board chip chip/shortcuts image USES support
             LINKS PkgConfig::SIMAVR PkgConfig::LIBELF m)
host_library(isp FOLDERS isp USES emulator)
