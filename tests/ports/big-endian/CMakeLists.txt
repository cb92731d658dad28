# The cross build's side. tests.cmake builds the same program for this machine.
add_executable(trace trace.c)
target_compile_options(trace PRIVATE ${STRICT_WARNINGS})
target_link_libraries(trace PRIVATE player -static)
