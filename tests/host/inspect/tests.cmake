if(NOT TINYJOYPAD_FIRMWARE)
  return()
endif()

foreach(name heap planted waiting)
  avr_program(${name} ${HERE}/${name}.avr.c)
endforeach()
unit_test(inspect SOURCES ${HERE}/inspect_test.c USES host)
add_dependencies(test_inspect program_planted firmware)
foreach(name gdb heap profile strict)
  command_test(inspect_${name} ${HERE}/${name}.sh)
endforeach()

foreach(folder IN LISTS GAME_FOLDERS)
  get_filename_component(id ${folder} NAME)
  add_test(NAME ${id}_strict
           COMMAND tinyjoypad capture ${id} --strict --input ${folder}/demo.txt --ticks 400)
endforeach()
