if(TINYJOYPAD_FIRMWARE)
  command_test(authoring_outside ${HERE}/outside.sh)
  set_tests_properties(authoring_outside PROPERTIES COST 100)
  foreach(name mistakes sdk tutorial watch)
    command_test(authoring_${name} ${HERE}/${name}.sh)
    # Started last, they would leave the other cores idle.
    set_tests_properties(authoring_${name} PROPERTIES COST 50)
  endforeach()
  command_test(authoring_frame_tests ${HERE}/frame_tests.sh)
endif()

# The template of tools/new-game is compiled here too, which lets the linter see it.
set(template ${PROJECT_SOURCE_DIR}/gameworld/template)
bake_assets(${ASSET_FOLDER}/_template/assets.h template ${template})
add_library(template OBJECT EXCLUDE_FROM_ALL ${template}/game.c ${ASSET_FOLDER}/_template/assets.h
            ${PROJECT_SOURCE_DIR}/tests/gameworld/template/test.c)
target_include_directories(template PRIVATE ${template})
target_include_directories(template SYSTEM PRIVATE ${ASSET_FOLDER}/_template)
target_compile_definitions(template PRIVATE GAME_FOLDER="" GOLDEN_FOLDER="")
target_link_libraries(template PRIVATE PkgConfig::CMOCKA)
add_dependencies(tests template)
