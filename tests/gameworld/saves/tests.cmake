unit_test(released_saves SOURCES ${HERE}/saves_test.c USES host)
if(TINYJOYPAD_FIRMWARE)
  command_test(save_migration ${HERE}/migration.sh)
endif()
