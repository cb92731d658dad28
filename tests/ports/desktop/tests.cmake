unit_test(window_parts SOURCES ${HERE}/parts_test.c USES desktop)
unit_test(window_remap SOURCES ${HERE}/remap_test.c USES desktop)
if(EXISTS ${PROJECT_SOURCE_DIR}/gameworld/games/skyfall AND
   (NOT TINYJOYPAD_GAMES OR "skyfall" IN_LIST TINYJOYPAD_GAMES) AND TINYJOYPAD_FIRMWARE)
  unit_test(window_app SOURCES ${HERE}/app_test.c ${HERE}/rig.c USES desktop)
  unit_test(window_saves SOURCES ${HERE}/saves_test.c ${HERE}/rig.c USES desktop)
  unit_test(window_gamepad SOURCES ${HERE}/gamepad_test.c ${HERE}/rig.c USES desktop)
  foreach(name menu pause place)
    unit_test(window_${name} SOURCES ${HERE}/${name}_test.c ${HERE}/hands.c ${HERE}/rig.c
              USES desktop)
  endforeach()
  add_library(pad_preload MODULE EXCLUDE_FROM_ALL ${HERE}/pad_preload.c)
  target_include_directories(pad_preload PRIVATE
                             $<TARGET_PROPERTY:desktop,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(pad_preload PRIVATE _GNU_SOURCE
                             $<TARGET_PROPERTY:desktop,INTERFACE_COMPILE_DEFINITIONS>)
  add_dependencies(tests pad_preload)
  command_test(window_evening ${HERE}/evening_test.sh)
  command_test(window_library ${HERE}/library_test.sh)
  command_test(window_flags ${HERE}/flags_test.sh)
  command_test(window_titles ${HERE}/titles_test.sh)
  command_test(window ${HERE}/window_test.sh)
endif()

add_executable(window_bench EXCLUDE_FROM_ALL ${HERE}/bench.c)
target_compile_options(window_bench PRIVATE ${STRICT_WARNINGS})
target_link_libraries(window_bench PRIVATE desktop)
