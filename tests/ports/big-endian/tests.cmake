# `run` compares these two programs.
add_executable(trace EXCLUDE_FROM_ALL ${HERE}/trace.c)
target_compile_options(trace PRIVATE ${STRICT_WARNINGS})
target_link_libraries(trace PRIVATE player)
cross_project(big-endian ${HERE} ${HERE}/toolchain.cmake)
add_dependencies(big-endian trace tinyjoypad)
