# A cross build: the port for the device or the Simulator, in the folder that pdc packs.
if(NOT EXISTS ${SDK}/C_API/pd_api.h)
  message(FATAL_ERROR "'${SDK}' does not hold the Playdate SDK. Set PLAYDATE_SDK_PATH.")
endif()
set(source ${NATIVE_BUILD}/playdate/Source)
# It must rise with each release.
math(EXPR BUILD_NUMBER
     "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
configure_file(pdxinfo.in pdxinfo @ONLY)

# Only this much of the core is compiled, so a call into the emulator would fail to link.
set(needed player/console/catalogue.c player/console/console.c player/console/native_console.c
    player/console/script.c player/session/notice.c player/session/pace.c
    player/ui/draw/canvas.c player/ui/draw/font.c player/ui/draw/lettering.c)
set(folders emulator/image player/launcher player/store)
list(TRANSFORM needed PREPEND ${PROJECT_SOURCE_DIR}/)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
host_library(cabinet SOURCES ${needed} FOLDERS ${folders} USES games native hw)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(port OBJECT ${sources})
target_include_directories(port SYSTEM PUBLIC ${SDK}/C_API)
target_compile_definitions(port PUBLIC TARGET_EXTENSION=1)
target_compile_options(port PRIVATE ${STRICT_WARNINGS} -Wdouble-promotion -Wno-missing-prototypes)
target_link_libraries(port PUBLIC cabinet)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL arm AND CMAKE_CROSSCOMPILING)
  set(support ${SDK}/C_API/buildsupport)
  target_link_options(port INTERFACE LINKER:--wrap=calloc,--wrap=vsnprintf)
  add_executable(pdex ${support}/setup.c)
  # Copied by each build, so that one works after the output's folder has been removed.
  add_custom_target(pdxinfo_copy ALL VERBATIM COMMAND ${CMAKE_COMMAND} -E copy_if_different
                    ${CMAKE_CURRENT_BINARY_DIR}/pdxinfo ${source}/pdxinfo)
  set_target_properties(pdex PROPERTIES SUFFIX .elf RUNTIME_OUTPUT_DIRECTORY ${source})
  target_link_options(pdex PRIVATE -nostartfiles --specs=nosys.specs -T${support}/link_map.ld
                      LINKER:--gc-sections,--no-warn-mismatch,--emit-relocs,-e,eventHandlerShim)
else()
  add_library(pdex SHARED)
  set_target_properties(pdex PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${source})
endif()
target_link_libraries(pdex PRIVATE port)

# An SDK that is only a stand-in brings the program that plays the port on it.
include(${SDK}/stand_in.cmake OPTIONAL)
