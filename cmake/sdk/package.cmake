# tinyjoypad_game(FOLDER [OUTPUT folder] [DEPENDS file...]), once in a project, builds the game in
# FOLDER. In OUTPUT, by default the build folder, it makes:
#   ID.hex, ID.elf  the firmware
#   ID.so           the native game, which `tinyjoypad` loads
#   test_ID         with the target `tests`, from FOLDER/tests/*.c
include(${TINYJOYPAD_ROOT}/cmake/game_rules.cmake)
include(${TINYJOYPAD_ROOT}/cmake/sdk/shared.cmake)

foreach(tool baker compactor)
  add_executable(${tool} IMPORTED)
  set_target_properties(${tool} PROPERTIES IMPORTED_LOCATION ${TINYJOYPAD_TOOLS}/${tool})
endforeach()

function(tinyjoypad_native_options target id folder)
  set_target_properties(${target} PROPERTIES C_STANDARD 11)
  target_include_directories(${target} PRIVATE ${TINYJOYPAD_ROOT} ${ASSET_FOLDER}
                             ${ASSET_FOLDER}/${id} ${folder})
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${TINYJOYPAD_DEBUG_PRINT}>:DEBUG_PRINT>)
  # After the firmware, so that only one compiler reports each mistake.
  add_dependencies(${target} firmware)
endfunction()

function(tinyjoypad_native_game id folder output)
  set(entry ${ASSET_FOLDER}/catalogue.c)
  add_custom_command(OUTPUT ${entry} COMMAND baker catalogue ${entry} ${folder} VERBATIM
                     DEPENDS baker ${folder}/about.txt ${folder}/demo.txt ${ARGN})
  add_library(native MODULE ${folder}/game.c ${entry})
  tinyjoypad_native_options(native ${id} ${folder})
  # So that an error within GAME or SAVED is reported at the game's own line.
  target_compile_options(native PRIVATE -O1 -g1 -w $<$<C_COMPILER_ID:GNU>:-ftrack-macro-expansion=0>)
  # The program may have a game of the same name.
  target_link_options(native PRIVATE -Wl,-Bsymbolic)
  set_target_properties(native PROPERTIES PREFIX "" OUTPUT_NAME ${id}
                        LIBRARY_OUTPUT_DIRECTORY ${output})
endfunction()

function(tinyjoypad_game_tests id folder output)
  file(GLOB own CONFIGURE_DEPENDS ${folder}/tests/[!.]*.c)
  if(NOT own)
    return()
  endif()
  file(GLOB shared ${TINYJOYPAD_ROOT}/gameworld/runtime/*.c ${TINYJOYPAD_ROOT}/player/native/*.c
       ${TINYJOYPAD_ROOT}/tests/gameworld/harness/*.c)
  file(MAKE_DIRECTORY ${output}/runs ${output}/sheets)
  add_executable(tests EXCLUDE_FROM_ALL ${own} ${shared})
  tinyjoypad_native_options(tests ${id} ${folder})
  target_compile_options(tests PRIVATE -O1 -g1 ${SANITIZERS})
  target_link_options(tests PRIVATE ${SANITIZERS})
  target_compile_definitions(tests PRIVATE BUILD_FOLDER="${output}" GAME_FOLDER="${folder}"
                             GOLDEN_FOLDER="${folder}/tests/golden")
  list(TRANSFORM SDK_LIBRARIES REPLACE "^.+$" "${TINYJOYPAD_TOOLS}/lib\\0.a")
  target_link_libraries(tests PRIVATE ${SDK_LIBRARIES} cmocka png m)
  set_target_properties(tests PROPERTIES OUTPUT_NAME test_${id} RUNTIME_OUTPUT_DIRECTORY ${output})
endfunction()

function(tinyjoypad_game folder)
  cmake_parse_arguments(ARG "" "OUTPUT" "DEPENDS" ${ARGN})
  if(NOT ARG_OUTPUT)
    set(ARG_OUTPUT ${PROJECT_BINARY_DIR})
  endif()
  get_filename_component(folder ${folder} ABSOLUTE)
  get_filename_component(id ${folder} NAME)
  find_program(AVR_GCC avr-gcc)
  if(NOT AVR_GCC)
    message(FATAL_ERROR "avr-gcc is missing. Install gcc-avr and avr-libc.")
  endif()

  set(ASSET_FOLDER ${PROJECT_BINARY_DIR}/assets)
  bake_assets(${ASSET_FOLDER}/runtime_assets.h - ${TINYJOYPAD_ROOT}/gameworld/runtime)
  bake_assets(${ASSET_FOLDER}/${id}/assets.h ${id} ${folder} ${ARG_DEPENDS})
  add_custom_target(assets DEPENDS ${ASSET_FOLDER}/runtime_assets.h ${ASSET_FOLDER}/${id}/assets.h)
  firmware_project(firmware ${PROJECT_BINARY_DIR}/firmware ${ARG_OUTPUT} ${folder}
    ARGS ${firmware_arguments} -DCOMPACTOR=${TINYJOYPAD_TOOLS}/compactor -DONLY_GAMES=ON)
  tinyjoypad_native_game(${id} ${folder} ${ARG_OUTPUT} ${ARG_DEPENDS})
  tinyjoypad_game_tests(${id} ${folder} ${ARG_OUTPUT})
endfunction()
