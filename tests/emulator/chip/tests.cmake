unit_test(chip_random SOURCES ${HERE}/random_test.c ${HERE}/bench.c USES emulator)

if(TINYJOYPAD_FIRMWARE)
  foreach(name analog cpu loops serial timers)
    avr_program(chip_${name} ${HERE}/fixtures/${name}.c)
    unit_test(chip_${name} SOURCES ${HERE}/${name}_test.c ${HERE}/bench.c USES emulator)
    add_dependencies(test_chip_${name} program_chip_${name})
  endforeach()
endif()
