# The native build's `web` target.
set(TINYJOYPAD_WASI_LIBC_LICENCE /usr/share/doc/wasi-libc/copyright CACHE FILEPATH
    "wasi-libc's licence, which the web pages carry")
cross_project(web ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake
              -DWASI_LIBC_LICENCE=${TINYJOYPAD_WASI_LIBC_LICENCE})
