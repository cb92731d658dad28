# The Playdate's Cortex-M7, with the options that its SDK uses.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(processor -mthumb -mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-sp-d16)
add_link_options(${processor})
add_compile_options(${processor} -mword-relocations -fno-common -ffunction-sections -fdata-sections)
add_compile_definitions(TARGET_PLAYDATE=1 __FPU_USED=1)
# This compiler makes int32_t a long. The core prints it as an int, which is as wide.
add_compile_options(-Wno-format)
# Debian's inttypes.h has no 64-bit formats unless this has come first.
add_compile_options("SHELL:-include sys/types.h")
