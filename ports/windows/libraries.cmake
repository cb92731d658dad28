# The libraries that host/ and ports/desktop link, compiled from their sources. zlib is MinGW's.

set(LIBRARIES elfutils giflib libiberty libpng1.6 libsdl2 minizip)
foreach(name IN LISTS LIBRARIES)
  if(NOT IS_DIRECTORY ${LIBRARY_SOURCES}/${name})
    message(FATAL_ERROR "${LIBRARY_SOURCES} has no folder ${name}. Run `tools/setup windows`, or "
                        "name another place with -DTINYJOYPAD_LIBRARY_SOURCES=.")
  endif()
endforeach()
set(made ${CMAKE_CURRENT_BINARY_DIR}/include)

# foreign_library(NAME ALIAS FOLDER pattern...): ALIAS is what the native build calls it.
function(foreign_library name alias folder)
  list(TRANSFORM ARGN PREPEND ${LIBRARY_SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF INCLUDE_DIRECTORIES "")
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${LIBRARY_SOURCES}/${folder})
  target_link_libraries(${name} PUBLIC z)
endfunction()

foreign_library(gif GIF::GIF giflib ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-*.c)
foreign_library(unzip PkgConfig::MINIZIP minizip unzip.c ioapi.c)

foreign_library(png PNG::PNG libpng1.6 png.c pngerror.c png?et.c pngmem.c pngpread.c pngr*.c
                pngtrans.c pngw*.c)
configure_file(${LIBRARY_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/png/pnglibconf.h
               COPYONLY)
target_include_directories(png SYSTEM PUBLIC ${made}/png)

foreign_library(iberty demangler libiberty/include ../libiberty/cp-demangle.c)
target_compile_definitions(iberty PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_LIMITS_H)

foreign_library(elf PkgConfig::LIBELF elfutils/libelf *elf*.c)
get_target_property(readers elf SOURCES)
list(FILTER readers EXCLUDE REGEX "_(update|new|flag)[^/]*$")
set_target_properties(elf PROPERTIES SOURCES "${readers}")
foreign_library(dw PkgConfig::LIBDW elfutils/libdw *.c ../libdwelf/*_debugaltlink.c
                ../libebl/eblclosebackend.c)
foreach(header ar byteswap endian error features libintl sys/mman)
  file(CONFIGURE OUTPUT ${made}/unix/${header}.h CONTENT "")
endforeach()
configure_file(elfutils.h ${made}/unix/config.h COPYONLY)
configure_file(${LIBRARY_SOURCES}/elfutils/libdw/libdw.h ${made}/dw/elfutils/libdw.h COPYONLY)
target_include_directories(dw SYSTEM INTERFACE ${made}/dw)
foreach(library elf dw)
  target_include_directories(${library} PRIVATE ${made}/unix ${LIBRARY_SOURCES}/elfutils/lib)
  target_compile_definitions(${library} PRIVATE HAVE_CONFIG_H)
endforeach()
target_compile_definitions(elf PUBLIC uid_t=int gid_t=int)
target_include_directories(dw PRIVATE ${LIBRARY_SOURCES}/elfutils/libdwelf
                           ${LIBRARY_SOURCES}/elfutils/libebl ${LIBRARY_SOURCES}/elfutils/libasm)
target_link_libraries(dw PUBLIC elf pthread)

# SDL's own CMake files want a C++ compiler, and test for what its SDL_config_windows.h states.
set(parts . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm cpuinfo
    dynapi events file haptic hidapi joystick joystick/hidapi joystick/virtual libm locale misc power
    render render/direct3d render/direct3d11 render/direct3d12 render/software sensor sensor/dummy
    stdlib thread timer video video/dummy video/yuv2rgb)
foreach(part core filesystem haptic joystick loadso locale misc power sensor thread timer video)
  list(APPEND parts ${part}/windows)
endforeach()
list(TRANSFORM parts REPLACE ".+" "../src/\\0/*.c")
foreign_library(sdl PkgConfig::SDL2 libsdl2/include ${parts} ../src/thread/generic/SDL_syscond.c)
foreach(unused OPENGL OPENGL_WGL OPENGL_ES2 OPENGL_EGL RENDER_OGL RENDER_OGL_ES2)
  target_compile_definitions(sdl PRIVATE SDL_VIDEO_${unused}=0)
endforeach()
# MinGW claims to be the Windows 10 SDK, but lacks its headers for gamepads. XInput serves instead.
file(CONFIGURE OUTPUT ${made}/sdl/winsdkver.h CONTENT "")
target_include_directories(sdl PRIVATE ${made}/sdl ${LIBRARY_SOURCES}/libsdl2/src/video/khronos)
target_compile_definitions(sdl PUBLIC HAVE_LIBC=1 SDL_MAIN_HANDLED PRIVATE DECLSPEC=)
target_link_libraries(sdl PUBLIC imm32 ole32 oleaut32 setupapi uuid version winmm)
