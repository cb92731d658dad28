# This machine's own compiler, for the library that the SDK's Simulator loads.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(TARGET_SIMULATOR=1)
