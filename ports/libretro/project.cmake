# The native build's `libretro` and `libretro-static` targets.
set(TINYJOYPAD_LIBRETRO_HEADERS /usr/include/libretro-common CACHE PATH "The folder of libretro.h")
set(TINYJOYPAD_LIBRETRO_TOOLCHAIN ${CMAKE_CURRENT_LIST_DIR}/psl1ght.cmake CACHE FILEPATH
    "The toolchain file for libretro-static")
set(headers -DLIBRETRO_HEADERS=${TINYJOYPAD_LIBRETRO_HEADERS})
cross_project(libretro ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake
              ${headers} -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER})

# CMake never changes a build folder's compiler, so each toolchain has a folder of its own.
get_filename_component(platform ${TINYJOYPAD_LIBRETRO_TOOLCHAIN} NAME_WE)
cross_project(libretro-for-${platform} ${CMAKE_CURRENT_LIST_DIR} ${TINYJOYPAD_LIBRETRO_TOOLCHAIN}
              ${headers} -DSTATIC_FOR=${platform})
add_custom_target(libretro-static)
add_dependencies(libretro-static libretro-for-${platform})
