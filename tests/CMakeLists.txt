pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_custom_target(tests DEPENDS tinyjoypad)

# unit_test(NAME SOURCES file... USES our_library...): a cmocka program under ASan and UBSan.
function(unit_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  list(TRANSFORM ARG_USES APPEND _checked)
  add_executable(test_${name} EXCLUDE_FROM_ALL ${ARG_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${ARG_USES} PkgConfig::CMOCKA)
  # A test that main leaves out is an unused function.
  target_compile_options(test_${name} PRIVATE -Werror=unused-function)
  target_compile_definitions(test_${name} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                             BUILD_FOLDER="${PROJECT_BINARY_DIR}")
  add_dependencies(tests test_${name})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# command_test(NAME SCRIPT): a shell script that gets the program's path as its argument.
function(command_test name script)
  add_test(NAME ${name} COMMAND ${script} $<TARGET_FILE:tinyjoypad>)
endfunction()

# avr_program(NAME SOURCE): an ATtiny85 program for tests, as fixtures/NAME.elf in the build folder.
function(avr_program name source)
  set(elf ${PROJECT_BINARY_DIR}/fixtures/${name}.elf)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/fixtures)
  add_custom_command(OUTPUT ${elf} DEPENDS ${source} DEPFILE ${elf}.d VERBATIM
    COMMAND avr-gcc -mmcu=attiny85 -std=gnu11 -Os -gdwarf-2 -Wall -Wextra -Werror
            -I${PROJECT_SOURCE_DIR} -MD -MF ${elf}.d ${source} -o ${elf})
  add_custom_target(program_${name} DEPENDS ${elf})
  add_dependencies(tests program_${name})
endfunction()

# Each folder lists its own tests; HERE is that folder.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS tests.cmake)
foreach(list IN LISTS lists)
  get_filename_component(HERE ${list} DIRECTORY)
  include(${list})
endforeach()
