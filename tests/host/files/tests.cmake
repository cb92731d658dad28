command_test(outputs ${HERE}/outputs.sh)
unit_test(folder_store SOURCES ${HERE}/store_test.c USES host)
unit_test(window_mishaps SOURCES ${HERE}/mishaps_test.c ${PROJECT_SOURCE_DIR}/tests/ports/desktop/rig.c
          USES desktop)
target_link_options(test_window_mishaps PRIVATE
                    LINKER:--wrap=fopen,--wrap=rename,--wrap=fsync,--wrap=time)
if(TINYJOYPAD_FIRMWARE)
  command_test(command_mishaps ${HERE}/mishaps.sh)
  set_tests_properties(command_mishaps PROPERTIES SKIP_RETURN_CODE 77)
endif()
