# `run` builds these with clang's libFuzzer; here they are only kept compiling.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${HERE}/hex.c ${HERE}/machine.c ${HERE}/script.c)
target_compile_options(fuzz_targets PRIVATE ${STRICT_WARNINGS})
add_dependencies(tests fuzz_targets)
