if(NOT TINYJOYPAD_FIRMWARE OR NOT EXISTS ${PROJECT_SOURCE_DIR}/gameworld/games/skyfall OR
   (TINYJOYPAD_GAMES AND NOT "skyfall" IN_LIST TINYJOYPAD_GAMES))
  return()
endif()

unit_test(inside SOURCES ${HERE}/inside_test.c ${PROJECT_SOURCE_DIR}/tests/ports/desktop/rig.c USES desktop)
add_dependencies(test_inside program_planted)
foreach(debug 0 dwarf-2 dwarf-4)
  set(elf ${PROJECT_BINARY_DIR}/fixtures/shapes-${debug}.elf)
  add_custom_command(OUTPUT ${elf} DEPENDS ${HERE}/shapes.avr.cpp VERBATIM
    COMMAND avr-g++ -mmcu=attiny85 -std=gnu++11 -Os -g${debug} -Wall -Wextra -Werror
            ${HERE}/shapes.avr.cpp -o ${elf})
  add_custom_target(program_shapes_${debug} DEPENDS ${elf})
  add_dependencies(test_inside program_shapes_${debug})
endforeach()
