# The native build's `windows` target.
set(TINYJOYPAD_LIBRARY_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH
    "Holds each library's source for the Windows build; tools/setup downloads them")
cross_project(windows ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake
              -DLIBRARY_SOURCES=${TINYJOYPAD_LIBRARY_SOURCES} -DWITH_TESTS=${TINYJOYPAD_TESTS})
# The zip holds the page that `export` fills in.
add_dependencies(windows web)
