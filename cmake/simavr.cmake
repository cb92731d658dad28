# `simavr`: the system's library or, in a cross build, its instruction core compiled from source.

set(TINYJOYPAD_SIMAVR_SOURCE ${PROJECT_BINARY_DIR}/sources/simavr CACHE PATH
    "simavr's source; `tools/setup cross` downloads it")

if(NOT NATIVE_BUILD)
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

add_library(simavr STATIC EXCLUDE_FROM_ALL ${sim}/sim_core.c
            emulator/chip/cross/simavr_rest.c)
target_include_directories(simavr SYSTEM PUBLIC ${sim})
set_source_files_properties(${sim}/sim_core.c PROPERTIES COMPILE_OPTIONS -w)
set_source_files_properties(emulator/chip/cross/simavr_rest.c PROPERTIES
                            COMPILE_OPTIONS "${STRICT_WARNINGS}")
