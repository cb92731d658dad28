# The core and these targets, built by clang with libFuzzer and the sanitizers.
host_library(image_files SOURCES ${PROJECT_SOURCE_DIR}/host/image/image_file.c
             ${PROJECT_SOURCE_DIR}/host/image/elf_file.c ${PROJECT_SOURCE_DIR}/host/files/file.c
             USES emulator LINKS elf)
foreach(name hex machine script state)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE player image_files -fsanitize=fuzzer)
endforeach()
# simavr shifts negative offsets left, which compilers define.
target_compile_options(simavr PRIVATE -fno-sanitize=shift-base)
