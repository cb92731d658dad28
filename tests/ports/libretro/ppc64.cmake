include(${CMAKE_CURRENT_LIST_DIR}/../big-endian/toolchain.cmake)
