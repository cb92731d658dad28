# Each game gets its tests and then, on the chip, its demo, its bot's run and the encore.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runs ${PROJECT_BINARY_DIR}/sheets)

file(GLOB harness_sources CONFIGURE_DEPENDS ${HERE}/../harness/*.c)
add_library(harness_checked STATIC EXCLUDE_FROM_ALL ${harness_sources})
target_link_libraries(harness_checked PUBLIC native_checked host_checked
                      PkgConfig::CMOCKA)
target_compile_definitions(harness_checked PRIVATE _DEFAULT_SOURCE BUILD_FOLDER="${PROJECT_BINARY_DIR}")

foreach(folder IN LISTS GAME_FOLDERS)
  get_filename_component(id ${folder} NAME)
  set(tests ${HERE}/${id})
  # A game outside the checkout keeps its tests in its own folder.
  if(EXISTS ${folder}/tests)
    set(tests ${folder}/tests)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${tests}/*.c)
  if(NOT sources)
    message(WARNING "${id} has no tests in ${tests}")
    continue()
  endif()
  unit_test(${id} SOURCES ${sources} USES harness)
  add_dependencies(test_${id} assets)
  target_include_directories(test_${id} PRIVATE ${ASSET_FOLDER}/${id} ${folder})
  target_compile_definitions(test_${id} PRIVATE GAME_FOLDER="${folder}"
                             GOLDEN_FOLDER="${tests}/golden")
  set_tests_properties(${id} PROPERTIES FIXTURES_SETUP ${id}_runs)
  if(TINYJOYPAD_FIRMWARE)
    set(run ${PROJECT_BINARY_DIR}/runs/${id})
    add_test(NAME ${id}_bot_on_chip
             COMMAND ${HERE}/bot_on_chip.sh $<TARGET_FILE:tinyjoypad> ${id} ${run})
    set_tests_properties(${id}_bot_on_chip PROPERTIES FIXTURES_SETUP verified_runs)
    add_test(NAME ${id}_encore_on_chip
             COMMAND tinyjoypad verify ${id} --input ${run}-encore.txt --eeprom ${run}.eeprom)
    set_tests_properties(${id}_bot_on_chip ${id}_encore_on_chip PROPERTIES
                         FIXTURES_REQUIRED ${id}_runs)
  endif()
endforeach()
if(TINYJOYPAD_FIRMWARE AND NOT TINYJOYPAD_GAMES)
  add_test(NAME demos_on_chip COMMAND tinyjoypad verify)
  command_test(games_awake ${HERE}/awake.sh)
  set_tests_properties(games_awake PROPERTIES FIXTURES_REQUIRED verified_runs)
endif()
