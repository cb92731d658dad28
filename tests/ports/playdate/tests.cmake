# The port on the stand-in, under the sanitizers. `run` plays it on a Cortex-M7 too.
if(NOT TINYJOYPAD_GAMES OR muncher IN_LIST TINYJOYPAD_GAMES)
  file(GLOB port CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ports/playdate/*.c)
  unit_test(playdate USES launcher SOURCES ${port} ${HERE}/play_test.c ${HERE}/device.c
            ${HERE}/sdk/C_API/buildsupport/setup.c)
  target_include_directories(test_playdate PRIVATE ${HERE}/sdk/C_API)
  target_compile_definitions(test_playdate PRIVATE TARGET_EXTENSION=1)
  # The benchmark runs only on the Cortex-M7. This lets the linter see it.
  add_library(playdate_bench OBJECT EXCLUDE_FROM_ALL ${HERE}/bench.c)
  target_include_directories(playdate_bench PRIVATE ${HERE}/sdk/C_API)
  target_compile_definitions(playdate_bench PRIVATE TARGET_EXTENSION=1)
endif()
