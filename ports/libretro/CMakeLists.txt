# A cross build: the libretro core, shared or, with STATIC_FOR, as a console's static library.
if(NOT EXISTS ${LIBRETRO_HEADERS}/libretro.h)
  message(FATAL_ERROR "${LIBRETRO_HEADERS} does not hold libretro.h. Run `tools/setup libretro`, "
                      "or name its folder with -DTINYJOYPAD_LIBRETRO_HEADERS=.")
endif()
set(output ${NATIVE_BUILD}/libretro)
configure_file(tinyjoypad_libretro.info.in ${output}/tinyjoypad_libretro.info @ONLY)

add_library(glue OBJECT core.c options.c)
target_include_directories(glue SYSTEM PRIVATE ${LIBRETRO_HEADERS})
target_compile_options(glue PRIVATE ${STRICT_WARNINGS})
target_link_libraries(glue PUBLIC hosted)

if(NOT STATIC_FOR)
  add_library(tinyjoypad_libretro MODULE)
  target_link_libraries(tinyjoypad_libretro PRIVATE glue)
  set_target_properties(tinyjoypad_libretro PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${output})
  return()
endif()

# RetroArch has functions of its own with our names, such as core_run. So the core is linked into
# one object, in which only libretro's names are left to be seen. Some PowerPC ABIs add a dot.
set(parts hosted launcher ui player emulator simavr games images native runtime base hw)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE archives)
set(library ${output}/libretro_${STATIC_FOR}.a)
add_custom_command(OUTPUT ${library} DEPENDS glue $<TARGET_OBJECTS:glue> ${parts}
  VERBATIM COMMAND_EXPAND_LISTS
  COMMAND ${CMAKE_LINKER} -r -o core.o $<TARGET_OBJECTS:glue> --start-group ${archives} --end-group
  COMMAND ${CMAKE_OBJCOPY} --wildcard -G retro_* -G .retro_* core.o
  COMMAND ${CMAKE_COMMAND} -E rm -f ${library}
  COMMAND ${CMAKE_AR} rcs ${library} core.o)
add_custom_target(library ALL DEPENDS ${library})
