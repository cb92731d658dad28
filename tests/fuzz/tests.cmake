# `run` builds these with clang's libFuzzer; the usual tests only keep them compiling.
file(GLOB targets CONFIGURE_DEPENDS ${HERE}/*.c)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${targets})
target_compile_options(fuzz_targets PRIVATE ${STRICT_WARNINGS})
add_dependencies(tests fuzz_targets)
cross_project(fuzzers ${HERE} ${HERE}/toolchain.cmake)
