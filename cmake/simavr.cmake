# `simavr`: the system's library or, in a cross build or on request, its instruction core compiled
# from source.

option(TINYJOYPAD_COMPILE_SIMAVR "Compile simavr's core, which is faster than its library" OFF)
set(TINYJOYPAD_SIMAVR_SOURCE ${PROJECT_BINARY_DIR}/sources/simavr CACHE PATH
    "simavr's source; `tools/setup cross` downloads it")

if(NOT NATIVE_BUILD AND NOT TINYJOYPAD_COMPILE_SIMAVR)
  pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr)
  add_library(simavr INTERFACE)
  target_link_libraries(simavr INTERFACE PkgConfig::SIMAVR)
  return()
endif()

if(WITHOUT_EMULATOR)
  return()
endif()

set(sim ${TINYJOYPAD_SIMAVR_SOURCE}/simavr/sim)
if(NOT EXISTS ${sim}/sim_core.c)
  message(FATAL_ERROR "${TINYJOYPAD_SIMAVR_SOURCE} does not hold simavr's source. Run "
                      "`tools/setup cross`, or name its folder with -DTINYJOYPAD_SIMAVR_SOURCE=.")
endif()

if(NOT NATIVE_BUILD)
  # One unit, so that everything is inlined into the instruction loop.
  file(CONFIGURE OUTPUT simavr_core.c CONTENT [[
#include <sim_avr.h>
__attribute__((flatten)) avr_flashaddr_t avr_run_one(avr_t *avr);
#include <sim_core.c>
#include "emulator/chip/cross/simavr_rest.c"
]])
  add_library(simavr STATIC ${PROJECT_BINARY_DIR}/simavr_core.c)
  target_include_directories(simavr SYSTEM PUBLIC ${sim})
  # gcc would merge the ends of the instructions, and the host would then mispredict its jumps.
  target_compile_options(simavr PRIVATE -w -O3
      "$<$<C_COMPILER_ID:GNU>:-fno-crossjumping;-fno-tree-tail-merge;-ftracer;-fno-tree-vectorize>")
  return()
endif()

add_library(simavr STATIC EXCLUDE_FROM_ALL ${sim}/sim_core.c
            emulator/chip/cross/simavr_rest.c)
target_include_directories(simavr SYSTEM PUBLIC ${sim})
set_source_files_properties(${sim}/sim_core.c PROPERTIES COMPILE_OPTIONS -w)
set_source_files_properties(emulator/chip/cross/simavr_rest.c PROPERTIES
                            COMPILE_OPTIONS "${STRICT_WARNINGS}")
