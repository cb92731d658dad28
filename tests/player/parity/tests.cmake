if(TINYJOYPAD_FIRMWARE AND "skyfall" IN_LIST GAME_IDS)
  unit_test(parity SOURCES ${HERE}/parity_test.c USES host)
endif()
