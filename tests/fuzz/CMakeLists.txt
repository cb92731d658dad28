# The core and these targets, built by clang with libFuzzer and the sanitizers.
find_package(PkgConfig REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip zlib)
host_library(image_files SOURCES ${PROJECT_SOURCE_DIR}/host/image/image_file.c
             ${PROJECT_SOURCE_DIR}/host/image/elf_file.c ${PROJECT_SOURCE_DIR}/host/files/file.c
             ${PROJECT_SOURCE_DIR}/host/image/image_source.c ${PROJECT_SOURCE_DIR}/host/image/zip_file.c
             ${PROJECT_SOURCE_DIR}/host/image/about_file.c USES player LINKS elf PkgConfig::MINIZIP)
foreach(name board hex library machine script state zip)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE ui image_files -fsanitize=fuzzer)
endforeach()
# simavr shifts negative offsets left, which compilers define.
target_compile_options(simavr PRIVATE -fno-sanitize=shift-base)
