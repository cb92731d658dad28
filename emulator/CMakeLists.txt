pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr)
pkg_check_modules(LIBELF REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(LIBDW REQUIRED IMPORTED_TARGET libdw)
find_path(DEMANGLER_HEADERS demangle.h PATH_SUFFIXES libiberty REQUIRED)
find_library(DEMANGLER iberty REQUIRED)
add_library(demangler INTERFACE)
target_include_directories(demangler SYSTEM INTERFACE ${DEMANGLER_HEADERS})
target_link_libraries(demangler INTERFACE ${DEMANGLER})

host_library(support FOLDERS support)
host_library(emulator FOLDERS . board chip chip/shortcuts image USES support
             LINKS PkgConfig::SIMAVR PkgConfig::LIBELF m)
host_library(inspect FOLDERS inspect USES emulator LINKS PkgConfig::LIBDW demangler)
host_library(isp FOLDERS isp USES emulator)
