unit_test(vault SOURCES ${HERE}/vault.c ${PROJECT_SOURCE_DIR}/host/flash/vault.c
          USES host)
unit_test(flash_job SOURCES ${HERE}/job.c USES host)
command_test(flash_failures ${HERE}/failures.sh)
command_test(flash_interruptions ${HERE}/interruptions.sh)
if(TINYJOYPAD_FIRMWARE AND skyfall IN_LIST GAME_IDS)
  command_test(flash_real_avrdude ${HERE}/real_avrdude.sh)
endif()
