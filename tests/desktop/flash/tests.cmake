unit_test(vault SOURCES ${HERE}/vault.c ${PROJECT_SOURCE_DIR}/desktop/flash/vault.c
          USES emulator store)
unit_test(flash_job SOURCES ${HERE}/job.c USES flash)
command_test(flash_failures ${HERE}/failures.sh)
command_test(flash_interruptions ${HERE}/interruptions.sh)
if(TINYJOYPAD_FIRMWARE AND skyfall IN_LIST GAME_IDS)
  command_test(flash_real_avrdude ${HERE}/real_avrdude.sh)
endif()
