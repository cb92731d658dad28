# The PlayStation 3, with ps3toolchain's compiler for PSL1GHT.
if(NOT DEFINED ENV{PS3DEV})
  message(FATAL_ERROR "Set PS3DEV to the folder of ps3toolchain, or name another console's "
                      "toolchain file with -DTINYJOYPAD_LIBRETRO_TOOLCHAIN=.")
endif()
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR ppc64)
set(CMAKE_C_COMPILER $ENV{PS3DEV}/ppu/bin/powerpc64-ps3-elf-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
add_compile_options(-mcpu=cell)
